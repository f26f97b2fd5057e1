#include "style/attribute_writer.hpp"

#include "base/ascii.hpp"
#include "style/longhands.hpp"

namespace hornbeam::style {
namespace {

/// Whether a declaration that is written after these would be read: they leave nothing open.
bool can_be_followed(std::string_view declarations) {
  const std::string text = std::string(declarations) + " ;";
  css::Arena arena;
  TextValueReader reader(arena);
  const auto tokens = reader.tokenize(text).tokens();
  return !tokens.empty() && tokens.back().type == css::TokenType::semicolon &&
         tokens.back().end == text.size() && !declarations.ends_with('\\');
}

}  // namespace

void AttributeWriter::add(const InlineEntry& entry, const std::optional<std::string>& value) {
  const SourceDeclaration& declaration = *entry.declaration;
  const bool must_be_important =
      entry.needs_importance || (declaration.physical & important_).any();
  const bool is_important = entry.role == InlineEntry::Role::moves
                                ? add_moved(declaration, value, must_be_important)
                                : add_own(declaration, value, must_be_important);
  if (is_important) important_ |= declaration.physical;
}

bool AttributeWriter::add_moved(const SourceDeclaration& declaration,
                                const std::optional<std::string>& value, bool is_important) {
  const bool follows = (declaration.physical & from_own_on_).any();
  const bool goes_after = follows && can_be_followed(own_text_);
  is_important |= follows && !goes_after;
  std::string& out = goes_after ? after_ : before_;
  const std::string_view text = declaration.text;
  value ? out.append(text.substr(0, text.find(": ") + 2)).append(*value) : out.append(text);
  out += is_important ? " !important; " : "; ";
  if (follows) from_own_on_ |= declaration.physical;
  if (goes_after && is_important) in_after_ |= declaration.physical;
  return is_important;
}

bool AttributeWriter::add_own(const SourceDeclaration& declaration,
                              const std::optional<std::string>& value, bool is_important) {
  const std::uint32_t end = declaration.value_end;
  if (value) own_edits_.push_back({declaration.value_begin, end, *value});
  from_own_on_ |= declaration.physical;
  if (!declaration.important) {
    if (!is_important) return false;
    own_edits_.push_back({end, end, " !important"});
    raised_ |= declaration.physical;
    raised_end_ = end;
    return true;
  }
  // Among equals the last wins, so it is repeated after any weaker one that has become its equal.
  const auto repetition = [&] {
    const std::uint32_t size = (value ? declaration.value_begin : end) - declaration.begin;
    return std::string(own_text_.substr(declaration.begin, size)) + value.value_or("") +
           " !important";
  };
  if ((declaration.physical & in_after_).any()) {
    after_ += repetition() + "; ";
    in_after_ |= declaration.physical;
  } else if (end < raised_end_ && (declaration.physical & raised_).any()) {
    own_edits_.push_back({raised_end_, raised_end_, "; " + repetition()});
    raised_ |= declaration.physical;
  }
  return true;
}

std::string AttributeWriter::finish() && {
  std::string text = std::move(before_) + apply_edits(own_text_, std::move(own_edits_));
  if (!after_.empty()) {
    text.append(ascii::trim_end(own_text_).ends_with(';') ? " " : "; ").append(after_);
  }
  if (!text.empty() && (own_text_.empty() || !after_.empty())) text.pop_back();
  return text;
}

}  // namespace hornbeam::style
