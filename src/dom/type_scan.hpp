// Picks nodes by their type, without a branch for each.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "dom/storage.hpp"

namespace hornbeam::dom {

/// A test of a node's kind, namespace and name. By default every node passes.
struct TypeFilter {
  static constexpr std::uint32_t kind_bits = 7;
  static constexpr std::uint32_t namespace_bits = 3 << 3;
  static constexpr std::uint32_t name_bits = ~0xFFU;

  std::uint32_t mask = 0;
  std::uint32_t wanted = 0;

  static constexpr TypeFilter of(NodeType type, std::uint32_t mask) noexcept {
    return {mask, type.bits & mask};
  }
  static constexpr TypeFilter of(NodeKind kind) noexcept {
    return of(NodeType::of(kind), kind_bits);
  }
  /// The narrowest filter that passes what either passes.
  constexpr TypeFilter operator|(TypeFilter other) const noexcept {
    return of({wanted}, mask & other.mask & ~(wanted ^ other.wanted));
  }
  [[nodiscard]] constexpr bool passes(NodeType type) const noexcept {
    return (type.bits & mask) == wanted;
  }
};

/// The descendants of a node that pass a filter, in document order, a batch at a time.
class TypeScan {
 public:
  static constexpr NodeId max_batch = 1024;

  TypeScan(const Storage& storage, NodeId scope, TypeFilter filter) noexcept;

  /// Empty at the end. The caller may write to a batch, which lasts until the next call.
  std::span<NodeId> next() noexcept;

  /// After the end: a node that no descendant comes after, and every later node does.
  [[nodiscard]] NodeId last() const noexcept { return last_; }

 private:
  std::size_t scan_records() noexcept;
  std::size_t follow_links() noexcept;

  const Storage& storage_;
  TypeFilter filter_;
  NodeId scope_;
  NodeId end_;  // Of the scope's records, or `no_node` if the links must be followed.
  NodeId next_;
  NodeId last_;
  NodeId stride_ = 64;  // Starts small, for callers that want only the first.
  std::array<NodeId, max_batch> batch_;
};

}  // namespace hornbeam::dom
