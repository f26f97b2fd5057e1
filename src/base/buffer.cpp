#include "hornbeam/detail/buffer.hpp"

#include <cstdint>
#include <new>

#ifdef __linux__
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace hornbeam::detail {
namespace {

// glibc gives memory back to the system once twice the largest block that it has seen freed is
// unused. A document is several blocks, so each one would fault its pages in anew.
bool keep_freed_memory_for_reuse() {
  void* volatile block = std::malloc(24 << 20);
  std::free(block);
  return true;
}

// Filling fresh memory costs more in page faults than parsing does, unless the pages are huge.
void prefer_huge_pages([[maybe_unused]] void* block) {
#ifdef __linux__
  // Advice on part of a mapping would split it, and realloc could no longer move it as one.
  const std::size_t lead = reinterpret_cast<std::uintptr_t>(block) % getpagesize();
  madvise(static_cast<char*>(block) - lead, lead + malloc_usable_size(block), MADV_HUGEPAGE);
#endif
}

}  // namespace

void* reallocate(void* block, std::size_t bytes) {
  if (bytes > 65'536) {
    [[maybe_unused]] static const bool kept = keep_freed_memory_for_reuse();
  }
  bytes = std::max<std::size_t>(bytes, 1);
  void* moved = block != nullptr ? std::realloc(block, bytes) : std::malloc(bytes);
  if (moved == nullptr) throw std::bad_alloc();
  if (bytes >= least_huge_block) prefer_huge_pages(moved);
  return moved;
}

}  // namespace hornbeam::detail
