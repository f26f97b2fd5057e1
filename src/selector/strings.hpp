#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "hornbeam/node.hpp"
#include "selector/compiled.hpp"

namespace hornbeam::selector {

/// The text nodes and attribute values that a query picks in `scope` and below, in document order.
/// It stops once it has `enough`. Throws `SyntaxError` if the query is one for elements.
std::vector<std::string_view> find_strings(const Compiled& query, Node scope, std::size_t enough);

}  // namespace hornbeam::selector
