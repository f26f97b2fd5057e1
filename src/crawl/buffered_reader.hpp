#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "hornbeam/crawl.hpp"
#include "hornbeam/detail/buffer.hpp"

namespace hornbeam::crawl {

/// Looks ahead in a stream of bytes. A view lasts until the next call that may read.
class BufferedReader {
 public:
  explicit BufferedReader(ReadFunction read) : read_(std::move(read)) {}

  /// All that is buffered, which is at least `count` bytes unless the stream ends sooner.
  std::string_view peek(std::size_t count);
  /// Passes over bytes that `peek` has shown.
  void consume(std::size_t count) noexcept { cursor_ += count; }
  /// Passes over `count` bytes, or as many as there are, without holding them all.
  void skip(std::uint64_t count);
  /// Goes to the next place where `text` starts, or else to the end and returns false.
  bool skip_to(std::string_view text);
  /// All the rest, of which `expected` is an estimate. Throws `LimitError` past `max_bytes`.
  std::string read_rest(std::size_t expected, std::size_t max_bytes);

  [[nodiscard]] std::uint64_t position() const noexcept { return dropped_ + cursor_; }

  /// Keeps the bytes from here on, up to a few megabytes, for `return_to_mark`.
  void mark() noexcept { mark_ = position(); }
  /// Stays where it is if the mark is too far behind.
  void return_to_mark() noexcept;
  /// Lets `peek` ask for more, though the stream has ended once.
  void resume() noexcept { ended_ = false; }

 private:
  void make_room();

  ReadFunction read_;
  hornbeam::detail::Buffer<char> buffer_;
  std::size_t cursor_ = 0;
  std::uint64_t dropped_ = 0;  ///< How many bytes came before the buffer.
  std::optional<std::uint64_t> mark_;
  bool ended_ = false;
};

}  // namespace hornbeam::crawl
