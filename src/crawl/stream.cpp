#include "crawl/stream.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace hornbeam::crawl {

std::string_view Damage::description() const noexcept {
  if (kind == Kind::truncated) return "the compressed data is cut short";
  if (kind == Kind::corrupt) return "the compressed data is damaged";
  if (kind == Kind::unsupported) {
    return "the zstd data needs a dictionary or a window over 128 MiB, so decompress it first";
  }
  return "the compressed data is followed by bytes that are not compressed";
}

Stream::Stream(ReadFunction read, std::optional<Compression> compression)
    : input_(std::move(read)),
      content_(std::bind_front(&Stream::decompress, this)),
      compression_(compression ? *compression : detect_compression(input_.peek(4))),
      decompressor_(Decompressor::create(compression_)) {}

std::uint64_t Stream::offset() {
  const std::uint64_t position = content().position();
  while (!members_.empty() && members_.front().content_position < position) members_.pop_front();
  const bool at_member = !members_.empty() && members_.front().content_position == position;
  return at_member ? members_.front().input_position : position;
}

bool Stream::start_member() {
  const std::string_view bytes = input_.peek(room_for_gzip_header);
  if (bytes.empty()) return false;
  member_start_ = input_.position();
  input_.mark();
  if (member_start_ != 0 && detect_compression(bytes) != compression_) {
    damage_ = {Damage::Kind::trailing_bytes, member_start_};
    return false;
  }
  if (!members_.empty() && members_.back().content_position == content_size_) members_.pop_back();
  members_.push_back({content_size_, member_start_});
  auto member = lookahead_ ? lookahead_->take(member_start_) : std::nullopt;
  if (member && !member->content.empty()) {
    input_.skip(member->compressed_size);
    inflated_ = std::move(member->content);
    inflated_rest_ = inflated_;
  } else {
    decompressor_->start_member();
  }
  return true;
}

// It runs to the member's end if there is room, so that a record is given out only once its
// checksum has passed.
std::size_t Stream::decompress(char* buffer, std::size_t capacity) {
  using enum Decompressor::Status;
  std::span<char> room(buffer, capacity);
  while (!damage_ && !room.empty() && (in_member_ || room.size() == capacity)) {
    if (!in_member_ && !start_member()) break;
    if (!inflated_rest_.empty()) {
      const std::size_t count = inflated_rest_.copy(room.data(), room.size());
      room = room.subspan(count);
      inflated_rest_.remove_prefix(count);
      in_member_ = !inflated_rest_.empty();
      continue;
    }
    std::string_view bytes = input_.peek(1);
    const std::size_t available = bytes.size();
    const Decompressor::Status status = decompressor_->decompress(bytes, room);
    input_.consume(available - bytes.size());
    in_member_ = status == unfinished;
    if (status == corrupt || status == unsupported) {
      damage_ = {status == corrupt ? Damage::Kind::corrupt : Damage::Kind::unsupported,
                 member_start_};
      return 0;
    }
    if (in_member_ && available == 0 && !room.empty()) {
      damage_ = {Damage::Kind::truncated, member_start_};
    }
  }
  content_size_ += capacity - room.size();
  return capacity - room.size();
}

void Stream::recover(std::string_view prefix) {
  damage_.reset();
  in_member_ = false;
  content_.resume();
  // A member that was cut short has run on into the next.
  input_.return_to_mark();
  do {
    input_.skip(1);
  } while (input_.skip_to(member_signature(compression_)) && !member_starts_with(prefix));
}

bool Stream::member_starts_with(std::string_view prefix) {
  // zstd gives nothing until it has a whole block, and gzip needs a header and a code table.
  const std::size_t enough = compression_ == Compression::zstd ? 256 * 1024 : 4096;
  std::string_view bytes = input_.peek(enough).substr(0, enough);
  std::string start(prefix.size(), '\0');
  std::span<char> room(start);
  decompressor_->start_member();
  decompressor_->decompress(bytes, room);
  return start == prefix;
}

}  // namespace hornbeam::crawl
