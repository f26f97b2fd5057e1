#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace hornbeam::css {

/// Memory for many small things that die together. Nothing in it moves, and no destructor runs.
class Arena {
 public:
  Arena() = default;
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  ~Arena();

  /// Uninitialized room for `count` objects.
  template <class T>
  [[nodiscard]] T* allocate(std::size_t count) {
    static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= alignment);
    // NOLINTNEXTLINE(bugprone-sizeof-expression): T may be a pointer.
    const std::size_t size = (count * sizeof(T) + alignment - 1) & ~(alignment - 1);
    if (size > static_cast<std::size_t>(end_ - next_)) add_block(size);
    return reinterpret_cast<T*>(std::exchange(next_, next_ + size));
  }

  template <class T>
  [[nodiscard]] T* make(const T& object) {
    return std::construct_at(allocate<T>(1), object);
  }

  /// A copy of the elements of a vector, span or array.
  template <class Range, class T = std::remove_cv_t<typename Range::value_type>>
  [[nodiscard]] std::span<const T> copy(const Range& elements) {
    T* first = allocate<T>(elements.size());
    if (elements.size() == 1) {  // The usual case, without a call to memmove.
      std::construct_at(first, *elements.begin());
    } else {
      std::uninitialized_copy(elements.begin(), elements.end(), first);
    }
    return {first, elements.size()};
  }

  [[nodiscard]] std::string_view copy_text(std::string_view text) {
    return {copy(text).data(), text.size()};
  }

  /// Takes one block for the next `bytes`, which costs fewer page faults than many small ones.
  void reserve(std::size_t bytes);

  /// Bytes taken from the heap.
  [[nodiscard]] std::size_t capacity() const noexcept { return capacity_; }

 private:
  static constexpr std::size_t alignment = 8;

  void add_block(std::size_t at_least);

  /// The start of each block.
  struct alignas(alignment) Header {
    Header* previous;
  };

  Header* last_block_ = nullptr;
  std::byte* next_ = nullptr;
  std::byte* end_ = nullptr;
  std::size_t capacity_ = 0;
};

/// For a container that lives no longer than an arena.
template <class T>
struct ArenaAllocator {
  using value_type = T;

  Arena* arena;

  [[nodiscard]] T* allocate(std::size_t count) const { return arena->allocate<T>(count); }
  void deallocate(T* /*objects*/, std::size_t /*count*/) const noexcept {}
  friend bool operator==(ArenaAllocator, ArenaAllocator) = default;
};

}  // namespace hornbeam::css
