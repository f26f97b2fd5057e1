// https://iipc.github.io/warc-specifications/specifications/warc-format/warc-1.1/
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "crawl/http.hpp"
#include "crawl/stream.hpp"

namespace hornbeam::crawl {

inline constexpr std::string_view warc_signature = "WARC/1.";

/// Splits an archive into its HTML records. That is the part of reading that only one thread can
/// do, so their bodies are left for `decode_body`.
class WarcSplitter {
 public:
  WarcSplitter(std::shared_ptr<Stream> stream, std::string file, std::size_t max_bytes);

  /// As `WarcReader::next`.
  std::optional<Page> next();

 private:
  /// Moves to the start of a record, or returns false at the end.
  bool find_record();
  /// Reads one record, and returns whether it filled `page` with HTML.
  bool read_record(Page& page);
  Head read_head(const Page& page);
  /// Fails if another record starts in the next `length` bytes. Without `keep`, passes over them.
  void check_for_hidden_records(const Page& page, std::uint64_t length, bool keep);
  /// Checks that the record ends after `length` bytes, and returns those.
  std::string_view peek_block(const Page& page, std::size_t length);
  [[noreturn]] void fail(const Page& page, std::string_view reason);

  std::shared_ptr<Stream> stream_;
  BufferedReader& content_;
  std::string file_;
  std::size_t max_bytes_;
  bool lost_ = false;  ///< After a fault, the next record has to be searched for.
  std::optional<std::uint64_t> last_fault_;
};

}  // namespace hornbeam::crawl
