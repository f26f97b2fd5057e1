// The insertion modes after the body, and those of a frameset, which takes the body's place.
#include "parser/tree_builder.hpp"

namespace hornbeam::parser {

// https://html.spec.whatwg.org/multipage/parsing.html#parsing-main-afterbody
TreeBuilder::Step TreeBuilder::after_body(Token& token) {
  if (token.is_comment_like()) {
    has_comment_after_body_ = true;
    return append_comment(stack_[OpenElements::root].node, token);
  }
  if (token.is_end(html)) {
    if (is_fragment()) return ignore(token);
    return switch_to(Mode::after_after_body);
  }
  return resume_body(token);
}

// https://html.spec.whatwg.org/multipage/parsing.html#the-after-after-body-insertion-mode
TreeBuilder::Step TreeBuilder::after_after_body(Token& token) {
  if (token.is_comment_like()) {
    has_comment_after_body_ = true;
    return append_comment(dom::root_node, token);
  }
  return resume_body(token);
}

// The clauses that those two modes share. What they add to the body goes before any comment that
// has come after it.
TreeBuilder::Step TreeBuilder::resume_body(Token& token) {
  const std::size_t node_count = storage_.nodes.size();
  const bool was_whitespace = process_whitespace_in_body(token);
  if (has_comment_after_body_ && storage_.nodes.size() != node_count) storage_.in_order = false;
  if (was_whitespace) return Step::done;
  if (token.is_doctype() || token.is_start(html)) return in_body(token);
  if (token.is_end_of_file()) return stop_parsing();
  if (!token.is_end()) report(error::after_body, token);
  if (has_comment_after_body_) storage_.in_order = false;
  return reprocess_in(Mode::in_body);
}

// https://html.spec.whatwg.org/multipage/parsing.html#parsing-main-inframeset
TreeBuilder::Step TreeBuilder::in_frameset(Token& token) {
  if (token.is_start(frameset)) {
    insert_element(token);
    return Step::done;
  }
  if (token.is_end(frameset) && !stack_.holds_only_root()) {
    stack_.pop();
    if (!is_fragment() && !stack_.current().is(frameset)) mode_ = Mode::after_frameset;
    return Step::done;
  }
  if (token.is_start(frame)) {
    insert_void_element(token);
    return Step::done;
  }
  if (token.is_end_of_file()) report_elements_left_open(token);
  return around_frames(token);
}

// https://html.spec.whatwg.org/multipage/parsing.html#parsing-main-afterframeset
TreeBuilder::Step TreeBuilder::after_frameset(Token& token) {
  return token.is_end(html) ? switch_to(Mode::after_after_frameset) : around_frames(token);
}

// https://html.spec.whatwg.org/multipage/parsing.html#the-after-after-frameset-insertion-mode
TreeBuilder::Step TreeBuilder::after_after_frameset(Token& token) {
  if (token.is_comment_like()) {
    storage_.in_order = false;
    return append_comment(dom::root_node, token);
  }
  return process_whitespace_in_body(token) ? Step::done : around_frames(token);
}

// The clauses that the three modes of a frameset share.
TreeBuilder::Step TreeBuilder::around_frames(Token& token) {
  if (insert_whitespace(token)) return Step::done;
  if (token.is_comment_like()) return insert_comment(token);
  if (token.is_start(html)) return in_body(token);
  if (token.is_start(noframes)) return in_head(token);
  if (token.is_end_of_file()) return stop_parsing();
  return ignore_up_to_whitespace(token);
}

}  // namespace hornbeam::parser
