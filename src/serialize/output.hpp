#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include "base/huge_pages.hpp"

namespace hornbeam::serialize {

/// A string under construction, written through a pointer: ask for `room`, write, then
/// `advance_to`.
class Output {
 public:
  explicit Output(std::size_t expected_size) { resize(expected_size + slack); }
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;

  [[nodiscard]] std::size_t size() const noexcept { return at_ - bytes_.data(); }

  /// Where to write up to `count` bytes. A block copy may run `slack` bytes beyond them.
  char* room(std::size_t count) {
    if (count + slack > static_cast<std::size_t>(end_ - at_)) [[unlikely]] {
      grow(count);
    }
    return at_;
  }
  void advance_to(char* end) noexcept { at_ = end; }

  Output& operator<<(std::string_view text) {
    advance_to(std::copy(text.begin(), text.end(), room(text.size())));
    return *this;
  }
  Output& operator<<(char c) {
    *room(1) = c;
    ++at_;
    return *this;
  }

  std::string take() {
    bytes_.resize(size());
    return std::move(bytes_);
  }

 private:
  static constexpr std::size_t slack = 64;

  [[gnu::noinline]] void grow(std::size_t count) {
    resize(std::max(2 * bytes_.size(), size() + count + slack));
  }
  void resize(std::size_t capacity) {
    const std::size_t written = size();
    std::string larger;
    reserve_in_huge_pages(larger, capacity);
    larger.append(bytes_.data(), written).resize(capacity);
    bytes_ = std::move(larger);
    at_ = bytes_.data() + written;
    end_ = bytes_.data() + bytes_.size();
  }

  std::string bytes_;
  char* at_ = bytes_.data();
  char* end_ = bytes_.data() + bytes_.size();
};

}  // namespace hornbeam::serialize
