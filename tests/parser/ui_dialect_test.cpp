#include <gtest/gtest.h>

#include <sstream>

#include "hornbeam/error.hpp"
#include "hornbeam/parse.hpp"
#include "hornbeam/tokens.hpp"
#include "support/tree_checks.hpp"

namespace hornbeam {
namespace {

Document parse_ui(std::string_view markup) { return parse(markup, {.dialect = Dialect::ui}); }

void expect_roots(std::initializer_list<std::pair<std::string_view, std::string_view>> cases) {
  const ParseOptions ui{.dialect = Dialect::ui};
  for (const auto& [input, root] : cases) {
    const Document document = parse(input, ui);
    EXPECT_EQ(document.to_html(), "<!DOCTYPE html>\n" + std::string(root)) << input;
    EXPECT_EQ(test::find_broken_link(document), "") << input;
    EXPECT_EQ(build_tree(tokenize(input, ui)).to_html(), document.to_html()) << input;
    EXPECT_EQ(test::parse_in_chunks("\xEF\xBB\xBF" + std::string(input), 1, ui).to_html(),
              document.to_html())
        << input;
  }
}

TEST(UiDialect, HoldsWhatTheAuthorTyped) {
  expect_roots({
      {R"(<input id="a" class = 'b c' name=n required>)",
       R"(<input id="a" class="b c" name="n" required>)"},
      {"<a href=x/y.htm/>", R"(<a href="x/y.htm"></a>)"},
      {"<p id=a id=b>", R"(<p id="a"></p>)"},
      {"<p><b>a</b id=x>c", "<p><b>a</b>c</p>"},
      {"<script>a<b&amp;<!--</SCRIPT>", "<script>a<b&amp;<!--</script>"},
      {"<style>a</styles>b</style>", "<style>a</styles>b</style>"},
      {"<title><i>&lt;</title>", "<title>&lt;i&gt;&lt;</title>"},
      {R"(<p id="&#65;&#x42;">&copy; &apos; &zz;)", R"(<p id="AB">© ' &amp;zz;</p>)"},
      {"<p>a<br>b<img>c</br>", "<p>a<br>b<img>c</p>"},
      {"<p><span/>a<script/><b>c", "<p><span></span>a<script></script><b>c</b></p>"},
      {"<div>a</span></p>b", "<div>ab</div>"},
      {"<p><b><i>a</b>c</i>", "<p><b><i>a</i></b>c</p>"},
      {"<div><b>a", "<div><b>a</b></div>"},
      {"<!doctype html><p>a<!--n-->b", "<p>ab</p>"},
      {"1 < 2", "1 &lt; 2"},
      {"<ul> <li> a <b>b</b> <i>c</i> </li> </ul>", "<ul><li> a <b>b</b> <i>c</i></li></ul>"},
      {"<pre> </pre>", "<pre> </pre>"},
      {"<div>a<x-y><p>b</p></x-y>c<zz/>d<zz>e</div>", "<div>acd</div>"},
      {"<table>a<td>b", "<table>a<td>b</td></table>"},
      {"hi", "hi"},
      {"<h2>a</h2>b", "<body><h2>a</h2>b</body>"},
      {"<i>a</i><body id=m>b</body>c", R"(<body id="m"><i>a</i>bc</body>)"},
      {"<body id=a>x<body id=b>y", R"(<body id="a">xy</body>)"},
  });
}

TEST(UiDialect, AutoClosesByItsTable) {
  expect_roots({
      {"<div><p>a<p>b<hr>c", "<div><p>a</p><p>b</p><hr>c</div>"},
      {"<ul><li>a<ol><li>b</ol><li>c", "<ul><li>a<ol><li>b</li></ol></li><li>c</li></ul>"},
      {"<dl><dt>a<dd>b<dt>c", "<dl><dt>a</dt><dd>b</dd><dt>c</dt></dl>"},
      {"<table><thead><tr><th>a<tbody>",
       "<table><thead><tr><th>a</th></tr></thead><tbody></tbody></table>"},
      {"<table><tbody><tbody><thead>",
       "<table><tbody></tbody><tbody></tbody><thead></thead></table>"},
      {"<table><tfoot><tbody>", "<table><tfoot></tfoot><tbody></tbody></table>"},
      {"<table><tr><td>a<tr>", "<table><tr><td>a</td></tr><tr></tr></table>"},
      {"<tr><th>a<td>b<th>c", "<tr><th>a</th><td>b</td><th>c</th></tr>"},
      {"<select><option>a<option>b<optgroup>",
       "<select><option>a</option><option>b</option><optgroup></optgroup></select>"},
      {"<select><optgroup><option>a<optgroup>",
       "<select><optgroup><option>a</option></optgroup><optgroup></optgroup></select>"},
      {"<ruby>k<rp>(<rt>r<rp>)", "<ruby>k<rp>(</rp><rt>r</rt><rp>)</rp></ruby>"},
      {"<p><b>a<p>c", "<p><b>a<p>c</p></b></p>"},
      {"<ul><li><p>a<li>", "<ul><li><p>a</p></li><li></li></ul>"},
      {"<div><p>a<div/>", "<div><p>a</p><div></div></div>"},
  });
}

TEST(UiDialect, DropsWhitespaceUnlessItSeparatesInlineContent) {
  expect_roots({
      {"", ""},
      {" <!--a--> ", ""},
      {"<p>&nbsp;</p>", "<p>\u00A0</p>"},
      {"<p> <!--a-->b</p>", "<p> b</p>"},
      {"<p><b></b> <zz>x</zz> <i></i> <div></div></p>",
       "<body><p><b></b>  <i></i></p><div></div></body>"},
      {"<b>a</b> <i>b</i>", "<body><b>a</b> <i>b</i></body>"},
      {"<pre>\n<b> </b></pre>", "<pre>\n<b> </b></pre>"},
      {"<textarea>\n</textarea>", "<textarea>\n</textarea>"},
      {"<html> <head> <meta> <link> </head> <body> </body> </html>",
       "<html><head><meta><link></head><body></body></html>"},
      {"<html></html>a<html>b", "<body><html></html>ab</body>"},
  });
}

TEST(UiDialect, SerializesByItsOwnRules) {
  expect_roots({
      {R"(<a id='"<&'>">)", R"(<a id="&quot;&lt;&amp;">"&gt;</a>)"},
      {"<p z hidden='' data-x aria-x title=t>",
       R"(<p z hidden data-x="" aria-x="" title="t"></p>)"},
      {"<p a/=b>", "<p a / =b></p>"},
      {"<iframe>&lt;</iframe>", "<iframe>&lt;</iframe>"},
      {"<svg viewBox=1><path d=m /><rect/></svg>", R"(<svg viewbox="1"><path d="m"></path></svg>)"},
  });
  const Document hello = parse_ui("<div id='main'><p>Hello</p></div>");
  EXPECT_EQ(hello.to_html(), "<!DOCTYPE html>\n<div id=\"main\"><p>Hello</p></div>");
  EXPECT_EQ(hello.node_to_html({0, 0}), "<p>Hello</p>");
  EXPECT_EQ(hello.node_to_html({0, 0, 0}), "Hello");
  EXPECT_EQ(hello.node_to_html({0, 1}), std::nullopt);
}

TEST(UiDialect, KnowsEveryElementOfItsList) {
  std::istringstream names(
      "a abbr address area article aside audio b base bdi bdo blockquote body br button canvas "
      "caption cite code col colgroup data datalist dd del details dfn dialog div dl dt em "
      "embed fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hgroup hr "
      "html i iframe img input ins kbd label legend li link main map mark menu meta meter nav "
      "noscript object ol optgroup option output p param path picture pre progress q rp rt ruby "
      "s samp script search section select slot small source span strong style sub summary sup "
      "svg table tbody td template textarea tfoot th thead time title tr track u ul var video "
      "wbr ");
  const std::string_view voids =
      " area base br col embed hr img input link meta param source track wbr ";
  for (std::string name; names >> name;) {
    const Document document = parse_ui("<span><" + name + ">x");
    const Node element = document.document_element().first_child();
    EXPECT_EQ(element.tag_name(), name);
    EXPECT_EQ(!element.first_child(), voids.find(' ' + name + ' ') != std::string::npos) << name;
  }
}

TEST(UiDialect, ReportsEachDropAndKeepsCustomElements) {
  const Document document =
      parse("<p>\n<font><zz></font><X-Keep>a</x-keep> <b>",
            {.dialect = Dialect::ui, .diagnostics = true, .custom_elements = {"x-KEEP"}});
  EXPECT_EQ(document.document_element().to_html(), "<p><x-keep>a</x-keep> <b></b></p>");
  ASSERT_EQ(document.diagnostics().size(), 1U);
  EXPECT_EQ(document.diagnostics()[0].code, "unknown-element");
  EXPECT_EQ(document.diagnostics()[0].position.line, 2U);
  EXPECT_EQ(document.document_element().last_child().position().column, 37U);
}

TEST(UiDialect, FragmentsGetNoBody) {
  EXPECT_EQ(parse_fragment("<td>a<td>b", "template", {.dialect = Dialect::ui}).to_html(),
            "<td>a</td><td>b</td>");
}

TEST(UiDialect, TokensMadeByHandStayInTheirPlace) {
  const auto open = [](const char* name, const char* attribute) {
    return Token{.kind = TokenKind::start_tag, .name = name, .attributes = {{attribute, "\""}}};
  };
  const Token breakout{.data = "</style><img>"};
  EXPECT_EQ(build_tree(std::vector{open("P", "ID"), breakout}).document_element().to_html(),
            "<p id=\"&quot;\">&lt;/style&gt;&lt;img&gt;</p>");
  EXPECT_THROW(std::ignore = build_tree(std::vector{open("p", "a onclick")}), EditError);
  EXPECT_THROW(std::ignore = build_tree(std::vector{open("style", "id"), breakout}), EditError);
  EXPECT_THROW(std::ignore = build_tree(std::vector{open("style", "id"), open("b", "id")}),
               EditError);
}

}  // namespace
}  // namespace hornbeam
