// https://html.spec.whatwg.org/multipage/semantics-other.html#pseudo-classes
#include "dom/attribute_values.hpp"
#include "selector/form_controls.hpp"
#include "selector/form_states.hpp"
#include "selector/matcher.hpp"

namespace hornbeam::selector {

using dom::Name;
using dom::no_node;

namespace {

const void* question_of(State state) noexcept {
  static constexpr char questions[UINT8_MAX + 1] = {};
  return &questions[static_cast<std::uint8_t>(state)];
}

bool is_link(const dom::Storage& storage, NodeId element) noexcept {
  const dom::NodeRecord& node = storage.nodes[element];
  if (node.is(Name::a, Namespace::svg)) {
    return storage.attribute(element, Name::href) || storage.attribute(element, Name::xlink_href);
  }
  // Chromium counts an image map too.
  if (node.is(Name::img))
    return storage.attribute(element, storage.names.find("usemap")).has_value();
  return (node.is(Name::a) || node.is(Name::area)) && storage.attribute(element, Name::href);
}

// No script ever defines a custom element.
bool is_defined(const dom::Storage& storage, NodeId element) noexcept {
  const Name name = storage.nodes[element].html_name();
  if (name == Name::none) return true;
  const std::string_view text = storage.names[name];
  return text.find('-') == std::string_view::npos &&
         !storage.attribute(element, storage.names.find("is"));
}

// https://html.spec.whatwg.org/multipage/interaction.html#attr-contenteditable
std::optional<bool> content_editable(const dom::Storage& storage, NodeId element) noexcept {
  const auto value = storage.attribute(element, Name::contenteditable);
  if (!value || storage.nodes[element].type.ns() != Namespace::html) return std::nullopt;
  return value->empty() ? true : dom::parse_true_or_false(*value, "contenteditable");
}

}  // namespace

bool Matcher::matches_state(State state, NodeId element) {
  const dom::NodeRecord& node = nodes_[element];
  if (user_may_do_anything_ && user_can_change(state)) [[unlikely]] {
    return !is_negated_ && can_have_state(state, element);
  }
  switch (state) {
    case State::never:
    case State::visited:
    case State::transient: return false;
    case State::scope:
      return nodes_[scope_].is_element() ? element == scope_ : matches_state(State::root, element);
    case State::root: return nodes_[node.parent].kind() == NodeKind::document;
    case State::empty: return is_empty(element);
    case State::only_child:
    case State::only_of_type: {
      const bool of_type = state == State::only_of_type;
      return matches_position({.formula = {0, 1}, .of_type = of_type}, element) &&
             matches_position({.formula = {0, 1}, .from_end = true, .of_type = of_type}, element);
    }
    case State::hover:
    case State::active:
    case State::focus:
    case State::focus_within: return memo_.fact(question_of(state), element).has_value();
    case State::link: return is_link(storage_, element);
    case State::defined: return is_defined(storage_, element);
    case State::open:
      return can_have_state(state, element) && storage_.attribute(element, Name::open);
    case State::ltr: return !is_right_to_left(element);
    case State::rtl: return is_right_to_left(element);
    case State::read_only: return node.type.ns() == Namespace::html && !is_read_write(element);
    case State::read_write: return node.type.ns() == Namespace::html && is_read_write(element);
    default: return has_form_state(state, element);
  }
}

bool Matcher::can_have_state(State state, NodeId element) const noexcept {
  const dom::NodeRecord& node = nodes_[element];
  if (state == State::visited) return is_link(storage_, element);
  if (state == State::open) return node.is(Name::details) || node.is(Name::dialog);
  return state <= State::transient || is_form_part(node);
}

bool Matcher::is_empty(NodeId element) {
  const auto next = [this](NodeId id) { return nodes_[id].next; };
  const auto is_content = [this](NodeId id) {
    return nodes_[id].is_element() || (nodes_[id].is_text() && nodes_[id].payload.size != 0);
  };
  return first_along(question_of(State::empty), nodes_[element].first_child, next, is_content) ==
         no_node;
}

bool Matcher::has_form_state(State state, NodeId element) {
  if (!is_form_part(nodes_[element])) return false;
  if (form_states_ == nullptr) form_states_ = &storage_.index<FormStates>();
  return form_states_->has(element, state);
}

bool Matcher::is_read_write(NodeId element) {
  if (nodes_[element].is(Name::input) || nodes_[element].is(Name::textarea)) {
    return has_form_state(State::read_write, element);
  }
  static constexpr Test decides = [](const dom::Storage& storage, NodeId id) {
    return storage.nodes[id].type.ns() != Namespace::html ||
           content_editable(storage, id).has_value();
  };
  const NodeId decider = nearest(decides, element);
  return once_if_overdrawn(question_of(State::read_write), decider, [&] {
    charge_for_attributes(decider);
    return content_editable(storage_, decider) == true;
  });
}

void Matcher::note_user_state(State state, const std::vector<NodeId>& nodes, bool with_ancestors) {
  for (NodeId id : nodes) {
    while (id != no_node && !memo_.fact(question_of(state), id).has_value()) {
      memo_.set_fact(question_of(state), id, true);
      if (with_ancestors) id = nodes_[id].parent;
    }
  }
}

NodeId Matcher::nearest(const Test& test, NodeId element) {
  const auto up = [&](NodeId id) { return nodes_[id].parent; };
  const auto accept = [&](NodeId id) {
    if (!nodes_[id].is_element()) return false;
    charge_for_attributes(id);
    return test(storage_, id);
  };
  for (; element != no_node && spend_step(); element = up(element)) {
    if (accept(element)) return element;
  }
  return element != no_node ? memo_.find_along(&test, element, up, accept) : no_node;
}

}  // namespace hornbeam::selector
