// Parsed selectors: plain data in an arena, tied to no document.
// https://drafts.csswg.org/selectors/#structure
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>

#include "css/an_plus_b.hpp"
#include "dom/name_test.hpp"
#include "hornbeam/selector.hpp"

namespace hornbeam::selector {

struct Complex;
using List = std::span<const Complex>;

using dom::NameTest;

/// https://drafts.csswg.org/selectors/#attribute-selectors
struct AttributeTest {
  enum class Operator : std::uint8_t { exists, equals, word, dash, prefix, suffix, substring };
  enum class Case : std::uint8_t { sensitive, insensitive, insensitive_in_html };

  NameTest name;
  std::string_view value;
  Operator op = Operator::exists;
  Case value_case = Case::sensitive;
  bool any_namespace = false;
  std::string_view namespace_uri;
};

/// A test of an element's place among its siblings, from `:first-child` to `:nth-child(2n of S)`.
struct PositionTest {
  css::AnPlusB formula{};
  bool from_end = false;
  bool of_type = false;
  List among{};  ///< Only these siblings count, if it is not empty.
};

/// The pseudo-classes that take no argument.
enum class State : std::uint8_t {
  never,  ///< Such as `:host`; also every pseudo-element.
  root,
  scope,
  empty,
  only_child,
  only_of_type,
  link,
  defined,
  ltr,
  rtl,
  read_only,
  read_write,
  enabled,
  disabled,
  default_choice,
  required,
  optional,
  // A user can change these.
  hover,
  active,
  focus,
  focus_within,
  visited,
  transient,  ///< What else no page has when it loads, such as `:target`.
  open,
  checked,
  indeterminate,
  placeholder_shown,
  valid,
  invalid,
  in_range,
  out_of_range,
};

constexpr bool user_can_change(State state) noexcept { return state >= State::hover; }

/// A simple selector other than a type selector.
struct Simple {
  enum class Kind : std::uint8_t {
    id,
    class_name,
    attribute,
    in_namespace,
    // These may look at other nodes.
    state,
    position,
    any_of,  ///< `:is`, `:where`, `&`, and `:has`, whose relations lead forward.
    none_of,
    language,
    contains,
  };

  Kind kind = Kind::state;
  State state = State::never;
  Namespace ns = Namespace::html;
  std::string_view text{};  ///< The id, class, contained text, or language ranges and commas.
  union {
    const AttributeTest* attribute = nullptr;
    const PositionTest* position;
    const List* list;
  };
};

/// Where to look for the next element, seen from the one that was just matched.
enum class Relation : std::uint8_t {
  parent,
  ancestor,
  previous_sibling,
  earlier_sibling,
  child,
  descendant,
  next_sibling,
  later_sibling,
};

/// A compound selector, and the rest of the path that starts at it. A path starts at the subject:
/// `ul > li a` is `a`, ancestor `li`, parent `ul`; in `:has(> a)` it is anything, child `a`.
struct Compound {
  NameTest tag;
  std::span<const Simple> simples;
  const Compound* next = nullptr;
  Relation relation = Relation::ancestor;  ///< Leads to `next`.
  std::uint32_t end = 0;                   ///< Byte offset in the source.
};

struct Complex {
  const Compound* subject = nullptr;
  Specificity specificity{};
  bool has_pseudo_element = false;  ///< Then it matches nothing.
  bool depends_on_user_action = false;
  std::uint32_t searches = 0;  ///< How many descendant and `~` combinators lie within each other.
  std::uint32_t begin = 0;     ///< Byte offsets in the source.
  std::uint32_t end = 0;
};

inline Specificity highest_specificity(List list) noexcept {
  Specificity highest;
  for (const Complex& complex : list) highest = std::max(highest, complex.specificity);
  return highest;
}

/// Something that an element must have to match. Names are in lower case; ids and classes are as
/// written, and match in any ASCII case in quirks mode.
struct Key {
  enum class Kind : std::uint8_t { none, id, class_name, attribute, tag };

  Kind kind = Kind::none;
  std::string_view text;
};

/// Calls `visit(Key)` for the tag, ids, classes and attribute names that `compound` asks for.
template <class Visit>
void for_each_key(const Compound& compound, Visit&& visit) {
  if (!compound.tag.text.empty()) visit(Key{Key::Kind::tag, compound.tag.text});
  for (const Simple& simple : compound.simples) {
    if (simple.kind == Simple::Kind::id) visit(Key{Key::Kind::id, simple.text});
    if (simple.kind == Simple::Kind::class_name) visit(Key{Key::Kind::class_name, simple.text});
    if (simple.kind == Simple::Kind::attribute && !simple.attribute->any_namespace &&
        simple.attribute->namespace_uri.empty()) {
      visit(Key{Key::Kind::attribute, simple.attribute->name.text});
    }
  }
}

/// The key that the fewest elements are likely to have.
inline Key rarest_key(const Compound& compound) {
  Key rarest;
  for_each_key(compound, [&](Key key) {
    if (rarest.kind == Key::Kind::none || key.kind < rarest.kind) rarest = key;
  });
  return rarest;
}

/// Calls `visit(Key)` for each key that some ancestor of a match must have.
template <class Visit>
void for_each_ancestor_key(const Complex& complex, Visit&& visit) {
  for (const Compound* step = complex.subject; step->next != nullptr; step = step->next) {
    if (step->relation == Relation::parent || step->relation == Relation::ancestor) {
      for_each_key(*step->next, visit);
    }
  }
}

}  // namespace hornbeam::selector
