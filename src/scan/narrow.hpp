// The 16-byte vectors that every processor has, for scans of runs too short to repay a call to a
// kernel. They are the compiler's own, because Highway 1.0 has no target for plain SSE2.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace hornbeam::scan::narrow {

using Bytes = std::uint8_t __attribute__((vector_size(16)));
using Mask = decltype(Bytes{} == 0);
inline constexpr std::size_t width = sizeof(Bytes);

inline Bytes load(const char* text) noexcept {
  Bytes bytes;
  std::memcpy(&bytes, text, width);
  return bytes;
}

inline Bytes repeat(char byte) noexcept { return Bytes{} + static_cast<std::uint8_t>(byte); }

/// `width` if no lane is set.
inline std::size_t first_set(Mask mask) noexcept {
#ifdef __SSE2__
  using Chars = char __attribute__((vector_size(16)));
  return static_cast<unsigned>(
      __builtin_ctz(__builtin_ia32_pmovmskb128(std::bit_cast<Chars>(mask)) | 1U << width));
#else
  static_assert(std::endian::native == std::endian::little);
  using Halves = std::uint64_t __attribute__((vector_size(16)));
  const auto halves = std::bit_cast<Halves>(mask);
  return (halves[0] != 0 ? std::countr_zero(halves[0]) : 64 + std::countr_zero(halves[1])) / 8;
#endif
}

template <char... Members>
Mask any_of([[maybe_unused]] Bytes bytes) noexcept {
  return (Mask{} | ... | (bytes == static_cast<std::uint8_t>(Members)));
}

/// Moving the range to the top of the signed bytes lets one comparison test for it.
template <char Low, char High>
Mask within(Bytes bytes) noexcept {
  using Signed = std::int8_t __attribute__((vector_size(16)));
  const Bytes moved = bytes + std::uint8_t{127 - High};
  return std::bit_cast<Signed>(moved) > std::int8_t{126 - High + Low};
}

/// The first index that `stops(index)` marks, given a vector's worth at a time; or `size`.
template <class Stops>
[[gnu::always_inline]] inline std::size_t find(std::size_t size, Stops stops) noexcept {
  for (std::size_t index = 0;; index += width) {
    const std::size_t length = std::min(first_set(stops(index)), size - index);
    if (length < width) return index + length;
  }
}

}  // namespace hornbeam::scan::narrow
