#pragma once

#include "hornbeam/node.hpp"

namespace hornbeam {

/// Whether `first` starts before `second` in their document. Throws `Error` if there are two.
/// Detached nodes and the contents of templates come after the rest, and a null Node before it.
/// The first calls after parsing or an edit walk between the nodes; later ones take constant time.
[[nodiscard]] bool precedes(Node first, Node second);

}  // namespace hornbeam
