// Axes and node tests. https://www.w3.org/TR/1999/REC-xpath-19991116/#axes
#pragma once

#include <cstddef>
#include <span>
#include <utility>

#include "dom/attribute_sieve.hpp"
#include "dom/namespaces.hpp"
#include "dom/type_scan.hpp"
#include "xpath/syntax.hpp"
#include "xpath/tree.hpp"

namespace hornbeam::xpath {

/// A node test in the names of one document.
/// https://html.spec.whatwg.org/multipage/infrastructure.html#interactions-with-xpath-and-xslt
class BoundTest {
 public:
  BoundTest(const NodeTest& test, const dom::NameTable& names);

  /// The test of nodes other than attributes.
  [[nodiscard]] dom::TypeFilter filter() const noexcept { return filter_; }

  /// The one attribute name that passes on every element, or `Name::none`.
  [[nodiscard]] dom::Name attribute_name() const noexcept {
    return in_html_ == in_foreign_ ? in_html_ : dom::Name::none;
  }

  [[nodiscard]] bool passes(const dom::AttributeRecord& attribute, Namespace owner) const noexcept {
    if (is_named_) return attribute.name == (owner == Namespace::html ? in_html_ : in_foreign_);
    if (!takes_attributes_) return false;
    const std::string_view uri = dom::attribute_namespace(attribute.name, owner);
    return uri_.empty() ? uri != dom::xmlns_namespace : uri == uri_;
  }
  [[nodiscard]] bool passes(const Tree& tree, Item item) const noexcept {
    const dom::NodeType type = tree.storage().nodes[item.node].type;
    return item.is_attribute() ? passes(tree.attribute(item), type.ns()) : filter_.passes(type);
  }

 private:
  void bind_element(const NodeTest& test, const dom::NameTable& names);
  void bind_attribute(const NodeTest& test, const dom::NameTable& names);

  dom::TypeFilter filter_;
  bool takes_attributes_ = false;
  bool is_named_ = false;
  dom::Name in_html_ = dom::Name::none;
  dom::Name in_foreign_ = dom::Name::none;
  std::string_view uri_;
};

/// Goes along an axis from one item, nearest first.
class AxisWalk {
 public:
  AxisWalk(const dom::Storage& storage, Axis axis, Item origin) noexcept
      : storage_(storage), axis_(axis), origin_(origin), item_(first()) {}

  /// No item at the end.
  [[nodiscard]] Item item() const noexcept { return item_; }

  /// How many nodes it has gone past since the last call, without their being on the axis.
  std::ptrdiff_t take_detours() noexcept { return std::exchange(detours_, 0); }

  void advance() noexcept {
    const dom::NodeRecord& node = storage_.nodes[item_.node];
    switch (axis_) {
      case Axis::attribute: item_ = attribute_after(item_); break;
      case Axis::child:
      case Axis::following_sibling: item_ = {node.next}; break;
      case Axis::preceding_sibling: item_ = {storage_.previous_sibling(item_.node)}; break;
      case Axis::ancestor:
      case Axis::ancestor_or_self: item_ = parent_of(item_); break;
      case Axis::descendant:
      case Axis::descendant_or_self:
        item_ = {item_.is_attribute() ? no_node : storage_.following(item_.node, origin_.node)};
        break;
      case Axis::following: item_ = {following(item_.node)}; break;
      case Axis::preceding: item_ = {preceding(item_.node)}; break;
      default: item_ = {};
    }
  }

 private:
  Item first() noexcept {
    const dom::NodeRecord& node =
        origin_.is_attribute() ? detail::null_record : storage_.nodes[origin_.node];
    switch (axis_) {
      case Axis::attribute: return node.is_element() ? attribute_after(origin_) : Item();
      case Axis::child:
      case Axis::descendant: return {node.first_child};
      case Axis::parent:
      case Axis::ancestor: return parent_of(origin_);
      case Axis::following_sibling: return {node.next};
      case Axis::preceding_sibling:
        return {origin_.is_attribute() ? no_node : storage_.previous_sibling(origin_.node)};
      case Axis::following:
        return {origin_.is_attribute() ? following(origin_.node) : following_subtree(origin_.node)};
      case Axis::preceding: return {preceding(origin_.node)};
      case Axis::namespace_nodes: return {};
      default: return origin_;
    }
  }

  [[nodiscard]] Item parent_of(Item item) const noexcept {
    return {item.is_attribute() ? item.node : storage_.nodes[item.node].parent};
  }
  [[nodiscard]] Item attribute_after(Item item) const noexcept {
    const bool has_more = item.attribute < storage_.nodes[item.node].payload.size;
    return has_more ? Item{item.node, item.attribute + 1} : Item();
  }
  NodeId following(NodeId id) noexcept {
    const NodeId child = storage_.nodes[id].first_child;
    return child != no_node ? child : following_subtree(id);
  }
  NodeId following_subtree(NodeId id) noexcept {
    for (; id != no_node && storage_.nodes[id].next == no_node; ++detours_)
      id = storage_.nodes[id].parent;
    return storage_.nodes[id].next;
  }
  NodeId preceding(NodeId id) noexcept;

  const dom::Storage& storage_;
  Axis axis_;
  Item origin_;  // On the preceding axis it climbs: its parent is the next ancestor to skip.
  std::ptrdiff_t detours_ = 0;
  Item item_;
};

/// The union of an axis from all of `origins`, in time linear in the nodes that it holds. It may
/// leave out elements that `sieve` would.
NodeSet gather(Tree& tree, Axis axis, const BoundTest& test, const dom::AttributeSieve& sieve,
               std::span<const Item> origins);

}  // namespace hornbeam::xpath
