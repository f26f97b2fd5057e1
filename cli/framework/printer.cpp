#include "framework/printer.hpp"

#include <cerrno>
#include <cstdio>
#include <utility>

#include "framework/text.hpp"

namespace hornbeam::cli {

void print_message(std::string_view message) {
  std::fputs(("hornbeam: " + terminal_safe_line(message) + '\n').c_str(), stderr);
}

void print_text(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
    const std::error_code code(errno, std::generic_category());
    throw FileError("standard output", code);
  }
}

Printer::Printer(const Settings& settings) : settings_(settings), progress_bar_(settings.inputs) {
  if (settings.output_file) file_.emplace(*settings.output_file);
}

void Printer::print(const Output& output) {
  constexpr std::size_t worth_a_system_call = 32 * 1024;
  for (const std::string& warning : output.warnings_) report(warning);
  if (!output.header_.empty() && !std::exchange(has_header_, true)) buffer_ += output.header_;
  if (buffer_.size() + output.text_.size() < worth_a_system_call && !settings_.output_is_terminal) {
    buffer_ += output.text_;
    return;
  }
  flush();
  write(output.text_);
}

void Printer::report(std::string_view message) {
  progress_bar_.erase();
  print_message(message);
}

void Printer::commit() {
  flush();
  if (file_) file_->commit();
}

void Printer::flush() {
  write(buffer_);
  buffer_.clear();
}

void Printer::write(std::string_view text) {
  if (text.empty()) return;
  if (settings_.output_is_terminal) progress_bar_.erase();
  file_ ? file_->write(text) : print_text(text);
}

}  // namespace hornbeam::cli
