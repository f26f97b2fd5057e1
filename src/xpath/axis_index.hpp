#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "xpath/syntax.hpp"
#include "xpath/tree.hpp"

namespace hornbeam::xpath {

/// The nodes of a tree that pass one step, arranged so that the length of its axis from any origin,
/// and the node at any position, take logarithmic time.
class AxisIndex {
 public:
  /// `axis` is a long one, and `passing` is in document order.
  AxisIndex(Tree& tree, Axis axis, NodeSet passing);

  /// Whether `aim` takes this origin.
  static bool serves(Axis axis, Item origin) noexcept {
    return !origin.is_attribute() || axis == Axis::following || axis == Axis::preceding ||
           axis == Axis::ancestor;
  }

  /// Makes the rest answer for `origin`. That is quickest with origins in document order.
  void aim(Item origin);
  [[nodiscard]] std::size_t size() const noexcept;
  /// Counts from 1, nearest first. No item if there is none.
  [[nodiscard]] Item at(std::size_t position) const noexcept;

 private:
  static constexpr std::size_t none = SIZE_MAX;

  /// How many of `nodes_` come before the node of this rank, or are it.
  [[nodiscard]] std::size_t count_up_to(std::uint32_t rank, NodeId parent = no_node) const noexcept;
  [[nodiscard]] std::uint64_t key_of(NodeId node) const noexcept;
  void find_ancestors(std::size_t count, std::uint32_t rank);

  const dom::Storage& storage_;
  const DocumentOrder& order_;
  Axis axis_;
  bool is_by_parent_;
  NodeSet nodes_;  // In document order, within each parent if `is_by_parent_`.
  // These hold indexes into `nodes_`.
  std::vector<std::size_t> enclosing_;      // The nearest ancestor of each, or `none`.
  std::vector<std::size_t> chain_;          // The last node before the origin, after its ancestors.
  std::span<const std::size_t> ancestors_;  // Those of `chain_` that hold the origin.
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
};

}  // namespace hornbeam::xpath
