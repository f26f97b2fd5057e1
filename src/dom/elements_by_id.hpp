#pragma once

#include <string_view>
#include <unordered_map>

#include "base/hash.hpp"
#include "dom/walk.hpp"

namespace hornbeam::dom {

/// The first element of the document with each id. Get it from `Storage::index`.
class ElementsById {
 public:
  explicit ElementsById(const Storage& storage) {
    for_each_descendant(storage, root_node, [&](NodeId id) {
      if (!storage.nodes[id].is_element()) return;
      const auto value = storage.attribute(id, Name::id);
      if (value && !value->empty()) first_.emplace(*value, id);
    });
  }

  /// `no_node` if there is none.
  [[nodiscard]] NodeId find(std::string_view id) const {
    const auto found = first_.find(id);
    return found != first_.end() ? found->second : no_node;
  }

 private:
  std::unordered_map<std::string_view, NodeId, KeyedHash> first_;
};

}  // namespace hornbeam::dom
