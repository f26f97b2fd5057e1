// Document order, where the indexes of the nodes do not show it.
// https://dom.spec.whatwg.org/#concept-tree-order
#pragma once

#include <atomic>
#include <cstdint>
#include <vector>

#include "dom/storage.hpp"

namespace hornbeam::xpath {

/// The place of every node. Get it from `Storage::index`.
struct DocumentOrder {
  explicit DocumentOrder(const dom::Storage& storage);

  std::vector<std::uint32_t> rank;
  std::vector<std::uint32_t> last_descendant_rank;
};

/// Compares nodes by walking between them, until the walks since the last edit have cost as much
/// as a DocumentOrder would. So a loop that edits and asks by turns does not build one each time.
class NodeOrder {
 public:
  explicit NodeOrder(const dom::Storage& storage) noexcept : storage_(storage) {}

  /// Trees come in the order of their roots' indexes.
  bool precedes(dom::NodeId a, dom::NodeId b) {
    return order_ != nullptr ? order_->rank[a] < order_->rank[b] : walk_or_rank(a, b);
  }

 private:
  bool walk_or_rank(dom::NodeId a, dom::NodeId b);

  const dom::Storage& storage_;
  std::atomic<std::size_t>* steps_ = nullptr;
  const DocumentOrder* order_ = nullptr;
};

}  // namespace hornbeam::xpath
