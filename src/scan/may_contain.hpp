#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace hornbeam::scan {

/// A quick test for a substring in short texts, which may say yes wrongly but never no. It looks
/// for the first, middle and last byte at the right distances, in either ASCII case.
class MayContain {
 public:
  /// `part` is not empty.
  explicit MayContain(std::string_view part) noexcept
      : first_(repeat(part.front() | case_bit)),
        middle_(repeat(part[(part.size() - 1) / 2] | case_bit)),
        last_(repeat(part.back() | case_bit)),
        distance_(part.size() - 1) {}

  /// `text` is at least as long as the part, and followed by 64 readable bytes.
  [[nodiscard]] bool in(std::string_view text) const noexcept {
    constexpr Bytes lanes = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    // Most texts take one round, so the loop is easy to predict.
    constexpr std::ptrdiff_t round = 3 * sizeof(Bytes);
    const char* at = text.data();
    Bytes found{};
    for (auto left = static_cast<std::ptrdiff_t>(text.size() - distance_); left > 0;
         left -= round) {
      const Bytes limit = repeat(std::min(left, round));
#pragma GCC unroll 3
      for (signed char done = 0; done < round; done += sizeof(Bytes), at += sizeof(Bytes)) {
        found |= (load(at) == first_) & (load(at + distance_ / 2) == middle_) &
                 (load(at + distance_) == last_) & (lanes + done < limit);
      }
    }
    std::uint64_t halves[2];
    std::memcpy(halves, &found, sizeof found);
    return (halves[0] | halves[1]) != 0;
  }

 private:
  using Bytes = signed char __attribute__((vector_size(16)));
  static constexpr signed char case_bit = 0x20;

  static Bytes repeat(std::ptrdiff_t byte) noexcept {
    return Bytes{} + static_cast<signed char>(byte);
  }
  static Bytes load(const char* at) noexcept {
    Bytes bytes;
    std::memcpy(&bytes, at, sizeof bytes);
    return bytes | case_bit;
  }

  Bytes first_;
  Bytes middle_;
  Bytes last_;
  std::size_t distance_;
};

}  // namespace hornbeam::scan
