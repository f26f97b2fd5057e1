#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "base/words.hpp"
#include "scan/kernels.hpp"

namespace hornbeam::scan {

/// Finds the delimiters in a text that starts at a multiple of 8 and is followed by a block of
/// zeros.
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
    return find_in(from, text_stops_);
  }
  [[gnu::always_inline]] const char* find_name_stop(const char* from) noexcept {
    return find_in(from, name_stops_);
  }

  /// Any other search: the first member of `set`, or the end.
  const char* find(const char* from, const ByteSet& set) const noexcept {
    return kernels_.find(from, end_, set);
  }
  [[nodiscard]] const Kernels& kernels() const noexcept { return kernels_; }

 private:
  /// How many bits an unaligned load is sure to give.
  static constexpr std::size_t bits_per_load = 56;

  /// A bitmap as if it covered all memory, so that a search need not first subtract the start of
  /// the window.
  class Stops {
   public:
    void aim(const Bitmaps::Bitmap& bitmap, const char* window) noexcept {
      origin_ = address_of(bitmap.data()) - address_of(window) / 8;
    }
    /// For `at`, which is in the window, and the bytes after it.
    [[nodiscard]] std::uint64_t from(const char* at) const noexcept {
      // NOLINTNEXTLINE(performance-no-int-to-ptr)
      const auto* bytes = reinterpret_cast<const char*>(origin_ + address_of(at) / 8);
      return load_word<std::uint64_t>(bytes) >> address_of(at) % 8;
    }

   private:
    std::uintptr_t origin_ = 0;
  };

  static std::uintptr_t address_of(const void* at) noexcept {
    return reinterpret_cast<std::uintptr_t>(at);
  }
  static unsigned lowest(std::uint64_t bits) noexcept {
    auto index = static_cast<unsigned>(std::countr_zero(bits));
    asm("" : "+r"(index));  // Or GCC spends a cycle on extending its sign.
    return index;
  }
  [[nodiscard]] bool is_in_window(const char* at) const noexcept {
    return address_of(at) - address_of(window_) < window_size_;
  }

  [[gnu::always_inline]] const char* find_in(const char* from, const Stops& stops) noexcept {
    if (is_in_window(from)) [[likely]] {
      if (const std::uint64_t bits = stops.from(from); bits != 0) [[likely]] {
        return from + lowest(bits);
      }
    }
    return find_far(from, stops);
  }
  const char* find_far(const char* from, const Stops& stops) noexcept;
  void move_window(const char* start) noexcept;

  const Kernels& kernels_;
  const char* end_ = nullptr;
  const char* window_ = nullptr;
  std::size_t window_size_ = 0;
  Stops text_stops_;
  Stops name_stops_;
  Bitmaps bitmaps_;  // Left unset: only the window's bits are read.
};

}  // namespace hornbeam::scan
