#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "base/inline_vector.hpp"
#include "dom/records.hpp"

namespace hornbeam::dom {

/// All the text of a document: its source, and a pool of the strings that had to be decoded or
/// that edits brought. A Span names a string in either. All are followed by `string_padding`.
class Strings {
 public:
  static constexpr std::size_t max_source_size = (std::size_t{1} << 31) - string_padding;

  Strings() noexcept { blocks_[0] = first_block_bytes_; }
  Strings(const Strings&) = delete;
  Strings& operator=(const Strings&) = delete;
  ~Strings();

  std::string_view operator[](Span span) const noexcept {
    return {in_source(span) ? source_.data() + span.start : address(span.start), span.size};
  }
  static bool in_source(Span span) noexcept { return span.start < pooled; }

  /// Zeros follow it.
  [[nodiscard]] std::string_view source() const noexcept {
    return {source_.data(), source_.size()};
  }
  /// These three may move the source, so only the parser calls them. If `text` is not valid UTF-8,
  /// nothing is appended and the result is false.
  bool append_source(std::string_view text);
  void reserve_source(std::size_t size) { source_.reserve(size + string_padding); }
  void trim_source();

  /// Copies `text` to the pool, where nothing ever moves.
  Span add(std::string_view text) { return add(text, text.size()); }
  /// The same, leaving room to `extend` it to `capacity` bytes.
  Span add(std::string_view text, std::size_t capacity);
  void extend(Span& span, std::string_view more) noexcept;
  /// Where the next string will go if it fits; padding follows. One written there is added without
  /// a copy.
  std::span<char> spare() noexcept {
    if (used_ == block_end_) return {};
    return {address(static_cast<std::uint32_t>(pooled + used_)), block_end_ - used_};
  }

 private:
  static constexpr std::uint32_t pooled = 1U << 31;
  static constexpr int first_block = 8;

  // Block k holds the pool's offsets from 2^k up to 2^(k+1).
  [[nodiscard]] char* address(std::uint32_t start) const noexcept {
    const std::uint32_t offset = start - pooled;
    const auto block = std::bit_width(offset) - 1;
    return blocks_[block - first_block] + (offset - (1U << block));
  }
  void open_block(std::size_t capacity);

  InlineBuffer<char, small_source_size + string_padding> source_;
  std::array<char*, 31 - first_block> blocks_;  // Set up to the last one opened.
  std::size_t used_ = std::size_t{1} << first_block;
  std::size_t block_end_ = 2 * used_;
  char first_block_bytes_[(1 << first_block) + string_padding];
};

}  // namespace hornbeam::dom
