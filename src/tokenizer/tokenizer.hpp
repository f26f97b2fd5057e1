// https://html.spec.whatwg.org/multipage/parsing.html#tokenization
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/ascii.hpp"
#include "base/inline_vector.hpp"
#include "dom/storage.hpp"
#include "scan/scanner.hpp"
#include "tokenizer/errors.hpp"
#include "tokenizer/token.hpp"

namespace hornbeam::tokenizer {

/// Whether the source is all there, or more may be appended.
enum class Input : bool { partial, complete };

/// Turns a document's source into tokens.
///
/// Where the standard has a state per character, this has a function per construct. Each `consume_`
/// function takes a pointer into the source, fills in `token_` and returns the construct's end, or
/// `unfinished` if that depends on input still to come. The zeros after the source match nothing
/// that is looked for, so the end needs testing only where a search has stopped at NUL.
class Tokenizer {
 public:
  explicit Tokenizer(dom::Storage& storage);

  /// Starts in another state than data; `last_start_tag` is what an end tag must name to leave it.
  void set_state(State state, dom::Name last_start_tag = dom::Name::none) noexcept {
    state_ = state;
    last_start_tag_ = last_start_tag;
  }

  /// Hands the tokens that have become complete to `sink`, which may change them:
  ///
  ///     State start_tag(Token&);  // Gives the state in which to go on.
  ///     void end_tag(Token&);
  ///     void text(Token&);        // In the data state, that is.
  ///     void other(Token&);       // All the rest.
  ///     bool allows_cdata();
  template <class Sink>
  void run(Sink& sink, Input input);

  /// Where in the source the byte `length` bytes into a decoded text comes from, if that text
  /// starts at the offset `begin`. For a sink that splits a text token.
  std::uint32_t skip_decoded_bytes(std::uint32_t begin, std::size_t length);

 private:
  static constexpr const char* unfinished = nullptr;

  enum class References : std::uint8_t { none, in_text, in_attribute };
  enum class NameOf : bool { tag, attribute };

  /// What was read, and where it ends.
  template <class Value>
  struct Read {
    const char* end;
    Value value;
  };

  // tokenizer.cpp
  bool resume(Input input);
  void suspend(const char* at);
  const char* consume_other(const char* at, bool allows_cdata);
  const char* consume_stray_tag_open(const char* at);

  // text.cpp
  Read<dom::Span> read_text(const char* at);
  Read<dom::Span> read_decoded_text(const char* at, const char* first_stop);
  const char* finish_text(const char* begin, const char* end, References references);
  dom::Span decode(const char* begin, const char* end, References references);
  const char* decode_one(const char* at, References references, char*& out);

  // character_references.cpp. It writes at `out`, and advances it.
  const char* consume_character_reference(const char* at, References references, char*& out);

  // tags.hpp and tags.cpp
  const char* consume_start_tag(const char* at);
  const char* consume_attributes(const char* at);
  const char* skip_to_attribute(const char* at);
  const char* consume_attribute(const char* at);
  Read<dom::Name> read_name(const char* at, NameOf owner);
  Read<dom::Name> read_folded_name(const char* at, NameOf owner);
  dom::Name intern_name(std::string_view name);
  Read<dom::Span> read_value(const char* at);
  Read<dom::Span> read_any_value(const char* at);
  Read<dom::Span> read_quoted_value(const char* at);
  Read<dom::Span> read_unquoted_value(const char* at);
  void check_attribute(const char* name, const char* name_end, const char* end);
  const char* consume_end_tag_extras(const char* at);

  // raw_text.cpp
  const char* consume_raw_text(const char* at);
  bool is_undecided(const char* less_than) const noexcept;
  bool is_appropriate_end_tag(const char* less_than) const noexcept;
  void track_script_escapes(const char* at) noexcept;
  const char* consume_cdata_section(const char* at);

  // comments.cpp
  const char* consume_markup_declaration(const char* at, bool allows_cdata);
  const char* consume_comment(const char* data);
  const char* finish_comment(const char* data, const char* data_end, const char* end);
  const char* consume_bogus_comment(const char* data);
  const char* consume_processing_instruction(const char* at);

  // doctype.cpp
  class DoctypeReader;
  const char* consume_doctype(const char* at);

  [[nodiscard]] std::uint32_t offset(const char* at) const noexcept {
    return static_cast<std::uint32_t>(at - source_);
  }
  [[nodiscard]] dom::Span span(const char* begin, const char* end) const noexcept {
    return {offset(begin), static_cast<std::uint32_t>(end - begin)};
  }
  [[nodiscard]] std::string_view rest(const char* at) const noexcept { return {at, end_}; }
  [[nodiscard]] bool must_wait_at(const char* at) const noexcept {
    return at == end_ && input_ == Input::partial;
  }
  static const char* skip_whitespace(const char* at) noexcept {
    while (ascii::is_whitespace(*at)) ++at;
    return at;
  }
  /// Completes `token_`, and moves `at` past it.
  Token& emit(const char*& at, const char* end) noexcept {
    token_.begin = offset(at);
    token_.end = offset(end);
    at = end;
    return token_;
  }
  void report(const ParseError& error, const char* at) {
    if (reports_errors_) [[unlikely]] {
      report_error(storage_, error, offset(at));
    }
  }

  dom::Storage& storage_;
  bool reports_errors_;
  const char* source_ = nullptr;
  const char* end_ = nullptr;
  Input input_ = Input::complete;
  State state_ = State::data;
  dom::Name last_start_tag_ = dom::Name::none;
  Token token_;

  // By name, the serial number of the last tag that had it as an attribute.
  InlineVector<std::uint16_t, dom::standard_name_count> attribute_last_seen_;
  std::uint16_t tag_serial_ = 0;
  InlineBuffer<char, 512> decoded_;

  // Offsets that carry over from one run to the next.
  std::uint32_t next_token_ = 0;
  std::uint32_t seen_ = 0;
  std::uint32_t comment_searched_ = 0;
  std::size_t rescanned_bytes_ = 0;

  scan::Scanner scanner_;
};

// https://html.spec.whatwg.org/multipage/parsing.html#data-state
[[gnu::always_inline]] inline Tokenizer::Read<dom::Span> Tokenizer::read_text(const char* at) {
  const char* const stop = scanner_.find_text_stop(at);
  if (*stop != '<') [[unlikely]] {
    return read_decoded_text(at, stop);
  }
  return {stop, span(at, stop)};
}

template <class Sink>
void Tokenizer::run(Sink& sink, Input input) {
  if (!resume(input)) return;
  const char* at = source_ + next_token_;
  while (true) {
    const char* end = nullptr;
    if (state_ == State::data) [[likely]] {
      if (*at != '<' && *at != '\0') {
        const auto [text_end, text] = read_text(at);
        if (text_end == unfinished) break;
        Token token{.kind = Token::Kind::text,
                    .payload = text,
                    .begin = offset(at),
                    .end = offset(text_end)};
        sink.text(token);
        at = text_end;
      }
      if (*at == '<' && ascii::is_alpha(at[1])) [[likely]] {
        if ((end = consume_start_tag(at + 1)) == unfinished) break;
        last_start_tag_ = token_.name;
        state_ = sink.start_tag(emit(at, end));
        continue;
      }
      if (*at == '<' && at[1] == '/' && ascii::is_alpha(at[2])) [[likely]] {
        const auto [name_end, name] = read_name(at + 2, NameOf::tag);
        if ((end = *name_end == '>' ? name_end + 1 : consume_end_tag_extras(name_end)) ==
            unfinished)
          break;
        Token token{.kind = Token::Kind::end_tag,
                    .name = name,
                    .payload = {},
                    .begin = offset(at),
                    .end = offset(end)};
        sink.end_tag(token);
        at = end;
        continue;
      }
    }
    // Not all that is left makes a token: `</>` does not, nor does an empty script.
    token_ = {};
    if (at == end_ || (end = consume_other(at, sink.allows_cdata())) == unfinished) break;
    if (!emit(at, end).is_end_of_file()) sink.other(token_);
  }
  suspend(at);
  if (input == Input::complete) {
    token_ = {.payload = {}, .begin = offset(end_), .end = offset(end_)};
    sink.other(token_);
  }
}

}  // namespace hornbeam::tokenizer

#include "tokenizer/tags.hpp"
