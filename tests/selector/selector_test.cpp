#include <gmock/gmock.h>

#include <string>
#include <thread>

#include "hornbeam/hornbeam.hpp"
#include "support/queries.hpp"

namespace hornbeam {
namespace {

using test::repeated;
using testing::ElementsAre;

struct MatchCase {
  std::string_view selector, ids;
};

std::string ids_of(const std::vector<Node>& nodes) {
  std::string ids;
  for (const Node node : nodes) {
    if (const auto id = node.get_attribute("id")) ids.append(ids.empty() ? "" : " ").append(*id);
  }
  return ids;
}

/// Elements without an id are left out of the comparison.
void expect_matches(std::string_view html, std::initializer_list<MatchCase> cases) {
  const Document parsed = parse(html);
  const Document edited = parse(html);
  test::scramble_records(edited);
  for (const auto& [selector, ids] : cases) {
    EXPECT_EQ(ids_of(parsed.query_selector_all(selector)), ids) << selector;
    EXPECT_EQ(ids_of(edited.query_selector_all(selector)), ids) << selector << " after an edit";
  }
}

TEST(Selectors, Combinators) {
  expect_matches(
      "<div id=a><p id=b><i id=c></i></p>x<!----><ul id=d><li id=e></ul><p id=f></div><p id=g>"
      "<template id=t><p id=hidden></template>",
      {{"p", "b f g"},
       {"div p", "b f"},
       {"div > *", "b d f"},
       {"p + ul", "d"},
       {"p ~ p", "f"},
       {"p+ul>li", "e"},
       {"body > * i", "c"},
       {"#a li", "e"},
       {"#a ~ p", "g"},
       {"ul, #b, p", "b d f g"},
       {"template p", ""},
       {"nosuch, li", "e"},
       {"div /**/ > p", "b f"},
       {":is(ul, p) > *", "c e t"},
       {":where(#a) > :not(p)", "d"},
       {"p:not(div p)", "g"},
       {":is(li, :nonsense)", "e"},
       {":is()", ""},
       {":has(> li)", "d"},
       {":has(li)", "a d"},
       {":has(+ ul li)", "b"},
       {":has(~ p)", "a b d"},
       {":has(> p > i, + p)", "a d"},
       {"div:has(div p)", ""},
       {"p:has(:is(div i))", "b"},
       {"template:has(p)", ""}});
}

TEST(Selectors, Attributes) {
  expect_matches(
      "<!DOCTYPE html><a id=a href='http://x/A.pdf' lang=en-US rel='NoFollow me' class='x\ty'></a>"
      "<a id=b href='' data-v='a b' class='X md:w-1/2'></a><i id=1 a b c d e f data-v=z></i>",
      {{"[href]", "a b"},
       {"[HREF='']", "b"},
       {"[href^=http]", "a"},
       {"[href$='.pdf']", "a"},
       {"[href*='/A']", "a"},
       {"[href*='/a']", ""},
       {"[href*='/a' i]", "a"},
       {"[href^='']", ""},
       {"[href$='']", ""},
       {"[href*='']", ""},
       {"[lang|=en]", "a"},
       {"[lang|=e]", ""},
       {"[rel~=nofollow]", "a"},
       {"[rel~=nofollow s]", ""},
       {"[data-v~=b]", "b"},
       {"[data-v~='a b']", ""},
       {"[ DATA-V = z ]", "1"},
       {"[data-unused]", ""},
       {".x", "a"},
       {".y.x", "a"},
       {"#A", ""},
       {R"(.md\:w-1\/2)", "b"},
       {R"(#\31)", "1"}});
}

TEST(Selectors, Case) {
  expect_matches("<p id=a class=Big>",
                 {{".big", "a"}, {"#A", "a"}, {"[class=big]", ""}, {"P", "a"}});
  expect_matches(
      "<!DOCTYPE html><svg id=s viewBox=0 type=A xmlns=x><linearGradient id=g /><a id=a "
      "xlink:href=x /></svg>"
      "<X-Y id=x type=A></X-Y>",
      {{"linearGradient", "g"},
       {"lineargradient", "g"},
       {"[viewBox]", "s"},
       {"[type=a]", "x"},
       {"[href]", ""},
       {"[*|href]", "a"},
       {"[xmlns]", ""},
       {"*|a", "a"},
       {"|a", ""},
       {"x-y", "x"},
       {"X-y", "x"},
       {":not(:defined)", "x"},
       {":link", "a"}});
}

TEST(Selectors, Positions) {
  expect_matches(
      "<div><p id=1 class=x></p> <b id=2>t</b><p id=3><i id=i><!----></i></p><b id=4 class=x> "
      "</b><p id=5 class=x></div>",
      {{"div > :first-child", "1"},
       {"div > :last-child", "5"},
       {":only-child", "i"},
       {"b:first-of-type", "2"},
       {"b:last-of-type", "4"},
       {":only-of-type", "i"},
       {"div > :nth-child(odd)", "1 3 5"},
       {"div > :nth-child(-n + 2)", "1 2"},
       {":nth-child(n+4)", "4 5"},
       {":nth-last-child(2)", "4"},
       {":nth-of-type(2)", "3 4"},
       {"p:nth-last-of-type(3)", "1"},
       {":nth-child(2 of .x)", "4"},
       {":nth-last-child(even of .x, b)", "1 4"},
       {":nth-child(0)", ""},
       {":empty", "1 i 5"},
       {":root > * > * > b", "2 4"}});
}

TEST(Selectors, TextAndLanguage) {
  expect_matches(
      "<meta http-equiv=Content-Language content=fr><p id=a>Sa<b id=b>le</b></p><div id=c "
      "lang=de-Latn-CH dir=rtl>"
      "<p id=d>x<bdi id=e>abc</bdi></p><p id=f lang='' dir=auto><i id=g dir=ltr>a</i>1 "
      "\u05D0</div>",
      {{":contains('Sale')", "a"},
       {":contains(le)", "a b"},
       {":contains(sale)", ""},
       {":lang(fr)", "a b"},
       {":lang(de-)", ""},
       {":lang(DE)", "c d e"},
       {"p:lang('*-CH', fr)", "a d"},
       {"p:lang(de-CH)", "d"},
       {":lang('')", "f g"},
       {":dir(rtl)", "c d f"},
       {":dir(ltr)", "a b e g"},
       {":dir(up)", ""}});
  expect_matches("<svg id=a xml:lang=de lang=fr></svg>", {{":lang(de)", "a"}});
}

TEST(Selectors, StatesThatNeedAUserMatchNothing) {
  expect_matches("<a id=a href=x></a><a id=b></a><details id=d open></details>",
                 {{":any-link", "a"},
                  {":open", "d"},
                  {":hover, :focus, :visited, :target", ""},
                  {"a:not(:active)", "a b"},
                  {":-webkit-any(a, b)", "a b"},
                  {"a::part(x):hover", ""},
                  {"a::before, a:after, ::-webkit-scrollbar:hover", ""}});
}

TEST(Selectors, Choices) {
  expect_matches(
      "<form><input id=a type=radio name=g checked><input id=b type=RADIO name=g checked>"
      "<input id=c type=radio name=h><input id=d type=checkbox checked><button "
      "id=e></button><button id=f></button></form>"
      "<input id=g type=radio name=g><progress id=p></progress>"
      "<select><option id=1 disabled><option id=2></select><select><option id=3 selected><option "
      "id=4 selected></select>"
      "<select multiple><option id=5 selected><option id=6 selected></select><select "
      "size=2><option id=7></select>",
      {{":checked", "b d 2 4 5 6"}, {":default", "a b d e 3 4 5 6"}, {":indeterminate", "c g p"}});
}

TEST(Selectors, Availability) {
  expect_matches(
      "<fieldset id=f disabled><legend><input id=a></legend><legend><input "
      "id=b></legend></fieldset>"
      "<select><optgroup id=g disabled><option id=o></select><input id=c readonly placeholder=x "
      "required>"
      "<textarea id=t placeholder=x>v</textarea><p id=p contenteditable><i id=i></i><b id=n "
      "contenteditable=false>",
      {{":disabled", "f b g o"},
       {":enabled", "a c t"},
       {":read-write", "a t p i"},
       {"input:read-only", "b c"},
       {":placeholder-shown", "c"},
       {":required", "c"},
       {":optional", "a b t"}});
}

TEST(Selectors, Validity) {
  expect_matches(
      "<form id=f><fieldset id=s><input id=a required></fieldset><input id=b required "
      "disabled></form>"
      "<form id=g><input id=c type=email value=a@b.c><input id=d type=number min=1 max=3 "
      "value=2></form>"
      "<form id=h></form><input id=e form=h type=number max=1 value=2><input id=i type=url value=x>"
      "<input id=j type=date min=2020-02-01 value=2020-01-31><input id=k type=number min=0 step=2 "
      "value=3>"
      "<select id=l required><option value=''>Choose</select><input id=m type=email value=a@>",
      {{":invalid", "f s a h e i j k l m"},
       {":valid", "g c d"},
       {":in-range", "d k"},
       {":out-of-range", "e j"}});
  expect_matches(
      "<input id=a type=email multiple value='a@b.c, d@e'><input id=b type=email multiple "
      "value='a,d@e'>"
      "<input id=c type=file required><input id=d type=range><input id=e type=url value='http://'>"
      "<datalist><input id=f required></datalist><select disabled><optgroup id=g></select>",
      {{":invalid", "b c e"}, {":valid", "a d"}, {":in-range", "d"}, {":disabled", "g"}});
}

TEST(Selectors, Scope) {
  const Document page = parse("<div id=a><p id=b><i id=c>text</i></p></div><p id=b class=second>");
  const Node div = page.get_element_by_id("a");
  EXPECT_EQ(ids_of(div.query_selector_all("body *")), "b c");
  EXPECT_EQ(ids_of(div.query_selector_all(":scope > *")), "b");
  EXPECT_EQ(page.query_selector(":scope"), page.document_element());
  EXPECT_EQ(page.query_selector("i").first_child().closest("body > *"), div);
  EXPECT_EQ(div.closest("div"), div);
  EXPECT_TRUE(div.matches(":scope:has(i)"));
  EXPECT_FALSE(page.root().matches("*"));
  EXPECT_FALSE(Node().query_selector("*") || Node().closest("*") || Node().matches("*"));
  EXPECT_FALSE(page.get_element_by_id(""));

  EXPECT_EQ(page.get_element_by_id("b"), div.first_child());
  div.remove();
  EXPECT_TRUE(page.get_element_by_id("b").has_class("second"));
  EXPECT_EQ(ids_of(div.query_selector_all("div:first-child > p")), "b");
  EXPECT_EQ(ids_of(parse_fragment("<template><b id=x>")
                       .root()
                       .first_child()
                       .content()
                       .query_selector_all("b"))
                .size(),
            1);
}

TEST(Selectors, RepeatedSearchesSeeEdits) {
  const Document page = parse("<p id=a class='x y'><p id=b class=z>");
  for (int i = 0; i < 20; ++i) EXPECT_EQ(ids_of(page.query_selector_all(".Y, #B")), "a b");
  page.query_selector("#b").add_class("y");
  for (int i = 0; i < 20; ++i) EXPECT_EQ(ids_of(page.query_selector_all(".y")), "a b");
}

TEST(Selectors, Strings) {
  const Document page =
      parse_fragment("0<p title=t>1<a href=x>2</a>3</p><a href='y&amp;'></a><a></a>");
  const auto strings = [&](const Selector& selector) { return selector.strings(page.root()); };
  EXPECT_THAT(strings("p::text"), ElementsAre("1", "3"));
  EXPECT_THAT(strings("p ::text"), ElementsAre("1", "2", "3"));
  EXPECT_THAT(strings("::text"), ElementsAre("0", "1", "2", "3"));
  EXPECT_THAT(strings("a::attr(HREF)"), ElementsAre("x", "y&"));
  EXPECT_THAT(strings("a::text, p@title, a@href"), ElementsAre("t", "x", "2", "y&"));
  const Node paragraph = page.query_selector("p");
  EXPECT_EQ(Selector("p::attr('title')").first_string(paragraph), "t");
  EXPECT_EQ(Selector("@title").first_string(paragraph), "t");
  EXPECT_EQ(Selector("@href").first_string(paragraph), std::nullopt);
  EXPECT_THROW(std::ignore = strings("a"), SyntaxError);
  EXPECT_THROW(std::ignore = page.query_selector("a::text"), SyntaxError);
}

TEST(Selectors, Specificity) {
  constexpr struct {
    std::string_view selector;
    std::uint32_t packed;
  } cases[] = {{"*", 0},
               {"a b", 0x2},
               {"#a.b[c]:hover::before", 0x10301},
               {":where(#a)", 0},
               {":is(a, #b)", 0x10000},
               {":not(.a) :has(> b)", 0x101},
               {":nth-child(2 of .a)", 0x200},
               {"a, .b", 0x100}};
  for (const auto& c : cases)
    EXPECT_EQ(Selector(c.selector).specificity().packed(), c.packed) << c.selector;
  EXPECT_EQ(Selector(repeated(".a", 300)).specificity().packed(), 0xFF00);
}

TEST(Selectors, SyntaxErrorsShowThePlace) {
  // The broken bar marks the place, and is not part of the selector.
  for (std::string text : {"¦",
                           "a >¦",
                           "a,¦",
                           "a,¦,b",
                           "¦> a",
                           "a > ¦> b",
                           "a.¦",
                           "a. ¦b",
                           "¦#1",
                           "a¦.5",
                           "[¦]",
                           "[a=¦]",
                           "[a=¦1]",
                           "[a=b ¦c]",
                           "[a¦!=b]",
                           ":¦nope",
                           "::¦nope",
                           ":not(¦)",
                           ":has(:¦has(a))",
                           ":not(¦::before)",
                           ":nth-child(¦x)",
                           ":nth-of-type(1 ¦of a)",
                           "::before ¦a",
                           "::before¦::after",
                           "¦svg|a",
                           "¦//a",
                           "a::text, b¦",
                           ":lang(¦)",
                           "a¦)"}) {
    const std::size_t offset = text.find("¦");
    text.erase(offset, std::string_view("¦").size());
    EXPECT_EQ(test::syntax_error_offset([&] { return Selector(text); }), offset) << text;
  }
}

TEST(Selectors, NestingHasALimit) {
  const Document page = parse("<p>");
  EXPECT_TRUE(page.query_selector(repeated(":is(", 256) + "p"));
  EXPECT_THROW(Selector(repeated(":is(", 257) + "p"), LimitError);
  EXPECT_THROW(Selector(repeated("a ", 100'000)), LimitError);
  EXPECT_THROW(Selector(":is(:is(a))", 1), LimitError);
  EXPECT_FALSE(page.query_selector(repeated("* > ", 10'000) + "p"));
}

TEST(Selectors, TraceEndsAtTheEmptyStep) {
  const Document page = parse("<table id=list><tr><td>");
  const std::vector<QueryStep> steps = Selector(" #list > tr td").trace(page.root());
  ASSERT_EQ(steps.size(), 2);
  EXPECT_EQ(std::pair(steps[0].text, steps[0].count),
            std::pair(std::string("#list"), std::size_t{1}));
  EXPECT_EQ(std::pair(steps[1].text, steps[1].count),
            std::pair(std::string("#list > tr"), std::size_t{0}));
}

// Quadratic time would take hours here, so these need no clock.
TEST(Selectors, DeepAndWideTrees) {
  constexpr std::size_t n = 100'000;
  const Document deep = parse(repeated("<div>x", n) + "<span>end");
  const Document wide = parse("<a></a>" + repeated("<b></b>", n));
  const struct {
    const Document& page;
    std::string_view selector;
    std::size_t count;
  } cases[] = {{deep, "div div div span", 1},
               {deep, "p div div", 0},
               {deep, "div:has(div span)", n - 1},
               {deep, "div:has(div p)", 0},
               {deep, "div:contains(end)", n},
               {deep, "div:lang(en), div:dir(rtl), :read-write", 0},
               {wide, "a ~ b", n},
               {wide, "i ~ b ~ b", 0},
               {wide, "b:nth-child(2n)", n / 2},
               {wide, "b:nth-last-of-type(odd)", n / 2},
               {wide, ":nth-child(even of b)", n / 2},
               {wide, "b:has(~ i)", 0},
               {wide, ":has(> i) > b", 0}};
  for (const auto& c : cases)
    EXPECT_EQ(c.page.query_selector_all(c.selector).size(), c.count) << c.selector;
  EXPECT_FALSE(deep.query_selector("span").closest(":has(p)"));
}

TEST(Selectors, ChildrenDoNotEachReadTheirParentAgain) {
  constexpr std::size_t n = 200'000;
  std::string attributes;
  for (std::size_t i = 0; i < n; ++i) attributes += " a" + std::to_string(i);
  const std::string comments = repeated("<!---->", n);
  const Document page = parse("<i></i>" + comments + "<div" + attributes +
                              " lang=" + repeated("e", n) + " class='" + repeated("ab ", n) +
                              "a' id=x>" + comments + repeated("<b></b>", n) + "</div>" + comments);
  for (const char* selector :
       {".a > b", "[class~=a] b", "#x > b", "i + div > b", "div:last-child b", ":not(:empty) > b",
        "b:not(:lang(en), :dir(rtl), :read-write)"}) {
    EXPECT_EQ(page.query_selector_all(selector).size(), n) << selector;
  }
}

TEST(Selectors, AskingEachElementInTurnIsLinear) {
  constexpr std::ptrdiff_t n = 200'000;
  const Document wide = parse("<a></a>" + repeated("<b></b>", n));
  const auto count = [&](const Selector& selector) {
    return std::ranges::count_if(wide.body().children(),
                                 [&](Node child) { return child.matches(selector); });
  };
  EXPECT_EQ(count("b:nth-child(2n)"), n / 2);
  EXPECT_EQ(count("a ~ b"), n);
  wide.body().first_child().remove();
  EXPECT_EQ(count("a ~ b"), 0);
}

TEST(Selectors, ThreadsShareASelectorAndADocument) {
  const Document page = parse(repeated("<p class=a><input type=checkbox checked>", 100));
  const Selector selector(".a > :checked");
  const auto search = [&] {
    for (int i = 0; i < 20; ++i) EXPECT_EQ(page.query_selector_all(selector).size(), 100);
  };
  const std::jthread other(search);
  search();
}

TEST(Selectors, WhatOtherToolsGetWrong) {
  const auto select = [](std::string_view html, const Selector& selector) {
    const Document page = parse(html);
    std::string found;
    for (const Node node : page.query_selector_all(selector)) found += node.to_html();
    return found;
  };
  EXPECT_EQ(select("<!DOCTYPE html><dl><dt>A</dt><dd>1</dd><dt>B</dt><dt>C</dt><dd>3</dd></dl>",
                   "dt:has(+ dd)"),
            "<dt>A</dt><dt>C</dt>");
  EXPECT_EQ(select(R"(<!DOCTYPE html><p class="x">1</p><h2>2</h2><p>3</p>)", "p, h2, .x"),
            R"(<p class="x">1</p><h2>2</h2><p>3</p>)");
  EXPECT_EQ(
      select(R"(<!DOCTYPE html><body><img data-src="a.jpg"><noscript><img src="a.jpg"></noscript>)",
             "img[src]"),
      R"(<img src="a.jpg">)");
  const Document page = parse(
      R"(<!DOCTYPE html><img alt="Salt &amp; pepper" src="s.png"><img alt="Salt" src="t.png">)");
  EXPECT_THAT(Selector(R"(img[alt="Salt & pepper"]@alt)").strings(page.root()),
              ElementsAre("Salt & pepper"));
}

}  // namespace
}  // namespace hornbeam
