// Code points in text that is known to be valid UTF-8.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <string>
#include <string_view>

namespace hornbeam::utf8 {

inline constexpr char32_t replacement_code_point = 0xFFFD;
inline constexpr std::string_view replacement_character = "\xEF\xBF\xBD";
inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
inline constexpr std::size_t max_length = 4;

constexpr bool is_continuation(char byte) noexcept { return (byte & 0xC0) == 0x80; }
constexpr bool is_surrogate(char32_t c) noexcept { return c >= 0xD800 && c <= 0xDFFF; }

constexpr std::size_t count_code_points(std::string_view text) noexcept {
  return text.size() -
         static_cast<std::size_t>(std::count_if(text.begin(), text.end(), is_continuation));
}

/// The longest start of `text` that has at most `bytes` bytes, and whole characters.
constexpr std::string_view prefix(std::string_view text, std::size_t bytes) noexcept {
  while (bytes > 0 && bytes < text.size() && is_continuation(text[bytes])) --bytes;
  return text.substr(0, bytes);
}

/// Writes `c` at `out`, which has room for `max_length` bytes, and returns the end.
constexpr char* write(char* out, char32_t c) noexcept {
  if (c < 0x80) {
    *out++ = static_cast<char>(c);
    return out;
  }
  const int continuations = 1 + static_cast<int>(c >= 0x800) + static_cast<int>(c >= 0x10000);
  *out++ = static_cast<char>(0xFF80 >> continuations | c >> (6 * continuations));
  for (int shift = 6 * (continuations - 1); shift >= 0; shift -= 6) {
    *out++ = static_cast<char>(0x80 | (c >> shift & 0x3F));
  }
  return out;
}

inline void append(std::string& out, char32_t c) {
  char bytes[max_length];
  out.append(bytes, write(bytes, c));
}

/// Removes the first code point from `text`, which is not empty, and returns it.
constexpr char32_t take(std::string_view& text) noexcept {
  const auto lead = static_cast<unsigned char>(text.front());
  const int ones = std::countl_one(lead);
  const std::size_t length = std::clamp<std::size_t>(ones, 1, text.size());
  char32_t c = lead & (0x7FU >> ones);
  for (std::size_t i = 1; i < length; ++i) c = c << 6 | (text[i] & 0x3F);
  text.remove_prefix(length);
  return c;
}

}  // namespace hornbeam::utf8
