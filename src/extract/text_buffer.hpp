#pragma once

#include <cstddef>
#include <cstring>
#include <string_view>

#include "dom/records.hpp"
#include "scan/prose.hpp"

namespace hornbeam::extract {

/// Output under construction. Unlike a `std::string` it has slack, for vectors to run into.
class TextBuffer {
 public:
  TextBuffer() { bytes_.set_capacity(initial_capacity); }

  [[nodiscard]] std::size_t size() const noexcept { return bytes_.size(); }
  [[nodiscard]] bool empty() const noexcept { return size() == 0; }
  [[nodiscard]] std::string_view view(std::size_t start = 0) const noexcept {
    return {bytes_.data() + start, size() - start};
  }
  char& operator[](std::size_t index) noexcept { return bytes_[index]; }
  void reserve(std::size_t size) { bytes_.reserve(size); }
  void truncate(std::size_t size) noexcept { bytes_.set_size(size); }

  void append(char c) { *extend(1) = c; }
  void append(std::size_t count, char c) { std::memset(extend(count), c, count); }
  [[gnu::always_inline]] void append(std::string_view text) {
    if (!text.empty()) std::memcpy(extend(text.size()), text.data(), text.size());
  }

  /// Moves here what `scan::copy_words` takes from the start of `text`, which is padded.
  template <char... Stops>
  [[gnu::always_inline]] void take_words(std::string_view& text) {
    const std::size_t start = size();
    const std::size_t length = scan::copy_words<Stops...>(extend(text.size()), text);
    truncate(start + length);
    text.remove_prefix(length);
  }

 private:
  static constexpr std::size_t initial_capacity = 1000;

  [[gnu::always_inline]] char* extend(std::size_t count) {
    const std::size_t start = size();
    bytes_.reserve(start + count + scan::word_slack);
    truncate(start + count);
    return bytes_.data() + start;
  }

  dom::Buffer<char> bytes_;
};

static_assert(scan::word_slack <= dom::string_padding);

}  // namespace hornbeam::extract
