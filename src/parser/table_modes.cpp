// The insertion modes within a table.
#include <algorithm>

#include "parser/tree_builder.hpp"

namespace hornbeam::parser {

// https://html.spec.whatwg.org/multipage/parsing.html#parsing-main-intable
TreeBuilder::Step TreeBuilder::in_table(Token& token) {
  if ((token.is_text() || token.is_null()) &&
      (stack_.current().is_in(table_structure) || stack_.current().is(template_))) {
    original_mode_ = mode_;
    mode_ = Mode::in_table_text;
    return in_table_text(token);
  }
  if (token.is_comment_like()) return insert_comment(token);
  if (token.is_doctype()) return ignore(token);
  if (token.is_start(table) || token.is_end(table)) {
    if (!stack_.has_in_table_scope(table)) return ignore(token);
    stack_.pop_to(stack_.find(table));
    if (token.is_start()) report(error::unclosed_element, token);
    stack_.pop();
    reset_insertion_mode();
    return token.is_start() ? Step::reprocess : Step::done;
  }
  if (token.is_start()) return in_table_start_tag(token);
  if (token.is_end(body, html) || (token.is_end() && table_parts.contains(token.name))) {
    return ignore(token);
  }
  if (token.is_end(template_)) return in_head(token);
  if (token.is_end_of_file()) return in_body(token);
  return foster_parent(token);
}

TreeBuilder::Step TreeBuilder::in_table_start_tag(Token& token) {
  if (table_parts.contains(token.name)) clear_stack_back_to(table);
  switch (token.name) {
    case caption:
      formatting_.insert_marker();
      insert_element(token);
      return switch_to(Mode::in_caption);
    case colgroup: insert_element(token); return switch_to(Mode::in_column_group);
    case col: insert_implied_element(colgroup); return reprocess_in(Mode::in_column_group);
    case tbody:
    case tfoot:
    case thead: insert_element(token); return switch_to(Mode::in_table_body);
    case td:
    case th:
    case tr: insert_implied_element(tbody); return reprocess_in(Mode::in_table_body);
    case style:
    case script:
    case template_: return in_head(token);
    case input:
      if (!is_hidden_input(token)) return foster_parent(token);
      report(error::foster_parented, token);
      insert_void_element(token);
      return Step::done;
    case form:
      if (form_element_ != no_node && !is_parsing_template_contents()) return ignore(token);
      report(error::foster_parented, token);
      insert_element(token);
      if (!is_parsing_template_contents()) form_element_ = stack_.current().node;
      stack_.pop();
      return Step::done;
    default: return foster_parent(token);
  }
}

// "Anything else" in a table.
TreeBuilder::Step TreeBuilder::foster_parent(Token& token) {
  // What follows inside a misplaced element is the same fault.
  if (stack_.current().is_in(table_structure)) report(error::foster_parented, token);
  foster_parenting_ = true;
  const Step step = in_body(token);
  foster_parenting_ = false;
  return step;
}

// https://html.spec.whatwg.org/multipage/parsing.html#parsing-main-intabletext
TreeBuilder::Step TreeBuilder::in_table_text(Token& token) {
  if (token.is_null()) return ignore(token);
  if (token.is_text()) {
    pending_table_text_.push_back(token);
    return Step::done;
  }
  const bool stays_in_table = std::ranges::all_of(
      pending_table_text_, [&](const Token& pending) { return is_whitespace(pending.payload); });
  for (Token& pending : pending_table_text_) {
    if (stays_in_table) {
      insert_text(pending);
    } else {
      foster_parent(pending);
    }
  }
  pending_table_text_.clear();
  return reprocess_in(original_mode_);
}

// https://html.spec.whatwg.org/multipage/parsing.html#parsing-main-incaption
TreeBuilder::Step TreeBuilder::in_caption(Token& token) {
  if (token.is_end(caption, table) || (token.is_start() && table_parts.contains(token.name))) {
    if (!stack_.has_in_table_scope(caption)) return ignore(token);  // Fragment case.
    close_element(stack_.find(caption), token);
    formatting_.clear_to_last_marker();
    return switch_to(Mode::in_table, token.is_end(caption) ? Step::done : Step::reprocess);
  }
  if (token.is_end(body, col, colgroup, html, tbody, td, tfoot, th, thead, tr)) {
    return ignore(token);
  }
  return in_body(token);
}

// https://html.spec.whatwg.org/multipage/parsing.html#parsing-main-incolgroup
TreeBuilder::Step TreeBuilder::in_column_group(Token& token) {
  if (insert_whitespace(token)) return Step::done;
  if (token.is_comment_like()) return insert_comment(token);
  if (token.is_doctype() || token.is_end(col)) return ignore(token);
  if (token.is_start(html) || token.is_end_of_file()) return in_body(token);
  if (token.is_start(col)) {
    insert_void_element(token);
    return Step::done;
  }
  if (token.is_start(template_) || token.is_end(template_)) return in_head(token);
  if (!stack_.current().is(colgroup)) return ignore_up_to_whitespace(token);
  stack_.pop();
  return switch_to(Mode::in_table, token.is_end(colgroup) ? Step::done : Step::reprocess);
}

// https://html.spec.whatwg.org/multipage/parsing.html#parsing-main-intbody
TreeBuilder::Step TreeBuilder::in_table_body(Token& token) {
  if (token.is_start(tr, th, td)) {
    clear_stack_back_to(tbody, tfoot, thead);
    if (token.name == tr) {
      insert_element(token);
      return switch_to(Mode::in_row);
    }
    report(error::missing_row, token);
    insert_implied_element(tr);
    return reprocess_in(Mode::in_row);
  }
  const bool is_own_end_tag = token.is_end(tbody, tfoot, thead);
  if (is_own_end_tag || token.is_end(table) ||
      token.is_start(caption, col, colgroup, tbody, tfoot, thead)) {
    if (is_own_end_tag ? !stack_.has_in_table_scope(token.name)
                       : !stack_.has_in_table_scope(tbody, tfoot, thead)) {
      return ignore(token);
    }
    stack_.pop_through(stack_.find(tbody, tfoot, thead));
    return switch_to(Mode::in_table, is_own_end_tag ? Step::done : Step::reprocess);
  }
  return in_table(token);
}

// https://html.spec.whatwg.org/multipage/parsing.html#parsing-main-intr
TreeBuilder::Step TreeBuilder::in_row(Token& token) {
  if (token.is_start(th, td)) {
    clear_stack_back_to(tr);
    insert_element(token);
    formatting_.insert_marker();
    return switch_to(Mode::in_cell);
  }
  if (token.is_end(tr, table, tbody, tfoot, thead) ||
      token.is_start(caption, col, colgroup, tbody, tfoot, thead, tr)) {
    if (!stack_.has_in_table_scope(tr) ||
        (token.is_end(tbody, tfoot, thead) && !stack_.has_in_table_scope(token.name))) {
      return ignore(token);
    }
    stack_.pop_through(stack_.find(tr));
    return switch_to(Mode::in_table_body, token.is_end(tr) ? Step::done : Step::reprocess);
  }
  return in_table(token);
}

// https://html.spec.whatwg.org/multipage/parsing.html#parsing-main-intd
TreeBuilder::Step TreeBuilder::in_cell(Token& token) {
  if (token.is_end(body, caption, col, colgroup, html)) return ignore(token);
  if (token.is_end(td, th, table, tbody, tfoot, thead, tr)) {
    if (!stack_.has_in_table_scope(token.name)) return ignore(token);
  } else if (!token.is_start() || !table_parts.contains(token.name)) {
    return in_body(token);
  }
  close_cell(token);
  return token.is_end(td, th) ? Step::done : Step::reprocess;
}

// https://html.spec.whatwg.org/multipage/parsing.html#close-the-cell
void TreeBuilder::close_cell(const Token& token) {
  close_element(stack_.find(td, th), token);
  formatting_.clear_to_last_marker();
  mode_ = Mode::in_row;
}

}  // namespace hornbeam::parser
