#include "crawl/buffered_reader.hpp"

#include <algorithm>
#include <cstring>

#include "base/file.hpp"

namespace hornbeam::crawl {
namespace {

// Reads start small, since the first tells only what kind of file this is.
constexpr std::size_t smallest_read = 16 * 1024;
constexpr std::size_t largest_read = 512 * 1024;
constexpr std::size_t farthest_mark = 4 * 1024 * 1024;

}  // namespace

std::string_view BufferedReader::peek(std::size_t count) {
  while (buffer_.size() - cursor_ < count && !ended_) {
    make_room();
    const std::size_t size = buffer_.size();
    const std::size_t added =
        read_(buffer_.data() + size, std::min(buffer_.capacity() - size, largest_read));
    buffer_.resize(size + added);
    ended_ = added == 0;
  }
  return {buffer_.data() + cursor_, buffer_.size() - cursor_};
}

void BufferedReader::make_room() {
  if (mark_ && position() - *mark_ > farthest_mark) mark_.reset();
  const std::size_t unwanted = mark_ ? *mark_ - dropped_ : cursor_;
  const std::size_t kept = buffer_.size() - unwanted;
  if (unwanted > kept) {  // Then the copying is paid for by the bytes that it frees.
    std::memmove(buffer_.data(), buffer_.data() + unwanted, kept);
    buffer_.set_size(kept);
    cursor_ -= unwanted;
    dropped_ += unwanted;
  }
  const std::uint64_t read_so_far = dropped_ + buffer_.size();
  buffer_.reserve(buffer_.size() +
                  std::clamp<std::uint64_t>(read_so_far, smallest_read, largest_read));
}

void BufferedReader::skip(std::uint64_t count) {
  while (count > 0) {
    const std::size_t step = std::min<std::uint64_t>(count, peek(1).size());
    if (step == 0) return;
    consume(step);
    count -= step;
  }
}

bool BufferedReader::skip_to(std::string_view text) {
  std::string_view bytes;
  while ((bytes = peek(text.size())).size() >= text.size()) {
    const std::size_t found = bytes.find(text);
    consume(std::min(found, bytes.size() - text.size() + 1));
    if (found != std::string_view::npos) return true;
  }
  consume(bytes.size());
  return false;
}

std::string BufferedReader::read_rest(std::size_t expected, std::size_t max_bytes) {
  std::string bytes(peek(0));
  consume(bytes.size());
  const ReadFunction nothing = [](char*, std::size_t) { return 0; };
  read_to_end(ended_ ? nothing : read_, bytes, expected - std::min(expected, bytes.size()),
              max_bytes);
  ended_ = true;
  return bytes;
}

void BufferedReader::return_to_mark() noexcept {
  if (mark_) cursor_ = *mark_ - dropped_;
}

}  // namespace hornbeam::crawl
