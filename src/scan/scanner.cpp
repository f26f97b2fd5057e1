#include "scan/scanner.hpp"

#include <algorithm>
#include <cstring>

namespace hornbeam::scan {

const char* Scanner::find_far(const char* from, const Stops& stops) noexcept {
  if (is_in_window(from)) {
    from += bits_per_load;  // `find_in` has tried these.
  } else {
    move_window(from);
  }
  while (true) {
    const char* const window_end = window_ + window_size_;
    for (; from < window_end; from += bits_per_load) {
      if (const std::uint64_t bits = stops.from(from); bits != 0) return from + lowest(bits);
    }
    move_window(from = window_end);
  }
}

void Scanner::move_window(const char* start) noexcept {
  start -= address_of(start) % 8;  // So that a byte of a bitmap stands for an aligned word.
  // The last block takes in the first zero after the text.
  const std::size_t blocks = std::min((end_ - start) / block_size + 1, Bitmaps::max_blocks);
  kernels_.classify(start, blocks, bitmaps_);
  text_stops_.aim(bitmaps_.text, start);
  name_stops_.aim(bitmaps_.name, start);
  window_ = start;
  window_size_ = blocks * block_size;
  for (Bitmaps::Bitmap* bitmap : {&bitmaps_.text, &bitmaps_.name}) {
    std::memset(&(*bitmap)[window_size_ / 8], 0, sizeof(std::uint64_t));
  }
}

}  // namespace hornbeam::scan
