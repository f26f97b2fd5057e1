// What extraction needs to know of Unicode. All text is valid UTF-8.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/ascii.hpp"
#include "base/utf8.hpp"

namespace hornbeam::extract::unicode {

enum class Category : std::uint8_t { space, punctuation, symbol, other };

/// As in CommonMark, all of ASCII's symbols count as punctuation.
[[nodiscard]] Category category_of(char32_t c) noexcept;

/// ASCII whitespace and the general category Zs.
constexpr bool is_space(char32_t c) noexcept {
  if (c < 0x80) return ascii::is_whitespace(static_cast<char>(c));
  return c == 0xA0 || c == 0x1680 || (c >= 0x2000 && c <= 0x200A) || c == 0x202F || c == 0x205F ||
         c == 0x3000;
}

/// `text` is not empty.
constexpr char32_t first_code_point(std::string_view text) noexcept { return utf8::take(text); }

/// Removes the last code point from `text`, which is not empty, and returns it.
constexpr char32_t take_last(std::string_view& text) noexcept {
  std::size_t start = text.size() - 1;
  while (start != 0 && utf8::is_continuation(text[start])) --start;
  const char32_t last = first_code_point(text.substr(start));
  text = text.substr(0, start);
  return last;
}

constexpr char32_t last_code_point(std::string_view text) noexcept { return take_last(text); }

constexpr std::string_view trim_start(std::string_view text) noexcept {
  while (!text.empty() && is_space(first_code_point(text))) utf8::take(text);
  return text;
}

constexpr std::string_view trim_end(std::string_view text) noexcept {
  while (!text.empty() && is_space(last_code_point(text))) take_last(text);
  return text;
}

constexpr std::string_view trim(std::string_view text) noexcept {
  return trim_end(trim_start(text));
}

/// Trimmed, with each run of ASCII white space as one space.
inline std::string on_one_line(std::string_view text) {
  return ascii::strip_and_collapse_whitespace(trim(text));
}

/// Whether `text` has only zero-width spaces, as editors leave in empty paragraphs, and the
/// private-use characters of icon fonts.
constexpr bool is_filler(std::string_view text) noexcept {
  while (!text.empty()) {
    const char32_t c = utf8::take(text);
    if (c != 0x200B && c != 0xFEFF && (c < 0xE000 || c > 0xF8FF)) return false;
  }
  return true;
}

[[nodiscard]] std::string to_upper(std::string_view text);
[[nodiscard]] std::string to_lower(std::string_view text);
/// Puts the first letter of each word in title case. `previous` is what comes before `text`.
[[nodiscard]] std::string capitalize(std::string_view text, char32_t previous);

}  // namespace hornbeam::extract::unicode
