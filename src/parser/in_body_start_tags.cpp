// The start tags of https://html.spec.whatwg.org/multipage/parsing.html#parsing-main-inbody
#include "parser/tree_builder.hpp"

namespace hornbeam::parser {

// common_tokens.hpp has the two commonest clauses.
void TreeBuilder::start_particular_element(Token& token) {
  // clang-format off
  switch (token.name) {
    case html:
      return start_html(token);
    case base: case basefont: case bgsound: case link: case meta: case noframes: case script:
    case style: case template_: case title:
      in_head(token);
      return;
    case body:
      return start_body(token);
    case frameset:
      return start_frameset(token);
    case h1: case h2: case h3: case h4: case h5: case h6:
      return start_heading(token);
    case pre: case listing:
      start_block(token);
      skips_newline_ = true;
      frameset_ok_ = false;
      return;
    case form:
      return start_form(token);
    case li:
      return start_list_item(token, stack_.find(li));
    case dd: case dt:
      return start_list_item(token, stack_.find(dd, dt));
    case plaintext:
      start_block(token);
      next_tokenizer_state_ = State::plaintext;
      return;
    case button:
      return start_button(token);
    case a:
      return start_a(token);
    case b: case big: case code: case em: case font: case i: case s: case small: case strike:
    case strong: case tt: case u:
      return insert_formatting_element(token);
    case nobr:
      return start_nobr(token);
    case applet: case marquee: case object:
      start_ordinary_element(token);
      formatting_.insert_marker();
      frameset_ok_ = false;
      return;
    case table:
      return start_table(token);
    case image:
      report(error::image_tag, token);
      token.name = img;
      [[fallthrough]];
    case area: case br: case embed: case img: case keygen: case wbr:
      reconstruct_active_formatting_elements();
      insert_void_element(token);
      frameset_ok_ = false;
      return;
    case input:
      return start_input(token);
    case param: case source: case track:
      return insert_void_element(token);
    case hr:
      return start_hr(token);
    case textarea:
      skips_newline_ = true;
      frameset_ok_ = false;
      parse_generic_text(token, State::rcdata);
      return;
    case xmp:
      close_p_element_in_button_scope(token);
      reconstruct_active_formatting_elements();
      [[fallthrough]];
    case iframe:
      frameset_ok_ = false;
      [[fallthrough]];
    case noembed:
      parse_generic_text(token, State::rawtext);
      return;
    case noscript:
      if (!storage_.options.scripting) return start_ordinary_element(token);
      parse_generic_text(token, State::rawtext);
      return;
    case select:
      return start_select(token);
    case option: case optgroup:
      return start_option_or_optgroup(token);
    case selectedcontent:
      start_ordinary_element(token);
      return rare().selected_content.selectedcontent_inserted();
    case rb: case rtc: case rp: case rt:
      return start_ruby_part(token);
    case math: case svg:
      reconstruct_active_formatting_elements();
      return insert_foreign_element(token, token.name == svg ? Namespace::svg : Namespace::mathml);
    case caption: case col: case colgroup: case frame: case head: case tbody: case td: case tfoot:
    case th: case thead: case tr:
      ignore(token);
      return;
    default:  // `has_particular_start_tag` lets no other name come here.
      return start_ordinary_element(token);
  }
  // clang-format on
}

void TreeBuilder::start_html(const Token& token) {
  report(error::repeated_root, token);
  if (stack_.find(template_) == 0 && !is_fragment()) {
    merge_attributes(stack_[OpenElements::root].node, token);
  }
}

void TreeBuilder::start_body(const Token& token) {
  report(error::repeated_root, token);
  if (stack_.find(body) == 0 || stack_.find(template_) != 0) return;
  frameset_ok_ = false;
  merge_attributes(stack_[stack_.find(body)].node, token);
}

void TreeBuilder::start_frameset(const Token& token) {
  report(error::not_allowed_in, token);
  if (stack_.find(body) == 0 || !frameset_ok_) return;
  storage_.detach(stack_[stack_.find(body)].node);
  stack_.pop_to(OpenElements::root);
  insert_element(token);
  mode_ = Mode::in_frameset;
}

void TreeBuilder::start_heading(const Token& token) {
  close_p_element_in_button_scope(token);
  if (stack_.current().is_in(dom::headings)) {
    report(error::unclosed_element, token);
    stack_.pop();
  }
  insert_element(token);
}

void TreeBuilder::start_form(const Token& token) {
  if (form_element_ != no_node && !is_parsing_template_contents()) {
    return report(error::ignored, token);
  }
  close_p_element_in_button_scope(token);
  const NodeId node = insert_element(token);
  if (!is_parsing_template_contents()) form_element_ = node;
}

// `open_item` is the nearest `li` for an `li`, and the nearest `dd` or `dt` for those.
[[gnu::always_inline]] inline void TreeBuilder::start_list_item(const Token& token,
                                                                Slot open_item) {
  frameset_ok_ = false;
  if (stack_.reaches(open_item, Barrier::list_item)) close_element(open_item, token);
  start_block(token);
}

void TreeBuilder::start_button(const Token& token) {
  if (stack_.has_in_scope(button)) {
    stack_.pop_to(stack_.find(button));
    report(error::unclosed_element, token);
    stack_.pop();
  }
  start_ordinary_element(token);
  frameset_ok_ = false;
}

[[gnu::always_inline]] inline void TreeBuilder::start_a(const Token& token) {
  if (const FormattingList::Id entry = formatting_.find(a)) [[unlikely]] {
    const FormattingList::Element open_link = formatting_[entry];
    if (reports_errors_) {
      report_tree_error(storage_, error::unclosed_element, token, open_link.node);
    }
    adoption_agency(token);
    // The adoption agency leaves it alone if it is not in scope.
    if (stack_[open_link.slot].node == open_link.node) {
      if (formatting_.contains(stack_[open_link.slot])) formatting_.remove(entry);
      stack_.remove(open_link.slot);
    }
  }
  insert_formatting_element(token);
}

void TreeBuilder::start_nobr(const Token& token) {
  reconstruct_active_formatting_elements();
  if (stack_.has_in_scope(nobr)) {
    report(error::not_allowed_in, token);
    adoption_agency(token);
  }
  insert_formatting_element(token);
}

void TreeBuilder::start_table(const Token& token) {
  if (storage_.quirks_mode != QuirksMode::quirks) close_p_element_in_button_scope(token);
  insert_element(token);
  frameset_ok_ = false;
  mode_ = Mode::in_table;
}

void TreeBuilder::start_input(Token& token) {
  if (context_.is(select)) return report(error::ignored, token);
  if (stack_.has_in_scope(select)) {
    stack_.pop_to(stack_.find(select));
    report(error::unclosed_element, token);
    stack_.pop();
  }
  reconstruct_active_formatting_elements();
  insert_void_element(token);
  if (frameset_ok_ && !is_hidden_input(token)) frameset_ok_ = false;
}

bool TreeBuilder::is_hidden_input(const Token& token) const noexcept {
  return ascii::equals_ignoring_case(storage_.attribute(token.payload, type).value_or(""),
                                     "hidden");
}

void TreeBuilder::start_hr(Token& token) {
  close_p_element_in_button_scope(token);
  if (stack_.has_in_scope(select)) {
    generate_implied_end_tags();
    if (stack_.has_in_scope(option, optgroup)) report(error::misnested, token);
  }
  insert_void_element(token);
  frameset_ok_ = false;
}

void TreeBuilder::start_select(const Token& token) {
  if (context_.is(select)) return report(error::ignored, token);
  if (stack_.has_in_scope(select)) {
    stack_.pop_to(stack_.find(select));
    report(error::unclosed_element, token);
    return stack_.pop();
  }
  start_ordinary_element(token);
  frameset_ok_ = false;
}

void TreeBuilder::start_option_or_optgroup(const Token& token) {
  if (stack_.has_in_scope(select)) {
    generate_implied_end_tags(token.name == option ? optgroup : Name::none);
    if (stack_.has_in_scope(option, token.name)) report(error::misnested, token);
  } else if (stack_.current().is(option)) {
    stack_.pop();
  }
  start_ordinary_element(token);
  if (token.name == option) rare().selected_content.option_inserted();
}

void TreeBuilder::start_ruby_part(const Token& token) {
  const Name container = token.is_start(rp, rt) ? rtc : Name::none;
  if (stack_.has_in_scope(ruby)) {
    generate_implied_end_tags(container);
    if (!stack_.current().is(ruby, container)) report(error::not_allowed_in, token);
  }
  insert_element(token);
}

void TreeBuilder::start_block(const Token& token) {
  close_p_element_in_button_scope(token);
  insert_element(token);
}

// "Any other start tag".
void TreeBuilder::start_ordinary_element(const Token& token) {
  reconstruct_active_formatting_elements();
  insert_element(token);
}

}  // namespace hornbeam::parser
