// Typed views of nodes. hornbeam/elements.inc lists every class, method and enumeration.
//
//     if (auto input = node.as<Input>()) {
//       InputType type = input->type().value_or(InputType::text);
//       std::optional<std::uint32_t> limit = input->max_length();
//       bool greyed_out = input->disabled() || input->aria("disabled") == "true";
//     }
//
// A view is a Node with more methods: two words, passed by value, valid as long as its Document.
// It stores nothing. A method finds its attribute and parses it when called, by the HTML standard's
// rules for numbers and keywords, so it sees every edit. It gives what the author wrote, and leaves
// defaults and clamping to the caller.
//
// A class is named after its tag, with "Element" added where the name is taken: `StyleElement`,
// `LinkElement`, `SectionElement`, `TableElement`. Four attributes hide a method of Node, which a
// conversion to Node brings back: `LinkElement::as`, `Meta::content`, `Textarea::wrap` and
// `Track::kind`.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "hornbeam/node.hpp"

namespace hornbeam {

/// Where a link or a form opens: `_blank`, `_self`, `_parent`, `_top`, or a name.
struct Target {
  enum class Kind : std::uint8_t { blank, self, parent, top, named };

  Kind kind = Kind::self;
  std::string_view text;  ///< The attribute as written; for `named`, the name.
};

/// The width or height of an `svg`. A bare number counts as `px`.
struct SvgLength {
  enum class Unit : std::uint8_t { auto_, px, percent, em, rem, other };

  Unit unit = Unit::auto_;
  double value = 0;       ///< 0 for `auto_` and `other`.
  std::string_view text;  ///< The attribute as written.
};

/// Suffixes and values, in source order: `data-user-id="7"` is `{"user-id", "7"}`.
using PrefixedAttributes = std::vector<std::pair<std::string_view, std::string_view>>;

namespace detail {
struct ViewMaker;
template <class Type>
Type read_attribute(Node element, std::string_view name);
std::optional<std::string_view> read_prefixed(Node element, std::string_view prefix,
                                              std::string_view suffix) noexcept;
PrefixedAttributes read_all_prefixed(Node element, std::string_view prefix);
}  // namespace detail

// Each enumeration, with `keyword(InputType::datetime_local)`, which gives "datetime-local".
#define HORNBEAM_ROW_KEYWORDS(Type, ...)          \
  enum class Type : std::uint8_t { __VA_ARGS__ }; \
  [[nodiscard]] std::string_view keyword(Type value) noexcept;

// Each class. `View::from(node)` is `node.as<View>()`.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define HORNBEAM_ROW_GROUP(View, Parent, ...)                          \
  class View : public Parent {                                         \
   public:                                                             \
    [[nodiscard]] static std::optional<View> from(Node node) noexcept; \
    __VA_ARGS__                                                        \
   protected:                                                          \
    friend struct detail::ViewMaker;                                   \
    explicit View(Node node) noexcept : Parent(node) {}                \
  };
// NOLINTEND(bugprone-macro-parentheses)
#define HORNBEAM_ROW_ELEMENT(View, tag_name, Parent, ...) \
  HORNBEAM_ROW_GROUP(View, Parent, __VA_ARGS__)
#define HORNBEAM_ROW_COMPUTED(Type, method) [[nodiscard]] Type method() const;
#define HORNBEAM_ROW_ATTRIBUTE(Type, method, name) \
  [[nodiscard]] Type method() const { return detail::read_attribute<Type>(*this, name); }
#define HORNBEAM_ROW_PREFIXED(method, prefix)                                           \
  [[nodiscard]] std::optional<std::string_view> method(std::string_view suffix) const { \
    return detail::read_prefixed(*this, prefix, suffix);                                \
  }                                                                                     \
  [[nodiscard]] PrefixedAttributes method##_attributes() const {                        \
    return detail::read_all_prefixed(*this, prefix);                                    \
  }

/// The views of nodes that are no elements. Each has its text in `data()`.
HORNBEAM_ROW_GROUP(Text, Node)
HORNBEAM_ROW_GROUP(Comment, Node)

#include "hornbeam/detail/element_rows.inc"

namespace detail {

struct ViewMaker {
  /// The caller has checked the node's type.
  template <class View>
  static View make(Node node) noexcept {
    return View(node);
  }
};

template <class... Functions>
struct Overloads : Functions... {
  using Functions::operator()...;
};

template <class Result, class View, class Visitor>
Result call_with_view(Node node, Visitor& visitor) {
  if constexpr (std::is_invocable_v<Visitor&, View> || !std::is_void_v<Result>) {
    return visitor(ViewMaker::make<View>(node));
  } else {
    static_assert(!std::is_invocable_v<Visitor&, Node>, "two overloads take the same view");
  }
}

template <class Result, class Visitor>
Result call_for_type(Node node, Visitor& visitor) {
  switch (node.tag()) {
#define HORNBEAM_ROW_ELEMENT(View, tag_name, ...) \
  case Tag::tag_name: return call_with_view<Result, hornbeam::View>(node, visitor);
#include "hornbeam/detail/element_rows.inc"
    default: break;
  }
  switch (node.kind()) {
    case NodeKind::element: return call_with_view<Result, Element>(node, visitor);
    case NodeKind::text: return call_with_view<Result, Text>(node, visitor);
    case NodeKind::comment: return call_with_view<Result, Comment>(node, visitor);
    default: return call_with_view<Result, Node>(node, visitor);
  }
}

}  // namespace detail

/// Calls the overload that fits the node's type most closely, and returns its result. For an `h2`
/// that is the one that takes `H2`, or else `Heading`, `Element` or `Node`.
///
///     visit(node,
///           [&](Button button) { add_button(button.text_content(), button.disabled()); },
///           [&](Heading heading) { add_title(heading.text_content(), heading.level()); },
///           [&](Text text) { add_label(text.data()); });
///
/// A node that fits none is passed over. Overloads that return a value must therefore include one
/// for `Node`, whose return type is the result's. One that takes `auto` fits every type exactly,
/// so it wins over `Heading` and `Element`. The visitor may also be a single object with an
/// `operator()` for each type; it is not copied. Children are not visited.
template <class Visitor>
decltype(auto) visit(Node node, Visitor&& visitor) {
  if constexpr (std::is_invocable_v<Visitor&, Node>) {
    return detail::call_for_type<std::invoke_result_t<Visitor&, Node>>(node, visitor);
  } else {
    return detail::call_for_type<void>(node, visitor);
  }
}

template <class First, class Second, class... More>
decltype(auto) visit(Node node, First first, Second second, More... more) {
  return hornbeam::visit(node, detail::Overloads<First, Second, More...>{
                                   std::move(first), std::move(second), std::move(more)...});
}

}  // namespace hornbeam
