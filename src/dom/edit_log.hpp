#pragma once

#include <vector>

#include "dom/storage.hpp"

namespace hornbeam::dom {

/// What `to_source` must know of the edits that a document has had.
struct EditLog {
  /// A parsed node whose attributes or data were edited, and what they were at first. Such a node
  /// is flagged `NodeType::edited`.
  struct Change {
    NodeId node;
    Span original;
  };

  std::vector<Change> changes;
  /// The parser made the nodes below this one.
  NodeId first_created = no_node;
  /// Some node was inserted, moved or removed.
  bool is_restructured = false;
  /// Some text would be read as markup in the wrong place, so insertions are checked for that.
  bool has_hazards = false;
};

/// Every edit calls this before it changes or creates anything.
inline EditLog& begin_edit(Storage& storage) {
  if (!storage.edit_log) [[unlikely]] {
    storage.edit_log = std::make_shared<EditLog>();
    storage.edit_log->first_created = static_cast<NodeId>(storage.nodes.size());
  }
  storage.forget_indexes();
  return *storage.edit_log;
}

/// The same, before the attributes or the data of `id` change.
inline void begin_change(Storage& storage, NodeId id) {
  EditLog& log = begin_edit(storage);
  NodeRecord& node = storage.nodes[id];
  if (id >= log.first_created || node.type.has(NodeType::edited)) return;
  log.changes.emplace_back() = {id, node.payload};
  // What the node no longer owns is copied before it is changed, so the original stays readable.
  node.type.bits = (node.type.bits | NodeType::edited) & ~NodeType::owns_payload;
}

}  // namespace hornbeam::dom
