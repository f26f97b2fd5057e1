#include "dom/attribute_values.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <memory_resource>
#include <set>

#include "base/ascii.hpp"

namespace hornbeam::dom {

std::optional<std::size_t> find_keyword(std::string_view text,
                                        std::span<const std::string_view> keywords) noexcept {
  std::optional<std::size_t> found;
  for (std::size_t i = 0; i < keywords.size(); ++i) {
    if (text == keywords[i]) return i;
    if (ascii::equals_ignoring_case(text, keywords[i])) found = i;
  }
  return found;
}

std::string_view empty_value_default(std::string_view name) noexcept {
  if (name == "crossorigin") return "anonymous";
  if (name == "preload") return "auto";
  if (name == "translate") return "yes";
  return name == "contenteditable" || name == "spellcheck" ? "true" : "";
}

std::optional<bool> parse_true_or_false(std::string_view text, std::string_view name) noexcept {
  const auto is = [text](std::string_view word) { return ascii::equals_ignoring_case(text, word); };
  if (is(name == "translate" ? "no" : "false")) return false;
  if (is(name == "translate" ? "yes" : "true")) return true;
  return name == "contenteditable" && is("plaintext-only") ? std::optional(true) : std::nullopt;
}

std::optional<Target> parse_target(std::string_view text) noexcept {
  static constexpr std::string_view kinds[] = {"_blank", "_self", "_parent", "_top"};
  if (text.empty()) return std::nullopt;
  const auto kind = find_keyword(text, kinds);
  return Target{kind ? static_cast<Target::Kind>(*kind) : Target::Kind::named, text};
}

SvgLength parse_svg_length(std::string_view text) noexcept {
  using enum SvgLength::Unit;
  static constexpr std::string_view suffixes[] = {"", "px", "%", "em", "rem"};
  static constexpr SvgLength::Unit units[] = {px, px, percent, em, rem};

  std::string_view length = ascii::trim(text);
  if (ascii::equals_ignoring_case(length, "auto")) return {auto_, 0, text};
  if (length.starts_with('+') && !length.starts_with("+-")) length.remove_prefix(1);
  double value = 0;
  const auto [end, error] = std::from_chars(length.data(), length.data() + length.size(), value);
  const auto suffix = find_keyword({end, length.data() + length.size()}, suffixes);
  if (error != std::errc() || !std::isfinite(value) || !suffix) return {other, 0, text};
  return {units[*suffix], value, text};
}

std::vector<std::string_view> parse_ordered_set(std::string_view text) {
  std::array<std::byte, 1024> room;
  std::pmr::monotonic_buffer_resource memory(room.data(), room.size());
  std::pmr::set<std::string_view> seen(&memory);
  std::vector<std::string_view> words;
  for (auto word = ascii::take_word(text); !word.empty(); word = ascii::take_word(text)) {
    if (seen.insert(word).second) words.push_back(word);
  }
  return words;
}

}  // namespace hornbeam::dom
