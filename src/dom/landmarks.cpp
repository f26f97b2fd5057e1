#include "dom/landmarks.hpp"

#include <atomic>
#include <new>
#include <optional>
#include <unordered_map>
#include <utility>

#include "base/ascii.hpp"
#include "base/hash.hpp"
#include "dom/type_scan.hpp"
#include "dom/walk.hpp"

namespace hornbeam::dom {
namespace {

/// What a lookup or an edit may spend to avoid making an index anew.
constexpr int most_steps = 256;

/// Whether `id` is in the document, or `nullopt` if it lies too deep to tell quickly.
std::optional<bool> is_in_document(const Storage& storage, NodeId id) noexcept {
  if (!storage.edit_log) return true;
  for (int steps = 0; steps < most_steps; ++steps, id = storage.nodes[id].parent) {
    if (id == no_node || id == root_node) return id == root_node;
  }
  return std::nullopt;
}

bool is_landmark_type(const NodeRecord& node) noexcept {
  return node.is(Name::base) || node.is(Name::meta);
}

std::string_view id_of(const Storage& storage, NodeId node) noexcept {
  return storage.nodes[node].is_element() ? storage.attribute(node, Name::id).value_or("") : "";
}

/// After edits, an entry only says where to look: its elements may have lost the id or their place.
struct ElementsById {
  struct Entry {
    NodeId first;  ///< `no_node` if an edit may have put another first.
    NodeId last;   ///< Of the chain that `next` makes.
  };

  explicit ElementsById(const Storage& storage) {
    for_each_descendant(storage, root_node, [&](NodeId node) {
      const std::string_view id = id_of(storage, node);
      if (id.empty()) return;
      const auto [entry, is_new] = entries.try_emplace(id, Entry{node, node});
      if (!is_new) next[std::exchange(entry->second.last, node)] = node;
    });
  }

  mutable std::unordered_map<std::string_view, Entry, KeyedHash> entries;
  std::unordered_map<NodeId, NodeId> next;  ///< The one that had the same id, in document order.
};

std::optional<bool> is_in_document_with(const Storage& storage, NodeId node, std::string_view id) {
  return !storage.edit_log || id_of(storage, node) == id ? is_in_document(storage, node) : false;
}

/// `node` may have come into the document with its id, or have moved there.
void note_id(Storage& storage, NodeId node) noexcept try {
  const auto* index = storage.built_landmark_index<ElementsById>();
  const std::string_view id = id_of(storage, node);
  if (index == nullptr || id.empty()) return;
  ElementsById::Entry& entry =
      index->entries.try_emplace(id, ElementsById::Entry{node, node}).first->second;
  const bool is_alone =
      entry.first == entry.last &&
      (entry.first == node || is_in_document_with(storage, entry.first, id) == false);
  entry = {is_alone ? node : no_node, node};
} catch (const std::bad_alloc&) {
  storage.forget_landmarks();
}

NodeId search_for_base(const Storage& storage) {
  TypeScan scan(storage, root_node,
                TypeFilter::of(NodeType::element(Name::base), ~NodeType::flags));
  for (auto batch = scan.next(); !batch.empty(); batch = scan.next()) {
    for (const NodeId base : batch) {
      if (storage.attribute(base, Name::href)) return base;
    }
  }
  return no_node;
}

NodeId search_for_language(const Storage& storage) {
  NodeId last = no_node;
  for_each_descendant(storage, root_node, [&](NodeId id) {
    if (storage.nodes[id].is(Name::meta) && storage.attribute(id, Name::content) &&
        ascii::equals_ignoring_case(storage.attribute(id, Name::http_equiv).value_or(""),
                                    "content-language")) {
      last = id;
    }
  });
  return last;
}

template <NodeId (*search)(const Storage&)>
NodeId find_landmark(const Storage& storage) {
  struct Found {
    explicit Found(const Storage& document) : element(search(document)) {}

    NodeId element;
  };
  const NodeId element = storage.landmark_index<Found>().element;
  const bool still_holds = element == no_node || is_in_document(storage, element) == true;
  return still_holds ? element : storage.index<Found>().element;
}

}  // namespace

NodeId element_by_id(const Storage& storage, std::string_view id) {
  const auto& index = storage.landmark_index<ElementsById>();
  const auto found = index.entries.find(id);
  if (found == index.entries.end()) return no_node;
  // Readers on any thread may move the entry past those that have gone.
  const std::atomic_ref first(found->second.first);
  for (NodeId node = first; node != no_node; first = node = index.next.at(node)) {
    const std::optional<bool> is_present = is_in_document_with(storage, node, id);
    if (!is_present) break;
    if (*is_present) return node;
    if (node == found->second.last) return no_node;
  }
  const auto& current = storage.index<ElementsById>().entries;
  const auto now = current.find(id);
  return now != current.end() ? now->second.first : no_node;
}

NodeId base_element(const Storage& storage) { return find_landmark<search_for_base>(storage); }

std::string_view pragma_language(const Storage& storage) {
  const NodeId meta = find_landmark<search_for_language>(storage);
  return ascii::trim(storage.attribute(meta, Name::content).value_or(""));
}

void note_attribute_edit(Storage& storage, NodeId element, Name name) noexcept {
  if (is_landmark_type(storage.nodes[element])) return storage.forget_landmarks();
  if (name == Name::id) note_id(storage, element);
}

void note_insertion(Storage& storage, std::span<const NodeId> incoming) noexcept {
  if (!storage.has_landmark_indexes()) return;
  // Moving a large subtree must stay quick.
  int nodes_left = most_steps;
  for (const NodeId top : incoming) {
    for (NodeId id = top; id != no_node; id = storage.following(id, top)) {
      if (--nodes_left == 0 || is_landmark_type(storage.nodes[id]))
        return storage.forget_landmarks();
      note_id(storage, id);
    }
  }
}

}  // namespace hornbeam::dom
