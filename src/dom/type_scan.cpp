#include "dom/type_scan.hpp"

#include <algorithm>
#include <bit>

#include "scan/fields.hpp"

namespace hornbeam::dom {
namespace {

NodeId end_of_records(const Storage& storage, NodeId scope) noexcept {
  if (storage.nodes[scope].first_child == no_node) return no_node;
  if (scope == root_node && storage.in_order) return static_cast<NodeId>(storage.nodes.size());
  return storage.scan_end(scope);
}

}  // namespace

TypeScan::TypeScan(const Storage& storage, NodeId scope, TypeFilter filter) noexcept
    : storage_(storage),
      filter_(filter),
      scope_(scope),
      end_(end_of_records(storage, scope)),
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
  constexpr std::size_t group = 32;
  const TypeFilter filter{filter_.mask | NodeType::inert, filter_.wanted};
  const NodeRecord* const nodes = storage_.nodes.data();
  const std::size_t stop = next_ + std::min(stride_, end_ - next_);
  std::size_t size = 0;
  std::size_t id = next_;
  for (; id + 2 * group <= stop; id += 2 * group) {
    const auto match = [&](std::size_t first) -> std::uint64_t {
      return scan::match_fields<group, offsetof(NodeRecord, type)>(nodes + first, filter.mask,
                                                                   filter.wanted);
    };
    for (std::uint64_t bits = match(id) | match(id + group) << group; bits != 0; bits &= bits - 1) {
      batch_[size++] = static_cast<NodeId>(id + std::countr_zero(bits));
    }
  }
  for (; id < stop; ++id) {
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
