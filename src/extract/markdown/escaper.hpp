// https://spec.commonmark.org/0.31.2/#inlines, read backwards: what must change in a leaf block so
// that its text stays text and its emphasis is seen.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "extract/text_buffer.hpp"

namespace hornbeam::extract::markdown {

/// Where a run of inline content stands.
enum class Context : std::uint8_t { paragraph, heading, cell };

enum class Span : std::uint8_t { emphasis, strong, strike, superscript, subscript, link };

struct SpanSyntax {
  std::string_view delimiter;  ///< Empty if Markdown has none.
  std::string_view start_tag;
  std::string_view end_tag;
};

/// By Span, for all but a link.
inline constexpr SpanSyntax span_syntax[] = {{"*", "<em>", "</em>"},
                                             {"**", "<strong>", "</strong>"},
                                             {"~~", "<del>", "</del>"},
                                             {"", "<sup>", "</sup>"},
                                             {"", "<sub>", "</sub>"}};

constexpr const SpanSyntax& syntax_of(Span span) noexcept {
  return span_syntax[static_cast<int>(span)];
}

/// A place in the output whose meaning depends on the rest of its block.
struct Mark {
  enum class Kind : std::uint8_t { literal, line_start, opener, closer, label_start, label_end };

  std::size_t position;
  Kind kind;
  Span span = Span::emphasis;
  /// It gets a backslash; or, if it is a delimiter, gives way to an HTML tag.
  bool is_changed = false;
};

/// Whether a line that starts with `c` could be taken for the start of a block.
constexpr bool may_start_block(char c) noexcept {
  switch (c) {
    case '#':
    case '*':
    case '+':
    case '-':
    case ':':
    case '=':
    case '>':
    case '[':
    case '_':
    case '|':
    case '~': return true;
    default: return c >= '0' && c <= '9';
  }
}

/// Rewrites the inline content that `out` holds from `start` on. `marks` are in order.
void escape(TextBuffer& out, std::size_t start, std::vector<Mark>& marks, Context context);

/// Whether `text`, which starts with `&`, would be read as a character reference.
[[nodiscard]] bool starts_with_reference(std::string_view text) noexcept;

}  // namespace hornbeam::extract::markdown
