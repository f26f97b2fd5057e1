#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "framework/output.hpp"
#include "framework/settings.hpp"
#include "hornbeam/cascade.hpp"
#include "hornbeam/crawl.hpp"
#include "hornbeam/document.hpp"

namespace hornbeam::cli {

/// One page, parsed as the shared arguments ask.
class Input {
 public:
  /// Throws an `Error` if the page is plainly not HTML. Warnings go to `output`.
  Input(const crawl::Page& page, const Settings& settings, Output& output);

  [[nodiscard]] Document& document() noexcept { return document_; }
  /// Its `body` is the bytes as they were read.
  [[nodiscard]] const crawl::Page& page() const noexcept { return page_; }
  /// The file or URL, to stand before a line number.
  [[nodiscard]] std::string name() const;
  /// Reads the sheets under the folder of `local_file`; empty if there is none.
  [[nodiscard]] StylesheetLoader stylesheet_loader() const;
  /// The file that is this page; `nullopt` for standard input, a compressed file or a WARC record.
  [[nodiscard]] std::optional<std::filesystem::path> local_file() const;

 private:
  void warn(std::string_view message) const;

  const crawl::Page& page_;
  Output& output_;
  Document document_;
};

}  // namespace hornbeam::cli
