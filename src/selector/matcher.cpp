#include "selector/matcher.hpp"

#include <algorithm>
#include <unordered_map>

#include "dom/namespaces.hpp"
#include "selector/values.hpp"

namespace hornbeam::selector {

using dom::Name;
using dom::no_node;

namespace {

bool is_among(css::AnPlusB formula, std::int64_t position) noexcept {
  const std::int64_t distance = position - formula.b;
  if (formula.a == 0) return distance == 0;
  return distance % formula.a == 0 && distance / formula.a >= 0;
}

}  // namespace

Matcher::Matcher(const dom::Storage& storage, const UserState& user, NodeId scope)
    : storage_(storage),
      nodes_(storage.nodes.data()),
      scope_(scope),
      quirks_(storage.quirks_mode == QuirksMode::quirks),
      user_may_do_anything_(user.may_do_anything) {
  note_user_state(State::hover, user.hovered, true);
  note_user_state(State::active, user.active, true);
  note_user_state(State::focus, user.focused, false);
  note_user_state(State::focus_within, user.focused, true);
}

inline NodeId Matcher::parent_element(NodeId id) noexcept {
  id = nodes_[id].parent;
  return nodes_[id].is_element() ? id : no_node;
}

inline NodeId Matcher::next_element(NodeId id) {
  static constexpr char question = 0;
  const auto step = [this](NodeId from) { return nodes_[from].next; };
  return first_along(&question, step(id), step,
                     [this](NodeId at) { return nodes_[at].is_element(); });
}

inline NodeId Matcher::previous_element(NodeId id) {
  static constexpr char question = 0;
  const auto step = [this](NodeId from) { return storage_.previous_sibling(from); };
  return first_along(&question, step(id), step,
                     [this](NodeId at) { return nodes_[at].is_element(); });
}

inline NodeId Matcher::first_element_child(NodeId id) {
  id = nodes_[id].first_child;
  return id == no_node || nodes_[id].is_element() ? id : next_element(id);
}

// Matching recurses on the selector, as deep as the parser's limit allows, and never on the tree.

bool Matcher::matches_path(const Compound& path, NodeId element) {
  for (const Compound* step = &path; element != no_node; step = step->next) {
    if (!matches_compound(*step, element)) return false;
    if (step->next == nullptr) return true;
    switch (step->relation) {
      case Relation::parent: element = parent_element(element); break;
      case Relation::previous_sibling: element = previous_element(element); break;
      case Relation::next_sibling: element = next_element(element); break;
      case Relation::ancestor: return search_along<&Matcher::parent_element>(*step->next, element);
      case Relation::earlier_sibling:
        return search_along<&Matcher::previous_element>(*step->next, element);
      case Relation::later_sibling:
        return search_along<&Matcher::next_element>(*step->next, element);
      case Relation::child: return search_children(*step->next, element);
      case Relation::descendant: return search_descendants(*step->next, element);
    }
  }
  return false;
}

inline bool Matcher::matches_compound(const Compound& compound, NodeId element) {
  if (!compound.tag.text.empty() &&
      !compound.tag.matches(nodes_[element].type.name(), storage_.names)) {
    return false;
  }
  return compound.simples.empty() || once_if_overdrawn(&compound.simples, element, [&] {
           charge_for_attributes(element);
           for (const Simple& simple : compound.simples) {
             if (!matches_simple(simple, element)) return false;
           }
           return true;
         });
}

bool Matcher::matches_simple(const Simple& simple, NodeId element) {
  using enum Simple::Kind;
  switch (simple.kind) {
    case id: {
      const auto value = storage_.attribute(element, Name::id);
      return value && same_text(*value, simple.text, quirks_);
    }
    case class_name: {
      const std::string_view classes = storage_.attribute(element, Name::class_).value_or("");
      charge_for_text(classes);
      return has_word(classes, simple.text, quirks_);
    }
    case attribute: return matches_attribute(*simple.attribute, element);
    case in_namespace: return nodes_[element].type.ns() == simple.ns;
    case state: return matches_state(simple.state, element);
    case position: return matches_position(*simple.position, element);
    case any_of: return matches_list_once(*simple.list, element);
    case none_of: {
      is_negated_ = !is_negated_;
      const bool matches_one = matches_list_once(*simple.list, element);
      is_negated_ = !is_negated_;
      return !matches_one;
    }
    case language: return matches_language(simple, element);
    case contains: return contains_text(simple, element);
  }
  return false;
}

bool Matcher::matches_attribute(const AttributeTest& test, NodeId element) {
  const Namespace owner = storage_.nodes[element].type.ns();
  const bool any_case =
      test.value_case == AttributeTest::Case::insensitive ||
      (test.value_case == AttributeTest::Case::insensitive_in_html && owner == Namespace::html);
  for (const dom::AttributeRecord& attribute : storage_.attributes(element)) {
    const std::string_view uri = dom::attribute_namespace(attribute.name, owner);
    const bool is_named = uri.empty()
                              ? test.name.matches(attribute.name, storage_.names)
                              : dom::local_part(storage_.names[attribute.name]) == test.name.text;
    if (!is_named || !(test.any_namespace || uri == test.namespace_uri)) continue;
    const std::string_view value = storage_.strings[attribute.value];
    charge_for_text(value);
    if (matches_value(test.op, value, test.value, any_case)) return true;
  }
  return false;
}

// Nested rules can name one list exponentially often, and every child can ask about its parent.
bool Matcher::matches_list_once(const List& list, NodeId element) {
  if (list.empty() || spend_step()) return matches_any(list, element);
  if (const auto known = memo_.fact(list.data(), element)) return *known;
  return memo_.set_fact(list.data(), element, matches_any(list, element));
}

// A note on an element says whether it, or one further along, matches.
template <auto step>
bool Matcher::search_along(const Compound& wanted, NodeId from) {
  NodeId id = (this->*step)(from);
  for (; id != no_node && spend_step(); id = (this->*step)(id)) {
    if (matches_path(wanted, id)) return true;
  }
  const NodeId first = id;
  bool found = false;
  for (; id != no_node; id = (this->*step)(id)) {
    if (const auto known = memo_.fact(&wanted, id)) {
      found = *known;
      break;
    }
    if (matches_path(wanted, id)) {
      found = memo_.set_fact(&wanted, id, true);
      break;
    }
  }
  for (NodeId passed = first; passed != id; passed = (this->*step)(passed)) {
    memo_.set_fact(&wanted, passed, found);
  }
  return found;
}

bool Matcher::search_children(const Compound& wanted, NodeId parent) {
  for (NodeId id = first_element_child(parent); id != no_node; id = next_element(id)) {
    --plain_steps_;
    if (matches_path(wanted, id)) return true;
  }
  return false;
}

// A note on an element says whether any of its descendants matches.
bool Matcher::search_descendants(const Compound& wanted, NodeId top) {
  const auto found_below = [&](NodeId id) {
    if (plain_steps_ > 0) return true;
    for (; id != top; id = nodes_[id].parent) memo_.set_fact(&wanted, id, true);
    return memo_.set_fact(&wanted, top, true);
  };
  for (NodeId id = top;;) {
    NodeId next = first_element_child(id);
    if (!spend_step() && next != no_node) {
      const auto known = memo_.fact(&wanted, id);
      if (known == true) return found_below(id);
      if (known == false) next = no_node;
    }
    while (next == no_node) {
      if (id == top) return false;
      next = next_element(id);
      if (next != no_node) break;
      id = nodes_[id].parent;
      if (plain_steps_ <= 0) memo_.set_fact(&wanted, id, false);
    }
    id = next;
    if (matches_path(wanted, id)) return found_below(nodes_[id].parent);
  }
}

bool Matcher::matches_position(const PositionTest& test, NodeId element) {
  if (!test.among.empty() && !matches_list_once(test.among, element)) return false;
  const std::optional<std::int64_t> counted = count_position(test, element);
  return is_among(test.formula, counted ? *counted : look_up_position(test, element));
}

// Stops early at a position past all that match, and gives up if the plain steps run out.
std::optional<std::int64_t> Matcher::count_position(const PositionTest& test, NodeId element) {
  const dom::NodeType type = nodes_[element].type.without_flags();
  const std::int64_t highest = test.formula.a > 0 ? INT64_MAX : test.formula.b;
  std::int64_t position = 1;
  for (NodeId id = element; position <= highest;) {
    id = test.from_end ? next_element(id) : previous_element(id);
    if (id == no_node) break;
    if (!spend_step()) return std::nullopt;
    position += static_cast<int>((!test.of_type || nodes_[id].type.without_flags() == type) &&
                                 (test.among.empty() || matches_list_once(test.among, id)));
  }
  return position;
}

std::int64_t Matcher::look_up_position(const PositionTest& test, NodeId element) {
  // All tests without a list of their own share four numberings.
  static constexpr char numberings[2][2] = {};
  const void* question = &test;
  if (test.among.empty()) question = &numberings[test.of_type ? 1 : 0][test.from_end ? 1 : 0];
  if (memo_.number(question, element) == 0) number_children(test, question, nodes_[element].parent);
  return static_cast<std::int64_t>(memo_.number(question, element));
}

void Matcher::number_children(const PositionTest& test, const void* question, NodeId parent) {
  std::unordered_map<std::uint32_t, std::uint32_t> count_of_type;
  std::uint32_t count = 0;
  for (NodeId id = test.from_end ? storage_.last_child(parent) : nodes_[parent].first_child;
       id != no_node; id = test.from_end ? storage_.previous_sibling(id) : nodes_[id].next) {
    if (!nodes_[id].is_element()) continue;
    if (!test.among.empty() && !matches_list_once(test.among, id)) continue;
    memo_.set_bits(question, id,
                   ++(test.of_type ? count_of_type[nodes_[id].type.without_flags().bits] : count));
  }
}

}  // namespace hornbeam::selector
