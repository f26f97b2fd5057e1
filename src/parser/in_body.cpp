// https://html.spec.whatwg.org/multipage/parsing.html#parsing-main-inbody
#include "parser/tree_builder.hpp"

namespace hornbeam::parser {

TreeBuilder::Step TreeBuilder::in_body(Token& token) {
  switch (token.kind) {
    case Token::Kind::null_character:
    case Token::Kind::doctype: return ignore(token);
    case Token::Kind::text: in_body_text(token); break;
    case Token::Kind::comment:
    case Token::Kind::processing_instruction: return insert_comment(token);
    case Token::Kind::start_tag: in_body_start_tag(token); break;
    case Token::Kind::end_tag: return in_body_end_tag(token);
    case Token::Kind::end_of_file: return in_body_end_of_file(token);
  }
  return Step::done;
}

TreeBuilder::Step TreeBuilder::in_body_end_of_file(Token& token) {
  if (stack_.find(template_) != 0) return in_template(token);
  report_elements_left_open(token);
  return stop_parsing();
}

}  // namespace hornbeam::parser
