// Where tags and text enter tree construction, inline in the tokenizer's loop.
//
// Most of them arrive in the body or in a cell, which passes on all but the parts of a table. As
// their kind is known here, they go straight to the body's rules for it, past the dispatcher.
// The other ways get a copy of an end tag or text, so that the token itself can stay in registers.
#pragma once

#include "parser/tree_builder.hpp"

namespace hornbeam::parser {

[[gnu::always_inline]] inline State TreeBuilder::start_tag(Token& token) {
  skips_newline_ = false;
  next_tokenizer_state_ = State::data;
  if (is_in_html_content() &&
      (mode_ == Mode::in_body || (mode_ == Mode::in_cell && !table_parts.contains(token.name))))
      [[likely]] {
    in_body_start_tag(token);
  } else if (mode_ == Mode::in_row && token.is_start(td, th) && is_in_html_content()) {
    in_row(token);
  } else {
    process(token);
  }
  if (reports_errors_ && token.self_closing) report(error::self_closing_non_void, token);
  return next_tokenizer_state_;
}

[[gnu::always_inline]] inline void TreeBuilder::end_tag(Token& token) {
  skips_newline_ = false;
  // The current node is in every scope and has nothing open within it, so nearly every rule for
  // its end tag, the adoption agency too, comes down to this.
  if (stack_.current().is(token.name) && is_in_body_or_cell()) [[likely]] {
    if (!has_intricate_end_tag.contains(token.name)) return stack_.pop();
    if (const FormattingList::Id last = formatting_.last();
        formatting_[last].node == stack_.current().node) {
      formatting_.remove(last);
      stack_.current().formatting_entry = 0;
      return stack_.pop();
    }
    if (mode_ == Mode::in_cell && token.is_end(td, th)) return close_cell(Token(token));
  }
  Token copy = token;
  process(copy);
}

[[gnu::always_inline]] inline void TreeBuilder::text(Token& token) {
  if (is_in_body_or_cell() && !skips_newline_) [[likely]] {
    in_body_text(token);
  } else {
    Token copy = token;
    other(copy);
  }
}

// A plain block closes a `p`, and "any other start tag" reopens formatting. Mostly there is nothing
// to close or reopen, and asking that first spares a branch on the name.
[[gnu::always_inline]] inline void TreeBuilder::in_body_start_tag(Token& token) {
  if (has_particular_start_tag.contains(token.name)) return start_particular_element(token);
  const bool is_block = starts_plain_block.contains(token.name);
  if ((stack_.find(p) & -Slot{is_block}) != 0) close_p_element_in_button_scope(token);
  if (has_formatting_to_reopen() && !is_block) [[unlikely]] {
    reopen_formatting_elements();
  }
  insert_element(token);
}

[[gnu::always_inline]] inline void TreeBuilder::in_body_text(const Token& token) {
  reconstruct_active_formatting_elements();
  insert_text(token);
  if (frameset_ok_ && !is_whitespace(token.payload)) frameset_ok_ = false;
}

}  // namespace hornbeam::parser
