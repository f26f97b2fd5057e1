#include "hornbeam/detail/buffer.hpp"

#include <new>

#include "base/huge_pages.hpp"

#ifdef __linux__
#include <malloc.h>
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

// Advice on part of a mapping would split it, and realloc could no longer move it as one.
std::size_t whole_size([[maybe_unused]] void* block, [[maybe_unused]] std::size_t asked) noexcept {
#ifdef __linux__
  return malloc_usable_size(block);
#else
  return asked;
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
  if (bytes >= least_huge_block) prefer_huge_pages(moved, whole_size(moved, bytes));
  return moved;
}

}  // namespace hornbeam::detail
