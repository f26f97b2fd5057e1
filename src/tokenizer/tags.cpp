// The rarer steps of a tag.
#include "base/utf8.hpp"
#include "tokenizer/tokenizer.hpp"

namespace hornbeam::tokenizer {
namespace {

constexpr bool ends_tag_name(char c) noexcept {
  return ascii::is_whitespace(c) || c == '/' || c == '>';
}

}  // namespace

// Any name: with upper-case letters, NUL, or `=` where that does not end it.
Tokenizer::Read<dom::Name> Tokenizer::read_folded_name(const char* at, NameOf owner) {
  const char* const begin = at;
  std::size_t size = 0;
  for (; !ends_tag_name(*at) && at != end_; ++at) {
    if (*at == '=' && owner == NameOf::attribute && at != begin) break;
    decoded_.reserve(size + dom::string_padding);
    if (*at == '\0') [[unlikely]] {
      report(error::unexpected_null_character, at);
      size += utf8::replacement_character.copy(&decoded_[size], utf8::max_length);
    } else {
      decoded_[size++] = ascii::to_lower(*at);
    }
  }
  return {at, intern_name({decoded_.data(), size})};
}

[[gnu::flatten]] dom::Name Tokenizer::intern_name(std::string_view name) {
  const dom::Name interned = storage_.names.intern(dom::NameKey(name));
  attribute_last_seen_.make_room_for(index_of(interned));
  return interned;
}

// https://html.spec.whatwg.org/multipage/parsing.html#before-attribute-name-state
// Stops at a name, at `>` or at the end.
[[gnu::flatten]] const char* Tokenizer::skip_to_attribute(const char* at) {
  while (*(at = skip_whitespace(at)) == '/') {
    token_.self_closing = *++at == '>';
    if (!token_.self_closing && at != end_) report(error::unexpected_solidus_in_tag, at);
  }
  return at;
}

// https://html.spec.whatwg.org/multipage/parsing.html#after-attribute-name-state
// https://html.spec.whatwg.org/multipage/parsing.html#before-attribute-value-state
Tokenizer::Read<dom::Span> Tokenizer::read_any_value(const char* at) {
  at = skip_whitespace(at);
  if (*at != '=') return {at, {}};
  at = skip_whitespace(at + 1);
  return *at == '"' || *at == '\'' ? read_quoted_value(at) : read_unquoted_value(at);
}

// https://html.spec.whatwg.org/multipage/parsing.html#attribute-value-(double-quoted)-state
Tokenizer::Read<dom::Span> Tokenizer::read_quoted_value(const char* at) {
  static constexpr scan::ByteSet double_quote = {'"'};
  static constexpr scan::ByteSet single_quote = {'\''};
  const char* const closing = scanner_.find(at + 1, *at == '"' ? double_quote : single_quote);
  if (must_wait_at(closing)) return {end_, {}};
  return {closing == end_ ? end_ : closing + 1, decode(at + 1, closing, References::in_attribute)};
}

// https://html.spec.whatwg.org/multipage/parsing.html#attribute-value-(unquoted)-state
Tokenizer::Read<dom::Span> Tokenizer::read_unquoted_value(const char* at) {
  const char* const begin = at;
  if (*at == '>') report(error::missing_attribute_value, at);
  while (!ascii::is_whitespace(*at) && *at != '>' && at != end_) ++at;
  if (must_wait_at(at)) return {end_, {}};
  if (storage_.options.dialect == Dialect::ui && *at == '>' && at[-1] == '/') --at;
  for (const char* c = begin; reports_errors_ && c != at; ++c) {
    if (*c == '"' || *c == '\'' || *c == '<' || *c == '=' || *c == '`') {
      report(error::unexpected_character_in_unquoted_attribute_value, c);
    }
  }
  return {at, decode(begin, at, References::in_attribute)};
}

// The errors that change nothing about how an attribute is read.
void Tokenizer::check_attribute(const char* name, const char* name_end, const char* end) {
  if (*name == '=') report(error::unexpected_equals_sign_before_attribute_name, name);
  for (const char* c = name; c != name_end; ++c) {
    if (*c == '"' || *c == '\'' || *c == '<') {
      report(error::unexpected_character_in_attribute_name, c);
    }
  }
  if (end != end_ && !ends_tag_name(*end) && !ascii::is_whitespace(end[-1])) {
    report(error::missing_whitespace_between_attributes, end);
  }
}

const char* Tokenizer::consume_end_tag_extras(const char* at) {
  token_.self_closing = false;
  const char* const tag_end = consume_attributes(at);
  if (tag_end == unfinished) return unfinished;
  if (token_.payload.size != 0) report(error::end_tag_with_attributes, tag_end - 1);
  if (token_.self_closing) report(error::end_tag_with_trailing_solidus, tag_end - 1);
  storage_.attribute_records.set_size(token_.payload.start);
  return tag_end;
}

}  // namespace hornbeam::tokenizer
