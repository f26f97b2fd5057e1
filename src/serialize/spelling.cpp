#include "serialize/spelling.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "base/ascii.hpp"
#include "base/utf8.hpp"
#include "scan/kernels.hpp"
#include "tokenizer/character_references.hpp"

namespace hornbeam::serialize {
namespace {

constexpr std::string_view no_break_space = "\xC2\xA0";

/// The bytes that may need escaping in some place.
constexpr auto escape_candidates = [] {
  std::array<bool, 256> candidates{};
  for (const char c : std::string_view("\n\r\"&'<>\xC2")) candidates[c & 0xFF] = true;
  return candidates;
}();

/// The reference for the character that `text` starts with; empty if it needs none.
std::string_view reference_for(std::string_view text, Place place) noexcept {
  if (place == Place::raw_text) return {};
  switch (text.front()) {
    case '&': return "&amp;";
    case '<': return "&lt;";
    case '>': return "&gt;";
    case '\r': return "&#13;";
    case '"': return place == Place::double_quoted ? "&quot;" : "";
    case '\'': return place == Place::single_quoted ? "&#39;" : "";
    default: return text.starts_with(no_break_space) ? "&nbsp;" : "";
  }
}

std::size_t common_prefix(std::string_view a, std::string_view b) noexcept {
  constexpr std::size_t word = 8;
  const std::size_t most = std::min(a.size(), b.size());
  std::size_t size = 0;
  while (size + word <= most && std::memcmp(&a[size], &b[size], word) == 0) size += word;
  while (size < most && a[size] == b[size]) ++size;
  while (size > 0 && size < a.size() && utf8::is_continuation(a[size])) --size;
  return size;
}

std::size_t common_suffix(std::string_view a, std::string_view b) noexcept {
  constexpr std::size_t word = 8;
  const std::size_t most = std::min(a.size(), b.size());
  std::size_t size = 0;
  while (size + word <= most &&
         std::memcmp(&a[a.size() - size - word], &b[b.size() - size - word], word) == 0) {
    size += word;
  }
  while (size < most && a[a.size() - size - 1] == b[b.size() - size - 1]) ++size;
  while (size > 0 && utf8::is_continuation(a[a.size() - size])) --size;
  return size;
}

std::size_t count_line_ends(std::string_view text) noexcept {
  std::size_t count = 0;
  for (auto at = text.find('\n'); at != text.npos; at = text.find('\n', at + 1)) ++count;
  return count;
}

std::string_view take_line(std::string_view& text) noexcept {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(line.size() + 1);
  return line;
}

/// How much of `markup` can be followed by anything without becoming a reference or a tag.
std::size_t settled_length(std::string_view markup, Place place) noexcept {
  std::size_t length = markup.size();
  while (length > 0) {
    std::size_t start = length;
    while (place != Place::raw_text && start > 1 &&
           (ascii::is_alphanumeric(markup[start - 1]) || markup[start - 1] == '#' ||
            markup[start - 1] == '/')) {
      --start;
    }
    const char before = markup[start - 1];
    const bool opens = place != Place::raw_text && (before == '&' || before == '<');
    if (!opens && markup[length - 1] != '\r') break;
    length = opens ? start - 1 : length - 1;
  }
  return length;
}

}  // namespace

/// A range of the source as the tokenizer reads it, and the way back from that text to the source.
class Patches::Reading {
 public:
  Reading(std::string_view source, Range range, Place place)
      : markup_(source.substr(range.begin, range.end - range.begin)), offset_(range.begin) {
    static constexpr scan::ByteSet in_raw_text = {'\r', '\0'};
    static constexpr scan::ByteSet elsewhere = {'&', '\r', '\0'};
    const scan::ByteSet& stops = place == Place::raw_text ? in_raw_text : elsewhere;
    const auto find = scan::best_kernels().find;
    const char* copied = markup_.begin();
    for (const char* at = find(copied, markup_.end(), stops); at != markup_.end();
         at = find(copied, markup_.end(), stops)) {
      decoded_.append(copied, at);
      copied = decode(at, place);
    }
    if (!escapes_.empty()) decoded_.append(copied, markup_.end());
  }

  [[nodiscard]] std::string_view text() const noexcept {
    return escapes_.empty() ? markup_ : decoded_;
  }
  [[nodiscard]] bool has_lone_carriage_return() const noexcept { return has_lone_carriage_return_; }

  /// Where the character at `index` of the text is spelt.
  [[nodiscard]] std::uint32_t offset_of(std::size_t index) const noexcept {
    const Escape last = last_escape_where(&Escape::text_end, index);
    return static_cast<std::uint32_t>(offset_ + last.markup_end + (index - last.text_end));
  }
  /// The inverse, for the start of a character.
  [[nodiscard]] std::size_t index_at(std::uint32_t offset) const noexcept {
    const Escape last = last_escape_where(&Escape::markup_end, offset - offset_);
    return last.text_end + (offset - offset_ - last.markup_end);
  }
  /// The part of the text that one reference stands for, if `index` is strictly within it.
  [[nodiscard]] std::pair<std::size_t, std::size_t> unit_around(std::size_t index) const noexcept {
    const auto next = std::ranges::upper_bound(escapes_, index, {}, &Escape::text_end);
    if (next == escapes_.end() || next->text_begin >= index) return {index, index};
    return {next->text_begin, next->text_end};
  }

 private:
  struct Escape {
    std::size_t text_begin = 0;
    std::size_t text_end = 0;
    std::size_t markup_end = 0;
  };

  const char* decode(const char* at, Place place) {
    const std::size_t begin = decoded_.size();
    const char* end = at + 1;
    if (*at == '&') {
      std::array<char, 2 * utf8::max_length> bytes{};
      char* out = bytes.data();
      end = tokenizer::decode_character_reference(at, place != Place::text, out);
      decoded_.append(bytes.data(), out);
    } else if (*at == '\r') {
      decoded_ += '\n';
      has_lone_carriage_return_ = has_lone_carriage_return_ || *end != '\n';
      end += *end == '\n' ? 1 : 0;
    } else {
      decoded_ += utf8::replacement_character;
    }
    end = std::min(end, markup_.end());
    escapes_.push_back({begin, decoded_.size(), static_cast<std::size_t>(end - markup_.begin())});
    return end;
  }

  [[nodiscard]] Escape last_escape_where(std::size_t Escape::*end,
                                         std::size_t most) const noexcept {
    const auto next = std::ranges::upper_bound(escapes_, most, {}, end);
    return next == escapes_.begin() ? Escape{} : next[-1];
  }

  std::string_view markup_;
  std::uint32_t offset_;
  std::string decoded_;
  std::vector<Escape> escapes_;
  bool has_lone_carriage_return_ = false;
};

void Patches::replace(Range range, std::string_view markup) {
  patches_.push_back({range, markup_.size(), markup.size(), Unmappable::error});
  markup_ += markup;
}

void Patches::replace_escaped(Range range, std::string_view text, Place place) {
  const std::size_t start = markup_.size();
  append_escaped(markup_, text, place);
  patches_.push_back({range, start, markup_.size() - start, unmappable_in(place)});
}

void Patches::respell(Range range, std::string_view text, Place place) {
  const Reading reading(source_, range, place);
  std::string_view old = reading.text();
  // Line by line where the lines pair up, so that those between two changes stay too.
  std::size_t line_ends = reading.has_lone_carriage_return() ? 0 : count_line_ends(old);
  if (line_ends != 0 && line_ends != count_line_ends(text)) line_ends = 0;
  for (; line_ends > 0; --line_ends) respell_part(reading, take_line(old), take_line(text), place);
  respell_part(reading, old, text, place);
}

void Patches::respell_part(const Reading& old, std::string_view part, std::string_view text,
                           Place place) {
  if (part == text) return;
  const auto start = static_cast<std::size_t>(part.data() - old.text().data());
  const std::size_t end = start + part.size();

  const std::uint32_t part_begin = old.offset_of(start);
  const std::uint32_t differs =
      old.offset_of(old.unit_around(start + common_prefix(part, text)).first);
  const auto begin = static_cast<std::uint32_t>(
      part_begin + settled_length(source_.substr(part_begin, differs - part_begin), place));
  const std::size_t prefix = old.index_at(begin) - start;

  const std::size_t suffix =
      end - old.unit_around(end - common_suffix(part.substr(prefix), text.substr(prefix))).second;
  replace_escaped({begin, old.offset_of(end - suffix)},
                  text.substr(prefix, text.size() - prefix - suffix), place);
}

void Patches::sort() {
  const auto begin_of = [](const Patch& patch) { return patch.range.begin; };
  if (!std::ranges::is_sorted(patches_, {}, begin_of)) {
    std::ranges::stable_sort(patches_, {}, begin_of);
  }
}

void Patches::apply(Range range, Patchwork& out) const {
  auto patch = std::ranges::partition_point(
      patches_, [&](const Patch& each) { return each.range.begin < range.begin; });
  for (; patch != patches_.end() && patch->range.begin <= range.end; ++patch) {
    out.keep(range.begin, patch->range.begin);
    out.add({markup_.data() + patch->start, patch->size}, patch->unmappable);
    range.begin = std::max(range.begin, patch->range.end);
  }
  out.keep(range.begin, range.end);
}

bool Patches::spells(Range range, std::string_view text, Place place) const {
  return Reading(source_, range, place).text() == text;
}

std::string Patches::escaped(std::string_view text, Place place) const {
  std::string out;
  append_escaped(out, text, place);
  return out;
}

void Patches::append_escaped(std::string& out, std::string_view text, Place place) const {
  std::size_t written = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (!escape_candidates[text[i] & 0xFF]) continue;
    const bool is_line_end =
        text[i] == '\n' && (i == 0 || text[i - 1] != '\r' || place != Place::raw_text);
    const std::string_view spelling =
        is_line_end ? line_end() : reference_for(text.substr(i), place);
    if (spelling.empty()) continue;
    out.append(text, written, i - written).append(spelling);
    written = i + (text[i] == no_break_space.front() ? no_break_space.size() : 1);
  }
  out.append(text, written);
}

std::string_view Patches::line_end() const noexcept {
  if (line_end_.empty()) {
    const std::string_view first_line = source_.substr(0, source_.find('\n'));
    line_end_ = first_line.size() < source_.size() && first_line.ends_with('\r') ? "\r\n" : "\n";
  }
  return line_end_;
}

}  // namespace hornbeam::serialize
