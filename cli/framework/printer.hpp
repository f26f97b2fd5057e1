#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "framework/output.hpp"
#include "framework/progress_bar.hpp"
#include "framework/settings.hpp"
#include "hornbeam/file.hpp"

namespace hornbeam::cli {

/// Writes "hornbeam: MESSAGE" to standard error, on one line.
void print_message(std::string_view message);

/// Writes to standard output at once. Throws `FileError`.
void print_text(std::string_view text);

/// Sends the output of all pages to standard output or to the `--output` file, and their messages
/// to standard error. Throws `FileError` if the output cannot be written.
class Printer {
 public:
  explicit Printer(const Settings& settings);

  void print(const Output& output);
  void report(std::string_view message);
  [[nodiscard]] ProgressBar& progress_bar() noexcept { return progress_bar_; }

  /// Until this is called, an `--output` file is as it was.
  void commit();

 private:
  void flush();
  void write(std::string_view text);

  const Settings& settings_;
  std::optional<AtomicFile> file_;
  ProgressBar progress_bar_;
  std::string buffer_;
  bool has_header_ = false;
};

}  // namespace hornbeam::cli
