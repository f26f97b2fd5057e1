// Not part of the API; it is here so that Node can walk the tree inline.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <type_traits>

namespace hornbeam::detail {

inline constexpr std::size_t least_huge_block = std::size_t{4} << 20;

/// `realloc` that throws `std::bad_alloc`, and asks for huge pages from `least_huge_block` on.
void* reallocate(void* block, std::size_t bytes);

/// A vector of plain records. Unlike `std::vector` it grows in place where the allocator can, and
/// does not fill what is about to be overwritten.
template <class T>
class Buffer {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  Buffer() = default;
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer() {
    if (block_ != nullptr) std::free(block_);
  }

  /// Starts an empty buffer in memory that outlives it. It moves out when it needs more.
  void borrow(T* room, std::size_t capacity) noexcept {
    data_ = room;
    capacity_ = capacity;
  }

  [[nodiscard]] T* data() noexcept { return data_; }
  [[nodiscard]] const T* data() const noexcept { return data_; }
  [[nodiscard]] std::size_t size() const noexcept { return size_; }
  [[nodiscard]] std::size_t capacity() const noexcept { return capacity_; }
  [[nodiscard]] bool full() const noexcept { return size_ == capacity_; }
  T& operator[](std::size_t index) noexcept { return data_[index]; }
  const T& operator[](std::size_t index) const noexcept { return data_[index]; }

  void set_capacity(std::size_t capacity) {
    const bool was_borrowed = data_ != block_;
    if (was_borrowed && capacity <= capacity_) return;
    block_ = reallocate(block_, capacity * sizeof(T));
    if (was_borrowed) std::memcpy(block_, data_, capacity_ * sizeof(T));
    data_ = static_cast<T*>(block_);
    capacity_ = capacity;
  }
  void reserve(std::size_t count) {
    if (count > capacity_) [[unlikely]] {
      grow(count);
    }
  }
  /// New records hold no particular value.
  void resize(std::size_t size) {
    reserve(size);
    size_ = size;
  }
  /// `size` is within the capacity.
  void set_size(std::size_t size) noexcept { size_ = size; }
  /// Adds a record for the caller to fill.
  [[gnu::always_inline]] T& emplace_back() {
    if (full()) [[unlikely]] {
      grow(size_ + 1);
    }
    return data_[size_++];
  }
  void swap(Buffer& other) noexcept {
    std::swap(data_, other.data_);
    std::swap(size_, other.size_);
    std::swap(capacity_, other.capacity_);
    std::swap(block_, other.block_);
  }

 private:
  [[gnu::noinline]] void grow(std::size_t count) { set_capacity(std::max(count, 2 * capacity_)); }

  T* data_ = nullptr;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
  void* block_ = nullptr;  // What it owns.
};

}  // namespace hornbeam::detail
