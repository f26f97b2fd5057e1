#include "parser/selected_content.hpp"

#include "base/microsyntaxes.hpp"

namespace hornbeam::parser {

// Null if there is none, or if it takes several options and so shows none.
SelectedContent::Select* SelectedContent::enclosing_select() {
  const Slot slot = stack_.find(select);
  if (slot <= stack_.find(template_)) return nullptr;
  const NodeId node = stack_[slot].node;
  if (storage_.attribute(node, multiple)) return nullptr;
  while (!selects_.empty() && stack_[selects_.back().slot].node != selects_.back().node) {
    selects_.pop_back();
  }
  if (selects_.empty() || selects_.back().node != node) {
    selects_.push_back({slot, node, no_node, {}});
  }
  return &selects_.back();
}

// https://html.spec.whatwg.org/multipage/form-elements.html#option-element-nearest-ancestor-select
void SelectedContent::option_inserted() {
  Select* const owner = enclosing_select();
  const Slot outer_option = stack_.namesake_below(stack_.top());
  const Slot outer_optgroup = stack_.namesake_below(stack_.find(optgroup));
  if (owner == nullptr ||
      std::max({stack_.find(datalist), outer_option, outer_optgroup}) > owner->slot) {
    return;
  }
  const NodeId inserted = stack_.current().node;
  if (!storage_.attribute(inserted, selected) && !is_selected_by_default(*owner)) return;
  owner->selected_option = inserted;
  for (const NodeId display : owner->displays) show_selected_option(*owner, display);
  // An option within a display has just been replaced, and so has left the select.
  if (!owner->displays.empty() && stack_.find(selectedcontent) > owner->slot)
    owner->selected_option = no_node;
}

// https://html.spec.whatwg.org/multipage/form-elements.html#selectedness-setting-algorithm
bool SelectedContent::is_selected_by_default(const Select& owner) const {
  if (owner.selected_option != no_node) return false;
  const auto display_size =
      microsyntax::parse_non_negative_integer(storage_.attribute(owner.node, size).value_or(""));
  const Slot group = stack_.find(optgroup);
  return display_size.value_or(1) <= 1 && !storage_.attribute(stack_.current().node, disabled) &&
         !(group > owner.slot && storage_.attribute(stack_[group].node, disabled));
}

void SelectedContent::selectedcontent_inserted() {
  Select* const owner = enclosing_select();
  if (owner == nullptr) return;
  const Slot disabler = std::max({stack_.find(option), stack_.namesake_below(stack_.top()),
                                  stack_.namesake_below(owner->slot)});
  if (disabler > stack_.find(template_)) return;
  stack_.set_listener(this);
  storage_.has_linked_elements = true;
  owner->displays.push_back(stack_.current().node);
  show_selected_option(*owner, owner->displays.back());
}

void SelectedContent::element_closing(const OpenElement& element) {
  if (!element.is(option)) return;
  const Select* const owner = enclosing_select();
  if (owner == nullptr || owner->selected_option != element.node) return;
  for (const NodeId display : owner->displays) show_selected_option(*owner, display);
}

// https://html.spec.whatwg.org/multipage/form-elements.html#clone-an-option-into-a-selectedcontent
void SelectedContent::show_selected_option(const Select& owner, NodeId display) {
  budget_.spend_step();
  storage_.remove_children(display);
  for (NodeId child = storage_.nodes[owner.selected_option].first_child; child != no_node;
       child = storage_.nodes[child].next) {
    storage_.append_child(display, storage_.copy_subtree(storage_, child));
  }
}

}  // namespace hornbeam::parser
