#include "css/arena.hpp"

#include "hornbeam/detail/buffer.hpp"

namespace hornbeam::css {

void Arena::add_block(std::size_t at_least) {
  // Larger blocks would come straight from the kernel, and fault in again on every use.
  constexpr std::size_t smallest_block = 512;
  constexpr std::size_t largest_block = std::size_t{64} * 1024;
  const std::size_t size =
      std::max(at_least, std::clamp(capacity_ / 2, smallest_block, largest_block));
  blocks_.emplace_back().reset(detail::reallocate(nullptr, size));
  next_ = static_cast<std::byte*>(blocks_.back().get());
  end_ = next_ + size;
  capacity_ += size;
}

}  // namespace hornbeam::css
