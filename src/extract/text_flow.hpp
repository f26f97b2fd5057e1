// https://drafts.csswg.org/css-text/#white-space-processing, and the joining of the items of
// https://html.spec.whatwg.org/multipage/dom.html#get-the-text-steps
#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "base/ascii.hpp"
#include "extract/text_buffer.hpp"

namespace hornbeam::extract {

/// Joins pieces of text into lines. Spaces and required line breaks are held back until something
/// follows them.
class TextFlow {
 public:
  /// What a collapsible space would meet.
  enum class Line : std::uint8_t { at_start_or_space, after_content, owes_space };

  [[nodiscard]] std::string_view text() const noexcept { return out_.view(); }
  void clear() noexcept {
    out_.truncate(0);
    line_ = Line::at_start_or_space;
    line_breaks_ = 0;
  }

  [[nodiscard]] Line line() const noexcept { return line_; }
  void set_line(Line line) noexcept { line_ = line; }
  void end_line() noexcept { line_ = Line::at_start_or_space; }
  /// Without a branch, which would be hard to predict.
  void end_line_if(bool condition) noexcept {
    line_ = Line(static_cast<unsigned>(line_) * static_cast<unsigned>(!condition));
  }
  void require_line_breaks(std::uint8_t count) noexcept {
    line_breaks_ = std::max(line_breaks_, count);
  }

  /// `text` is padded.
  void add_collapsible(std::string_view text) {
    while (true) {
      const std::size_t spaces = scan::leading_whitespace(text);
      line_ = Line(static_cast<int>(line_) +
                   static_cast<int>(spaces != 0) * static_cast<int>(line_ == Line::after_content));
      if (spaces == text.size()) return;
      text.remove_prefix(spaces);
      write_gap(line_ == Line::owes_space);
      line_ = Line::after_content;
      out_.take_words(text);
      if (text.empty()) return;
    }
  }
  void add_preserved(std::string_view text) {
    if (text.empty()) return;
    if (text.front() != '\n') add_atom();
    write_gap(false);
    out_.append(text);
    line_ = text.back() == '\n' ? Line::at_start_or_space : Line::after_content;
  }
  /// Text that takes up room but is not seen.
  void add_invisible(std::string_view text) {
    if (ascii::is_all_whitespace(text)) {
      if (line_ == Line::after_content && !text.empty()) line_ = Line::at_start_or_space;
      return;
    }
    add_atom();
    if (ascii::is_whitespace(text.back())) line_ = Line::at_start_or_space;
  }
  /// Content without text, such as an image. The spaces around it stay apart.
  void add_atom() {
    if (line_ == Line::owes_space) write_gap(true);
    line_ = Line::after_content;
  }
  /// A sign between the content so far and what comes next.
  void add_joiner(char sign) { out_.append(sign); }
  /// A line feed or tab that nothing merges with.
  void add_separator(char separator) {
    write_gap(false);
    out_.append(separator);
    end_line();
  }

 private:
  // The line breaks that are owed, and then perhaps a space.
  void write_gap(bool has_space) {
    const std::size_t start = out_.size();
    const std::size_t breaks = start == 0 ? 0 : line_breaks_;
    out_.append("\n\n\n\n");
    out_[start + breaks] = ' ';
    out_.truncate(start + breaks + static_cast<std::size_t>(has_space));
    line_breaks_ = 0;
  }

  TextBuffer out_;
  Line line_ = Line::at_start_or_space;
  std::uint8_t line_breaks_ = 0;
};

}  // namespace hornbeam::extract
