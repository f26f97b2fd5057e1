// https://html.spec.whatwg.org/multipage/parsing.html#closing-elements-that-have-implied-end-tags
#include "parser/tree_builder.hpp"

namespace hornbeam::parser {

void TreeBuilder::generate_implied_end_tags(Name except) {
  while (stack_.current().is_in(has_implied_end_tag) && !stack_.current().is(except)) stack_.pop();
}

// The three steps that close most elements: generate implied end tags, report whatever else is
// still open, and pop through the element.
void TreeBuilder::close_element(Slot slot, const Token& token) {
  if (stack_.top() != slot) {
    generate_implied_end_tags(stack_[slot].type.name());
    if (stack_.top() != slot) report(error::unclosed_element, token);
    stack_.pop_to(slot);
  }
  stack_.pop();
}

// At the end of the body. Only the first time, or each further `</body>` would search again.
void TreeBuilder::report_elements_left_open(const Token& token) {
  if (!reports_errors_ || std::exchange(reported_left_open_, true)) return;
  for (Slot slot = stack_.top(); slot != 0; slot = stack_.below(slot)) {
    if (!stack_[slot].is_in(may_stay_open)) {
      report_tree_error(storage_, error::unclosed_element, token, stack_[slot].node);
    }
  }
}

}  // namespace hornbeam::parser
