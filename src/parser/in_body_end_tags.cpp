// The end tags of https://html.spec.whatwg.org/multipage/parsing.html#parsing-main-inbody
#include "parser/tree_builder.hpp"

namespace hornbeam::parser {

TreeBuilder::Step TreeBuilder::in_body_end_tag(Token& token) {
  const Name tag = token.name;
  // clang-format off
  switch (tag) {
    case template_:
      return in_head(token);
    case body: case html:
      return end_body(token);
    case address: case article: case aside: case blockquote: case button: case center: case details:
    case dialog: case dir: case div: case dl: case fieldset: case figcaption: case figure:
    case footer: case header: case hgroup: case listing: case main: case menu: case nav: case ol:
    case pre: case search: case section: case select: case summary: case ul: case dd: case dt:
      close_if(stack_.has_in_scope(tag), stack_.find(tag), token);
      break;
    case form:
      end_form(token);
      break;
    case p:
      end_p(token);
      break;
    case li:
      close_if(stack_.has_in_list_item_scope(li), stack_.find(li), token);
      break;
    case h1: case h2: case h3: case h4: case h5: case h6:
      end_heading(token);
      break;
    case a: case b: case big: case code: case em: case font: case i: case nobr: case s: case small:
    case strike: case strong: case tt: case u:
      adoption_agency(token);
      break;
    case applet: case marquee: case object:
      if (close_if(stack_.has_in_scope(tag), stack_.find(tag), token)) {
        formatting_.clear_to_last_marker();
      }
      break;
    case br:
      report(error::stray_end_tag, token);
      token.kind = Token::Kind::start_tag;
      in_body_start_tag(token);
      break;
    default:
      any_other_end_tag(token);
  }
  // clang-format on
  return Step::done;
}

bool TreeBuilder::close_if(bool in_scope, Slot slot, const Token& token) {
  if (in_scope) {
    close_element(slot, token);
  } else {
    ignore(token);
  }
  return in_scope;
}

TreeBuilder::Step TreeBuilder::end_body(const Token& token) {
  if (!stack_.has_in_scope(body)) return ignore(token);
  report_elements_left_open(token);
  return switch_to(Mode::after_body, token.name == html ? Step::reprocess : Step::done);
}

void TreeBuilder::end_form(const Token& token) {
  Slot slot = stack_.find(form);
  if (is_parsing_template_contents()) {
    close_if(stack_.has_in_scope(form), slot, token);
    return;
  }
  // The form that the pointer names is the last one opened, so no other lies above it.
  const NodeId node = std::exchange(form_element_, no_node);
  if (stack_[slot].node != node || !stack_.reaches(slot, Barrier::scope)) {
    return report(error::stray_end_tag, token);
  }
  generate_implied_end_tags();
  if (stack_.top() != slot) report(error::misnested, token);
  stack_.remove(slot);
}

void TreeBuilder::end_p(const Token& token) {
  if (!stack_.has_in_button_scope(p)) {
    report(error::stray_end_tag, token);
    insert_implied_element(p);
  }
  close_element(stack_.find(p), token);
}

void TreeBuilder::end_heading(const Token& token) {
  const Slot slot = stack_.find(h1, h2, h3, h4, h5, h6);
  const bool in_scope = stack_.reaches(slot, Barrier::scope);
  if (in_scope && slot == stack_.top() && !stack_.current().is(token.name)) {
    report(error::unclosed_element, token);
  }
  close_if(in_scope, slot, token);
}

void TreeBuilder::any_other_end_tag(const Token& token) {
  const Slot slot = stack_.find(token.name);
  close_if(stack_.reaches(slot, Barrier::special), slot, token);
}

}  // namespace hornbeam::parser
