// The queries that ask about one element: `matches` and `closest`.
#pragma once

#include <memory>

#include "hornbeam/node.hpp"
#include "selector/compiled.hpp"

namespace hornbeam::selector {

enum class Reach : bool { self, ancestors };

/// The nearest element within reach of `start` that matches, or a null Node. Asking of each
/// element in turn takes no longer than a query, as long as the document is not edited meanwhile.
Node find_upward(Node start, const std::shared_ptr<const Compiled>& selector, Reach reach);

}  // namespace hornbeam::selector
