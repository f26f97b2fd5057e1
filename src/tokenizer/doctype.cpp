// https://html.spec.whatwg.org/multipage/parsing.html#doctype-state
#include <algorithm>

#include "tokenizer/tokenizer.hpp"

namespace hornbeam::tokenizer {
namespace {

struct DoctypeIdentifier {
  dom::Name field;
  std::string_view keyword;
  const ParseError& missing_whitespace;
  const ParseError& missing;
  const ParseError& missing_quote;
  const ParseError& abrupt;
};

constexpr DoctypeIdentifier public_identifier = {
    dom::Name::public_,
    "public",
    error::missing_whitespace_after_doctype_public_keyword,
    error::missing_doctype_public_identifier,
    error::missing_quote_before_doctype_public_identifier,
    error::abrupt_doctype_public_identifier};
constexpr DoctypeIdentifier system_identifier = {
    dom::Name::system,
    "system",
    error::missing_whitespace_after_doctype_system_keyword,
    error::missing_doctype_system_identifier,
    error::missing_quote_before_doctype_system_identifier,
    error::abrupt_doctype_system_identifier};

}  // namespace

// Reads up to the first `>`, where a doctype ends in every state. The name and the identifiers
// that it finds become the token's attributes.
class Tokenizer::DoctypeReader {
 public:
  DoctypeReader(Tokenizer& tokenizer, const char* begin, const char* end)
      : tokenizer_(tokenizer), at_(begin), end_(end) {}

  /// False if the doctype forces quirks mode.
  bool read() {
    if (!skip_spaces() && at_ != end_) report(error::missing_whitespace_before_doctype_name);
    if (at_ == end_) return give_up(error::missing_doctype_name);
    read_name();
    skip_spaces();
    if (at_ == end_) return close();

    if (take_keyword(public_identifier)) {
      if (!read_identifier(public_identifier, public_identifier.missing_whitespace)) return false;
      if (skip_whitespace(at_) == end_) return close();
      if (!read_identifier(
              system_identifier,
              error::missing_whitespace_between_doctype_public_and_system_identifiers)) {
        return false;
      }
    } else if (take_keyword(system_identifier)) {
      if (!read_identifier(system_identifier, system_identifier.missing_whitespace)) return false;
    } else {
      return give_up(error::invalid_character_sequence_after_doctype_name);
    }
    skip_spaces();
    if (at_ == end_) return close();
    give_up(error::unexpected_character_after_doctype_system_identifier);
    return true;
  }

 private:
  bool skip_spaces() {
    const char* const before = at_;
    at_ = skip_whitespace(at_);
    return at_ != before;
  }

  bool take_keyword(const DoctypeIdentifier& identifier) {
    if (!ascii::starts_with_ignoring_case({at_, end_}, identifier.keyword)) return false;
    at_ += identifier.keyword.size();
    return true;
  }

  void read_name() {
    dom::Strings& strings = tokenizer_.storage_.strings;
    dom::Span name = take_until(std::find_if(at_, end_, ascii::is_whitespace));
    if (std::ranges::any_of(strings[name], ascii::is_upper)) {
      name = strings.add(ascii::to_lower(strings[name]));
    }
    add_field(dom::Name::name, name);
  }

  bool read_identifier(const DoctypeIdentifier& identifier, const ParseError& missing_whitespace) {
    const bool spaced = skip_spaces();
    if (at_ == end_) return give_up(identifier.missing);
    const char quote = *at_;
    if (quote != '"' && quote != '\'') return give_up(identifier.missing_quote);
    if (!spaced) report(missing_whitespace);
    ++at_;
    add_field(identifier.field, take_until(std::find(at_, end_, quote)));
    if (at_ == end_) return give_up(identifier.abrupt);
    ++at_;
    return true;
  }

  dom::Span take_until(const char* end) {
    return tokenizer_.decode(std::exchange(at_, end), end, References::none);
  }

  void add_field(dom::Name field, dom::Span value) {
    tokenizer_.storage_.attribute_records.emplace_back() = {field, value, dom::no_offset};
    ++tokenizer_.token_.payload.size;
  }

  // The doctype is complete, if it has its `>`.
  bool close() {
    at_ = end_;
    return end_ != tokenizer_.end_ || give_up(error::eof_in_doctype);
  }

  // https://html.spec.whatwg.org/multipage/parsing.html#bogus-doctype-state
  bool give_up(const ParseError& error) {
    report(at_ == tokenizer_.end_ ? error::eof_in_doctype : error);
    for (; at_ != end_; ++at_) {
      if (*at_ == '\0') report(error::unexpected_null_character);
    }
    return false;
  }

  void report(const ParseError& error) { tokenizer_.report(error, at_); }

  Tokenizer& tokenizer_;
  const char* at_;
  const char* end_;
};

const char* Tokenizer::consume_doctype(const char* at) {
  const char* const closing = std::find(at, end_, '>');
  if (must_wait_at(closing)) return unfinished;
  token_.kind = Token::Kind::doctype;
  token_.payload = {static_cast<std::uint32_t>(storage_.attribute_records.size()), 0};
  token_.force_quirks = !DoctypeReader(*this, at, closing).read();
  return closing == end_ ? end_ : closing + 1;
}

}  // namespace hornbeam::tokenizer
