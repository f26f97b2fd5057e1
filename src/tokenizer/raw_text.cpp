// The states in which tags are text: RCDATA, RAWTEXT, PLAINTEXT, script data and CDATA sections.
#include "tokenizer/tokenizer.hpp"

namespace hornbeam::tokenizer {
namespace {

// Whether `name`, in any case, stands at `at` and ends there.
bool is_whole_tag_name(const char* at, std::string_view name) noexcept {
  for (const char expected : name) {
    if (ascii::to_lower(*at++) != expected) return false;
  }
  return ascii::is_whitespace(*at) || *at == '/' || *at == '>';
}

}  // namespace

// https://html.spec.whatwg.org/multipage/parsing.html#rcdata-state and the three after it
const char* Tokenizer::consume_raw_text(const char* at) {
  static constexpr scan::ByteSet plain_stops = {'<', '\r', '\0'};
  static constexpr scan::ByteSet escaped_stops = {'<', '>', '\r', '\0'};
  const References references = state_ == State::rcdata ? References::in_text : References::none;
  if (state_ == State::plaintext) return finish_text(at, end_, references);

  // Most scripts need no decoding, and noting that here spares them a second pass.
  bool is_verbatim = references == References::none;
  const char* stop = at;
  for (;; ++stop) {
    stop = scanner_.find(stop, state_ > State::script_data ? escaped_stops : plain_stops);
    if (stop == end_ || (*stop == '<' && is_undecided(stop))) break;
    if (*stop == '\r' || *stop == '\0') {
      is_verbatim = false;
    } else if (state_ != State::script_data_double_escaped && is_appropriate_end_tag(stop)) {
      state_ = State::data;
      if (stop == at) return at;
      break;
    } else if (state_ >= State::script_data) {
      track_script_escapes(stop);
    }
  }
  if (!is_verbatim || stop == at) return finish_text(at, stop, references);
  token_.kind = Token::Kind::text;
  token_.payload = span(at, stop);
  return stop;
}

// Whether bytes still to come could make this `<` the start of a tag or an escape.
bool Tokenizer::is_undecided(const char* less_than) const noexcept {
  constexpr std::size_t longest = std::string_view("</noframes>").size();
  const std::string_view ahead = rest(less_than);
  return input_ == Input::partial && ahead.size() < longest &&
         ahead.find('>') == std::string_view::npos;
}

// https://html.spec.whatwg.org/multipage/parsing.html#appropriate-end-tag-token
bool Tokenizer::is_appropriate_end_tag(const char* less_than) const noexcept {
  return less_than[0] == '<' && less_than[1] == '/' && last_start_tag_ != dom::Name::none &&
         is_whole_tag_name(less_than + 2, storage_.names[last_start_tag_]);
}

// https://html.spec.whatwg.org/multipage/parsing.html#script-data-escape-start-state and on.
// Between `<!--` and `-->`, a `<script` hides the next `</script`. `at` is `<` or `>`.
void Tokenizer::track_script_escapes(const char* at) noexcept {
  if (state_ == State::script_data) {
    if (rest(at).starts_with("<!--")) state_ = State::script_data_escaped;
  } else if (*at == '>') {
    if (at[-1] == '-' && at[-2] == '-') state_ = State::script_data;
  } else if (state_ == State::script_data_escaped) {
    if (is_whole_tag_name(at + 1, "script")) state_ = State::script_data_double_escaped;
  } else if (at[1] == '/' && is_whole_tag_name(at + 2, "script")) {
    state_ = State::script_data_escaped;
  }
}

// https://html.spec.whatwg.org/multipage/parsing.html#cdata-section-state
const char* Tokenizer::consume_cdata_section(const char* at) {
  static constexpr scan::ByteSet stops = {']', '\0'};
  constexpr std::string_view closing = "]]>";
  if (*at == '\0') {
    token_.kind = Token::Kind::null_character;
    return at + 1;
  }
  if (rest(at).starts_with(closing)) {
    state_ = State::data;
    return at + closing.size();
  }
  const auto may_close = [&](const char* bracket) {
    return rest(bracket).starts_with(closing) ||
           (input_ == Input::partial && closing.starts_with(rest(bracket)));
  };
  const char* stop = scanner_.find(at, stops);
  while (*stop == ']' && !may_close(stop)) stop = scanner_.find(stop + 1, stops);
  return finish_text(at, stop, References::none);
}

}  // namespace hornbeam::tokenizer
