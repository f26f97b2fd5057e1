// The ranges that Node gives. node.hpp includes this.
#pragma once

#include "hornbeam/attribute.hpp"
#include "hornbeam/node.hpp"

namespace hornbeam {

/// The nodes met by taking `Step` again and again from a first one.
template <class Step>
class NodeRange : public std::ranges::view_interface<NodeRange<Step>> {
 public:
  class Iterator {
   public:
    using iterator_concept = std::forward_iterator_tag;
    using iterator_category = std::input_iterator_tag;
    using value_type = Node;
    using difference_type = std::ptrdiff_t;

    Iterator() = default;
    Iterator(Node node, Step step) noexcept : node_(node), step_(step) {}

    Node operator*() const noexcept { return node_; }
    Iterator& operator++() noexcept {
      node_ = step_(node_);
      return *this;
    }
    Iterator operator++(int) noexcept {
      const Iterator before = *this;
      ++*this;
      return before;
    }
    bool operator==(const Iterator& other) const noexcept { return node_ == other.node_; }

   private:
    Node node_;
    [[no_unique_address]] Step step_;
  };

  NodeRange() = default;
  explicit NodeRange(Node first, Step step = {}) noexcept : begin_(first, step) {}

  [[nodiscard]] Iterator begin() const noexcept { return begin_; }
  [[nodiscard]] Iterator end() const noexcept { return {}; }

 private:
  Iterator begin_;
};

namespace detail {

struct ToNextSibling {
  Node operator()(Node node) const noexcept { return node.next_sibling(); }
};
struct ToNextElement {
  Node operator()(Node node) const noexcept { return node.next_element_sibling(); }
};
struct ToParent {
  Node operator()(Node node) const noexcept { return node.parent(); }
};

struct ToFollowing {
  NodeId scope = no_node;
  NodeId scan_end = no_node;

  Node operator()(Node node) const noexcept {
    // The next record is the next node, and taking it spares the branches of a walk.
    const Tree& tree = *node.tree_;
    const NodeId next = node.id_ + 1;
    if (next < scan_end && tree.in_order && !tree.nodes[next].type.has(NodeType::inert)) {
      return node.at(next);
    }
    return node.at(tree.following(node.id_, scope));
  }
};

}  // namespace detail

inline NodeRange<detail::ToNextElement> Node::children() const noexcept {
  return NodeRange<detail::ToNextElement>(first_element_child());
}

inline NodeRange<detail::ToNextSibling> Node::child_nodes() const noexcept {
  return NodeRange<detail::ToNextSibling>(first_child());
}

inline NodeRange<detail::ToFollowing> Node::descendants() const noexcept {
  if (!*this) return {};
  return NodeRange<detail::ToFollowing>(first_child(), {id_, tree_->scan_end(id_)});
}

inline NodeRange<detail::ToParent> Node::ancestors() const noexcept {
  return NodeRange<detail::ToParent>(parent());
}

}  // namespace hornbeam

template <class Step>
inline constexpr bool std::ranges::enable_borrowed_range<hornbeam::NodeRange<Step>> = true;
