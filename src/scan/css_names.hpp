#pragma once

#include <array>
#include <cstddef>

#include "scan/narrow.hpp"

namespace hornbeam::scan {

/// The first byte from `at` on that is not a letter, digit, `-`, `_` or part of a non-ASCII
/// character; or else `end`. It reads nothing past `end`.
[[gnu::always_inline]] inline const char* skip_css_name(const char* at, const char* end) noexcept {
  using namespace narrow;
  for (;; at += width) {
    Bytes bytes{};
    if (end - at >= std::ptrdiff_t{width}) [[likely]] {
      bytes = load(at);
    } else {
      std::array<char, width> tail{};
      for (std::size_t i = 0; at + i != end; ++i) tail[i] = at[i];
      bytes = load(tail.data());
    }
    const Mask in_name = within<'a', 'z'>(bytes | 0x20) | within<'0', '9'>(bytes) |
                         any_of<'-', '_'>(bytes) | (bytes >= 0x80);
    if (const std::size_t length = first_set(~in_name); length != width) return at + length;
  }
}

}  // namespace hornbeam::scan
