// Elements that bear on the whole document, found without a search each time.
#pragma once

#include <span>
#include <string_view>

#include "dom/storage.hpp"

namespace hornbeam::dom {

/// The first element of the document with this id, or `no_node`.
NodeId element_by_id(const Storage& storage, std::string_view id);

/// The first `base` element of the document that has an `href`, or `no_node`.
NodeId base_element(const Storage& storage);

/// https://html.spec.whatwg.org/multipage/semantics.html#pragma-set-default-language
std::string_view pragma_language(const Storage& storage);

inline bool is_landmark_type(const NodeRecord& node) noexcept {
  return node.is(Name::base) || node.is(Name::meta);
}

/// Call it when an edit sets or removes the attribute `name` of `element`.
inline void note_attribute_edit(Storage& storage, NodeId element, Name name) noexcept {
  if (name == Name::id || is_landmark_type(storage.nodes[element])) storage.forget_landmarks();
}

/// Call it when an edit inserts these nodes.
void note_insertion(Storage& storage, std::span<const NodeId> incoming) noexcept;

}  // namespace hornbeam::dom
