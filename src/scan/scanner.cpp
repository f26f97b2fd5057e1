#include "scan/scanner.hpp"

#include <algorithm>

namespace hornbeam::scan {

const char* Scanner::find_far(const char* from, const Bitmaps::Bitmap& bitmap) noexcept {
  std::size_t index = index_in_window(from) + bits_per_load;  // `find_in` has tried these.
  if (index_in_window(from) >= window_size_) {
    move_window(from);
    index = 0;
  }
  for (;; index = 0) {
    for (; index < window_size_; index += bits_per_load) {
      const std::uint64_t bits = bits_from(bitmap, index);
      if (bits != 0) return window_ + index + std::countr_zero(bits);
    }
    move_window(window_ + window_size_);
  }
}

void Scanner::move_window(const char* start) noexcept {
  // The last block takes in the first zero after the text.
  const std::size_t blocks = std::min((end_ - start) / block_size + 1, Bitmaps::max_blocks);
  kernels_.classify(start, blocks, bitmaps_);
  window_ = start;
  window_size_ = blocks * block_size;
  for (Bitmaps::Bitmap* bitmap : {&bitmaps_.text, &bitmaps_.name}) {
    std::memset(&(*bitmap)[window_size_ / 8], 0, sizeof(std::uint64_t));
  }
}

}  // namespace hornbeam::scan
