// The ASCII code point classes and string operations of https://infra.spec.whatwg.org/.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

namespace hornbeam::ascii {

constexpr bool is_whitespace(char c) noexcept {
  const auto byte = static_cast<unsigned char>(c);
  constexpr auto members = 1ULL << '\t' | 1ULL << '\n' | 1ULL << '\f' | 1ULL << '\r' | 1ULL << ' ';
  return byte <= ' ' && (members >> byte & 1) != 0;
}
constexpr bool is_digit(char c) noexcept { return c >= '0' && c <= '9'; }
constexpr bool is_upper(char c) noexcept { return c >= 'A' && c <= 'Z'; }
constexpr bool is_lower(char c) noexcept { return c >= 'a' && c <= 'z'; }
constexpr bool is_alpha(char c) noexcept { return is_lower(static_cast<char>(c | 0x20)); }
constexpr bool is_alphanumeric(char c) noexcept { return is_alpha(c) || is_digit(c); }
constexpr char to_lower(char c) noexcept { return is_upper(c) ? static_cast<char>(c | 0x20) : c; }

constexpr bool is_hex_digit(char c) noexcept {
  return is_digit(c) || (to_lower(c) >= 'a' && to_lower(c) <= 'f');
}
/// The value of a decimal or hexadecimal digit.
constexpr unsigned digit_value(char c) noexcept {
  return static_cast<unsigned>(is_digit(c) ? c - '0' : to_lower(c) - 'a' + 10);
}

inline std::string to_lower(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = to_lower(c);
  return lower;
}

[[gnu::always_inline]] constexpr bool equals_ignoring_case(std::string_view a,
                                                           std::string_view b) noexcept {
  if (a.size() != b.size()) return false;
  for (std::size_t i = 0; i < b.size(); ++i) {
    if (a[i] != b[i] && to_lower(a[i]) != to_lower(b[i])) return false;
  }
  return true;
}

constexpr bool starts_with_ignoring_case(std::string_view text, std::string_view prefix) noexcept {
  return equals_ignoring_case(text.substr(0, prefix.size()), prefix);
}

constexpr std::string_view trim_start(std::string_view text) noexcept {
  while (!text.empty() && is_whitespace(text.front())) text.remove_prefix(1);
  return text;
}

constexpr std::string_view trim_end(std::string_view text) noexcept {
  while (!text.empty() && is_whitespace(text.back())) text.remove_suffix(1);
  return text;
}

constexpr std::string_view trim(std::string_view text) noexcept {
  return trim_end(trim_start(text));
}

constexpr bool is_all_whitespace(std::string_view text) noexcept {
  return trim_start(text).empty();
}

/// Removes the first whitespace-separated word from `text` and returns it; empty if none is left.
constexpr std::string_view take_word(std::string_view& text) noexcept {
  text = trim_start(text);
  std::size_t length = 0;
  while (length < text.size() && !is_whitespace(text[length])) ++length;
  const std::string_view word = text.substr(0, length);
  text.remove_prefix(length);
  return word;
}

inline std::string strip_and_collapse_whitespace(std::string_view text) {
  std::string collapsed;
  for (auto word = take_word(text); !word.empty(); word = take_word(text)) {
    if (!collapsed.empty()) collapsed += ' ';
    collapsed += word;
  }
  return collapsed;
}

}  // namespace hornbeam::ascii
