#include "base/line_index.hpp"

#include <algorithm>

#include "base/utf8.hpp"

namespace hornbeam {

LineIndex::LineIndex(std::string_view text)
    : text_(text), checkpoints_{{.line = 1, .column = 1, .offset = 0}} {
  for (std::uint32_t at = checkpoint_spacing; at <= text.size(); at += checkpoint_spacing) {
    checkpoints_.push_back(advance(checkpoints_.back(), at));
  }
}

Position LineIndex::position(std::uint32_t offset) const noexcept {
  offset = std::min(offset, static_cast<std::uint32_t>(text_.size()));
  return advance(checkpoints_[offset / checkpoint_spacing], offset);
}

Position LineIndex::advance(Position from, std::uint32_t offset) const noexcept {
  for (; from.offset < offset; ++from.offset) {
    const char c = text_[from.offset];
    if (c == '\r' && text_.substr(from.offset + 1).starts_with('\n')) continue;
    if (c == '\n' || c == '\r') {
      ++from.line;
      from.column = 1;
    } else if (!utf8::is_continuation(c)) {
      ++from.column;
    }
  }
  return from;
}

}  // namespace hornbeam
