#include "base/huge_pages.hpp"

#include <cstdint>

#ifdef __linux__
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace hornbeam {

void prefer_huge_pages([[maybe_unused]] void* begin, [[maybe_unused]] std::size_t bytes) noexcept {
#ifdef __linux__
  const std::size_t lead = reinterpret_cast<std::uintptr_t>(begin) % getpagesize();
  madvise(static_cast<char*>(begin) - lead, lead + bytes, MADV_HUGEPAGE);
#endif
}

}  // namespace hornbeam
