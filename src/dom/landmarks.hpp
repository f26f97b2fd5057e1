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

/// Call it after an edit has set or removed the attribute `name` of `element`.
void note_attribute_edit(Storage& storage, NodeId element, Name name) noexcept;

/// Call it after an edit has inserted these nodes.
void note_insertion(Storage& storage, std::span<const NodeId> incoming) noexcept;

}  // namespace hornbeam::dom
