// Containers whose first records lie in the object itself, so that a small job allocates nothing.
#pragma once

#include <algorithm>
#include <cstddef>

#include "hornbeam/detail/buffer.hpp"

namespace hornbeam {

template <class T, std::size_t InlineSize>
class InlineBuffer : public detail::Buffer<T> {
 public:
  InlineBuffer() noexcept { this->borrow(inline_, InlineSize); }

 private:
  union {
    T inline_[InlineSize];  // In a union, so that nothing fills it.
  };
};

/// `memset`, out of line: for a known size GCC emits `rep stos`, which is slow to start.
void fill_with_zeros(void* bytes, std::size_t size) noexcept;

/// A table of zeroed records that grows on demand.
template <class T, std::size_t InlineSize>
class InlineVector {
 public:
  InlineVector() noexcept {
    records_.set_size(InlineSize);
    zero_all();
  }

  [[nodiscard]] std::size_t size() const noexcept { return records_.size(); }
  T& operator[](std::size_t index) noexcept { return records_[index]; }
  const T& operator[](std::size_t index) const noexcept { return records_[index]; }

  void zero_all() noexcept { fill_with_zeros(records_.data(), size() * sizeof(T)); }

  /// May move the records.
  void make_room_for(std::size_t index) {
    if (index >= size()) [[unlikely]] {
      grow(index);
    }
  }

 private:
  [[gnu::noinline]] void grow(std::size_t index) {
    const std::size_t old_size = size();
    // Never far ahead of the need, as zeroing makes the system hand over the pages.
    records_.resize(index + std::min<std::size_t>(index, 1024));
    fill_with_zeros(&records_[old_size], (size() - old_size) * sizeof(T));
  }

  InlineBuffer<T, InlineSize> records_;
};

}  // namespace hornbeam
