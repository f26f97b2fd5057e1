#include "crawl/lookahead.hpp"

#include <algorithm>
#include <new>
#include <utility>

#include "crawl/buffered_reader.hpp"
#include "crawl/decompressor.hpp"
#include "hornbeam/error.hpp"

namespace hornbeam::crawl {
namespace {

// In compressed bytes.
constexpr std::uint64_t stretch_size = 128 * 1024;
constexpr std::uint64_t least_lead = 4 * stretch_size;  // Or the reader would get there first.
constexpr std::uint64_t greatest_lead = 32 * stretch_size;

// In bytes of memory.
constexpr std::size_t most_ready = 16 << 20;
constexpr std::size_t most_per_stretch = 4 << 20;
constexpr std::size_t inflating_step = 64 * 1024;

/// Each step is paid from `budget`, so that neither huge members nor false starts can take long.
std::optional<std::string> inflate_member(BufferedReader& input, Decompressor& inflater,
                                          std::size_t& budget) {
  constexpr std::size_t least_cost = 4096;
  std::string content;
  input.peek(room_for_gzip_header);
  inflater.start_member();
  auto status = Decompressor::Status::unfinished;
  while (status == Decompressor::Status::unfinished && budget != 0) {
    std::string_view bytes = input.peek(1);
    const std::size_t available = bytes.size();
    const std::size_t size = content.size();
    content.resize(size + inflating_step);
    std::span room = std::span(content).subspan(size);
    status = inflater.decompress(bytes, room);
    input.consume(available - bytes.size());
    content.resize(content.size() - room.size());
    budget -= std::min(budget, least_cost + content.size() - size);
    if (available == 0 && !room.empty()) break;
  }
  if (status != Decompressor::Status::finished) return std::nullopt;
  if (content.size() < inflating_step / 2) content.shrink_to_fit();
  return content;
}

}  // namespace

bool Lookahead::work() {
  const std::optional<std::uint64_t> start = claim_stretch();
  if (!start) return false;
  try {
    inflate_stretch(*start);
    return true;
  } catch (const FileError&) {
    return false;  // The reader will meet it, and report it in its turn.
  } catch (const std::bad_alloc&) {
    return false;
  }
}

std::optional<std::uint64_t> Lookahead::claim_stretch() {
  const std::scoped_lock lock(mutex_);
  const std::uint64_t start = std::max(next_stretch_, reader_offset_ + least_lead);
  if (start >= std::min(file_size_, reader_offset_ + greatest_lead) || ready_bytes_ >= most_ready) {
    return std::nullopt;
  }
  next_stretch_ = start + stretch_size;
  return start;
}

void Lookahead::inflate_stretch(std::uint64_t start) {
  BufferedReader input([this, offset = start](char* buffer, std::size_t capacity) mutable {
    const std::size_t count = file_->read_at(offset, buffer, std::min(capacity, inflating_step));
    offset += count;
    return count;
  });
  const std::unique_ptr<Decompressor> inflater = Decompressor::create(Compression::gzip);
  for (std::size_t budget = most_per_stretch; budget != 0 && input.position() < stretch_size;) {
    const std::size_t rest = stretch_size - input.position();
    const std::string_view signature = member_signature(Compression::gzip);
    const std::size_t wanted = rest + signature.size() - 1;
    const std::size_t found = input.peek(wanted).substr(0, wanted).find(signature);
    if (found == std::string_view::npos) return;
    input.consume(found);
    const std::uint64_t begin = input.position();
    input.mark();
    if (auto content = inflate_member(input, *inflater, budget)) {
      Member member{std::move(*content), input.position() - begin};
      const std::scoped_lock lock(mutex_);
      ready_bytes_ +=
          ready_.emplace(start + begin, std::move(member)).first->second.content.capacity();
    } else {
      input.return_to_mark();
      input.skip(1);
    }
  }
}

std::optional<Lookahead::Member> Lookahead::take(std::uint64_t offset) {
  const std::scoped_lock lock(mutex_);
  reader_offset_ = offset;
  while (!ready_.empty() && ready_.begin()->first <= offset) {
    auto first = ready_.extract(ready_.begin());
    ready_bytes_ -= first.mapped().content.capacity();
    if (first.key() == offset) return std::move(first.mapped());
  }
  return std::nullopt;
}

}  // namespace hornbeam::crawl
