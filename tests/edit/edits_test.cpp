#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <string>
#include <vector>

#include "dom/storage.hpp"
#include "edit/script.hpp"
#include "hornbeam/order.hpp"
#include "hornbeam/url.hpp"

namespace hornbeam::test {
namespace {

TEST(Edits, ChangeTheTree) {
  constexpr std::string_view input = "<p id=p>a<b id=b>b</b>c</p><i id=i>i</i>";
  const auto result = [&](Script script) {
    Document document = parse_fragment(input);
    script(Editor{document});
    std::string html = document.to_html();
    for (std::size_t at = 0; (at = html.find(" id=")) != std::string::npos;) html.erase(at, 7);
    return html;
  };
  EXPECT_EQ(result(EDIT(e("#p").append(e("#i")))), "<p>a<b>b</b>c<i>i</i></p>");
  EXPECT_EQ(result(EDIT(e("#p").prepend(e("#b")))), "<p><b>b</b>ac</p><i>i</i>");
  EXPECT_EQ(result(EDIT(e("#b").before(e.text("<")))), "<p>a&lt;<b>b</b>c</p><i>i</i>");
  EXPECT_EQ(result(EDIT(e("#i").after(e.comment("x")))), "<p>a<b>b</b>c</p><i>i</i><!--x-->");
  EXPECT_EQ(result(EDIT(e("#p").replace_with(e("#b")))), "<b>b</b><i>i</i>");
  EXPECT_EQ(result(EDIT(e("#b").remove())), "<p>ac</p><i>i</i>");
  EXPECT_EQ(result(EDIT(e("#p").unwrap())), "a<b>b</b>c<i>i</i>");
  EXPECT_EQ(result(EDIT(e("#b").wrap(e.element("EM")))), "<p>a<em><b>b</b></em>c</p><i>i</i>");
  EXPECT_EQ(result(EDIT(e("#p").wrap(e("#i")))), "<i>i<p>a<b>b</b>c</p></i>");
  EXPECT_EQ(result(EDIT(e("#i").append(e("#b").clone()))), "<p>a<b>b</b>c</p><i>i<b>b</b></i>");
  EXPECT_EQ(result(EDIT(e("#p").set_text("<&"))), "<p>&lt;&amp;</p><i>i</i>");
  EXPECT_EQ(result(EDIT(e("#p").set_text(""))), "<p></p><i>i</i>");
  EXPECT_EQ(result(EDIT(e("#b").before(e("#b")); e("#b").replace_with(e("#b")))),
            "<p>a<b>b</b>c</p><i>i</i>");
  EXPECT_EQ(result(EDIT(e("#b").after(parse_fragment("<x-y z=1></x-y>2").root()))),
            R"(<p>a<b>b</b><x-y z="1"></x-y>2c</p><i>i</i>)");
}

TEST(Edits, ChangeAttributesAndClasses) {
  Document document = parse_fragment("<p ID=a class='x  y x'></p><svg></svg>");
  const Node p = document.query_selector("p");
  const Node twin = p.clone();
  p.set_attribute("Id", "b");
  p.set_attribute("TITLE", "\"");
  p.add_class("y");
  p.add_class("z");
  p.remove_class("x");
  EXPECT_EQ(p.to_html(), R"(<p id="b" class="y z" title="&quot;"></p>)");
  p.remove_attribute("CLASS");
  p.remove_attribute("missing");
  EXPECT_EQ(p.to_html(), R"(<p id="b" title="&quot;"></p>)");
  EXPECT_EQ(twin.to_html(), R"(<p id="a" class="x  y x"></p>)");
  p.next_sibling().set_attribute("viewbox", "0");
  EXPECT_EQ(p.next_sibling().get_attribute("viewBox"), "0");
}

TEST(Edits, ParseInnerHtmlInContext) {
  constexpr struct {
    std::string_view input, selector, html, result;
  } cases[] = {
      {"<table><tr>", "tr", "<td>a", "<td>a</td>"},
      {"<div>", "div", "<td>a", "a"},
      {"<textarea>", "textarea", "<b>&lt;", "&lt;b&gt;&lt;"},
      {"<script>", "script", "a<b&amp;", "a<b&amp;"},
      {"<template>", "template", "<tr>", "<tr></tr>"},
      {"<svg>", "svg", "<clippath/>x", "<clipPath></clipPath>x"},
      {"<form><div>", "div", "<form>a", "a"},
      {"<div>", "div", "<p><table>", "<p><table></table></p>"},
      {"<!doctype html><div>", "div", "<p><table>", "<p></p><table></table>"},
      {"<math><annotation-xml encoding=text/html>", "[encoding]", "<a/>x", "<a>x</a>"},
  };
  for (const auto& c : cases) {
    const Document document = parse(c.input);
    const Node context = document.query_selector(c.selector);
    context.set_inner_html(c.html);
    EXPECT_EQ(context.inner_html(), c.result) << c.input;
  }
  const Document panel = parse("<div></div>", {.dialect = Dialect::ui});
  panel.document_element().set_inner_html("<span/><td>a");
  EXPECT_EQ(panel.document_element().inner_html(), "<span></span><td>a</td>");
}

TEST(Edits, ThatAreImpossibleChangeNothing) {
  constexpr std::string_view input =
      "<!doctype html><p>a<b>b</b><br><!--c--></p><script>x</script><style>y</style><title></title>"
      "<template><i></i></template><svg><g></g></svg><noscript><u></u></noscript>";
  const NamedScript cases[] = {
    NAMED(e("b").append(e("p"))),
    NAMED(e("b").append(e("b"))),
    NAMED(e("b").wrap(e("p"))),
    NAMED(e("b").wrap(e("b"))),
    NAMED(e("b").wrap(e("br"))),
    NAMED(e("b").wrap(e("script"))),
    NAMED(e("b").replace_with(e("body"))),
    NAMED(e("template").content().first_child().append(e("template"))),
    NAMED(e("template").append(e("template").content())),
    NAMED(e("br").append(e("b"))),
    NAMED(e("br").set_text("x")),
    NAMED(e("p").first_child().append(e("b"))),
    NAMED(e("p").append(e.document.root())),
    NAMED(e("p").append(e.document.doctype())),
    NAMED(e("p").append(Node())),
    NAMED(e("missing").remove()),
    NAMED(e("html").after(e("p"))),
    NAMED(e("html").unwrap()),
    NAMED(e.document.root().append(e.text("x"))),
    NAMED(e.element("p").after(e("b"))),
    NAMED(e.element("")),
    NAMED(e.element("1a")),
    NAMED(e.element("a onload=x")),
    NAMED(e.element("a>")),
    NAMED(e("p").set_attribute("", "x")),
    NAMED(e("p").set_attribute("a=b", "x")),
    NAMED(e("p").set_attribute("a\"", "x")),
    NAMED(e("p").set_attribute("a", "\xFF")),
    NAMED(e("p").first_child().set_attribute("a", "b")),
    NAMED(e("p").add_class("a b")),
    NAMED(e("p").set_text("\xC3")),
    NAMED(e.comment("--><img>")),
    NAMED(e.comment("><img>")),
    NAMED(e("p").last_child().set_text("--!><img>")),
    NAMED(e("script").set_text("</SCRIPT><img>")),
    NAMED(e("script").set_text("<!--<script>")),
    NAMED(e("script").set_inner_html("</script >")),
    NAMED(e("script").first_child().set_text("</script/")),
    NAMED(e("style").append(e.text("</style>"))),
    NAMED(e("script").append(e.comment("</script>"))),
    NAMED(e("title").append(e("b"))),
    NAMED(e("u").append(e.comment("</noscript><img>"))),
    NAMED(const Node style = e.element("style"); style.set_text("<img>"); e("g").append(style)),
  };
  for (const auto& c : cases) {
    Document document = parse(input);
    const std::string before = document.to_html();
    EXPECT_THROW(c.script(Editor{document}), EditError) << c.name;
    EXPECT_EQ(document.to_html(), before) << c.name;
    EXPECT_EQ(document.to_source(), input) << c.name;
  }
}

// Each edit is checked only near its place, so the verdict is set beside that on the whole text.
TEST(Edits, PiecesOfAScriptAreRefusedJustWhenTheWholeWouldBe) {
  constexpr std::string_view pieces[] = {"<",
                                         "/",
                                         "scr",
                                         "ipt",
                                         ">",
                                         "<!-",
                                         "-",
                                         "<script>",
                                         "</script>",
                                         "<!--",
                                         "-->",
                                         "",
                                         "a long stretch of code"};
  std::mt19937 random(7);
  int refused = 0;
  for (int round = 0; round < 300; ++round) {
    Document document = parse("<script></script><script></script>");
    const Node script = document.query_selector("script");
    std::vector<Node> parts;
    for (int step = 0; step < 30; ++step) {
      const std::size_t at = random() % (parts.size() + 1);
      const bool replaces = at < parts.size() && random() % 3 == 0;
      const Node piece = document.create_text(pieces[random() % std::size(pieces)]);
      std::vector<Node> wanted = parts;
      const auto place = wanted.begin() + static_cast<std::ptrdiff_t>(at);
      *(replaces ? place : wanted.insert(place, piece)) = piece;
      std::string whole;
      for (const Node part : wanted) whole += part.data();
      const auto succeeds = [](auto edit) {
        try {
          edit();
          return true;
        } catch (const EditError&) {
          return false;
        }
      };
      const bool is_made = succeeds([&] {
        if (at == parts.size()) return script.append(piece);
        return replaces ? parts[at].replace_with(piece) : parts[at].before(piece);
      });
      ASSERT_EQ(is_made, succeeds([&] { script.next_sibling().set_text(whole); })) << whole;
      refused += is_made ? 0 : 1;
      if (is_made) parts = wanted;
    }
  }
  EXPECT_GT(refused, 300);
}

TEST(Edits, CannotAssembleAnEndTagFromPieces) {
  Document document = parse("<script></script>");
  const Node script = document.query_selector("script");
  script.append(document.create_text("</scr"));
  const Node gap = script.append(document.create_text(" "));
  script.append(document.create_text("ipt>"));
  EXPECT_THROW(gap.remove(), EditError);
  EXPECT_THROW(gap.set_text(""), EditError);
  EXPECT_THROW(document.body().append(gap), EditError);
  script.set_text("<!-- <script></script> --> '</scripts>'");
  EXPECT_EQ(parse(document.to_html()).query_selector("script").text_content(),
            script.text_content());
}

TEST(Edits, KeepTextFromAnotherDialectAsText) {
  const Document page = parse("");
  for (const char* markup :
       {"<iframe>&lt;/iframe>&lt;img>", "<iframe><iframe/>&lt;img>", "<svg><style><img></style>"}) {
    EXPECT_THROW(page.body().append(parse(markup, {.dialect = Dialect::ui}).document_element()),
                 EditError)
        << markup;
  }
  page.body().append(parse("<iframe>a", {.dialect = Dialect::ui}).document_element());
  EXPECT_EQ(page.body().inner_html(), "<iframe>a</iframe>");
}

TEST(Edits, KeepHandlesAndAreSeenByQueries) {
  Document document = parse("<div id=a class=x>1<div class=x>2</div></div><div class=x>3</div>");
  const Node first = document.get_element_by_id("a");
  const std::string_view old_id = first.get_attribute("id").value_or("");
  first.set_attribute("id", "b");
  EXPECT_EQ(document.get_element_by_id("b"), first);
  EXPECT_FALSE(document.get_element_by_id("a"));
  for (const Node match : document.query_selector_all(".x")) match.remove();
  EXPECT_FALSE(document.query_selector("div"));
  EXPECT_EQ(first.text_content(), "1");
  EXPECT_EQ(old_id, "a");
  document.head().append(first);
  EXPECT_EQ(document.query_selector("head > .x"), first);
}

TEST(Edits, AreSeenByWhatKeepsAnIndex) {
  std::mt19937 random(1);
  for (int round = 0; round < 100; ++round) {
    Document page = parse(
        "<div id=a><base href=x:/1><p id=b><i id=a></i></p></div><b><u></u><base "
        "href=x:/2></b><s id=a></s><q id=a><q id=b>");
    const std::vector<Node> nodes = page.body().query_selector_all("*");
    const auto pick = [&] { return nodes[random() % nodes.size()]; };
    for (int edit = 0; edit < 20; ++edit) {
      try {
        switch (const Node node = pick(); random() % 7) {
          case 0: node.remove(); break;
          case 1: node.set_text("t"); break;
          case 2: node.set_attribute("id", random() % 2 == 0 ? "a" : "b"); break;
          case 3: node.remove_attribute(random() % 2 == 0 ? "id" : "href"); break;
          case 4: node.set_attribute("href", "x:/" + std::to_string(edit)); break;
          case 5: page.body().append(node); break;
          default: node.before(pick());
        }
      } catch (const EditError&) {
        continue;
      }
      ASSERT_EQ(page.get_element_by_id("a"), page.query_selector("[id=a]"));
      ASSERT_EQ(page.get_element_by_id("b"), page.query_selector("[id=b]"));
      ASSERT_EQ(base_url(page),
                page.query_selector("base[href]").get_attribute("href").value_or(""));
      const std::vector<Node> in_order = page.query_selector_all("*");
      std::vector<Node> sorted = in_order;
      std::ranges::shuffle(sorted, random);
      std::ranges::sort(sorted, precedes);
      ASSERT_EQ(sorted, in_order);
    }
  }
}

TEST(Edits, CopeWithAnyDepth) {
  constexpr int depth = 30'000;
  std::string input;
  std::string expected;
  for (int i = 0; i < depth; ++i) {
    input += "<div><span>";
    expected += "<div>";
  }
  Document document = parse_fragment(input);
  for (const Node span : document.query_selector_all("span")) span.unwrap();
  EXPECT_EQ(document.to_source(), expected);
  Document other;
  EXPECT_EQ(other.import_node(document.root()).to_html(), document.to_html());
}

TEST(Edits, AddAttributesInLinearMemory) {
  constexpr std::size_t count = 20'000;
  Document document;
  const Node element = document.create_element("p");
  for (std::size_t i = 0; i < count; ++i) element.set_attribute("a" + std::to_string(i), "");
  EXPECT_EQ(element.attributes().size(), count);
  EXPECT_LT(detail::Access::storage(document).attribute_records.size(), 4 * count);
}

}  // namespace
}  // namespace hornbeam::test
