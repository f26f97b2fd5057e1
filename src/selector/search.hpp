// Finds the descendants of a node that match, in document order.
// https://drafts.csswg.org/selectors/#match-against-tree
#pragma once

#include <vector>

#include "hornbeam/node.hpp"
#include "selector/syntax.hpp"

namespace hornbeam::selector {

Node find_first(Node scope, List list);
std::vector<Node> find_all(Node scope, List list);

}  // namespace hornbeam::selector
