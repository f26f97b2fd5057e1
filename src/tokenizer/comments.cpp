// What starts with `<!` or `<?`, doctypes apart.
#include <algorithm>

#include "tokenizer/tokenizer.hpp"

namespace hornbeam::tokenizer {
namespace {

constexpr scan::ByteSet greater_than = {'>'};

}  // namespace

// https://html.spec.whatwg.org/multipage/parsing.html#markup-declaration-open-state
// A keyword cut short by the end of a chunk reads as a bogus comment, which then waits for its `>`.
const char* Tokenizer::consume_markup_declaration(const char* at, bool allows_cdata) {
  constexpr std::string_view doctype = "doctype";
  constexpr std::string_view cdata = "[CDATA[";
  if (rest(at).starts_with("--")) return consume_comment(at + 2);
  if (ascii::starts_with_ignoring_case(rest(at), doctype)) {
    return consume_doctype(at + doctype.size());
  }
  if (!rest(at).starts_with(cdata)) {
    report(error::incorrectly_opened_comment, at);
  } else if (allows_cdata) {
    state_ = State::cdata_section;
    return at + cdata.size();
  } else {
    report(error::cdata_in_html_content, at + cdata.size() - 1);
  }
  return consume_bogus_comment(at);
}

// https://html.spec.whatwg.org/multipage/parsing.html#comment-start-state
const char* Tokenizer::consume_comment(const char* data) {
  for (const char* at = std::max(data, source_ + comment_searched_);; ++at) {
    at = scanner_.find(at, greater_than);
    const std::string_view before(data, at);
    if (must_wait_at(at)) {
      comment_searched_ = offset(at);
      return unfinished;
    }
    if (at == end_) {
      // The start of a closing is not part of the data.
      const int cut = before.ends_with("--!")  ? 3
                      : before.ends_with("--") ? 2
                                               : static_cast<int>(before.ends_with('-'));
      finish_comment(data, at - cut, at);
      report(error::eof_in_comment, at);
      return at;
    }
    if (before.ends_with("--")) return finish_comment(data, at - 2, at + 1);
    if (before.ends_with("--!")) {
      report(error::incorrectly_closed_comment, at);
      return finish_comment(data, at - 3, at + 1);
    }
    if (before.empty() || before == "-") {
      report(error::abrupt_closing_of_empty_comment, at);
      return finish_comment(data, data, at + 1);
    }
  }
}

const char* Tokenizer::finish_comment(const char* data, const char* data_end, const char* end) {
  constexpr std::string_view opening = "<!--";
  for (const char* at = data; reports_errors_ && at != data_end; ++at) {
    const char* const next = at + opening.size();
    if (rest(at).starts_with(opening) && next != end_ && *next != '>') {
      report(error::nested_comment, next);
    }
  }
  token_.kind = Token::Kind::comment;
  token_.payload = decode(data, data_end, References::none);
  return end;
}

// https://html.spec.whatwg.org/multipage/parsing.html#bogus-comment-state
const char* Tokenizer::consume_bogus_comment(const char* data) {
  const char* const closing = scanner_.find(data, greater_than);
  if (must_wait_at(closing)) return unfinished;
  token_.kind = Token::Kind::comment;
  token_.payload = decode(data, closing, References::none);
  return closing == end_ ? end_ : closing + 1;
}

// https://html.spec.whatwg.org/multipage/parsing.html#processing-instruction-open-state
const char* Tokenizer::consume_processing_instruction(const char* at) {
  const auto as_comment = [&](const ParseError& error, const char* where) {
    report(error, where);
    return consume_bogus_comment(at - 1);
  };
  if (at != end_ && !ascii::is_alpha(*at) && *at != '_') {
    return as_comment(error::invalid_first_character_of_processing_instruction_target, at);
  }
  const char* after = at;
  while (ascii::is_alphanumeric(*after) || *after == '_' || *after == '-') ++after;
  const std::string_view target(at, after);
  if (after != end_) {
    if (!ascii::is_whitespace(*after) && *after != '?' && *after != '>') {
      return as_comment(error::invalid_processing_instruction_target, after);
    }
    if (ascii::equals_ignoring_case(target, "xml") ||
        ascii::equals_ignoring_case(target, "xml-stylesheet")) {
      return as_comment(error::disallowed_processing_instruction_target, after);
    }
  }

  const char* const data = skip_whitespace(after);
  const char* const closing = scanner_.find(data, greater_than);
  if (closing == end_) {
    report(error::eof_in_processing_instruction, end_);
    return unfinished;
  }
  token_.kind = Token::Kind::processing_instruction;
  token_.name = storage_.names.intern(target);
  token_.payload = decode(data, closing[-1] == '?' ? closing - 1 : closing, References::none);
  return closing + 1;
}

}  // namespace hornbeam::tokenizer
