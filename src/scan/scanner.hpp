#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "scan/kernels.hpp"

namespace hornbeam::scan {

/// Finds the delimiters in a text that is followed by a block of zeros.
///
/// A kernel turns a window of the text into bitmaps, and the common searches then cost a load and
/// a count of zeros. They need no end: each stops at NUL.
class Scanner {
 public:
  explicit Scanner(const Kernels& kernels = best_kernels()) noexcept : kernels_(kernels) {}

  /// Call it whenever the text has moved or grown.
  void reset(const char* end) noexcept {
    end_ = end;
    window_size_ = 0;
  }

  [[gnu::always_inline]] const char* find_text_stop(const char* from) noexcept {
    return find_in(from, bitmaps_.text);
  }
  [[gnu::always_inline]] const char* find_name_stop(const char* from) noexcept {
    return find_in(from, bitmaps_.name);
  }

  /// Any other search: the first member of `set`, or the end.
  const char* find(const char* from, const ByteSet& set) const noexcept {
    return kernels_.find(from, end_, set);
  }
  [[nodiscard]] const Kernels& kernels() const noexcept { return kernels_; }

 private:
  /// How many bits an unaligned load is sure to give.
  static constexpr std::size_t bits_per_load = 56;

  static std::uint64_t bits_from(const Bitmaps::Bitmap& bitmap, std::size_t index) noexcept {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &bitmap[index / 8], sizeof bits);
    return bits >> index % 8;
  }
  [[nodiscard]] std::size_t index_in_window(const char* at) const noexcept {
    return reinterpret_cast<std::uintptr_t>(at) - reinterpret_cast<std::uintptr_t>(window_);
  }

  [[gnu::always_inline]] const char* find_in(const char* from,
                                             const Bitmaps::Bitmap& bitmap) noexcept {
    const std::size_t index = index_in_window(from);
    if (index < window_size_) [[likely]] {
      const std::uint64_t bits = bits_from(bitmap, index);
      if (bits != 0) [[likely]] {
        return from + static_cast<unsigned>(std::countr_zero(bits));
      }
    }
    return find_far(from, bitmap);
  }
  const char* find_far(const char* from, const Bitmaps::Bitmap& bitmap) noexcept;
  void move_window(const char* start) noexcept;

  const Kernels& kernels_;
  const char* end_ = nullptr;
  const char* window_ = nullptr;
  std::size_t window_size_ = 0;
  Bitmaps bitmaps_;  // Left unset: only the window's bits are read.
};

}  // namespace hornbeam::scan
