#include <gtest/gtest.h>

#include "hornbeam/format.hpp"
#include "hornbeam/parse.hpp"
#include "support/shared.hpp"
#include "support/tree_suite.hpp"

namespace hornbeam {
namespace {

TEST(TreeConstructionSuite, EveryCaseGivesItsTree) {
  SKIP_WITHOUT_SHARED();
  const auto cases = test::tree_construction_cases();
  EXPECT_GE(cases.size(), 1967U);
  for (const test::TreeCase& c : cases) {
    for (const bool scripting : {false, true}) {
      if (c.scripting.value_or(scripting) != scripting) continue;
      const ParseOptions options{.scripting = scripting, .diagnostics = scripting};
      const Document document =
          c.context.empty() ? parse(c.data, options) : parse_fragment(c.data, c.context, options);
      EXPECT_EQ(format(document.root(), Format::html5lib), c.dump) << c.label << ": " << c.data;
    }
  }
}

}  // namespace
}  // namespace hornbeam
