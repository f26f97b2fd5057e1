#include "extract/text_buffer.hpp"

#include <cstdint>

#ifdef __linux__
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace hornbeam::extract {

std::string TextBuffer::to_string() const {
  std::string text;
  text.reserve(size());
#ifdef __linux__
  // Faulting in the ordinary pages of a large copy takes longer than making the text did.
  if (size() >= detail::least_huge_block) {
    const std::size_t lead = reinterpret_cast<std::uintptr_t>(text.data()) % getpagesize();
    madvise(text.data() - lead, lead + size(), MADV_HUGEPAGE);
  }
#endif
  text += view();
  return text;
}

}  // namespace hornbeam::extract
