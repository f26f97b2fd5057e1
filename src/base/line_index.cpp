#include "base/line_index.hpp"

#include <algorithm>

#include "base/utf8.hpp"

namespace hornbeam {
namespace {

/// In CRLF it is the LF.
constexpr bool ends_line(char c, char next) noexcept {
  return static_cast<int>(c == '\n') + static_cast<int>(c == '\r' && next != '\n') != 0;
}

}  // namespace

Position advance_position(std::string_view text, Position from, std::uint32_t offset) noexcept {
  if (offset <= from.offset) return from;
  const char* begin = text.data() + from.offset;
  const char* const last = text.data() + offset - 1;
  const bool last_ends_line = ends_line(*last, offset < text.size() ? last[1] : '\0');

  // This loop has no exit, so that the compiler vectorizes it.
  auto lines = static_cast<std::uint32_t>(last_ends_line);
  for (const char* at = begin; at != last; ++at) lines += ends_line(at[0], at[1]) ? 1 : 0;
  if (lines != 0) {
    begin = last + 1;
    if (!last_ends_line) {
      for (--begin; !ends_line(begin[-1], begin[0]);) --begin;
    }
    from.column = 1;
  }
  auto characters = static_cast<std::uint32_t>(utf8::count_code_points({begin, last + 1}));
  if (*last == '\r' && !last_ends_line) --characters;
  return {.line = from.line + lines, .column = from.column + characters, .offset = offset};
}

LineIndex::LineIndex(std::string_view text)
    : text_(text), checkpoints_{{.line = 1, .column = 1, .offset = 0}} {
  checkpoints_.reserve(text.size() / checkpoint_spacing + 1);
  for (std::uint32_t at = checkpoint_spacing; at <= text.size(); at += checkpoint_spacing) {
    checkpoints_.push_back(advance_position(text, checkpoints_.back(), at));
  }
}

Position LineIndex::position(std::uint32_t offset) const noexcept {
  offset = std::min(offset, static_cast<std::uint32_t>(text_.size()));
  return advance_position(text_, checkpoints_[offset / checkpoint_spacing], offset);
}

}  // namespace hornbeam
