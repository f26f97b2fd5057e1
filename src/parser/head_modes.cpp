// The insertion modes before the body, and those of text and templates, which "in head" starts.
#include "parser/quirks.hpp"
#include "parser/tree_builder.hpp"

namespace hornbeam::parser {

// https://html.spec.whatwg.org/multipage/parsing.html#the-initial-insertion-mode
TreeBuilder::Step TreeBuilder::initial(Token& token) {
  if (skip_whitespace(token)) return Step::done;
  if (token.is_comment_like()) return append_comment(dom::root_node, token);
  if (token.is_doctype()) {
    if (!is_conforming_doctype(storage_, token)) report(error::legacy_doctype, token);
    insert_node_at({dom::root_node}, NodeType::of(NodeKind::doctype), token);
    storage_.quirks_mode = quirks_mode_of(storage_, token);
    return switch_to(Mode::before_html);
  }
  report(error::missing_doctype, token);
  storage_.quirks_mode = QuirksMode::quirks;
  return reprocess_in(Mode::before_html);
}

// https://html.spec.whatwg.org/multipage/parsing.html#the-before-html-insertion-mode
TreeBuilder::Step TreeBuilder::before_html(Token& token) {
  if (token.is_doctype()) return ignore(token);
  if (token.is_comment_like()) return append_comment(dom::root_node, token);
  if (skip_whitespace(token)) return Step::done;
  if (token.is_start(html)) {
    insert_root(&token);
    return switch_to(Mode::before_head);
  }
  if (token.is_end() && !token.is_end(head, body, html, br)) return ignore(token);
  insert_root(nullptr);
  return reprocess_in(Mode::before_head);
}

// https://html.spec.whatwg.org/multipage/parsing.html#the-before-head-insertion-mode
TreeBuilder::Step TreeBuilder::before_head(Token& token) {
  if (skip_whitespace(token)) return Step::done;
  if (token.is_comment_like()) return insert_comment(token);
  if (token.is_doctype()) return ignore(token);
  if (token.is_start(html)) return in_body(token);
  if (token.is_start(head)) {
    head_element_ = insert_element(token);
    return switch_to(Mode::in_head);
  }
  if (token.is_end() && !token.is_end(head, body, html, br)) return ignore(token);
  head_element_ = insert_implied_element(head);
  return reprocess_in(Mode::in_head);
}

// https://html.spec.whatwg.org/multipage/parsing.html#parsing-main-inhead
TreeBuilder::Step TreeBuilder::in_head(Token& token) {
  if (insert_whitespace(token)) return Step::done;
  if (token.is_comment_like()) return insert_comment(token);
  if (token.is_doctype()) return ignore(token);
  if (token.is_start(html)) return in_body(token);
  // A `meta` may change the encoding; decoding.cpp sees to that, once the tree is built.
  if (token.is_start(base, basefont, bgsound, link, meta)) {
    insert_void_element(token);
    return Step::done;
  }
  if (token.is_start(title)) return parse_generic_text(token, State::rcdata);
  if (token.is_start(noframes, style) || (token.is_start(noscript) && storage_.options.scripting)) {
    return parse_generic_text(token, State::rawtext);
  }
  if (token.is_start(noscript)) {
    insert_element(token);
    return switch_to(Mode::in_head_noscript);
  }
  if (token.is_start(script)) return parse_generic_text(token, State::script_data);
  if (token.is_start(template_)) return start_template(token);
  if (token.is_end(template_)) return end_template(token);
  if (token.is_start(head) || (token.is_end() && !token.is_end(head, body, html, br))) {
    return ignore(token);
  }
  stack_.pop();
  return switch_to(Mode::after_head, token.is_end(head) ? Step::done : Step::reprocess);
}

// https://html.spec.whatwg.org/multipage/parsing.html#parsing-main-inheadnoscript
TreeBuilder::Step TreeBuilder::in_head_noscript(Token& token) {
  if (token.is_doctype()) return ignore(token);
  if (token.is_start(html)) return in_body(token);
  if (token.is_end(noscript)) {
    stack_.pop();
    return switch_to(Mode::in_head);
  }
  if (insert_whitespace(token)) return Step::done;
  if (token.is_comment_like() || token.is_start(basefont, bgsound, link, meta, noframes, style)) {
    return in_head(token);
  }
  if (token.is_start(head, noscript) || (token.is_end() && !token.is_end(br))) return ignore(token);
  report(error::unclosed_element, token);
  stack_.pop();
  return reprocess_in(Mode::in_head);
}

// https://html.spec.whatwg.org/multipage/parsing.html#the-after-head-insertion-mode
TreeBuilder::Step TreeBuilder::after_head(Token& token) {
  if (insert_whitespace(token)) return Step::done;
  if (token.is_comment_like()) return insert_comment(token);
  if (token.is_doctype()) return ignore(token);
  if (token.is_start(html)) return in_body(token);
  if (token.is_start(body)) {
    insert_element(token);
    frameset_ok_ = false;
    return switch_to(Mode::in_body);
  }
  if (token.is_start(frameset)) {
    insert_element(token);
    return switch_to(Mode::in_frameset);
  }
  if (token.is_start() && head_content.contains(token.name)) {
    report(error::after_head, token);
    storage_.in_order = false;
    stack_.push(head_element_, head_element_, NodeType::element(head));
    in_head(token);
    stack_.remove(stack_.find(head));
    return Step::done;
  }
  if (token.is_end(template_)) return in_head(token);
  if (token.is_start(head) || (token.is_end() && !token.is_end(body, html, br))) {
    return ignore(token);
  }
  insert_implied_element(body);
  frameset_ok_ = true;
  return reprocess_in(Mode::in_body);
}

// https://html.spec.whatwg.org/multipage/parsing.html#parsing-main-incdata
TreeBuilder::Step TreeBuilder::in_text(Token& token) {
  if (token.is_text()) {
    insert_text(token);
    return Step::done;
  }
  if (token.is_end_of_file()) report(error::unclosed_element, token);
  stack_.pop();
  return switch_to(original_mode_, token.is_end_of_file() ? Step::reprocess : Step::done);
}

// https://html.spec.whatwg.org/multipage/parsing.html#parsing-main-intemplate
TreeBuilder::Step TreeBuilder::in_template(Token& token) {
  if (token.is_end(template_) || (token.is_start() && head_content.contains(token.name))) {
    return in_head(token);
  }
  if (token.is_start()) {
    template_modes_.back() = [&] {
      if (token.is_start(caption, colgroup, tbody, tfoot, thead)) return Mode::in_table;
      if (token.is_start(col)) return Mode::in_column_group;
      if (token.is_start(tr)) return Mode::in_table_body;
      return token.is_start(td, th) ? Mode::in_row : Mode::in_body;
    }();
    return reprocess_in(template_modes_.back());
  }
  if (token.is_end()) return ignore(token);
  if (!token.is_end_of_file()) return in_body(token);
  if (stack_.find(template_) == 0) return stop_parsing();  // Fragment case.
  report(error::unclosed_element, token);
  close_template();
  return Step::reprocess;
}

// A declarative shadow root stays an ordinary template, as it does in DOMParser.
TreeBuilder::Step TreeBuilder::start_template(const Token& token) {
  formatting_.insert_marker();
  frameset_ok_ = false;
  template_modes_.push_back(Mode::in_template);

  const NodeType element = NodeType::element(template_);
  const NodeId node = storage_.create_element(element, token.payload, token.begin);
  const InsertionPlace place = appropriate_place(stack_.top());
  const NodeId scope =
      storage_.nodes[place.parent].is(body) ? stack_[OpenElements::root].node : place.parent;
  const bool is_patch =
      rare().patches.begin(node, scope, storage_.attribute(node, for_).value_or(""));
  if (!is_patch) insert_at(place, node);
  stack_.push(node, is_patch ? no_node : storage_.template_contents(node), element);
  return switch_to(Mode::in_template);
}

TreeBuilder::Step TreeBuilder::end_template(const Token& token) {
  if (stack_.find(template_) == 0) return ignore(token);
  while (stack_.current().is_in(has_thoroughly_implied_end_tag)) stack_.pop();
  if (!stack_.current().is(template_)) report(error::unclosed_element, token);
  close_template();
  return Step::done;
}

void TreeBuilder::close_template() {
  const Slot slot = stack_.find(template_);
  if (stack_[slot].container == no_node) rare().patches.end(stack_[slot].node);
  stack_.pop_through(slot);
  formatting_.clear_to_last_marker();
  template_modes_.pop_back();
  reset_insertion_mode();
}

}  // namespace hornbeam::parser
