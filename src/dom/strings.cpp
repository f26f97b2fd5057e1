#include "dom/strings.hpp"

#include <algorithm>
#include <cstring>

#include "encoding/copy_utf8.hpp"
#include "hornbeam/error.hpp"

namespace hornbeam::dom {

Strings::~Strings() {
  for (int block = first_block + 1; block < std::countr_zero(block_end_); ++block)
    std::free(blocks_[block - first_block]);
}

bool Strings::append_source(std::string_view text) {
  const std::size_t old_size = source_.size();
  reserve_source(old_size + text.size());
  const bool is_valid = encoding::copy_if_valid_utf8(text, &source_[old_size]);
  if (is_valid) source_.set_size(old_size + text.size());
  std::memset(&source_[source_.size()], 0, string_padding);
  return is_valid;
}

void Strings::trim_source() { source_.set_capacity(source_.size() + string_padding); }

Span Strings::add(std::string_view text, std::size_t capacity) {
  if (capacity == 0) return {};
  if (used_ + capacity > block_end_) open_block(capacity);
  Span span{static_cast<std::uint32_t>(pooled + used_), 0};
  used_ += capacity;
  extend(span, text);
  return span;
}

void Strings::extend(Span& span, std::string_view more) noexcept {
  char* const end = address(span.start) + span.size;
  if (end != more.data()) std::copy(more.begin(), more.end(), end);
  span.size += static_cast<std::uint32_t>(more.size());
}

void Strings::open_block(std::size_t capacity) {
  // A large document skips the small blocks.
  const std::size_t size =
      std::max({block_end_, std::bit_ceil(capacity), std::bit_floor(source_.size() / 16)});
  if (size >= pooled) {
    throw LimitError("the document's decoded and edited text is over the limit of 2 GiB");
  }
  const int block = std::countr_zero(size) - first_block;
  std::fill(&blocks_[std::countr_zero(block_end_) - first_block], &blocks_[block], nullptr);
  blocks_[block] = static_cast<char*>(detail::reallocate(nullptr, size + string_padding));
  used_ = size;
  block_end_ = 2 * size;
}

}  // namespace hornbeam::dom
