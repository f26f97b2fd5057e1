#pragma once

#include "dom/storage.hpp"

namespace hornbeam::dom {

/// Replaces the children of `parent` with copies of those of the root of `fragment`, or throws
/// `EditError` and changes nothing.
void replace_children_with_copies(Storage& storage, NodeId parent, const Storage& fragment);

}  // namespace hornbeam::dom
