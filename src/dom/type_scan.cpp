#include "dom/type_scan.hpp"

#include <algorithm>

namespace hornbeam::dom {

// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): a batch is written before it is read.
TypeScan::TypeScan(const Storage& storage, NodeId scope, TypeFilter filter) noexcept
    : storage_(storage),
      filter_(filter),
      scope_(scope),
      end_(storage.nodes[scope].first_child != no_node ? storage.scan_end(scope) : no_node),
      next_(storage.nodes[scope].first_child),
      last_(end_ != no_node ? end_ - 1 : scope) {}

std::span<NodeId> TypeScan::next() noexcept {
  std::size_t size = 0;
  while (size == 0 && next_ != end_) {
    size = end_ != no_node ? scan_records() : follow_links();
    stride_ = std::min(2 * stride_, max_batch);
  }
  return {batch_.data(), size};
}

std::size_t TypeScan::scan_records() noexcept {
  const TypeFilter filter{filter_.mask | NodeType::inert, filter_.wanted};
  const NodeRecord* const nodes = storage_.nodes.data();
  const std::size_t stop = next_ + std::min(stride_, end_ - next_);
  std::size_t size = 0;
#pragma GCC unroll 4
  for (std::size_t id = next_; id < stop; ++id) {
    batch_[size] = static_cast<NodeId>(id);
    size += static_cast<std::size_t>(filter.passes(nodes[id].type));
  }
  next_ = static_cast<NodeId>(stop);
  return size;
}

std::size_t TypeScan::follow_links() noexcept {
  std::size_t size = 0;
  for (NodeId count = 0; count < stride_ && next_ != no_node; ++count) {
    batch_[size] = last_ = next_;
    size += static_cast<std::size_t>(filter_.passes(storage_.nodes[next_].type));
    next_ = storage_.following(next_, scope_);
  }
  return size;
}

}  // namespace hornbeam::dom
