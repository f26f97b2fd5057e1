#pragma once

#include <cstddef>
#include <string_view>

#include "xpath/syntax.hpp"

namespace hornbeam::xpath {

/// Each variable is replaced by its value, so `variables` must outlive the result. If it is null,
/// they stay unbound. Throws `SyntaxError` or `LimitError`.
Compiled compile(std::string_view text, std::size_t max_nesting, const XPathVariables* variables);

}  // namespace hornbeam::xpath
