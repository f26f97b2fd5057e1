#include "dom/landmarks.hpp"

#include <optional>
#include <unordered_map>

#include "base/ascii.hpp"
#include "base/hash.hpp"
#include "dom/edit_log.hpp"
#include "dom/type_scan.hpp"
#include "dom/walk.hpp"

namespace hornbeam::dom {
namespace {

/// What a lookup or an edit may spend to avoid making an index anew.
constexpr int most_steps = 256;

std::size_t removals_from(const Storage& storage) noexcept {
  return storage.edit_log ? storage.edit_log->removals : 0;
}

/// Tells quickly whether an element that was in the document when this was made is still there.
class Presence {
 public:
  explicit Presence(const Storage& storage) noexcept
      : storage_(storage), removals_(removals_from(storage)) {}

  /// `nullopt` if it lies too deep to tell.
  [[nodiscard]] std::optional<bool> of(NodeId id) const noexcept {
    if (removals_from(storage_) == removals_) return true;
    for (int steps = 0; steps < most_steps; ++steps, id = storage_.nodes[id].parent) {
      if (id == no_node || id == root_node) return id == root_node;
    }
    return std::nullopt;
  }

 private:
  const Storage& storage_;
  std::size_t removals_;
};

std::string_view id_of(const Storage& storage, NodeId node) noexcept {
  return storage.nodes[node].is_element() ? storage.attribute(node, Name::id).value_or("") : "";
}

struct ElementsById {
  struct Entry {
    NodeId first;
    bool has_others = false;
  };

  explicit ElementsById(const Storage& storage) : presence(storage) {
    for_each_descendant(storage, root_node, [&](NodeId node) {
      const std::string_view id = id_of(storage, node);
      if (id.empty()) return;
      const auto [entry, is_new] = entries.try_emplace(id, Entry{node});
      entry->second.has_others = !is_new;
    });
  }

  Presence presence;
  std::unordered_map<std::string_view, Entry, KeyedHash> entries;
};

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
    explicit Found(const Storage& document) : presence(document), element(search(document)) {}

    Presence presence;
    NodeId element;
  };
  const auto& [presence, element] = storage.landmark_index<Found>();
  return element == no_node || presence.of(element) == true ? element
                                                            : storage.index<Found>().element;
}

}  // namespace

NodeId element_by_id(const Storage& storage, std::string_view id) {
  const auto& index = storage.landmark_index<ElementsById>();
  const auto found = index.entries.find(id);
  if (found == index.entries.end()) return no_node;
  const auto [first, has_others] = found->second;
  const std::optional<bool> is_present = index.presence.of(first);
  if (is_present == true) return first;
  if (is_present == false && !has_others) return no_node;
  const auto& current = storage.index<ElementsById>().entries;
  const auto now = current.find(id);
  return now != current.end() ? now->second.first : no_node;
}

NodeId base_element(const Storage& storage) { return find_landmark<search_for_base>(storage); }

std::string_view pragma_language(const Storage& storage) {
  const NodeId meta = find_landmark<search_for_language>(storage);
  return ascii::trim(storage.attribute(meta, Name::content).value_or(""));
}

void note_insertion(Storage& storage, std::span<const NodeId> incoming) noexcept {
  if (!storage.has_landmark_indexes()) return;
  // Moving a large subtree must stay quick, so it counts as holding one.
  int nodes_left = most_steps;
  for (const NodeId top : incoming) {
    for (NodeId id = top; id != no_node; id = storage.following(id, top)) {
      if (--nodes_left == 0 || is_landmark_type(storage.nodes[id]) || !id_of(storage, id).empty()) {
        return storage.forget_landmarks();
      }
    }
  }
}

}  // namespace hornbeam::dom
