// The steps that nearly every tag takes, inline in the tokenizer's loop. tags.cpp has the rest.
#pragma once

#include "tokenizer/tokenizer.hpp"

namespace hornbeam::tokenizer {

// https://html.spec.whatwg.org/multipage/parsing.html#tag-name-state
[[gnu::always_inline]] inline const char* Tokenizer::consume_tag(const char* at, Token::Kind kind) {
  token_.kind = kind;
  token_.self_closing = false;
  token_.payload = {};
  at = consume_name(at, NameOf::tag, token_.name);
  if (*at == '>') return at + 1;
  at = consume_attributes(at);
  if (kind == Token::Kind::end_tag && at != unfinished) discard_end_tag_extras(at);
  return at;
}

[[gnu::always_inline]] inline const char* Tokenizer::consume_name(const char* at, NameOf owner,
                                                                  dom::Name& name) {
  const char* const stop = scanner_.find_name_stop(at);
  const bool is_whole =
      owner == NameOf::tag ? *stop == '>' || *stop == ' ' : *stop == '=' && stop != at;
  if (!is_whole) [[unlikely]] {
    return consume_folded_name(at, owner, name);
  }
  const std::string_view text(at, stop);
  name = dom::find_standard_name_padded(text);
  if (name == dom::Name::none) [[unlikely]] {
    name = intern_custom_name(text);
  }
  return stop;
}

// https://html.spec.whatwg.org/multipage/parsing.html#before-attribute-name-state
inline const char* Tokenizer::consume_attributes(const char* at) {
  const std::size_t first = storage_.attribute_records.size();
  ++tag_serial_;
  while (*at != '>') {
    at = skip_whitespace(at);
    if (*at == '/') {
      ++at;
      token_.self_closing = *at == '>';
      if (!token_.self_closing && at != end_) report(error::unexpected_solidus_in_tag, at);
    } else if (at == end_) [[unlikely]] {
      report(error::eof_in_tag, at);
      storage_.attribute_records.truncate(first);
      return unfinished;
    } else if (*at != '>') {
      at = consume_attribute(at);
    }
  }
  token_.payload = {static_cast<std::uint32_t>(first),
                    static_cast<std::uint32_t>(storage_.attribute_records.size() - first)};
  return at + 1;
}

// https://html.spec.whatwg.org/multipage/parsing.html#attribute-name-state
[[gnu::always_inline]] inline const char* Tokenizer::consume_attribute(const char* at) {
  dom::AttributeRecord attribute{dom::Name::none, {}, offset(at)};
  const char* const name_end = consume_name(at, NameOf::attribute, attribute.name);
  const char* end = *name_end == '=' ? name_end : skip_whitespace(name_end);
  if (*end == '=') end = consume_attribute_value(end + 1, attribute.value);
  if (reports_errors_) [[unlikely]] {
    check_attribute(at, name_end, end);
  }

  std::uint32_t& last_seen = attribute_last_seen_[index_of(attribute.name)];
  if (last_seen != tag_serial_) [[likely]] {
    last_seen = tag_serial_;
    storage_.attribute_records.emplace_back() = attribute;
  } else {
    report(error::duplicate_attribute, name_end);
  }
  return end;
}

// https://html.spec.whatwg.org/multipage/parsing.html#before-attribute-value-state
[[gnu::always_inline]] inline const char* Tokenizer::consume_attribute_value(const char* at,
                                                                             dom::Span& value) {
  if (*at == '"') [[likely]] {
    const char* const stop = scanner_.find_double_quoted_stop(at + 1);
    if (*stop == '"') [[likely]] {
      value = span(at + 1, stop);
      return stop + 1;
    }
  }
  at = skip_whitespace(at);
  return *at == '"' || *at == '\'' ? consume_quoted_value(at, value)
                                   : consume_unquoted_value(at, value);
}

}  // namespace hornbeam::tokenizer
