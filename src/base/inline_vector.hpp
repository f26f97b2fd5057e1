#pragma once

#include <algorithm>
#include <cstddef>

#include "hornbeam/detail/buffer.hpp"

namespace hornbeam {

/// `memset`, out of line: for a known size GCC emits `rep stos`, which is slow to start.
void fill_with_zeros(void* bytes, std::size_t size) noexcept;

/// A table of zeroed records that grows on demand. The first `InlineSize` lie in the object itself,
/// so a small job allocates nothing.
template <class T, std::size_t InlineSize>
class InlineVector {
 public:
  InlineVector() noexcept { fill_with_zeros(inline_, sizeof inline_); }
  InlineVector(const InlineVector&) = delete;
  InlineVector& operator=(const InlineVector&) = delete;

  [[nodiscard]] std::size_t size() const noexcept { return size_; }
  T& operator[](std::size_t index) noexcept { return data_[index]; }
  const T& operator[](std::size_t index) const noexcept { return data_[index]; }

  void zero_all() noexcept { fill_with_zeros(data_, size_ * sizeof(T)); }

  /// May move the records.
  void make_room_for(std::size_t index) {
    if (index >= size_) [[unlikely]] {
      grow(index);
    }
  }

 private:
  [[gnu::noinline]] void grow(std::size_t index) {
    // Never far ahead of the need, as zeroing makes the system hand over the pages.
    const std::size_t size = index + std::min<std::size_t>(index, 1024);
    heap_.resize(size);
    if (data_ == inline_) std::copy_n(inline_, size_, heap_.data());
    data_ = heap_.data();
    fill_with_zeros(data_ + size_, (size - size_) * sizeof(T));
    size_ = size;
  }

  union {
    T inline_[InlineSize];  // In a union, so that only the constructor fills it.
  };
  T* data_ = inline_;
  std::size_t size_ = InlineSize;
  detail::Buffer<T> heap_;
};

}  // namespace hornbeam
