#pragma once

#include <array>
#include <cstddef>

#include "scan/narrow.hpp"

namespace hornbeam::scan {

/// Fewer bytes than a vector holds, filled up with zeros. Inline, it would cost its callers
/// registers.
[[gnu::noinline, gnu::pure]] inline narrow::Bytes load_tail(const char* at,
                                                            const char* end) noexcept {
  std::array<char, narrow::width> tail{};
  for (std::size_t i = 0; at + i != end; ++i) tail[i] = at[i];
  return narrow::load(tail.data());
}

/// The first byte from `at` on that is not a letter, digit, `-`, `_` or part of a non-ASCII
/// character; or else `end`. It reads nothing past `end`.
[[gnu::always_inline]] inline const char* skip_css_name(const char* at, const char* end) noexcept {
  using namespace narrow;
  for (;; at += width) {
    const bool is_tail = __builtin_expect(end - at < std::ptrdiff_t{width}, 0);
    const Bytes bytes = is_tail ? load_tail(at, end) : load(at);
    const Mask in_name = within<'a', 'z'>(bytes | 0x20) | within<'0', '9'>(bytes) |
                         any_of<'-', '_'>(bytes) | (bytes >= 0x80);
    if (const std::size_t length = first_set(~in_name); length != width) return at + length;
  }
}

}  // namespace hornbeam::scan
