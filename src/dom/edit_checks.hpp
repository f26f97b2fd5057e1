// What an edit must not do. Each check throws `EditError`, and runs before anything changes.
#pragma once

#include <span>
#include <string_view>

#include "dom/storage.hpp"

namespace hornbeam::dom {

/// A change to the children of `parent`: `incoming` go before `before`, or last if that is
/// `no_node`, and `outgoing` leaves.
struct Splice {
  NodeId parent = no_node;
  std::span<const NodeId> incoming{};
  NodeId before = no_node;
  NodeId outgoing = no_node;
  bool replaces_all = false;  ///< Every child leaves.
  bool may_cycle = true;      ///< Unless it is known that no incoming node holds `parent`.
};

/// The storage of `node`, which must not be null.
Storage& storage_to_edit(Node node);

void check_utf8(std::string_view text);
void check_element_name(std::string_view name);
void check_attribute_name(std::string_view name);

/// That `data` would stay inside the text, comment or instruction `id`.
void check_data(Storage& storage, NodeId id, std::string_view data);

/// That the text of the nodes from `first` on, which were copied from `from`, stays text. Which
/// elements hold raw text depends on the dialect and on scripting.
void check_copies(Storage& storage, NodeId first, const Storage& from);

/// That the result is a tree that can be written, in which all text stays text.
/// https://dom.spec.whatwg.org/#concept-node-ensure-pre-insertion-validity
void check_splice(Storage& storage, const Splice& splice);

}  // namespace hornbeam::dom
