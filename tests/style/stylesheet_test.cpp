#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "css/parser.hpp"
#include "hornbeam/hornbeam.hpp"
#include "support/shared.hpp"

namespace hornbeam {
namespace {

std::string outline_of(const Stylesheet& sheet) {
  std::string text;
  for (const StyleRule& rule : sheet.rules()) {
    for (const std::string& condition : rule.conditions) text += condition + ' ';
    for (const RuleSelector& selector : rule.selectors) text += selector.text + ',';
    text.back() = '{';
    for (const Declaration& declaration : rule.declarations) text += declaration.name + ';';
    text += '}';
  }
  for (const AtRule& rule : sheet.at_rules()) text += " @" + rule.name;
  for (const Diagnostic& diagnostic : sheet.diagnostics()) text += " !" + diagnostic.code;
  return text;
}

TEST(Stylesheet, RecoversAsABrowserDoes) {
  constexpr std::string_view cases[][2] = {
      {"<!-- a, b>c { top: 0 } -->", "a,b>c{top;}"},
      {"a { top: 0; b { left: 0 } right: 0 }", "a{top;}b{left;}a{right;}"},
      {"a { @media print { top: 0 } }", "a{}@media print a{top;}"},
      {"@layer x { @supports (top: 0) { a {} } }", "@layer x @supports (top: 0) a{}"},
      {"@import 'a'; b { top: 0 }", "b{top;} @import"},
      {"b {} @import 'a';", "b{} !invalid-rule"},
      {"@font-face { src: url(a;b) } @keyframes k { to { top: 0 } }", " @font-face @keyframes"},
      {"a:bogus, b { top: 0 } c {}", "c{} !invalid-selector"},
      {"@bogus { a {} } b {}", "b{} !unknown-at-rule"},
      {"a { *zoom: 1; top: x; mso-x: y; left: 0 }",
       "a{left;} !invalid-declaration !invalid-value !unknown-property"},
      {"a { top: '\n; left: 0 }", "a{left;} !invalid-value"},
      {"a { top: 0", "a{top;}"},
      {"a {}; b {} c {}", "a{}c{} !invalid-selector"},
  };
  for (const auto& [css, outline] : cases)
    EXPECT_EQ(outline_of(parse_stylesheet(css)), outline) << css;
}

TEST(Stylesheet, PacksSpecificityWithoutCarrying) {
  std::string many;
  for (int i = 0; i < 300; ++i) many += ".a";
  const auto selectors = parse_stylesheet("#a .b p, *, " + many + "{}").rules().at(0).selectors;
  EXPECT_EQ(selectors.at(0).specificity, 0x010101U);
  EXPECT_EQ(selectors.at(1).specificity, 0U);
  EXPECT_EQ(selectors.at(2).specificity, 0x00FF00U);
}

TEST(Stylesheet, SaysWhereItSkipped) {
  EXPECT_THAT(
      parse_stylesheet("a {\r\n  colour: red;\r\n}").diagnostics(),
      testing::ElementsAre(Diagnostic{
          "unknown-property", "skipped `colour: red`: the property is not known", {2, 3, 7}}));
}

TEST(Stylesheet, RefusesNestingPastTheLimit) {
  std::string css;
  for (int i = 0; i < 100'000; ++i) css += "a{";
  EXPECT_THROW((void)parse_stylesheet(css), LimitError);
  EXPECT_THROW((void)parse_stylesheet("a{b{c{}}}", {.max_nesting = 2}), LimitError);
}

TEST(Stylesheet, RefusesManySelectorsAroundManyNestedRules) {
  std::string selectors = "a";
  std::string nested;
  for (int i = 0; i < 1200; ++i) {
    selectors += ",a";
    nested += "top:0;b{}";
  }
  EXPECT_THROW((void)parse_stylesheet(selectors + '{' + nested), LimitError);
}

TEST(Stylesheet, FindsItsEncoding) {
  using namespace std::string_view_literals;
  EXPECT_EQ(parse_stylesheet_bytes("\xFF\xFE"
                                   "a\0\xE9\0"sv)
                .text(),
            "aé");
  EXPECT_EQ(parse_stylesheet_bytes("\xE9", {}, "", "latin1").text(), "é");
  EXPECT_EQ(parse_stylesheet_bytes("@charset \"koi8-r\";\xC1").text(), "@charset \"koi8-r\";а");
}

TEST(Stylesheet, PassesTheSuiteOfEncodings) {
  SKIP_WITHOUT_SHARED();
  const auto cases = nlohmann::json::parse(
      test::read_bytes(test::shared_path("suites/css-parsing-tests/stylesheet_bytes.json")));
  for (std::size_t i = 0; i < cases.size(); i += 2) {
    const std::string wide = cases[i]["css_bytes"];
    std::string bytes;
    for (std::size_t at = 0; at < wide.size(); ++at) {
      const char lead = wide[at];
      bytes += (lead & 0x80) != 0 ? static_cast<char>((lead & 3) << 6 | (wide[++at] & 0x3F)) : lead;
    }
    const auto label = [&](const char* key) -> std::string {
      return cases[i].contains(key) && cases[i][key].is_string() ? cases[i][key] : "";
    };
    const Stylesheet sheet = parse_stylesheet_bytes(bytes, {}, label("protocol_encoding"),
                                                    label("environment_encoding"));
    css::Arena arena;
    css::Parser parser(sheet.text(), arena);
    for (const auto& rule : cases[i + 1][0]) {
      EXPECT_EQ(parser.consume_rule().name, rule[0] == "error" ? "" : rule[1].get<std::string>())
          << wide;
    }
  }
}

/// Counts the blocks that are style rules, by their braces alone.
std::size_t count_style_blocks(std::string_view css) {
  css::Arena arena;
  css::Tokenizer tokenizer(css, arena);
  std::size_t count = 0;
  std::vector<bool> holds_rules{true};
  css::Token first;
  for (css::Token token; (token = tokenizer.next()).type != css::TokenType::end;) {
    using enum css::TokenType;
    if (first.type == end) first = token;
    if (token.type == open_curly) {
      count += holds_rules.back() && first.type != at_keyword ? 1 : 0;
      const bool is_opaque = first.value.ends_with("keyframes") || first.value == "-moz-document";
      holds_rules.push_back(holds_rules.back() && !is_opaque);
    }
    if (token.type == close_curly) holds_rules.pop_back();
    if (token.type == open_curly || token.type == close_curly || token.type == semicolon)
      first = {};
  }
  return count;
}

TEST(Stylesheet, LosesNoRuleOfRealSheetsButThoseForOtherBrowsers) {
  SKIP_WITHOUT_SHARED();
  for (const auto& path : test::shared_files("corpus/css", ".css")) {
    const Stylesheet sheet = parse_stylesheet_file(path);
    std::size_t foreign = 0;
    for (const Diagnostic& diagnostic : sheet.diagnostics()) {
      if (diagnostic.code == "unknown-property" || diagnostic.code == "invalid-value") continue;
      const std::string_view rest = sheet.text().substr(diagnostic.position.offset);
      if (rest.starts_with("@custom-media") || rest.starts_with("@-moz-document")) continue;
      EXPECT_THAT(std::string(rest.substr(0, rest.find('{'))),
                  testing::ContainsRegex(":-(moz|ms)-"))
          << path;
      ++foreign;
    }
    EXPECT_EQ(sheet.rule_count() + foreign, count_style_blocks(sheet.text())) << path;
  }
}

}  // namespace
}  // namespace hornbeam
