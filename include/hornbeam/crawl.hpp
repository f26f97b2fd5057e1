// Many pages: folders, compressed files and WARC archives, on all cores. Link `hornbeam::crawl`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "hornbeam/document.hpp"
#include "hornbeam/error.hpp"
#include "hornbeam/options.hpp"

namespace hornbeam::crawl {

struct Header {
  std::string name;
  std::string value;
};

/// The bytes of one page, and where they came from.
struct Page {
  /// The file that holds it, as it was named; "-" for standard input.
  std::string file;
  /// The path of `file` within the input that is a folder; empty if it was named itself.
  std::string path_in_folder;
  /// Decompressed, and with any HTTP transfer and content coding undone.
  std::string body;
  /// Whether `body` is just what `file` holds, so that writing to `file` would replace this page.
  bool is_whole_file = false;
  /// Whether the inputs hold no other page: they were one file that is not a WARC archive.
  bool is_only_page = false;

  // The rest is set only for a WARC record.

  /// Where the record starts in `file`. If the file is compressed as a whole and not record by
  /// record, this counts decompressed bytes.
  std::optional<std::uint64_t> offset;
  std::string url;
  std::string date;             ///< As written: "2024-05-18T01:58:10Z".
  int status = 0;               ///< 0 for a record that was not fetched over HTTP.
  std::vector<Header> headers;  ///< Those of the HTTP response, in order.
  std::string encoding;         ///< What their `charset` names; empty if it is missing or unknown.
  bool truncated = false;       ///< The crawler says that it kept only the start of the page.

  /// The URL, or else the file, as valid UTF-8.
  [[nodiscard]] std::string source() const;
  /// For messages: "page.html", or "crawl.warc.gz: offset 1024 (https://example.com/)".
  [[nodiscard]] std::string location() const;
  /// The first HTTP header of this name, in any case.
  [[nodiscard]] std::optional<std::string_view> header(std::string_view name) const noexcept;

  /// `options` with the record's URL as base, and its encoding unless `options` names one.
  /// For a file in a folder, a base in `options` is taken as the URL of that folder.
  [[nodiscard]] ParseOptions parse_options(ParseOptions options = {}) const;
  /// `parse_bytes(body, parse_options(options))`.
  [[nodiscard]] Document parse(const ParseOptions& options = {}) const;
};

/// Something that cost one page or one file. The message starts with its `Page::location()`.
class Fault : public Error {
 public:
  Fault(const Page& page, std::string_view reason);

  [[nodiscard]] const std::string& file() const noexcept { return file_; }
  [[nodiscard]] std::optional<std::uint64_t> offset() const noexcept { return offset_; }

 private:
  std::string file_;
  std::optional<std::uint64_t> offset_;
};

/// Writes up to `capacity` bytes to `buffer` and returns how many; 0 only at the end.
using ReadFunction = std::function<std::size_t(char* buffer, std::size_t capacity)>;

/// Streams the HTML pages of a WARC 1.0 or 1.1 archive, plain or in gzip or zstd. It holds one
/// record in memory at a time.
class WarcReader {
 public:
  /// Throws `FileError` if the file cannot be opened.
  explicit WarcReader(const std::filesystem::path& path, const Limits& limits = {});
  /// Reads from anywhere. `name` stands for the file in pages and messages.
  WarcReader(ReadFunction read, std::string name, const Limits& limits = {});
  WarcReader(WarcReader&& other) noexcept;
  WarcReader& operator=(WarcReader&& other) noexcept;
  ~WarcReader();

  /// The next `response` or `resource` record that is HTML, or `nullopt` at the end.
  ///
  /// A record that is damaged or past `Limits::max_bytes` throws a `Fault`, and the next call goes
  /// on with the record after it. Whatever reading throws passes through.
  [[nodiscard]] std::optional<Page> next();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

struct Progress {
  std::uint64_t pages = 0;  ///< Whose results were delivered.
  std::uint64_t faults = 0;
  std::uint64_t skipped_files = 0;  ///< What folders held that is hidden or is not HTML.
  std::uint64_t bytes_read = 0;     ///< Before decompressing; compare `total_size`.
};

// NOLINTBEGIN(readability-redundant-member-init)
struct Options {
  /// How many threads work on pages, the caller's among them; 0 for one per core.
  unsigned jobs = 0;
  Limits limits{};
  /// Told of each fault, in order among the results, after which the run goes on. Without it, the
  /// first fault ends the run and is thrown.
  std::function<void(const Fault&)> on_fault{};
  /// Called after each result, fault or skipped file.
  std::function<void(const Progress&)> on_progress{};
};
// NOLINTEND(readability-redundant-member-init)

/// Whether a file of this name counts as HTML whatever it holds.
[[nodiscard]] bool has_html_extension(std::string_view path);

/// The bytes in the files of `inputs`, or `nullopt` if one is a pipe. It visits every folder.
[[nodiscard]] std::optional<std::uint64_t> total_size(const std::vector<std::string>& inputs);

namespace detail {
using Delivery = std::function<void()>;
Progress run(const std::vector<std::string>& inputs, const std::function<Delivery(Page&)>& work,
             const Options& options);
}  // namespace detail

/// Calls `work(Page&)` for every page of `inputs`, on many threads at once, and `deliver` with
/// each result, one at a time and in input order.
///
///     crawl::for_each_page({"site/", "crawl.warc.gz"},
///                          [](crawl::Page& page) { return page.parse().title(); },
///                          [&](std::string title) { titles.push_back(std::move(title)); });
///
/// An input is a file, a folder, or "-" for standard input. If `work` throws a `hornbeam::Error` or
/// runs out of memory, that is a fault of its page. Any other exception, from any of the
/// functions, ends the run and is thrown here.
template <class Work, class Deliver>
Progress for_each_page(const std::vector<std::string>& inputs, const Work& work, Deliver&& deliver,
                       const Options& options = {}) {
  const auto work_then_deliver = [&](Page& page) -> detail::Delivery {
    auto result = std::make_shared<decltype(work(page))>(work(page));
    return [&deliver, result = std::move(result)] { deliver(std::move(*result)); };
  };
  return detail::run(inputs, work_then_deliver, options);
}

}  // namespace hornbeam::crawl
