#pragma once

#include "dom/storage.hpp"
#include "serialize/patchwork.hpp"
#include "serialize/spelling.hpp"

namespace hornbeam::serialize {

/// Writes a tree after edits of any kind. Markup can be misnested in too many ways to foresee what
/// an edit does to it, so this writes a draft, parses it, and spells out the place where the tree
/// differs, until none does. `attributes` are the patches of the edited start tags.
Patchwork write_and_repair(const dom::Storage& storage, const Patches& attributes);

}  // namespace hornbeam::serialize
