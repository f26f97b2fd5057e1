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
    // Moving a range to the top of the signed bytes lets one comparison test for it.
    const auto within = [](Bytes some, int low, int high) {
      using Unsigned [[gnu::vector_size(16)]] = std::uint8_t;
      const Unsigned moved = std::bit_cast<Unsigned>(some) + static_cast<std::uint8_t>(127 - high);
      return std::bit_cast<Bytes>(moved) > static_cast<std::int8_t>(126 - high + low);
    };
    // The high bit is set in each byte of a name.
    const Bytes in_name = within(bytes | 0x20, 'a', 'z') | within(bytes, '0', '9') |
                          (bytes == '-') | (bytes == '_') | bytes;
#ifdef __SSE2__
    using Chars [[gnu::vector_size(16)]] = char;
    const auto bits =
        static_cast<unsigned>(__builtin_ia32_pmovmskb128(std::bit_cast<Chars>(in_name)));
    if (bits != 0xFFFF) return at + static_cast<unsigned>(__builtin_ctz(~bits));
#else
    using Halves = std::array<std::uint64_t, 2>;
    const auto [low, high] = std::bit_cast<Halves>(in_name >= 0);
    if (low != 0) return at + std::countr_zero(low) / 8;
    if (high != 0) return at + 8 + std::countr_zero(high) / 8;
#endif
  }
}

}  // namespace hornbeam::scan
