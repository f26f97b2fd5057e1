// Formatting elements, which outlive the elements that they were opened in.
#include "parser/tree_builder.hpp"

namespace hornbeam::parser {

[[gnu::flatten]] void TreeBuilder::insert_formatting_element(const Token& token) {
  reconstruct_active_formatting_elements();
  const NodeId node = insert_element(token);
  stack_.current().formatting_entry = formatting_.push(token.name, {node, stack_.top()});
}

// https://html.spec.whatwg.org/multipage/parsing.html#reconstruct-the-active-formatting-elements
[[gnu::noinline]] void TreeBuilder::reopen_formatting_elements() {
  storage_.has_linked_elements = true;
  FormattingList::Id entry = formatting_.last();
  while (!is_open(formatting_.previous(entry))) entry = formatting_.previous(entry);
  for (; entry != 0; entry = formatting_.next(entry)) {
    const dom::NodeRecord& original = storage_.nodes[formatting_[entry].node];
    const NodeId node = insert_element({.kind = Token::Kind::start_tag,
                                        .name = original.type.name(),
                                        .payload = original.payload,
                                        .begin = dom::no_offset});
    formatting_[entry] = {node, stack_.top()};
    stack_.current().formatting_entry = entry;
  }
}

// https://html.spec.whatwg.org/multipage/parsing.html#adoption-agency-algorithm
void TreeBuilder::adoption_agency(const Token& token) {
  if (stack_.current().is(token.name) && !formatting_.contains(stack_.current())) {
    return stack_.pop();
  }
  for (int outer_loop = 0; outer_loop < 8; ++outer_loop) {
    const FormattingList::Id entry = formatting_.find(token.name);
    if (entry == 0) return any_other_end_tag(token);
    if (!is_open(entry)) {
      if (token.is_end()) report(error::stray_end_tag, token);
      return formatting_.remove(entry);
    }
    const Slot slot = formatting_[entry].slot;
    if (!stack_.reaches(slot, Barrier::scope)) {
      if (token.is_end()) report(error::stray_end_tag, token);
      return;
    }
    if (slot != stack_.top() && outer_loop == 0) report(error::misnested, token);

    Slot furthest_block = stack_.above(slot);
    while (furthest_block != 0 && !stack_[furthest_block].is_barrier(Barrier::special)) {
      furthest_block = stack_.above(furthest_block);
    }
    if (furthest_block == 0) {
      stack_.pop_through(slot);
      return formatting_.remove(entry);
    }
    adopt(entry, furthest_block);
  }
}

// The rest of one outer loop: the furthest block leaves the formatting element, and takes a copy of
// it as its only child.
void TreeBuilder::adopt(FormattingList::Id entry, Slot furthest_block) {
  const Slot slot = formatting_[entry].slot;
  const NodeId block = stack_[furthest_block].node;
  NodeId last_node = block;

  // The inner loop. Moving the entry stands in for moving a bookmark.
  Slot next = stack_.below(furthest_block);
  for (int inner_loop = 1; next != slot; ++inner_loop) {
    const Slot node = std::exchange(next, stack_.below(next));
    if (inner_loop > 3 && formatting_.contains(stack_[node])) {
      formatting_.remove(stack_[node].formatting_entry);
    }
    if (!formatting_.contains(stack_[node])) {
      stack_.remove(node);
      continue;
    }
    const NodeId copy = recreate_formatting_element(node);
    if (last_node == block) formatting_.move_after(entry, stack_[node].formatting_entry);
    storage_.detach(last_node);
    storage_.append_child(copy, std::exchange(last_node, copy));
  }
  storage_.detach(last_node);
  insert_at(appropriate_place(stack_.below(slot)), last_node);

  const NodeId copy = recreate_formatting_element(slot);
  storage_.move_children(block, copy);
  storage_.append_child(block, copy);

  for (Slot lower = slot; lower != furthest_block;) {
    const Slot upper = stack_.raise(lower);
    if (formatting_.contains(stack_[lower]))
      formatting_[stack_[lower].formatting_entry].slot = lower;
    lower = upper;
  }
  formatting_[entry].slot = furthest_block;
}

// Creates an element for the same token as the one at `slot`, to replace it in both lists.
NodeId TreeBuilder::recreate_formatting_element(Slot slot) {
  storage_.has_linked_elements = true;
  OpenElement& element = stack_[slot];
  const NodeId copy =
      storage_.create(element.type, storage_.nodes[element.node].payload, dom::no_offset);
  element.node = element.container = formatting_[element.formatting_entry].node = copy;
  return copy;
}

}  // namespace hornbeam::parser
