#pragma once

#include "dom/edit_log.hpp"
#include "serialize/spelling.hpp"

namespace hornbeam::serialize {

/// Adds the patches that turn the attributes that the source gives an element into those it has.
/// Returns whether they are sure to. They are not if the element has no tag to hold a new
/// attribute, or if one was removed, which can uncover a duplicate or join its neighbours.
bool patch_attributes(const dom::Storage& storage, const dom::EditLog::Change& change,
                      Patches& patches);

}  // namespace hornbeam::serialize
