#include "hornbeam/order.hpp"

#include "hornbeam/error.hpp"
#include "xpath/tree.hpp"

namespace hornbeam {

bool precedes(Node first, Node second) {
  if (!first || !second) return static_cast<bool>(second);
  const dom::Storage& storage = detail::Access::storage(first);
  if (&storage != &detail::Access::storage(second)) {
    throw Error("nodes of different documents have no order");
  }
  const auto& rank = storage.index<xpath::DocumentOrder>().rank;
  return rank[detail::Access::id(first)] < rank[detail::Access::id(second)];
}

}  // namespace hornbeam
