// Not part of the API; it is here so that Node can walk the tree inline.
#pragma once

#include <cstdint>

#include "hornbeam/detail/buffer.hpp"
#include "hornbeam/node_kind.hpp"

namespace hornbeam::dom {
enum class Name : std::uint32_t;
}

namespace hornbeam::detail {

/// An index into a document's nodes. Record 0 is the null node, whose links are all 0.
using NodeId = std::uint32_t;
inline constexpr NodeId no_node = 0;

/// The source offset of what the source does not spell out.
inline constexpr std::uint32_t no_offset = UINT32_MAX;

/// A run of bytes in the document's strings, or of records in its attributes.
struct Span {
  std::uint32_t start = 0;
  std::uint32_t size = 0;
};

/// Kind, namespace, flags and name in one word, so that one comparison tests them all.
struct NodeType {
  /// The node lies in a template's contents. Kept up only while `Tree::in_order` holds.
  static constexpr std::uint32_t inert = 1U << 5;
  /// The payload is this node's alone, with room up to the next power of two.
  static constexpr std::uint32_t owns_payload = 1U << 6;
  /// An edit changed this node or its list of children.
  static constexpr std::uint32_t edited = 1U << 7;
  static constexpr std::uint32_t flags = inert | owns_payload | edited;

  std::uint32_t bits = 0;

  static constexpr NodeType of(NodeKind kind, dom::Name name = {},
                               Namespace ns = Namespace::html) noexcept {
    return {static_cast<std::uint32_t>(kind) | static_cast<std::uint32_t>(ns) << 3 |
            static_cast<std::uint32_t>(name) << 8};
  }
  static constexpr NodeType element(dom::Name name, Namespace ns = Namespace::html) noexcept {
    return of(NodeKind::element, name, ns);
  }

  [[nodiscard]] constexpr NodeKind kind() const noexcept { return NodeKind(bits & 7); }
  [[nodiscard]] constexpr Namespace ns() const noexcept { return Namespace(bits >> 3 & 3); }
  /// An element's local name or a processing instruction's target.
  [[nodiscard]] constexpr dom::Name name() const noexcept { return dom::Name(bits >> 8); }
  [[nodiscard]] constexpr bool has(std::uint32_t flag) const noexcept { return (bits & flag) != 0; }
  [[nodiscard]] constexpr NodeType without_flags() const noexcept { return {bits & ~flags}; }

  friend constexpr bool operator==(NodeType, NodeType) = default;
};

struct NodeRecord {
  NodeId parent = no_node;
  NodeId first_child = no_node;
  NodeId next = no_node;
  NodeId previous = no_node;  ///< Cyclic: the first child's is the last child.
  NodeType type;
  Span payload;  ///< The attributes of an element or doctype, or else the node's data.
  std::uint32_t offset = no_offset;

  [[nodiscard]] constexpr NodeKind kind() const noexcept { return type.kind(); }
  [[nodiscard]] constexpr bool is_element() const noexcept { return kind() == NodeKind::element; }
  [[nodiscard]] constexpr bool is_text() const noexcept { return kind() == NodeKind::text; }
  [[nodiscard]] constexpr bool is(dom::Name name, Namespace ns = Namespace::html) const noexcept {
    return type.without_flags() == NodeType::element(name, ns);
  }
  /// The name of an element in the HTML namespace, to switch on; `Name::none` for any other node.
  [[nodiscard]] constexpr dom::Name html_name() const noexcept {
    return is_element() && type.ns() == Namespace::html ? type.name() : dom::Name{};
  }
};
static_assert(sizeof(NodeRecord) == 32);

inline constexpr NodeRecord null_record;

/// The nodes of a document and the links between them.
struct Tree {
  Buffer<NodeRecord> nodes;
  /// Index order is document order and no node is detached, so a subtree is a run of records.
  /// A template's contents follow it there, flagged `inert`.
  bool in_order = true;

  [[nodiscard]] NodeId last_child(NodeId id) const noexcept {
    return nodes[nodes[id].first_child].previous;
  }
  [[nodiscard]] NodeId previous_sibling(NodeId id) const noexcept {
    const NodeId previous = nodes[id].previous;
    return nodes[previous].next == id ? previous : no_node;
  }
  /// The first node after `id` and its descendants in document order, within `scope`.
  [[nodiscard]] NodeId following_subtree(NodeId id, NodeId scope) const noexcept {
    for (; id != scope && id != no_node; id = nodes[id].parent) {
      if (nodes[id].next != no_node) return nodes[id].next;
    }
    return no_node;
  }
  /// The node after `id` in document order, within `scope`.
  [[nodiscard]] NodeId following(NodeId id, NodeId scope) const noexcept {
    const NodeId child = nodes[id].first_child;
    return child != no_node ? child : following_subtree(id, scope);
  }
  /// One past the last record of `id`'s subtree if a scan of the array can stand in for a walk
  /// of it, passing over `inert` nodes; otherwise `no_node`.
  [[nodiscard]] NodeId scan_end(NodeId id) const noexcept {
    if (!in_order || nodes[id].type.has(NodeType::inert)) return no_node;
    // Whichever of the two ways ends first: up to a following node, or down to the last one.
    for (NodeId up = id, down = id;; up = nodes[up].parent, down = last_child(down)) {
      if (nodes[up].next != no_node) return nodes[up].next;
      if (nodes[down].first_child == no_node) return down + 1;
    }
  }
};

}  // namespace hornbeam::detail
