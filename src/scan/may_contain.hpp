#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "scan/narrow.hpp"

namespace hornbeam::scan {

/// A quick test for a substring in short texts, which may say yes wrongly but never no. It looks
/// for the first, middle and last byte at the right distances, in either ASCII case.
class MayContain {
 public:
  /// `part` is not empty.
  explicit MayContain(std::string_view part) noexcept
      : first_(repeat(part.front())),
        middle_(repeat(part[(part.size() - 1) / 2])),
        last_(repeat(part.back())),
        distance_(part.size() - 1) {}

  /// `text` is at least as long as the part, and followed by 64 readable bytes.
  [[nodiscard]] bool in(std::string_view text) const noexcept {
    constexpr narrow::Mask lanes = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    // Most texts take one round, so the loop is easy to predict.
    constexpr std::ptrdiff_t round = 3 * narrow::width;
    const char* at = text.data();
    narrow::Mask found{};
    for (auto left = static_cast<std::ptrdiff_t>(text.size() - distance_); left > 0;
         left -= round) {
      const auto limit = static_cast<signed char>(std::min(left, round));
#pragma GCC unroll 3
      for (signed char done = 0; done < round; done += narrow::width, at += narrow::width) {
        found |= (load(at) == first_) & (load(at + distance_ / 2) == middle_) &
                 (load(at + distance_) == last_) & (lanes + done < limit);
      }
    }
    return narrow::first_set(found) != narrow::width;
  }

 private:
  using Bytes = narrow::Bytes;
  static constexpr std::uint8_t case_bit = 0x20;

  static Bytes repeat(char byte) noexcept { return narrow::repeat(byte) | case_bit; }
  static Bytes load(const char* at) noexcept { return narrow::load(at) | case_bit; }

  Bytes first_;
  Bytes middle_;
  Bytes last_;
  std::size_t distance_;
};

}  // namespace hornbeam::scan
