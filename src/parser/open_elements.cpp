#include "parser/open_elements.hpp"

#include <utility>

namespace hornbeam::parser {

bool OpenElement::is_barrier(Barrier barrier) const noexcept {
  if (node == no_node) return false;
  if (!is_html()) return barrier != Barrier::html_element && is_foreign_boundary(type);
  switch (barrier) {
    case Barrier::scope: return is_in(scope_boundaries);
    case Barrier::special: return is_in(special_elements);
    case Barrier::list_item: return is_in(special_elements) && !is(address, div, p);
    case Barrier::html_element: break;
  }
  return true;
}

Slot OpenElements::find_foreign(Name lower_case) const noexcept {
  const auto find_exactly = [&](Name exact) {
    return find_chain(chain_of(NodeType::element(exact, Namespace::svg)));
  };
  return std::max(find_exactly(lower_case), find_exactly(dom::adjust_svg_tag_name(lower_case)));
}

// The root is a barrier of every kind, so the search ends there at the latest.
Slot OpenElements::nearest(Barrier barrier) noexcept {
  const auto kind = static_cast<std::size_t>(barrier);
  const auto step_down = [&](const Entry& entry) {
    return entry.shortcuts[kind] != 0 ? entry.shortcuts[kind] : entry.below;
  };
  Slot found = top_;
  while (!entries_[found].element.is_barrier(barrier)) found = step_down(entries_[found]);
  for (Slot slot = top_; slot != found;) {
    Entry& entry = entries_[slot];
    slot = step_down(entry);
    entry.shortcuts[kind] = found;
  }
  return found;
}

Slot& OpenElements::link_from_namesake_above(Slot slot) noexcept {
  Slot& chain_top = chain_tops_[chain_of(entries_[slot].element.type)];
  return chain_top == slot ? chain_top : entries_[entries_[slot].namesake_above].namesake_below;
}

void OpenElements::remove(Slot slot) {
  if (slot == top_) return pop();
  Entry& entry = entries_[slot];
  if (listener_ != nullptr) listener_->element_closing(entry.element);
  link_from_namesake_above(slot) = entry.namesake_below;
  entries_[entry.namesake_below].namesake_above = entry.namesake_above;
  entries_[entry.below].above = entry.above;
  entries_[entry.above].below = entry.below;
  closed_formatting_ |= entry.element.formatting_entry;
  entry.element.node = no_node;
}

// Shortcuts from further up stay true: a barrier only ever moves down, to a slot that the search
// comes to next.
Slot OpenElements::raise(Slot slot) noexcept {
  const Slot upper_slot = entries_[slot].above;
  Entry& lower = entries_[slot];
  Entry& upper = entries_[upper_slot];
  if (lower.element.type != upper.element.type) {
    link_from_namesake_above(slot) = upper_slot;
    link_from_namesake_above(upper_slot) = slot;
    entries_[lower.namesake_below].namesake_above = upper_slot;
    entries_[upper.namesake_below].namesake_above = slot;
    std::swap(lower.namesake_below, upper.namesake_below);
    std::swap(lower.namesake_above, upper.namesake_above);
  }
  std::swap(lower.element, upper.element);
  lower.shortcuts = upper.shortcuts = {};
  return upper_slot;
}

}  // namespace hornbeam::parser
