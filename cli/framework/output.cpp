#include "framework/output.hpp"

#include <utility>

#include "framework/text.hpp"

namespace hornbeam::cli {
namespace {

std::string csv_line(std::optional<std::string_view> first, std::span<const std::string> fields) {
  std::string line;
  if (first) append_csv_field(line, *first);
  for (const std::string& field : fields) {
    if (first || &field != fields.data()) line += ',';
    append_csv_field(line, field);
  }
  return line.empty() && !fields.empty() ? "\"\"\n"
                                         : std::move(line) + '\n';  // Readers skip empty lines.
}

}  // namespace

Output::Output(const Settings& settings, std::optional<std::string> source)
    : settings_(&settings), source_(std::move(source)) {}

void Output::line(std::string_view text) {
  if (source_) text_.append(styled(terminal_safe_line(*source_), "35", color())).append(":");
  append_visible(text);
  text_ += '\n';
}

void Output::block(std::string_view text) {
  is_terminal() ? styled_block(terminal_safe(text)) : styled_block(text);
}

void Output::styled_block(std::string_view text) {
  start_block();
  text_.reserve(text_.size() + text.size() + 1);
  text_ += text;
  if (!text.empty() && !text.ends_with('\n')) text_ += '\n';
}

void Output::bytes(std::string_view content) {
  source_ || is_terminal() ? block(content) : unnamed(content);
}

void Output::record(const JsonObject& object) {
  text_ += '{';
  if (source_) text_ += JsonObject().add("source", *source_).members();
  if (source_ && !object.members().empty()) text_ += ',';
  text_ += object.members();
  text_ += "}\n";
}

void Output::row(std::span<const std::string> fields) { append_visible(csv_line(source_, fields)); }

void Output::header_row(std::span<const std::string> names) {
  header_ = csv_line(source_ ? std::optional<std::string_view>("source") : std::nullopt, names);
  if (is_terminal()) header_ = terminal_safe(header_);
}

void Output::unnamed(std::string_view text) { text_ += text; }

void Output::start_block() {
  if (!source_ || std::exchange(has_heading_, true)) return;
  text_.append(styled("==> " + terminal_safe_line(*source_) + " <==", "35", color())).append("\n");
}

void Output::append_visible(std::string_view text) {
  is_terminal() ? text_ += terminal_safe(text) : text_ += text;
}

}  // namespace hornbeam::cli
