#pragma once

#include <vector>

#include "serialize/patchwork.hpp"
#include "serialize/source_map.hpp"
#include "serialize/spelling.hpp"
#include "serialize/steps.hpp"

namespace hornbeam::serialize {

/// Writes each step of `tree` in one of two ways.
///
/// By default it is as the source has it, with the `attributes` patches applied: an omitted tag
/// stays omitted where that looks right, and filler stays. That is a guess, to be checked.
///
/// A step that is `spelt_out` does not depend on its surroundings: its tag is written, and filler
/// between two such steps is dropped.
Patchwork write_draft(const TreeSteps& tree, const SourceMap& map, const Patches& attributes,
                      const std::vector<bool>& spelt_out);

}  // namespace hornbeam::serialize
