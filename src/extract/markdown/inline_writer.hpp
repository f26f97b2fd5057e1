#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "extract/hyperlink.hpp"
#include "extract/markdown/block_writer.hpp"
#include "extract/markdown/escaper.hpp"
#include "extract/markdown/span_stack.hpp"

namespace hornbeam::extract::markdown {

/// The URL and title of a link or image, as the page gives them.
struct Destination {
  std::string_view url;
  std::string_view title;
};

/// Writes the content of paragraphs, headings and cells. All text given to it is padded.
///
/// Spaces, line breaks and the starts of spans wait for content. So no span is empty, begins or
/// ends with a space, or straddles two blocks, none of which Markdown could read back.
class InlineWriter {
 public:
  InlineWriter(TextBuffer& out, BlockWriter& blocks, const dom::Storage& storage)
      : out_(out), blocks_(blocks), resolver_(storage) {}

  void add_text(std::string_view text) {
    const std::size_t spaces = scan::leading_whitespace(text);
    if (spaces != 0) add_space();
    if (spaces != text.size()) add_filled_text(text.substr(spaces));
  }
  /// One line whose spaces are all kept.
  void add_code_line(std::string_view line);
  void add_image(std::string_view alt, Destination source);
  void add_space() {
    if (!has_content_ || gap_ != Gap::none) return;
    close_unwanted_spans();
    gap_ = Gap::space;
  }
  /// Two in a row end a paragraph.
  void add_line_break();
  /// The edge of a block: it ends a paragraph, and in a cell a line.
  void add_boundary() {
    if (has_content_) context_ == Context::paragraph ? end_leaf() : add_line_break();
  }

  /// Each may nest, and only the outermost counts.
  void begin(Span span);
  void end(Span span);
  void begin_code() noexcept { ++code_depth_; }
  void end_code() noexcept { --code_depth_; }
  /// A link ends the one before it, and ends at the latest with the first block that it has
  /// content in.
  void begin_link(Destination destination);
  void end_link();
  /// Structure within a cell, which only HTML can express.
  void begin_tag(std::string_view name);
  void end_tag();

  /// Each lasts until `end_leaf`.
  void begin_heading(int level);
  void begin_cell();
  void end_leaf();

  [[nodiscard]] Context context() const noexcept { return context_; }
  [[nodiscard]] bool is_in_code() const noexcept { return code_depth_ != 0; }
  [[nodiscard]] bool owes_space() const noexcept { return gap_ == Gap::space; }
  [[nodiscard]] bool has_content() const noexcept { return has_content_; }

 private:
  enum class Gap : std::uint8_t { none, space, line_break, after_tag };
  static constexpr std::size_t span_count = 6;

  void add_filled_text(std::string_view text);
  bool add_words(std::string_view text);
  void start_content(bool is_code);
  void start_leaf();
  void write_gap();
  void mark(Mark::Kind kind, Span span = Span::emphasis);

  void open_spans();
  void close_unwanted_spans() {
    if (code_depth_ == 0) close_code();
    const std::size_t kept = written_.common_length(wanted_);
    if (kept != written_.size()) close_spans_down_to(kept);
  }
  void close_spans_down_to(std::size_t count);
  void close_code() {
    if (is_code_open_) write_code_end();
  }
  void write_code_end();
  void close_link();
  void write_destination(std::string_view url);
  void write_title(std::string_view title);

  TextBuffer& out_;
  BlockWriter& blocks_;
  LinkResolver resolver_;

  Context context_ = Context::paragraph;
  int heading_level_ = 0;
  bool has_content_ = false;
  Gap gap_ = Gap::none;
  std::size_t leaf_start_ = 0;
  std::size_t line_start_ = 0;
  std::vector<Mark> marks_;
  bool needs_escaper_ = false;

  /// The spans that the next content belongs in, and those that are open in the output.
  SpanStack wanted_;
  SpanStack written_;
  std::array<std::size_t, span_count> depths_{};
  /// Code holds no markup, so it is always the innermost span.
  std::size_t code_depth_ = 0;
  bool is_code_open_ = false;
  std::size_t code_start_ = 0;
  Destination link_;
  std::size_t link_mark_ = 0;
  std::vector<std::string_view> tags_;
  std::size_t written_tags_ = 0;
};

}  // namespace hornbeam::extract::markdown
