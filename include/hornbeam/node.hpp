#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <vector>

#include "hornbeam/detail/tree.hpp"
#include "hornbeam/diagnostic.hpp"
#include "hornbeam/node_kind.hpp"
#include "hornbeam/tag.hpp"

namespace hornbeam {

class AttributeRange;
class Selector;
class XPath;
class XPathResult;
template <class Step>
class NodeRange;

namespace detail {
struct Access;
struct ToNextSibling;
struct ToNextElement;
struct ToParent;
struct ToFollowing;
}  // namespace detail

/// A handle to a node of a `Document`: two words, passed by value.
///
/// It lasts as long as its Document, through moves of the Document and removal of the node, and so
/// does every `string_view` that it gives. Like a pointer it is shallow-const. A null Node is
/// false and reads as empty, so calls chain without checks:
///
///     page.query_selector("nav").first_element_child().get_attribute("href")
class Node {
 public:
  Node() = default;

  explicit operator bool() const noexcept { return id_ != detail::no_node; }
  friend bool operator==(Node a, Node b) noexcept {
    return a.id_ == b.id_ && (a.tree_ == b.tree_ || !a);
  }

  // What it is.

  [[nodiscard]] NodeKind kind() const noexcept { return record().kind(); }
  [[nodiscard]] bool is_element() const noexcept { return record().is_element(); }
  [[nodiscard]] bool is_text() const noexcept { return record().is_text(); }
  /// The element's type, to switch on. SVG's `a` or `title` is not HTML's, so it is `unknown`.
  [[nodiscard]] Tag tag() const noexcept;
  /// An element's name: lower case for HTML, `linearGradient` for SVG. Empty for other nodes.
  [[nodiscard]] std::string_view tag_name() const noexcept;
  /// `html` for a node that is no element.
  [[nodiscard]] Namespace ns() const noexcept { return record().type.ns(); }
  /// An element's tag name, a doctype's name, an instruction's target, or else "#text",
  /// "#comment", "#document" or "#document-fragment".
  [[nodiscard]] std::string_view node_name() const noexcept;
  /// The decoded content of a text, comment or processing instruction. Empty for other nodes.
  [[nodiscard]] std::string_view data() const noexcept;
  /// A doctype's identifiers. Empty if missing, and for other nodes.
  [[nodiscard]] std::string_view public_id() const noexcept;
  [[nodiscard]] std::string_view system_id() const noexcept;
  /// Where the node starts in the source; false for an implied, cloned or created node. The first
  /// call on a document indexes its lines, and later ones take constant time.
  [[nodiscard]] Position position() const;
  /// A typed view of this element, such as `as<Input>()`, or `nullopt` for any other node.
  template <class Element>
  [[nodiscard]] std::optional<Element> as() const noexcept {
    return Element::from(*this);
  }

  // Its neighbours. Each is a null Node if there is none.

  [[nodiscard]] Node parent() const noexcept { return at(record().parent); }
  [[nodiscard]] Node first_child() const noexcept { return at(record().first_child); }
  [[nodiscard]] Node last_child() const noexcept { return at(first_child().record().previous); }
  [[nodiscard]] Node next_sibling() const noexcept { return at(record().next); }
  [[nodiscard]] Node previous_sibling() const noexcept {
    return *this ? at(tree_->previous_sibling(id_)) : Node();
  }
  [[nodiscard]] Node parent_element() const noexcept {
    return parent().is_element() ? parent() : Node();
  }
  [[nodiscard]] Node first_element_child() const noexcept { return first_child().skip_forward(); }
  [[nodiscard]] Node last_element_child() const noexcept { return last_child().skip_backward(); }
  [[nodiscard]] Node next_element_sibling() const noexcept { return next_sibling().skip_forward(); }
  [[nodiscard]] Node previous_element_sibling() const noexcept {
    return previous_sibling().skip_backward();
  }
  /// The fragment that holds a `template`'s contents. As in a browser they are not its children,
  /// so walks and queries do not enter them. Null in the UI dialect, where they are children.
  [[nodiscard]] Node content() const noexcept;

  // Lazy forward ranges of Node. To move or remove nodes while looping, loop over a copy or over
  // the result of a query.

  /// The child elements.
  [[nodiscard]] NodeRange<detail::ToNextElement> children() const noexcept;
  /// The children of every kind.
  [[nodiscard]] NodeRange<detail::ToNextSibling> child_nodes() const noexcept;
  /// The nodes of every kind below this one, in document order.
  [[nodiscard]] NodeRange<detail::ToFollowing> descendants() const noexcept;
  /// The parent, its parent, and so on up to and including the root.
  [[nodiscard]] NodeRange<detail::ToParent> ancestors() const noexcept;

  // Attributes.

  /// In source order. Empty if this is not an element.
  [[nodiscard]] AttributeRange attributes() const noexcept;
  /// The value of the attribute `name` (any ASCII case on HTML elements), with references decoded.
  ///
  /// Gives `nullopt` if the attribute is missing or this is not an element, and "" for a bare
  /// attribute such as `disabled`. Linear in the element's attribute count; never allocates.
  [[nodiscard]] std::optional<std::string_view> get_attribute(std::string_view name) const noexcept;
  [[nodiscard]] bool has_attribute(std::string_view name) const noexcept {
    return get_attribute(name).has_value();
  }
  /// Whether `name` is one of the words of the `class` attribute.
  [[nodiscard]] bool has_class(std::string_view name) const noexcept;

  // Text and markup.

  /// All the text below this node run together, scripts and styles included; or its `data()`.
  [[nodiscard]] std::string text_content() const;
  /// The text as a reader sees it: blocks break lines, white space collapses, scripts are left out.
  [[nodiscard]] std::string inner_text() const;
  /// The standard's serialization of the node (`outerHTML`), and of what it holds (`innerHTML`).
  [[nodiscard]] std::string to_html() const;
  [[nodiscard]] std::string inner_html() const;

  // Queries. A string converts to a Selector or an XPath, or throws `SyntaxError`.

  /// The first descendant that matches, or a null Node.
  [[nodiscard]] Node query_selector(const Selector& selector) const;
  /// The descendants that match, in document order, each once.
  [[nodiscard]] std::vector<Node> query_selector_all(const Selector& selector) const;
  [[nodiscard]] bool matches(const Selector& selector) const;
  /// This element or its nearest ancestor that matches, or a null Node.
  [[nodiscard]] Node closest(const Selector& selector) const;
  /// Evaluates an XPath 1.0 expression with this node as its context.
  [[nodiscard]] XPathResult xpath(const XPath& expression) const;

  // Edits. An impossible one, or one on a null Node, throws `EditError` and changes nothing.
  //
  // A node that is inserted leaves its old place, and a fragment gives up its children. A node of
  // another document is copied. Each insertion returns the node that it inserted.

  // NOLINTBEGIN(modernize-use-nodiscard)
  Node append(Node child) const;
  Node prepend(Node child) const;
  Node before(Node sibling) const;
  Node after(Node sibling) const;
  Node replace_with(Node replacement) const;
  /// Puts `wrapper` in this node's place, and this node last in it.
  Node wrap(Node wrapper) const;
  // NOLINTEND(modernize-use-nodiscard)
  /// Detaches the node, which stays readable and can be inserted again.
  void remove() const;
  /// Replaces the element with its children.
  void unwrap() const;
  /// A detached copy of the node and all below it.
  [[nodiscard]] Node clone() const;
  void set_attribute(std::string_view name, std::string_view value) const;
  void remove_attribute(std::string_view name) const;
  void add_class(std::string_view name) const;
  void remove_class(std::string_view name) const;
  /// Replaces the children with one text node, or sets the node's `data()`.
  void set_text(std::string_view text) const;
  /// Replaces the children with `html`, parsed as a fragment in this element's context.
  void set_inner_html(std::string_view html) const;

 private:
  friend struct detail::Access;
  friend struct detail::ToFollowing;
  friend struct std::hash<Node>;

  Node(detail::Tree* tree, detail::NodeId id) noexcept : tree_(tree), id_(id) {}

  [[nodiscard]] Node at(detail::NodeId id) const noexcept { return {tree_, id}; }
  [[nodiscard]] const detail::NodeRecord& record() const noexcept {
    return *this ? tree_->nodes[id_] : detail::null_record;
  }
  [[nodiscard]] Node skip_forward() const noexcept {
    Node node = *this;
    while (node && !node.is_element()) node = node.next_sibling();
    return node;
  }
  [[nodiscard]] Node skip_backward() const noexcept {
    Node node = *this;
    while (node && !node.is_element()) node = node.previous_sibling();
    return node;
  }

  detail::Tree* tree_ = nullptr;
  detail::NodeId id_ = detail::no_node;
};

}  // namespace hornbeam

template <>
struct std::hash<hornbeam::Node> {
  std::size_t operator()(hornbeam::Node node) const noexcept {
    return node ? std::hash<void*>()(node.tree_) * 31 + node.id_ : 0;
  }
};

// The ranges need Node complete, and Node's users need the ranges.
#include "hornbeam/detail/node_ranges.hpp"
