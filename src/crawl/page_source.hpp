#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "crawl/walk.hpp"
#include "crawl/warc.hpp"

namespace hornbeam::crawl {

/// A page whose place in the order is known, but whose bytes may still have to be read.
struct PendingPage {
  Page page;
  bool is_skipped = false;         ///< It is a file in a folder that turned out not to be a page.
  std::shared_ptr<Stream> stream;  ///< Set if its file had to be opened to see what it is.
  std::size_t file_size = 0;
};

/// Turns inputs into pages in two steps: a short one that keeps the order, and the rest.
class PageSource {
 public:
  PageSource(const std::vector<std::string>& inputs, std::size_t max_bytes);

  /// Fills `pending`, or returns false at the end. For one thread at a time. Throws `Fault` or
  /// `FileError`, and can then go on.
  bool next(PendingPage& pending);
  /// Reads and decodes the body. For any number of threads at once.
  void load(PendingPage& pending);

  /// Does a little of the work that `next` has before it, or returns false. For any thread.
  bool work_ahead();

  [[nodiscard]] std::uint64_t bytes_read() const noexcept { return bytes_read_; }

 private:
  std::shared_ptr<InputFile> open(PendingPage& pending);
  void start_archive(PendingPage& pending, std::shared_ptr<InputFile> file);
  /// Returns false if the file is an archive, which is then the one being read.
  bool start_file(const Walk::Entry& entry, PendingPage& pending);

  Walk walk_;
  bool has_one_input_;
  std::size_t max_bytes_;
  std::optional<WarcSplitter> archive_;
  std::mutex lookahead_mutex_;
  std::weak_ptr<Lookahead> lookahead_;  ///< The archive's stream owns it.
  std::atomic<std::uint64_t> bytes_read_ = 0;
};

}  // namespace hornbeam::crawl
