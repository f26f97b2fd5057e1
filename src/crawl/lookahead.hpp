#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "base/file.hpp"

namespace hornbeam::crawl {

/// Lets threads that would wait for the reader of a gzip file inflate members ahead of it.
///
/// Nothing tells where a member starts, so they guess by its signature. The reader takes only a
/// member that passed its checksum and starts just where the last one ended, and it never waits for
/// one. So a wrong guess costs time alone. Every method is for any thread.
class Lookahead {
 public:
  struct Member {
    std::string content;
    std::uint64_t compressed_size = 0;
  };

  Lookahead(std::shared_ptr<const InputFile> file, std::uint64_t file_size) noexcept
      : file_(std::move(file)), file_size_(file_size) {}

  /// Inflates the members of one more stretch. Returns false if it is far enough ahead.
  bool work();
  /// Says that the reader has come to `offset`, and gives it the member there, if that is ready.
  std::optional<Member> take(std::uint64_t offset);

 private:
  std::optional<std::uint64_t> claim_stretch();
  void inflate_stretch(std::uint64_t start);

  const std::shared_ptr<const InputFile> file_;
  const std::uint64_t file_size_;

  std::mutex mutex_;
  std::uint64_t reader_offset_ = 0;
  std::uint64_t next_stretch_ = 0;
  std::map<std::uint64_t, Member> ready_;
  std::size_t ready_bytes_ = 0;
};

}  // namespace hornbeam::crawl
