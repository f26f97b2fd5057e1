// Pickling and copying.
#pragma once

#include "convert.hpp"

namespace hornbeam::python {

using Reduction = Annotated<"tuple[typing.Any, ...]">;

/// What `__reduce__` gives: a call of this function of `hornbeam._pickling`.
Reduction reduction(const char* function, const nb::tuple& arguments);

}  // namespace hornbeam::python
