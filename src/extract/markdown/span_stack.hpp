#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "extract/markdown/escaper.hpp"

namespace hornbeam::extract::markdown {

/// Distinct spans, outermost first. They are packed a byte each, so that two stacks are compared
/// without a loop.
class SpanStack {
 public:
  [[nodiscard]] std::size_t size() const noexcept { return size_; }
  Span operator[](std::size_t index) const noexcept { return Span(bytes_ >> (8 * index) & 0xFF); }
  [[nodiscard]] Span back() const noexcept { return (*this)[size_ - 1]; }

  void push_back(Span span) noexcept {
    bytes_ |= static_cast<std::uint64_t>(span) << (8 * size_++);
  }
  void pop_back() noexcept { bytes_ &= (std::uint64_t{1} << (8 * --size_)) - 1; }
  void remove(Span span) noexcept {
    const SpanStack old = *this;
    *this = {};
    for (std::size_t i = 0; i < old.size(); ++i) {
      if (old[i] != span) push_back(old[i]);
    }
  }

  /// How many spans both start with.
  [[nodiscard]] std::size_t common_length(SpanStack other) const noexcept {
    const std::uint64_t end = std::uint64_t{1} << (8 * std::min(size_, other.size_));
    return static_cast<std::size_t>(std::countr_zero((bytes_ ^ other.bytes_) | end)) / 8;
  }

 private:
  std::uint64_t bytes_ = 0;
  std::size_t size_ = 0;
};

}  // namespace hornbeam::extract::markdown
