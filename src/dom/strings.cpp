#include "dom/strings.hpp"

#include <algorithm>
#include <cstring>

#include "hornbeam/error.hpp"

namespace hornbeam::dom {

Strings::~Strings() {
  for (char* block : blocks_) {
    if (block != nullptr) std::free(block);
  }
}

void Strings::append_source(std::string_view text) {
  const std::size_t old_size = source_.size();
  source_.reserve(old_size + text.size() + string_padding);
  source_.resize(old_size + text.size());
  std::memset(std::copy(text.begin(), text.end(), &source_[old_size]), 0, string_padding);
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
  std::copy(more.begin(), more.end(), address(span.start) + span.size);
  span.size += static_cast<std::uint32_t>(more.size());
}

void Strings::open_block(std::size_t capacity) {
  const std::size_t size = std::max(block_end_, std::bit_ceil(capacity));
  if (size >= pooled) {
    throw LimitError("the document's decoded and edited text is over the limit of 2 GiB");
  }
  blocks_[std::countr_zero(size) - first_block] =
      static_cast<char*>(detail::reallocate(nullptr, size + string_padding));
  used_ = size;
  block_end_ = 2 * size;
}

}  // namespace hornbeam::dom
