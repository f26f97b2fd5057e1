// The steps that nearly every tag takes, inline in the tokenizer's loop. tags.cpp has the rest.
#pragma once

#include "tokenizer/tokenizer.hpp"

namespace hornbeam::tokenizer {

// https://html.spec.whatwg.org/multipage/parsing.html#tag-name-state
[[gnu::always_inline]] inline const char* Tokenizer::consume_start_tag(const char* at) {
  const auto [name_end, name] = read_name(at, NameOf::tag);
  token_.kind = Token::Kind::start_tag;
  token_.self_closing = false;
  token_.name = name;
  token_.payload = {};
  return *name_end == '>' ? name_end + 1 : consume_attributes(name_end);
}

[[gnu::always_inline]] inline Tokenizer::Read<dom::Name> Tokenizer::read_name(const char* at,
                                                                              NameOf owner) {
  const char* const stop = scanner_.find_name_stop(at);
  const bool is_whole = owner == NameOf::tag ? *stop == '>' || *stop == ' '
                                             : (*stop == '=' || *stop == ' ') && stop != at;
  if (!is_whole) [[unlikely]] {
    return read_folded_name(at, owner);
  }
  dom::Name name = dom::Name::none;
  if (!dom::is_short_standard_name({at, stop}, name)) [[unlikely]] {
    name = intern_name({at, stop});
  }
  return {stop, name};
}

[[gnu::always_inline]] inline const char* Tokenizer::consume_attributes(const char* at) {
  const std::size_t first = storage_.attribute_records.size();
  if (++tag_serial_ == 0) [[unlikely]] {
    attribute_last_seen_.zero_all();
    tag_serial_ = 1;
  }
  do {
    const char* name = at + 1;
    if (*at != ' ' || *name <= '>') [[unlikely]] {
      name = at = skip_to_attribute(at);
      if (*at == '>') break;
      if (at == end_) {
        report(error::eof_in_tag, at);
        storage_.attribute_records.set_size(first);
        return unfinished;
      }
    }
    at = consume_attribute(name);
  } while (*at != '>');
  token_.payload = {static_cast<std::uint32_t>(first),
                    static_cast<std::uint32_t>(storage_.attribute_records.size() - first)};
  return at + 1;
}

// https://html.spec.whatwg.org/multipage/parsing.html#attribute-name-state
[[gnu::always_inline]] inline const char* Tokenizer::consume_attribute(const char* at) {
  const auto [name_end, name] = read_name(at, NameOf::attribute);
  const auto [end, value] = read_value(name_end);
  if (reports_errors_) [[unlikely]] {
    check_attribute(at, name_end, end);
  }
  if (std::exchange(attribute_last_seen_[index_of(name)], tag_serial_) == tag_serial_)
      [[unlikely]] {
    report(error::duplicate_attribute, name_end);
  } else {
    storage_.attribute_records.emplace_back() = {name, value, offset(at)};
  }
  return end;
}

// What follows an attribute's name: mostly a double-quoted value with nothing to decode.
[[gnu::always_inline]] inline Tokenizer::Read<dom::Span> Tokenizer::read_value(const char* at) {
  if (std::memcmp(at, "=\"", 2) == 0) [[likely]] {
    const char* const stop = scanner_.find_text_stop(at + 2);
    if (*stop == '"') [[likely]] {
      return {stop + 1, span(at + 2, stop)};
    }
  }
  return read_any_value(at);
}

}  // namespace hornbeam::tokenizer
