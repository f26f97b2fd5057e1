// Gives the strings and vectors of the program the huge pages that a document's own arrays have.
// On a large page, faulting in ordinary ones takes longer than all the work. Only the program is
// linked with this: a library must leave its host's allocator alone.

#include <cstdlib>
#include <new>

#include "hornbeam/detail/buffer.hpp"

void* operator new(std::size_t bytes) { return hornbeam::detail::reallocate(nullptr, bytes); }
void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*bytes*/) noexcept { std::free(block); }
