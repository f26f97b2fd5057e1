#pragma once

#include <malloc.h>

namespace hornbeam::bench {

/// The bytes that glibc's allocator has handed out and not got back.
inline double heap_in_use() {
  const struct mallinfo2 heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd);
}

}  // namespace hornbeam::bench
