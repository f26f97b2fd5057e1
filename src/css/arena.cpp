#include "css/arena.hpp"

#include <cstdint>
#include <cstdlib>

#include "hornbeam/detail/buffer.hpp"

namespace hornbeam::css {

Arena::~Arena() {
  while (last_block_ != nullptr) {
    std::free(std::exchange(last_block_, last_block_->previous));  // NOLINT(*-no-malloc)
  }
}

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
  const std::size_t size = std::max({sizeof(Header) + at_least, least, capacity_ / 8});
  auto* const block = static_cast<std::byte*>(detail::reallocate(nullptr, size));
  last_block_ = new (block) Header{last_block_};
  next_ = block + sizeof(Header);
  end_ = block + size;
  capacity_ += size;
}

}  // namespace hornbeam::css
