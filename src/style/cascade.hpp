#pragma once

#include "dom/storage.hpp"
#include "hornbeam/cascade.hpp"

namespace hornbeam::style {

class RuleSet;

Styles compute_styles(const RuleSet& rules);
Styles compute_styles(const dom::Storage& storage, StyleOptions options);

}  // namespace hornbeam::style
