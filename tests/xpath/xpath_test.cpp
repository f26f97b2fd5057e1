#include <gmock/gmock.h>

#include <cmath>
#include <string>
#include <unordered_set>

#include "hornbeam/hornbeam.hpp"
#include "support/queries.hpp"

namespace hornbeam {
namespace {

using test::repeated;
using testing::ElementsAre;

struct ValueCase {
  std::string_view expression, value;
};

/// An element is shown by its id or else its name, and any other node by its string.
std::string show(const XPathResult& result) {
  if (result.type() != XPathResult::Type::node_set) return result.string();
  std::string shown;
  for (const XPathNode& member : result) {
    const bool is_element = !member.is_attribute() && member.node().is_element();
    if (!shown.empty()) shown += ' ';
    shown +=
        is_element ? member.node().get_attribute("id").value_or(member.name()) : member.string();
  }
  return shown;
}

void expect_values(std::string_view html, std::initializer_list<ValueCase> cases) {
  const Document parsed = parse(html);
  const Document edited = parse(html);
  test::scramble_records(edited);
  for (const auto& [expression, value] : cases) {
    EXPECT_EQ(show(parsed.xpath(expression)), value) << expression;
    EXPECT_EQ(show(edited.xpath(expression)), value) << expression << " after an edit";
  }
}

constexpr std::string_view sample =
    "<div id=a><p id=b k=v>1<i id=c>2</i></p><!--n--><p id=d>3</p></div><div id=e><p "
    "id=f>4</p></div>"
    "<template><p></template>";

TEST(XPath, Axes) {
  expect_values(sample, {{"/html/body/div[2]/p", "f"},
                         {"//p", "b d f"},
                         {"//div/descendant::*", "b c d f"},
                         {"//p/descendant-or-self::*", "b c d f"},
                         {"//p/..", "a e"},
                         {"//i/ancestor::*", "html body a b"},
                         {"//i/ancestor-or-self::*[2]", "b"},
                         {"//p/following-sibling::node()", "n d"},
                         {"//p/preceding-sibling::node()[1]", "n"},
                         {"//i/following::*", "d e f template"},
                         {"//*[@id='f']/preceding::*", "head a b c d"},
                         {"//*[@id='f']/preceding::*[2]", "c"},
                         {"//*/self::i", "c"},
                         {"//p/@*", "b v d f"},
                         {"//@k/..", "b"},
                         {"//@k/following::*[1]", "c"},
                         {"//@k/ancestor-or-self::node()[1]", "v"},
                         {"//@k/self::*", ""},
                         {"//@k/following-sibling::node()", ""},
                         {"//p/text()", "1 3 4"},
                         {"//comment()", "n"},
                         {"//namespace::*", ""},
                         {"/", "1234"},
                         {"/..", ""},
                         {"//i | //@k | //p[1] | //i", "b v c f"},
                         {"id('f  c f')", "c f"},
                         {"id(//p/@id)/i", "c"}});
}

TEST(XPath, Predicates) {
  expect_values(sample, {{"//p[1]", "b f"},
                         {"(//p)[1]", "b"},
                         {"//p[last()]", "d f"},
                         {"(//p)[last() - 1]", "d"},
                         {"//p[not(i)][1]", "d f"},
                         {"//p[1][not(i)]", "f"},
                         {"//p[position() > 1]", "d"},
                         {"//p[position() < 2]", "b f"},
                         {"//p[1.5]", ""},
                         {"//p[0]", ""},
                         {"//div[.//i]", "a"},
                         {"//div[count(p) = 1]", "e"},
                         {"//p[. = 12]", "b"},
                         {"//p[. > //i]", "b d f"},
                         {"//p[@k or . = '4']", "b f"},
                         {"//*[p[i[. = 2]]]", "a"},
                         {"//p['']", ""},
                         {"string(//i/ancestor::*[@id]/@id)", "a"}});
}

TEST(XPath, Names) {
  expect_values(
      "<a id=h HREF=x xml:lang=de></a><svg id=s viewBox=v xml:lang=en-GB xmlns=n><a id=g "
      "xlink:href=y /></svg><o:p></o:p><?t d?>",
      {{"//A", "h"},
       {"//svg", ""},
       {"//svg:a", "g"},
       {"//svg:*", "s g"},
       {"//html:a/@HREF", "x"},
       {"//@href", "x"},
       {"//@xlink:href", "y"},
       {"//@xlink:*", "y"},
       {"//@viewBox", "v"},
       {"//@viewbox", ""},
       {"//svg:svg/@*", "s v en-GB"},
       {"//*[name() = 'o:p']", "o:p"},
       {"name(//@xlink:*)", "xlink:href"},
       {"local-name(//@xlink:*)", "href"},
       {"namespace-uri(//svg:a)", "http://www.w3.org/2000/svg"},
       {"name(//nothing)", ""},
       {"//*[lang('EN')]", "s g"},
       {"//*[lang('de')]", ""},
       {"//processing-instruction('t')", "d"},
       {"//processing-instruction('u')", ""}});
  expect_values("<div>6</div><mod>4</mod>",
                {{"//div div 2", "3"}, {"//div mod //mod", "2"}, {"//body/* * 2", "12"}});
}

TEST(XPath, Comparisons) {
  expect_values("<b>1</b><b>2</b><i>2</i><i>x</i>",
                {{"//b = //i", "true"},         {"//b != //b", "true"},
                 {"//b[1] != //b[1]", "false"}, {"//b < //i", "true"},
                 {"//b > //i", "false"},        {"//b >= //i", "true"},
                 {"//u = //u", "false"},        {"//u != 1", "false"},
                 {"//u = false()", "true"},     {"//u < true()", "true"},
                 {"2 > //b", "true"},           {"1 > //b", "false"},
                 {"//b = '1.0'", "false"},      {"//b = 1.0", "true"},
                 {"'10' > '9'", "true"},        {"'1.0' = 1", "true"},
                 {"2 = true()", "true"},        {"2 > true()", "true"},
                 {"3 > 2 > 1", "false"},        {"0 div 0 != 0 div 0", "true"},
                 {"1 < //b", "true"},           {"2 <= //b", "true"},
                 {"0 >= //b", "false"},         {"//b <= 1", "true"},
                 {"2 = //i", "true"},           {"1 or 0 and 0", "true"}});
}

TEST(XPath, Numbers) {
  expect_values("<b>1.5</b><b> 2 </b>",
                {{"1 + 2 * 3 - -1", "8"},
                 {"8 div 2 div 2", "2"},
                 {"-5 mod 2", "-1"},
                 {"1 div 0", "Infinity"},
                 {"-1 div 0", "-Infinity"},
                 {"-0", "0"},
                 {"1 div 3", "0.3333333333333333"},
                 {"1000000 * 1000000 * 1000000 * 1000", "1000000000000000000000"},
                 {".0000001", "0.0000001"},
                 {"sum(//b)", "3.5"},
                 {"count(//b)", "2"},
                 {"number(' -1. ')", "-1"},
                 {"number('1e3')", "NaN"},
                 {"number('+1')", "NaN"},
                 {"number('')", "NaN"},
                 {"number('1-')", "NaN"},
                 {"number(true())", "1"},
                 {"floor(-1.5)", "-2"},
                 {"ceiling(1.1)", "2"},
                 {"round(2.5)", "3"},
                 {"round(-2.5)", "-2"},
                 {"1 div round(-0.2)", "-Infinity"},
                 {"round(0.49999999999999994)", "0"},
                 {"boolean(0 div 0)", "false"}});
}

TEST(XPath, Strings) {
  expect_values("<p> a \n<b>é😀</b> </p>", {{"normalize-space(//p)", "a é😀"},
                                            {"normalize-space('  ')", ""},
                                            {"string-length(//b)", "2"},
                                            {"substring(//b, 2)", "😀"},
                                            {"substring('12345', 1.5, 2.6)", "234"},
                                            {"substring('12345', 0, 3)", "12"},
                                            {"substring('12345', 0 div 0, 3)", ""},
                                            {"substring('12345', -42, 1 div 0)", "12345"},
                                            {"substring('12345', -1 div 0, 1 div 0)", ""},
                                            {"substring-before('a/b/c', '/')", "a"},
                                            {"substring-after('a/b/c', '/')", "b/c"},
                                            {"substring-after('a', '')", "a"},
                                            {"substring-before('a', 'x')", ""},
                                            {"translate('é-a-é', 'aé-a', '😀e')", "e😀e"},
                                            {"concat('a', 1, true(), //b)", "a1trueé😀"},
                                            {"starts-with('ab', '')", "true"},
                                            {"contains(//p, 'é')", "true"},
                                            {"contains('', 'a')", "false"},
                                            {"//b[string-length() = 2]", "b"}});
}

TEST(XPath, Results) {
  const Document page = parse(
      R"(<!DOCTYPE html><table><tr><td><a href="/a?x=1&amp;y=2">A</a><td><a href="/b">B</a></table>)");
  const XPathResult links = page.xpath("//table/tbody/tr/td/a/@href");
  EXPECT_THAT(links.strings(), ElementsAre("/a?x=1&y=2", "/b"));
  EXPECT_EQ(links.begin()->name(), "href");
  EXPECT_EQ(links.begin()->node(), page.query_selector("a"));
  EXPECT_TRUE(links.boolean() && links.nodes().empty());
  EXPECT_EQ(page.xpath("//a").nodes(), page.query_selector_all("a"));
  EXPECT_EQ(page.xpath("count(//a)").number(), 2);
  EXPECT_EQ(page.query_selector("td").xpath("a").string(), "A");
  EXPECT_TRUE(Node().xpath("//a").empty());
  EXPECT_TRUE(page.xpath("//xlink:a").empty());
  EXPECT_FALSE(XPathResult("").boolean());
  EXPECT_EQ(XPathResult('-' + repeated("9", 400)).number(), -HUGE_VAL);
  EXPECT_EQ(XPathResult("0." + repeated("0", 400) + '1').number(), 0);
  EXPECT_THROW(std::ignore = precedes(page.body(), parse("").body()), Error);

  const Node cell = page.query_selector("td");
  cell.remove();
  EXPECT_EQ(cell.first_child().xpath("/").nodes().at(0), cell);
  cell.first_child().remove_attribute("href");
  EXPECT_EQ(links.string(), "/a?x=1&y=2");
}

TEST(XPath, Variables) {
  const Document page = parse(sample);
  const auto run = [&](const XPath& expression, const XPathResult& value) {
    return show(expression.evaluate(page.root(), {{"v", value}}));
  };
  EXPECT_EQ(run("//p[$v]", 2), "d");
  EXPECT_EQ(run("//p[$v]", "2"), "b d f");
  EXPECT_EQ(run("//p[$v]", false), "");
  EXPECT_EQ(run("//p[@id = $v]", "' or '1"), "");
  EXPECT_EQ(run("$v/p", std::vector{page.get_element_by_id("e"), page.get_element_by_id("a")}),
            "b d f");
  EXPECT_EQ(run("$v/..", page.xpath("//@k")), "b");
  EXPECT_THROW(run("$w", 1), SyntaxError);
  EXPECT_THROW(run("$v/p", 1), SyntaxError);
  EXPECT_THROW(run("$v", parse("").root()), Error);
  EXPECT_THROW(run("$v", page.body().clone()), Error);
}

TEST(XPath, SyntaxErrorsShowThePlace) {
  // The broken bar marks the place, and is not part of the expression.
  for (std::string text :
       {"¦",       "//¦",         "a/¦",  "a[¦]",      "a[1¦",     "a[@b=¦'c]",  "¦nope::a",
        "¦nope()", "a/¦count(b)", "¦x:a", "count(¦1)", "count(¦)", "not(1, ¦2)", "a | ¦1",
        "¦'a'[1]", "a ¦b",        "1¦e3", "a¦#b",      "$¦",       ".¦[1]",      "text(¦1)"}) {
    const std::size_t offset = text.find("¦");
    text.erase(offset, std::string_view("¦").size());
    EXPECT_EQ(test::syntax_error_offset([&] { return XPath(text); }), offset) << text;
  }
}

TEST(XPath, NestingHasALimit) {
  const Document page = parse("<p><p>");
  EXPECT_EQ(page.xpath(repeated("(", 256) + "1" + repeated(")", 256)).number(), 1);
  for (const std::string_view opener : {"(", "a[", "not(", "-", "1+"}) {
    EXPECT_THROW(XPath(repeated(opener, 100'000) + "1"), LimitError) << opener;
  }
  EXPECT_EQ(page.xpath(repeated("//a | ", 1000) + "//p[" + repeated("0 or ", 1000) + "1]").size(),
            2);
  EXPECT_TRUE(page.xpath("//p" + repeated("[../p", 100) + "[b" + repeated("]", 101)).empty());
}

TEST(XPath, TraceEndsAtTheEmptyStep) {
  const Document page = parse(sample);
  std::string trace;
  for (const QueryStep& step : XPath("//div[p/i]/p[3]/i").trace(page.root())) {
    trace += step.text + ' ' + std::to_string(step.count) + ';';
  }
  EXPECT_EQ(trace, "//div 2;//div[p/i] 1;//div[p/i]/p 2;//div[p/i]/p[3] 0;");
}

// Quadratic time would take minutes here, so these need no clock.
TEST(XPath, DeepAndWideTrees) {
  constexpr std::size_t n = 100'000;
  const Document deep = parse(repeated("<div>", n) + "<span>");
  const Document wide = parse("<a></a>" + repeated("<b></b>", n));
  const struct {
    const Document& page;
    std::string_view expression;
    std::size_t count;
  } cases[] = {{deep, "//div//div", n - 1},
               {deep, "//div/ancestor::div", n - 1},
               {deep, "//div[.//span]", n},
               {deep, "//div[ancestor::p]", 0},
               {deep, "//div/ancestor::body[1]", 1},
               {deep, "//div[/html]", n},
               {wide, "//b/following-sibling::b", n - 1},
               {wide, "//b/preceding::b", n - 1},
               {wide, "//b/following::b", n - 1},
               {wide, "//b/preceding-sibling::a[1]", 1},
               {wide, "//b[following::a]", 0},
               {wide, "//b[last()]", 1},
               {wide, "//b[../i]", 0},
               {wide, "//b/preceding::a[1]", 1},
               {wide, "//b/following::b[last()]", 1},
               {wide, "//b/preceding::b[last() - 1]", 1},
               {wide, "//b/following-sibling::a[2]", 0},
               {wide, "//b/preceding-sibling::b[position() > 1]", n - 2},
               {wide, "//b/following::b[position() > 1 and position() < 4]", n - 2},
               {wide, "//b[count(preceding::b) = 3]", 1},
               {wide, "//b[following::b = 'x']", 0},
               {wide, "//b[name(preceding::*) = 'head']", n},
               {deep, "//div/ancestor::div[last()]", 1},
               {deep, "//div[count(ancestor::div) = 1 + count(.//div)]", 1},
               {deep, "//div/preceding::div[1]", 0},
               {deep, "//div[following::div]", 0},
               {deep, "//div[div//p]", 0}};
  for (const auto& c : cases) EXPECT_EQ(c.page.xpath(c.expression).size(), c.count) << c.expression;
}

// A positional predicate makes each origin walk its axis alone, which is the definition.
TEST(XPath, StepsOnSetsAgreeWithStepsFromEachNode) {
  std::mt19937 random(1);
  for (int round = 0; round < 6; ++round) {
    const Document page = parse(test::generated_tree(random));
    if (round % 2 == 1) test::scramble_records(page);
    const auto find = [&](const std::string& expression) {
      std::vector<std::pair<Node, bool>> members;
      for (const XPathNode& member : page.xpath(expression))
        members.emplace_back(member.node(), member.is_attribute());
      return members;
    };
    for (const std::string axis :
         {"child", "descendant", "descendant-or-self", "parent", "ancestor", "ancestor-or-self",
          "following", "following-sibling", "preceding", "preceding-sibling"}) {
      const std::string origins =
          "(//*[@class = 'x'] | //@class[. = 'z'] | //*[@class = 'z']/text())";
      const std::string step = axis + "::node()[@class = 'y z' and not(*) or . = 'z']";
      EXPECT_EQ(find(origins + '/' + step), find(origins + '/' + step + "[position() > 0]"))
          << axis;
      EXPECT_EQ(find(origins + '/' + step + "[1]"), find(origins + '/' + step + "[0 + 1]")) << axis;
      EXPECT_EQ(find("//*[../" + step + "/..]"), find("//*[count(../" + step + "/..) > 0]"))
          << axis;
      EXPECT_EQ(find("//node()[" + step + ']'), find("//node()[count(" + step + ") > 0]")) << axis;
    }
  }
}

// From many origins a step comes to use an index, and from a single one it never does.
TEST(XPath, PositionsFromManyOriginsAgreeWithThoseFromEach) {
  std::mt19937 random(2);
  for (int round = 0; round < 2; ++round) {
    const Document page =
        parse(test::generated_tree(random) + repeated("<div class=z>t</div>", 20));
    if (round % 2 == 1) test::scramble_records(page);
    const std::vector<Node> origins = page.xpath("//node()").nodes();
    for (const std::string axis :
         {"../child", "descendant", "descendant-or-self", "ancestor", "ancestor-or-self",
          "following", "following-sibling", "preceding", "preceding-sibling", "@*/following",
          "@*/preceding", "@*/ancestor"}) {
      for (const char* predicates : {"[last()]", "[2]", "[last() - 1][@class]", "[position() > 2]",
                                     "[position() < 2.5 and 1]", "[position() mod 3 = 0][1]"}) {
        const std::string step = axis + "::node()[not(@class = 'x')]" + predicates;
        std::unordered_set<Node> expected;
        std::vector<Node> having;
        for (const Node origin : origins) {
          const std::vector<Node> found = origin.xpath(step).nodes();
          expected.insert(found.begin(), found.end());
          if (found.size() == 1) having.push_back(origin);
        }
        const std::vector<Node> found = page.xpath("//node()/" + step).nodes();
        EXPECT_TRUE(std::unordered_set(found.begin(), found.end()) == expected) << step;
        EXPECT_EQ(page.xpath("//node()[count(" + step + ") = 1]").nodes(), having) << step;
      }
    }
  }
}

}  // namespace
}  // namespace hornbeam
