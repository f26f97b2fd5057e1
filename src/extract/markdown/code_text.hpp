#pragma once

#include <string>

#include "extract/boxes.hpp"

namespace hornbeam::extract::markdown {

/// The lines of a code block as they are shown, without buttons, line numbers, and blank lines at
/// either end. Unlike in `innerText`, a line break at the end of a block adds no second one.
[[nodiscard]] std::string code_text(const Boxes& boxes, NodeId pre);

}  // namespace hornbeam::extract::markdown
