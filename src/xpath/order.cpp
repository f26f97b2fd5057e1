#include "xpath/order.hpp"

#include "dom/walk.hpp"
#include "hornbeam/error.hpp"
#include "hornbeam/order.hpp"

namespace hornbeam {
namespace xpath {
namespace {

using dom::no_node;
using dom::NodeId;

bool precedes_by_walking(const dom::Storage& storage, NodeId a, NodeId b, std::size_t& steps) {
  const auto parent = [&](NodeId id) { return storage.nodes[id].parent; };
  std::ptrdiff_t deeper = 0;  // How much deeper `a` is.
  for (NodeId id = a; id != no_node; id = parent(id), ++steps) ++deeper;
  for (NodeId id = b; id != no_node; id = parent(id), ++steps) --deeper;
  const bool is_higher = deeper < 0;
  for (; deeper > 0; --deeper) a = parent(a);
  for (; deeper < 0; ++deeper) b = parent(b);
  if (a == b) return is_higher;
  while (parent(a) != parent(b)) {
    a = parent(a);
    b = parent(b);
  }
  if (parent(a) == no_node) return a < b;
  // Both ways at once, so that the nearer of `b` and an end decides.
  for (NodeId ahead = a, behind = a;; ++steps) {
    ahead = storage.nodes[ahead].next;
    behind = storage.previous_sibling(behind);
    if (ahead == b || behind == no_node) return true;
    if (behind == b || ahead == no_node) return false;
  }
}

}  // namespace

DocumentOrder::DocumentOrder(const dom::Storage& storage)
    : rank(storage.nodes.size()), last_descendant_rank(storage.nodes.size()) {
  std::uint32_t count = 0;
  const auto enter = [&](NodeId id) {
    rank[id] = last_descendant_rank[id] = ++count;
    return storage.template_contents(id) == no_node;
  };
  for (NodeId top = dom::root_node; top < storage.nodes.size(); ++top) {
    if (storage.nodes[top].parent != no_node) continue;
    dom::walk(storage, top, enter, [&](NodeId id) { last_descendant_rank[id] = count; });
  }
}

bool NodeOrder::walk_or_rank(NodeId a, NodeId b) {
  if (steps_ == nullptr) steps_ = &storage_.work_without<DocumentOrder>();
  // Threads may lose each other's counts, which only puts the index off.
  std::size_t steps = steps_->load(std::memory_order_relaxed);
  if (steps > storage_.nodes.size()) {
    order_ = &storage_.index<DocumentOrder>();
    return precedes(a, b);
  }
  const bool result = precedes_by_walking(storage_, a, b, steps);
  steps_->store(steps, std::memory_order_relaxed);
  return result;
}

}  // namespace xpath

bool precedes(Node first, Node second) {
  if (!first || !second) return static_cast<bool>(second);
  const dom::Storage& storage = detail::Access::storage(first);
  if (&storage != &detail::Access::storage(second)) {
    throw Error("nodes of different documents have no order");
  }
  return xpath::NodeOrder(storage).precedes(detail::Access::id(first), detail::Access::id(second));
}

}  // namespace hornbeam
