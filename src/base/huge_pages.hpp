// Filling fresh memory costs more in page faults than parsing does, unless the pages are huge.
#pragma once

#include <cstddef>

#include "hornbeam/detail/buffer.hpp"

namespace hornbeam {

/// Only advice, which reaches to the ends of the first and the last page.
void prefer_huge_pages(void* begin, std::size_t bytes) noexcept;

/// `reserve` for a string or vector that may be large.
template <class Container>
void reserve_in_huge_pages(Container& container, std::size_t count) {
  container.reserve(count);
  const std::size_t bytes = container.capacity() * sizeof(container[0]);
  if (bytes >= detail::least_huge_block) prefer_huge_pages(container.data(), bytes);
}

}  // namespace hornbeam
