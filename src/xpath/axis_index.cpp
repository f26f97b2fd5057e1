#include "xpath/axis_index.hpp"

#include <algorithm>
#include <utility>

namespace hornbeam::xpath {

AxisIndex::AxisIndex(Tree& tree, Axis axis, NodeSet passing)
    : storage_(tree.storage()),
      order_(storage_.index<DocumentOrder>()),
      axis_(axis),
      is_by_parent_(axis == Axis::child || axis == Axis::following_sibling ||
                    axis == Axis::preceding_sibling),
      nodes_(std::move(passing)) {
  if (is_by_parent_) {
    std::sort(nodes_.begin(), nodes_.end(),
              [&](Item a, Item b) { return key_of(a.node) < key_of(b.node); });
  } else if (is_reverse(axis)) {
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
      find_ancestors(index, order_.rank[nodes_[index].node]);
      enclosing_.push_back(ancestors_.empty() ? none : ancestors_.back());
    }
  }
}

std::uint64_t AxisIndex::key_of(NodeId node) const noexcept {
  const std::uint64_t group = is_by_parent_ ? storage_.nodes[node].parent : no_node;
  return group << 32 | order_.rank[node];
}

std::size_t AxisIndex::count_up_to(std::uint32_t rank, NodeId parent) const noexcept {
  const std::uint64_t key = std::uint64_t{parent} << 32 | rank;
  const auto is_up_to = [&](Item item) { return key_of(item.node) <= key; };
  return static_cast<std::size_t>(std::partition_point(nodes_.begin(), nodes_.end(), is_up_to) -
                                  nodes_.begin());
}

// Which of the first `count` nodes hold the node of this rank. They are among the last of those and
// its ancestors, most of which the call before has usually found.
void AxisIndex::find_ancestors(std::size_t count, std::uint32_t rank) {
  std::vector<std::size_t> added;
  std::size_t index = count - 1;
  for (; index != none; index = enclosing_[index]) {
    while (!chain_.empty() && chain_.back() > index) chain_.pop_back();
    if (!chain_.empty() && chain_.back() == index) break;
    added.push_back(index);
  }
  if (index == none) chain_.clear();
  chain_.insert(chain_.end(), added.rbegin(), added.rend());
  const auto holds = [&](std::size_t i) {
    return order_.last_descendant_rank[nodes_[i].node] >= rank;
  };
  ancestors_ = {chain_.begin(), std::partition_point(chain_.begin(), chain_.end(), holds)};
}

void AxisIndex::aim(Item origin) {
  const std::uint32_t rank = order_.rank[origin.node];
  const std::uint32_t last =
      origin.is_attribute() ? rank : order_.last_descendant_rank[origin.node];
  const NodeId parent = storage_.nodes[origin.node].parent;
  const auto take = [&](std::uint32_t after, std::uint32_t through, NodeId group = no_node) {
    begin_ = count_up_to(after, group);
    end_ = count_up_to(through, group);
  };
  switch (axis_) {
    case Axis::child: return take(0, UINT32_MAX, origin.node);
    case Axis::following_sibling: return take(rank, UINT32_MAX, parent);
    case Axis::preceding_sibling: return take(0, rank - 1, parent);
    case Axis::descendant: return take(rank, last);
    case Axis::descendant_or_self: return take(rank - 1, last);
    case Axis::following: return take(last, UINT32_MAX);
    default:
      take(0, axis_ == Axis::ancestor_or_self || origin.is_attribute() ? rank : rank - 1);
      find_ancestors(end_, rank);
  }
}

std::size_t AxisIndex::size() const noexcept {
  if (axis_ == Axis::ancestor || axis_ == Axis::ancestor_or_self) return ancestors_.size();
  return end_ - begin_ - ancestors_.size();
}

Item AxisIndex::at(std::size_t position) const noexcept {
  if (position == 0 || position > size()) return {};
  const std::size_t offset = is_reverse(axis_) ? size() - position : position - 1;
  if (axis_ == Axis::ancestor || axis_ == Axis::ancestor_or_self) return nodes_[ancestors_[offset]];
  // The preceding axis passes over each ancestor that has at most `offset` other nodes before it.
  const auto is_passed = [&](const std::size_t& ancestor) {
    return ancestor - static_cast<std::size_t>(&ancestor - ancestors_.data()) <= offset;
  };
  const auto passed =
      std::partition_point(ancestors_.begin(), ancestors_.end(), is_passed) - ancestors_.begin();
  return nodes_[begin_ + offset + static_cast<std::size_t>(passed)];
}

}  // namespace hornbeam::xpath
