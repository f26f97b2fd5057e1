// The ways to go through a subtree. None recurses.
#pragma once

#include "dom/storage.hpp"

namespace hornbeam::dom {

/// Calls `visit(id)` for each descendant of `scope` in document order, until it returns true, and
/// returns that node or `no_node`. It does not enter template contents.
template <class Visit>
NodeId find_descendant(const Storage& storage, NodeId scope, Visit&& visit) {
  if (const NodeId end = storage.scan_end(scope); end != no_node) {
    for (NodeId id = scope + 1; id < end; ++id) {
      if (!storage.nodes[id].type.has(NodeType::inert) && visit(id)) return id;
    }
    return no_node;
  }
  NodeId id = storage.nodes[scope].first_child;
  while (id != no_node && !visit(id)) id = storage.following(id, scope);
  return id;
}

template <class Visit>
void for_each_descendant(const Storage& storage, NodeId scope, Visit&& visit) {
  find_descendant(storage, scope, [&](NodeId id) {
    visit(id);
    return false;
  });
}

/// Goes through `top` and all below it, a template's contents standing in for its children. Calls
/// `enter(id)` on the way down; if that returns true, goes through the children and then calls
/// `leave(id)`.
template <class Enter, class Leave>
void walk(const Storage& storage, NodeId top, Enter&& enter, Leave&& leave) {
  for (NodeId id = top;; id = storage.nodes[id].next) {
    while (enter(id)) {
      const NodeId child = storage.nodes[storage.container(id)].first_child;
      if (child == no_node) {
        leave(id);
        break;
      }
      id = child;
    }
    while (id != top && storage.nodes[id].next == no_node) {
      id = storage.nodes[id].parent;
      if (id != top && storage.template_host(id) != no_node) id = storage.template_host(id);
      leave(id);
    }
    if (id == top) return;
  }
}

}  // namespace hornbeam::dom
