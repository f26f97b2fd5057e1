#include "extract/markdown/inline_writer.hpp"

#include <algorithm>
#include <string>

#include "extract/unicode.hpp"

namespace hornbeam::extract::markdown {
namespace {

constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }

// The length of the shortest run of backticks that `code` lacks.
std::size_t code_fence_length(std::string_view code) {
  std::vector<bool> is_taken(code.size() + 2);
  std::size_t run = 0;
  for (const char c : code) {
    if (c != '`') is_taken[run] = true;
    run = c == '`' ? run + 1 : 0;
  }
  is_taken[run] = true;
  return static_cast<std::size_t>(std::find(is_taken.begin() + 1, is_taken.end(), false) -
                                  is_taken.begin());
}

bool has_balanced_parentheses(std::string_view url) {
  int depth = 0;
  for (const char c : url) {
    depth += static_cast<int>(c == '(') - static_cast<int>(c == ')');
    // Parsers need only read three levels.
    if (depth < 0 || depth > 3) return false;
  }
  return depth == 0;
}

// Whether a title adds nothing to its label. The bound keeps the search linear.
bool repeats(std::string_view title, std::string_view label) {
  constexpr std::size_t longest_sought = 200;
  return title.size() <= longest_sought && label.find(title) != std::string_view::npos;
}

bool can_be_autolink(std::string_view url) {
  return (url.starts_with("https://") || url.starts_with("http://")) &&
         url.find_first_of("\\;`") == std::string_view::npos;
}

}  // namespace

// Text.

// At the edges of a text, a no-break space is mostly there for spacing, and would spoil emphasis.
void InlineWriter::add_filled_text(std::string_view text) {
  if (!is_ascii(text.front())) [[unlikely]] {
    const std::string_view rest = unicode::trim_start(text);
    if (rest.size() != text.size()) add_space();
    text = rest;
    if (const std::string_view words = unicode::trim_end(text); unicode::is_filler(words)) {
      if (words.size() != text.size()) add_space();
      return;
    }
  }
  start_content(code_depth_ != 0);
  bool ends_with_space = add_words(text);
  if (!is_ascii(out_.view().back())) [[unlikely]] {
    const std::size_t end = unicode::trim_end(out_.view()).size();
    ends_with_space |= end != out_.size();
    out_.truncate(end);
  }
  if (ends_with_space) add_space();
}

// `text` starts with a word. Says whether it ends with a space, which is not written.
bool InlineWriter::add_words(std::string_view text) {
  if (may_start_block(text.front()) && out_.size() == line_start_ &&
      context_ == Context::paragraph) {
    mark(Mark::Kind::line_start);
  }
  while (true) {
    out_.take_words<'\\', '`', '*', '_', '~', '[', ']', '<', '&'>(text);
    if (text.empty()) return false;
    const std::size_t spaces = scan::leading_whitespace(text);
    if (spaces == text.size()) return spaces != 0;
    if (spaces != 0) {
      out_.append(' ');
      text.remove_prefix(spaces);
    } else {
      if (!is_code_open_) mark(Mark::Kind::literal);
      out_.append(text.front());
      text.remove_prefix(1);
    }
  }
}

void InlineWriter::add_code_line(std::string_view line) {
  start_content(true);
  out_.append(line);
  close_code();
}

void InlineWriter::add_image(std::string_view alt, Destination source) {
  start_content(false);
  out_.append('!');
  mark(Mark::Kind::label_start);
  out_.append('[');
  alt = unicode::trim(alt);
  // GitHub takes `![^` for a footnote.
  if (alt.starts_with('^')) out_.append('\\');
  if (!alt.empty()) add_words(alt);
  mark(Mark::Kind::label_end);
  out_.append("](");
  write_destination(resolver_.resolve(source.url));
  if (!repeats(source.title, alt)) write_title(source.title);
  out_.append(')');
}

void InlineWriter::add_line_break() {
  if (!has_content_ || gap_ == Gap::after_tag) return;
  if (context_ == Context::heading) return add_space();
  if (gap_ == Gap::line_break && context_ == Context::paragraph) return end_leaf();
  close_code();
  close_unwanted_spans();
  gap_ = Gap::line_break;
}

inline void InlineWriter::mark(Mark::Kind kind, Span span) {
  marks_.push_back({out_.size(), kind, span});
  needs_escaper_ |= kind < Mark::Kind::label_start;
}

// Leaves.

inline void InlineWriter::start_content(bool is_code) {
  close_unwanted_spans();
  if (!is_code || written_.size() != wanted_.size()) close_code();
  if (!has_content_) start_leaf();
  write_gap();
  if (written_.size() != wanted_.size()) open_spans();
  if (is_code && !is_code_open_) {
    out_.append('`');
    is_code_open_ = true;
    code_start_ = out_.size();
  }
}

inline void InlineWriter::start_leaf() {
  if (context_ == Context::paragraph) blocks_.start_leaf(Leaf::paragraph);
  if (context_ == Context::heading) {
    blocks_.start_leaf(Leaf::heading);
    out_.append(static_cast<std::size_t>(heading_level_), '#');
    out_.append(' ');
  }
  has_content_ = true;
  leaf_start_ = line_start_ = out_.size();
}

inline void InlineWriter::write_gap() {
  if (written_tags_ < tags_.size()) [[unlikely]] {
    for (; written_tags_ < tags_.size(); ++written_tags_) {
      out_.append('<');
      out_.append(tags_[written_tags_]);
      out_.append('>');
    }
  } else if (gap_ == Gap::space) {
    out_.append(' ');
  } else if (gap_ == Gap::line_break && context_ == Context::cell) {
    out_.append("<br>");
  } else if (gap_ == Gap::line_break) {
    out_.append("  ");
    blocks_.new_line();
    line_start_ = out_.size();
  }
  gap_ = Gap::none;
}

void InlineWriter::begin_heading(int level) {
  end_leaf();
  context_ = Context::heading;
  heading_level_ = level;
}

void InlineWriter::begin_cell() {
  end_leaf();
  context_ = Context::cell;
}

void InlineWriter::end_leaf() {
  if (has_content_) {
    close_spans_down_to(0);
    if (needs_escaper_ || context_ != Context::paragraph)
      escape(out_, leaf_start_, marks_, context_);
    marks_.clear();
  }
  has_content_ = needs_escaper_ = false;
  gap_ = Gap::none;
  context_ = Context::paragraph;
}

void InlineWriter::begin_tag(std::string_view name) {
  close_spans_down_to(0);
  tags_.push_back(name);
}

void InlineWriter::end_tag() {
  if (written_tags_ == tags_.size()) {
    close_spans_down_to(0);
    out_.append("</");
    out_.append(tags_[--written_tags_]);
    out_.append('>');
    gap_ = Gap::after_tag;
  }
  tags_.pop_back();
  add_line_break();
}

// Spans.

void InlineWriter::begin(Span span) {
  if (depths_[static_cast<int>(span)]++ == 0) wanted_.push_back(span);
}

void InlineWriter::end(Span span) {
  if (--depths_[static_cast<int>(span)] == 0) wanted_.remove(span);
}

void InlineWriter::begin_link(Destination destination) {
  if (wanted_.size() != 0) end_link();
  link_ = destination;
  wanted_.push_back(Span::link);
}

void InlineWriter::end_link() {
  wanted_.remove(Span::link);
  close_unwanted_spans();
}

void InlineWriter::open_spans() {
  while (written_.size() < wanted_.size()) {
    const Span span = wanted_[written_.size()];
    written_.push_back(span);
    if (span == Span::link) {
      // After `!` it would be an image.
      if (out_.size() > line_start_ && out_[out_.size() - 1] == '!') {
        out_[out_.size() - 1] = '\\';
        out_.append('!');
      }
      link_mark_ = marks_.size();
      mark(Mark::Kind::label_start);
      out_.append('[');
    } else if (const SpanSyntax& syntax = syntax_of(span); syntax.delimiter.empty()) {
      out_.append(syntax.start_tag);
    } else {
      mark(Mark::Kind::opener, span);
      out_.append(syntax.delimiter);
    }
  }
}

void InlineWriter::close_spans_down_to(std::size_t count) {
  close_code();
  for (; written_.size() > count; written_.pop_back()) {
    const Span span = written_.back();
    if (span == Span::link) {
      close_link();
    } else if (const SpanSyntax& syntax = syntax_of(span); syntax.delimiter.empty()) {
      out_.append(syntax.end_tag);
    } else {
      mark(Mark::Kind::closer, span);
      out_.append(syntax.delimiter);
    }
  }
}

// https://spec.commonmark.org/0.31.2/#code-spans
void InlineWriter::write_code_end() {
  is_code_open_ = false;
  if (out_.view(code_start_).find('`') == std::string_view::npos) return out_.append('`');

  const std::string code(out_.view(code_start_));
  const std::size_t fence = code_fence_length(code);
  const auto padding = static_cast<std::size_t>(code.front() == '`' || code.back() == '`');
  out_.truncate(code_start_ - 1);
  out_.append(fence, '`');
  out_.append(padding, ' ');
  out_.append(code);
  out_.append(padding, ' ');
  out_.append(fence, '`');
}

// Links.

void InlineWriter::close_link() {
  wanted_.remove(Span::link);
  const std::size_t start = marks_[link_mark_].position;
  const std::size_t label_end = out_.size();
  mark(Mark::Kind::label_end);
  out_.append("](");
  write_destination(resolver_.resolve(link_.url));

  const std::string_view label = out_.view(start + 1).substr(0, label_end - start - 1);
  if (label == out_.view(label_end + 2) && can_be_autolink(label)) {
    marks_.resize(link_mark_);
    out_.truncate(label_end);
    out_[start] = '<';
    return out_.append('>');
  }
  if (!repeats(link_.title, label)) write_title(link_.title);
  out_.append(')');
}

// https://spec.commonmark.org/0.31.2/#link-destination
void InlineWriter::write_destination(std::string_view url) {
  const std::size_t start = out_.size();
  out_.append(url);
  const std::size_t plain =
      scan::find_blank_or<'(', ')', '<', '>', '\\', ';', '\x7F'>(out_.view(start));
  if (plain == url.size()) return;

  out_.truncate(start);
  const bool escapes_parentheses = !has_balanced_parentheses(url);
  for (; !url.empty(); url.remove_prefix(1)) {
    const char c = url.front();
    if (c == '\t' || c == '\n' || c == '\r') continue;
    if ((is_ascii(c) && c <= ' ') || c == '<' || c == '>' || c == '\x7F') {
      std::string escape;
      dom::percent_encode_byte(escape, c);
      out_.append(escape);
      continue;
    }
    if (c == '\\' || (escapes_parentheses && (c == '(' || c == ')'))) out_.append('\\');
    out_.append(c);
    if (c == '&' && starts_with_reference(url)) out_.append("amp;");
  }
}

// https://spec.commonmark.org/0.31.2/#link-title
void InlineWriter::write_title(std::string_view title) {
  title = ascii::trim(title);
  // Without a destination, it would be taken for one.
  if (title.empty() || out_.view().ends_with("](")) return;
  out_.append(" \"");
  for (; !title.empty(); title.remove_prefix(1)) {
    const char c = title.front();
    if (c == '\\') {
      out_.append("&#92;");  // Parsers disagree on `\\"`.
      continue;
    }
    if (c == '"') out_.append('\\');
    out_.append(ascii::is_whitespace(c) ? ' ' : c);
    if (c == '&' && starts_with_reference(title)) out_.append("amp;");
  }
  out_.append('"');
}

}  // namespace hornbeam::extract::markdown
