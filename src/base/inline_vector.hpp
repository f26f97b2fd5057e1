#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

namespace hornbeam {

/// A table of zeroed records that grows on demand. The first `InlineSize` lie in the object itself,
/// so a small job allocates nothing.
template <class T, std::size_t InlineSize>
class InlineVector {
 public:
  InlineVector() = default;
  InlineVector(const InlineVector&) = delete;
  InlineVector& operator=(const InlineVector&) = delete;

  [[nodiscard]] std::size_t size() const noexcept { return size_; }
  T& operator[](std::size_t index) noexcept { return data_[index]; }
  const T& operator[](std::size_t index) const noexcept { return data_[index]; }

  /// May move the records.
  void make_room_for(std::size_t index) {
    if (index >= size_) [[unlikely]] {
      grow(index);
    }
  }

 private:
  [[gnu::noinline]] void grow(std::size_t index) {
    std::vector<T> larger(2 * index);
    std::copy_n(data_, size_, larger.begin());
    heap_.swap(larger);
    data_ = heap_.data();
    size_ = heap_.size();
  }

  std::array<T, InlineSize> inline_{};
  T* data_ = inline_.data();
  std::size_t size_ = InlineSize;
  std::vector<T> heap_;
};

}  // namespace hornbeam
