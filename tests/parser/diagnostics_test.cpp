#include <gtest/gtest.h>

#include "hornbeam/parse.hpp"
#include "support/tree_checks.hpp"

namespace hornbeam {
namespace {

std::string list_diagnostics(const Document& document) {
  std::string lines;
  for (const Diagnostic& found : document.diagnostics()) {
    lines += std::to_string(found.position.line) + ':' + std::to_string(found.position.column) +
             ' ' + found.code + ": " + found.message + '\n';
  }
  return lines;
}

TEST(Diagnostics, SayWhatIsWrongAndWhere) {
  constexpr std::pair<std::string_view, std::string_view> cases[] = {
      {"<title>a</title><ul><li>b<li><p>c</ul><table><tr><td>d</table><br/><svg><g/></svg>", ""},
      {"<div>\r\n é<span></div>",
       "3:9 unclosed-element: `</div>` closes `<span>`, opened at 3:3\n"},
      {"<div>", "2:6 unclosed-element: the end of the input closes `<div>`, opened at 2:1\n"},
      {"a</em>", "2:2 stray-end-tag: `</em>` has no open element to close here\n"},
      {"<b><i></b></i>",
       "2:7 misnested-tags: `</b>` comes while `<i>` is still open, opened at 2:4\n2:11 "
       "stray-end-tag: `</i>` has no open element to close here\n"},
      {"<table>a</table>",
       "2:8 misplaced-table-content: text is not allowed directly in `<table>`, opened at 2:1\n"},
      {"<p/>",
       "2:1 non-void-html-element-start-tag-with-trailing-solidus: `/>` does not close `<p>`, "
       "which needs an end tag\n"},
      {"</html><p>",
       "2:8 content-after-body: `<p>` comes after the end of the body, and is moved into it\n"},
      {"<br a a>\x01&x;",
       "2:8 duplicate-attribute: the tag already has this attribute, so it is ignored\n2:9 "
       "control-character-in-input-stream: a control character\n2:12 "
       "unknown-named-character-reference: no character has this name; write `&amp;` for an "
       "ampersand\n"},
  };
  for (const auto& [input, expected] : cases) {
    const std::string html = "<!DOCTYPE html>\n" + std::string(input);
    EXPECT_EQ(list_diagnostics(parse(html, {.diagnostics = true})), expected) << input;
    EXPECT_EQ(list_diagnostics(test::parse_in_chunks(html, 3, {.diagnostics = true})), expected);
    EXPECT_EQ(list_diagnostics(parse(html)), "");
  }
  EXPECT_EQ(parse("a", {.diagnostics = true}).diagnostics().at(0).code, "missing-doctype");
}

TEST(Positions, CountLinesCodePointsAndBytes) {
  const Document document = parse("\xEF\xBB\xBF\r\n&#32;😀<table>\r<tr  id=x>");
  const Node text = document.body().first_child();
  const Node section = text.next_sibling().last_child();
  EXPECT_EQ(text.position(), (Position{2, 6, 7}));
  EXPECT_EQ(text.next_sibling().position(), (Position{2, 7, 11}));
  EXPECT_FALSE(section.position());
  EXPECT_EQ(section.first_child().attributes()[0].position(), (Position{3, 6, 24}));
  EXPECT_EQ(parse(std::string(1000, 'x') + "<b>").body().last_child().position().column, 1001U);
}

}  // namespace
}  // namespace hornbeam
