// Stopping and resuming, and the choice among the rarer constructs.
#include "tokenizer/tokenizer.hpp"

#include <algorithm>

namespace hornbeam::tokenizer {

static_assert(dom::string_padding >= scan::block_size);

Tokenizer::Tokenizer(dom::Storage& storage)
    : storage_(storage), reports_errors_(storage.options.diagnostics) {}

// Whether it is worth trying the unfinished construct again.
bool Tokenizer::resume(Input input) {
  const std::string_view source = storage_.strings.source();
  source_ = source.data();
  end_ = source_ + source.size();
  input_ = input;
  scanner_.reset(end_);
  if (input == Input::complete || next_token_ == seen_) return true;

  // Every kind of markup ends in `>`. The first two bytes tell whether it is markup.
  const bool in_markup =
      state_ == State::data && source[next_token_] == '<' && seen_ - next_token_ > 1;
  if (in_markup && source.find('>', seen_) == std::string_view::npos) {
    seen_ = offset(end_);
    return false;
  }
  // A huge tag full of `>` would be read again for each chunk; the allowance keeps that linear.
  const std::size_t cost = seen_ - std::max(next_token_, comment_searched_);
  if (rescanned_bytes_ + cost > 4 * source.size() + 65'536) return false;
  rescanned_bytes_ += cost;
  return true;
}

void Tokenizer::suspend(const char* at) {
  next_token_ = offset(at);
  seen_ = offset(end_);
  if (input_ == Input::partial) return;
  if (state_ == State::cdata_section) report(error::eof_in_cdata, end_);
  if (state_ == State::script_data_escaped || state_ == State::script_data_double_escaped) {
    report(error::eof_in_script_html_comment_like_text, end_);
  }
}

const char* Tokenizer::consume_other(const char* at, bool allows_cdata) {
  if (state_ == State::cdata_section) return consume_cdata_section(at);
  if (state_ != State::data) return consume_raw_text(at);
  if (*at == '\0') {
    report(error::unexpected_null_character, at);
    token_.kind = Token::Kind::null_character;
    return at + 1;
  }
  if (*at != '<') return unfinished;  // What `finish_text` has held back.
  if (at[1] == '!') return consume_markup_declaration(at + 2, allows_cdata);
  if (at[1] == '?') return consume_processing_instruction(at + 2);
  return consume_stray_tag_open(at);
}

// What is left of the tag open and end tag open states when no name follows.
const char* Tokenizer::consume_stray_tag_open(const char* at) {
  const bool is_end_tag = at[1] == '/';
  const char* const next = at + (is_end_tag ? 2 : 1);
  if (must_wait_at(next)) return unfinished;
  if (is_end_tag && *next == '>') {
    report(error::missing_end_tag_name, next);
    return next + 1;
  }
  report(next == end_ ? error::eof_before_tag_name : error::invalid_first_character_of_tag_name,
         next);
  if (is_end_tag && next != end_) return consume_bogus_comment(next);
  token_.kind = Token::Kind::text;
  token_.payload = span(at, next);
  return next;
}

}  // namespace hornbeam::tokenizer
