#pragma once

#include <string>
#include <vector>

#include "framework/output.hpp"
#include "hornbeam/cascade.hpp"

namespace hornbeam::cli {

/// Prints why the properties of `element` have their values. `page` names the document's file.
void print_explanations(Node element, const std::vector<Explanation>& explanations,
                        const std::string& page, Output& output);

}  // namespace hornbeam::cli
