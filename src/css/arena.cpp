#include "css/arena.hpp"

#include "hornbeam/detail/buffer.hpp"

namespace hornbeam::css {

void Arena::add_block(std::size_t at_least) {
  // Each block adds an eighth, so that little is left unused.
  constexpr std::size_t smallest_block = 2048;
  const std::size_t size = std::max({at_least, smallest_block, capacity_ / 8});
  blocks_.emplace_back().reset(detail::reallocate(nullptr, size));
  next_ = static_cast<std::byte*>(blocks_.back().get());
  end_ = next_ + size;
  capacity_ += size;
}

}  // namespace hornbeam::css
