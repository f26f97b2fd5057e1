#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "framework/json.hpp"
#include "framework/settings.hpp"

namespace hornbeam::cli {

/// Collects what a command prints for one page. When there are many pages, each result is given
/// its file or URL. On a terminal, control characters are made visible.
class Output {
 public:
  /// `source` names the page if there may be others.
  Output(const Settings& settings, std::optional<std::string> source);

  /// Whether `--json` was given, so that `record` is wanted.
  [[nodiscard]] bool json() const noexcept { return settings_->json; }
  [[nodiscard]] bool color() const noexcept { return settings_->color; }
  [[nodiscard]] bool is_terminal() const noexcept { return settings_->output_is_terminal; }
  [[nodiscard]] bool names_sources() const noexcept { return source_.has_value(); }

  /// A short result and a newline. With many pages: "page.html:text".
  void line(std::string_view text);
  /// A result of many lines, ended by a newline unless it is empty. With many pages, the page's
  /// first block follows a line "==> page.html <==".
  void block(std::string_view text);
  /// As `block`, for text that has colours of its own and is otherwise safe for a terminal.
  void styled_block(std::string_view text);
  /// As `block`, but byte for byte, in any encoding, if this is the only page.
  void bytes(std::string_view content);
  /// A line of JSON. With many pages its first member is "source".
  void record(const JsonObject& object);
  /// A line of CSV. With many pages its first column is the source.
  void row(std::span<const std::string> fields);
  /// The first line of CSV. Give it for every page: only the first page's is printed.
  void header_row(std::span<const std::string> names);
  /// Text as it is, with no source and no newline added. It must already be safe for a terminal.
  void unnamed(std::string_view text);

  /// For standard error: "hornbeam: MESSAGE". It does not change the exit status.
  void warn(std::string message) { warnings_.push_back(std::move(message)); }

 private:
  friend class Printer;

  void start_block();
  void append_visible(std::string_view text);

  const Settings* settings_;
  std::optional<std::string> source_;
  bool has_heading_ = false;
  std::string header_;
  std::string text_;
  std::vector<std::string> warnings_;
};

}  // namespace hornbeam::cli
