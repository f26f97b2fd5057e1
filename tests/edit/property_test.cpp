#include <gtest/gtest.h>

#include "edit/random_edits.hpp"
#include "support/shared.hpp"
#include "support/tree_suite.hpp"

namespace hornbeam::test {
namespace {

/// `--gtest_shuffle --gtest_repeat=N` tries other edits.
std::uint32_t first_seed() {
  return GTEST_FLAG_GET(shuffle) ? testing::UnitTest::GetInstance()->random_seed() * 100'000U : 0;
}

testing::AssertionResult survives_edits(Document document, std::uint32_t seed,
                                        std::uint32_t most_edits) {
  RandomEdits edits(document, seed);
  for (std::uint32_t i = 0; i <= seed % most_edits; ++i) edits.edit();
  const std::string fault = edits.fault();
  return testing::AssertionResult(fault.empty()) << fault;
}

TEST(RandomEdits, OfMisnestedMarkup) {
  constexpr std::string_view pieces[] = {"<p>",
                                         "</p>",
                                         "<b>",
                                         "</b>",
                                         "<A href=x>",
                                         "</a>",
                                         "<div id='a'>",
                                         "</div>",
                                         "<li>",
                                         "<table>",
                                         "</table>",
                                         "<tr>",
                                         "<td>",
                                         "<svg>",
                                         "<path d=1/>",
                                         "<pre>\n",
                                         "<br/>",
                                         "<!--c-->",
                                         "<?x y?>",
                                         "x",
                                         " ",
                                         "\r\n",
                                         "&amp;",
                                         "&lt",
                                         "<",
                                         "<style>a</style>",
                                         "<template>",
                                         "</template>",
                                         "<body a>",
                                         "</body>",
                                         "<form>",
                                         "</form>",
                                         "<select>",
                                         "<option>"};
  for (std::uint32_t seed = first_seed(); seed < first_seed() + 3000; ++seed) {
    std::mt19937 random(seed);
    std::string input;
    while (random() % 12 != 0) input += pieces[random() % std::size(pieces)];
    const ParseOptions options{.dialect = random() % 4 == 0 ? Dialect::ui : Dialect::standard};
    Document document =
        random() % 3 == 0 ? parse_fragment(input, "div", options) : parse(input, options);
    ASSERT_TRUE(survives_edits(std::move(document), seed, 5)) << seed << ": " << input;
  }
}

// Such edits are patched in without a second parse, unless the parser gave the attributes a part.
TEST(RandomEdits, OfTheAttributesOfFormattingElements) {
  constexpr std::string_view pieces[] = {"<b>",    "<b>",   "<b id=1>", "</b>",    "<i id=1>",
                                         "</i>",   "<a>",   "</a>",     "<p>",     "</p>",
                                         "<font>", "<svg>", "<td>",     "<table>", "x"};
  for (std::uint32_t seed = first_seed(); seed < first_seed() + 3000; ++seed) {
    std::mt19937 random(seed);
    std::string input;
    while (random() % 10 != 0) input += pieces[random() % std::size(pieces)];
    const Document document = parse(input);
    for (const Node element : document.query_selector_all("a, b, i, font")) {
      if (random() % 2 == 0) element.set_attribute(random() % 3 == 0 ? "color" : "id", "1");
    }
    // The source can give the very tree even where no plain serialization does.
    const std::string again = parse(document.to_source()).to_html();
    ASSERT_TRUE(again == document.to_html() || again == parse(document.to_html()).to_html())
        << input;
  }
}

TEST(RandomEdits, OfSuiteCases) {
  SKIP_WITHOUT_SHARED();
  std::uint32_t seed = first_seed();
  for (const TreeCase& c : tree_construction_cases()) {
    const ParseOptions options{.scripting = c.scripting.value_or(false)};
    Document document =
        c.context.empty() ? parse(c.data, options) : parse_fragment(c.data, c.context, options);
    EXPECT_TRUE(survives_edits(std::move(document), ++seed, 4)) << c.label << ": " << c.data;
  }
}

TEST(RandomEdits, OfRealPages) {
  SKIP_WITHOUT_SHARED();
  std::uint32_t seed = first_seed();
  const auto pages = shared_files("corpus/pages");
  for (std::size_t i = seed / 100'000 % 4; i < pages.size(); i += 4) {
    EXPECT_TRUE(survives_edits(parse(read_bytes(pages[i])), ++seed, 40)) << pages[i];
  }
}

TEST(RandomEdits, OfPagesInLegacyEncodings) {
  SKIP_WITHOUT_SHARED();
  std::uint32_t seed = first_seed();
  for (const auto& path : shared_files("corpus/legacy")) {
    try {
      EXPECT_TRUE(survives_edits(parse_bytes(read_bytes(path)), ++seed, 10)) << path;
    } catch (const EncodingError&) {
      // An edit put a character that the encoding lacks where no reference can stand.
      continue;
    }
  }
}

}  // namespace
}  // namespace hornbeam::test
