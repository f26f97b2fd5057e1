#pragma once

#include "convert.hpp"
#include "hornbeam/selector.hpp"

namespace hornbeam::python {

using SelectorArgument = Annotated<"str | hornbeam._core.Selector">;

/// Compiles a string, unless that was done lately. Call it before taking a lock.
Selector to_selector(const SelectorArgument& argument);

}  // namespace hornbeam::python
