#include "css/arena.hpp"

#include <cstdint>

#include "hornbeam/detail/buffer.hpp"

namespace hornbeam::css {

void Arena::reserve(std::size_t bytes) {
  constexpr std::size_t huge_page = std::size_t{2} << 20;
  if (bytes < huge_page / 2) return add_block(bytes);
  // The system can back only whole, aligned stretches of a large block with huge pages.
  add_block((bytes + huge_page - 1) / huge_page * huge_page + huge_page);
  next_ += -reinterpret_cast<std::uintptr_t>(next_) % huge_page;
}

void Arena::add_block(std::size_t at_least) {
  // A small arena doubles. Later each block adds an eighth, so that little is left unused, and a
  // large arena takes huge pages.
  const std::size_t least = capacity_ < 2 * detail::least_huge_block
                                ? std::clamp<std::size_t>(capacity_, 2048, 8192)
                                : detail::least_huge_block;
  const std::size_t size = std::max({at_least, least, capacity_ / 8});
  blocks_.emplace_back().reset(detail::reallocate(nullptr, size));
  next_ = static_cast<std::byte*>(blocks_.back().get());
  end_ = next_ + size;
  capacity_ += size;
}

}  // namespace hornbeam::css
