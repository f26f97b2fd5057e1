#pragma once

#include <string>
#include <string_view>

#include "extract/boxes.hpp"

namespace hornbeam::extract::markdown {

/// The TeX that a `math` element was made from, if it says so; otherwise empty.
std::string_view source_of_formula(const Storage& storage, NodeId math);

/// MathML on one line, as in `(a+1)/2` and `10^2`. Its text alone would run the numbers together.
std::string text_of_formula(const Boxes& boxes, NodeId math);

/// What stands after `math` to show it in browsers without MathML, or `no_node`.
NodeId rendering_of_formula(const Storage& storage, NodeId math);

}  // namespace hornbeam::extract::markdown
