// The cases of the html5lib tree-construction suite.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace hornbeam::test {

struct TreeCase {
  std::string label;  ///< Its file and its number there.
  std::string data;
  std::string context;  ///< Empty for a whole document.
  std::optional<bool> scripting;
  std::string dump;
};

std::vector<TreeCase> tree_construction_cases();

}  // namespace hornbeam::test
