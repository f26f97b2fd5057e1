// Scans of short runs of text. They are inlined and use the 16-byte vectors that every processor
// has, since a run is seldom long enough to repay a call. Each reads up to `word_slack` bytes past
// the end of its text.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace hornbeam::scan {

inline constexpr std::size_t word_slack = 32;

namespace narrow {

using Bytes = std::uint8_t __attribute__((vector_size(16)));
using Mask = decltype(Bytes{} == 0);
inline constexpr std::size_t width = sizeof(Bytes);

inline Bytes load(const char* text) noexcept {
  Bytes bytes;
  std::memcpy(&bytes, text, width);
  return bytes;
}

/// `width` if no lane is set.
inline std::size_t first_set(Mask mask) noexcept {
#ifdef __SSE2__
  using Chars = char __attribute__((vector_size(16)));
  return __builtin_ctz(__builtin_ia32_pmovmskb128(std::bit_cast<Chars>(mask)) | 1U << width);
#else
  using Halves = std::uint64_t __attribute__((vector_size(16)));
  const auto halves = std::bit_cast<Halves>(mask);
  return (halves[0] != 0 ? std::countr_zero(halves[0]) : 64 + std::countr_zero(halves[1])) / 8;
#endif
}

template <char... Members>
Mask any_of([[maybe_unused]] Bytes bytes) noexcept {
  return (Mask{} | ... | (bytes == static_cast<std::uint8_t>(Members)));
}

/// The first index that `stops(index)` marks, given a vector's worth at a time; or `size`.
template <class Stops>
[[gnu::always_inline]] inline std::size_t find(std::size_t size, Stops stops) noexcept {
  for (std::size_t index = 0;; index += width) {
    const std::size_t length = std::min(first_set(stops(index)), size - index);
    if (length < width) return index + length;
  }
}

}  // namespace narrow

/// The number of ASCII whitespace bytes that `text` starts with.
[[gnu::always_inline]] inline std::size_t leading_whitespace(std::string_view text) noexcept {
  return narrow::find(text.size(), [&](std::size_t index) {
    return ~narrow::any_of<' ', '\t', '\n', '\f', '\r'>(narrow::load(text.data() + index));
  });
}

/// The index of the first space, C0 control or one of `Stops`; or the size of `text`.
template <char... Stops>
[[gnu::always_inline]] inline std::size_t find_blank_or(std::string_view text) noexcept {
  return narrow::find(text.size(), [&](std::size_t index) {
    const narrow::Bytes bytes = narrow::load(text.data() + index);
    return (bytes <= ' ') | narrow::any_of<Stops...>(bytes);
  });
}

/// Copies the words that `text` starts with, as long as single spaces part them and they hold none
/// of `Stops`, and returns their length. `out` has room for `text` and `word_slack`.
template <char... Stops>
[[gnu::always_inline]] inline std::size_t copy_words(char* out, std::string_view text) noexcept {
  const std::size_t length = narrow::find(text.size(), [&](std::size_t index) {
    const narrow::Bytes bytes = narrow::load(text.data() + index);
    const narrow::Bytes following = narrow::load(text.data() + index + 1);
    std::memcpy(out + index, &bytes, narrow::width);
    return ((bytes == ' ') & (following <= ' ')) |
           narrow::any_of<'\t', '\n', '\f', '\r', Stops...>(bytes);
  });
  return length - static_cast<std::size_t>(length != 0 && text[length - 1] == ' ');
}

}  // namespace hornbeam::scan
