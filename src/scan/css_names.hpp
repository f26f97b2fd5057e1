// CSS names are short and come every few bytes, so this search is inlined, on the 16-byte vectors
// that every processor has, and not chosen at run time.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace hornbeam::scan {

/// The first byte from `at` on that is not a letter, digit, `-`, `_` or part of a non-ASCII
/// character; or else `end`. It reads nothing past `end`.
[[gnu::always_inline]] inline const char* skip_css_name(const char* at, const char* end) noexcept {
  using Bytes [[gnu::vector_size(16)]] = std::int8_t;
  static_assert(std::endian::native == std::endian::little);
  for (;; at += sizeof(Bytes)) {
    Bytes bytes{};
    if (end - at >= std::ptrdiff_t{sizeof bytes}) [[likely]] {
      std::memcpy(&bytes, at, sizeof bytes);
    } else {
      std::array<char, sizeof bytes> tail{};
      for (std::size_t i = 0; at + i != end; ++i) tail[i] = at[i];
      bytes = std::bit_cast<Bytes>(tail);
    }
    const Bytes lower = bytes | 0x20;
    const Bytes stops = ~(((lower >= 'a') & (lower <= 'z')) | ((bytes >= '0') & (bytes <= '9')) |
                          (bytes == '-') | (bytes == '_') | (bytes < 0));
#ifdef __SSE2__
    using Chars [[gnu::vector_size(16)]] = char;
    const auto bits =
        static_cast<unsigned>(__builtin_ia32_pmovmskb128(std::bit_cast<Chars>(stops)));
    if (bits != 0) return at + std::countr_zero(bits);
#else
    const auto [low, high] = std::bit_cast<std::array<std::uint64_t, 2> >(stops);
    if (low != 0) return at + std::countr_zero(low) / 8;
    if (high != 0) return at + 8 + std::countr_zero(high) / 8;
#endif
  }
}

}  // namespace hornbeam::scan
