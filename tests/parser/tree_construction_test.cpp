#include <gtest/gtest.h>

#include <span>

#include "hornbeam/error.hpp"
#include "hornbeam/parse.hpp"
#include "support/tree_checks.hpp"

namespace hornbeam {
namespace {

using namespace std::string_view_literals;

struct Rule {
  std::string_view name, input, html;
};

void expect_bodies(std::initializer_list<Rule> rules) {
  for (const Rule& rule : rules) {
    const Document document = parse("<!DOCTYPE html><body>" + std::string(rule.input));
    EXPECT_EQ(document.body().inner_html(), rule.html) << rule.name;
    EXPECT_EQ(test::find_broken_link(document), "") << rule.name;
  }
}

TEST(TreeConstruction, ImpliesTheDocumentsFrame) {
  constexpr Rule rules[] = {
      {"nothing", "", "<html><head></head><body></body></html>"},
      {"head content", " <title>a</title> <meta>b",
       "<html><head><title>a</title> <meta></head><body>b</body></html>"},
      {"late head content", "<head></head> <link>",
       "<html><head><link></head> <body></body></html>"},
      {"noscript in the head", "<noscript><link><p>",
       "<html><head><noscript><link></noscript></head><body><p></p></body></html>"},
      {"comments", "<!--a--><html><body></body><!--b--></html><!--c-->d",
       "<!--a--><html><head></head><body>d</body><!--b--></html><!--c-->"},
      {"space after a last comment", "<p></p></html><!--c--> ",
       "<html><head></head><body><p></p> </body></html><!--c-->"},
      {"repeated tags add attributes", "<html a=1><body b=1><html a=2 c><body b=2 d>",
       R"(<html a="1" c=""><head></head><body b="1" d=""></body></html>)"},
      {"a frameset", "<p><frameset>a <frame></frameset>b </html><!--c--><noframes>d",
       "<html><head></head><frameset> <frame></frameset> <noframes>d</noframes></html><!--c-->"},
      {"text rules a frameset out", "a<frameset>", "<html><head></head><body>a</body></html>"},
      {"a template does not", "<template></template><p><frameset>",
       "<html><head><template></template></head><frameset></frameset></html>"},
      {"NUL starts the body", "\0<meta>"sv, "<html><head></head><body><meta></body></html>"},
  };
  for (const Rule& rule : rules) {
    const Document document = parse(rule.input);
    EXPECT_EQ(document.to_html(), rule.html) << rule.name;
    EXPECT_EQ(test::find_broken_link(document), "") << rule.name;
  }
}

TEST(TreeConstruction, ClosesWhatTheAuthorLeftOpen) {
  expect_bodies({
      {"an item's end closes a div in it",
       R"(<ul><li>tea<div class="tag">new</li><li>coffee</li></ul>)",
       R"(<ul><li>tea<div class="tag">new</div></li><li>coffee</li></ul>)"},
      {"a less-than sign is text", "<p>Weight (<5 kg), depth < 40 cm</p><p>In stock</p>",
       "<p>Weight (&lt;5 kg), depth &lt; 40 cm</p><p>In stock</p>"},
      {"an entity in a URL", R"(<a href="/s?q=1&reg=eu&section=2&copy=3">&copy 2027</a>)",
       R"(<a href="/s?q=1&amp;reg=eu&amp;section=2&amp;copy=3">© 2027</a>)"},
      {"items", "<li>a<div><li>b<ul><li>c", "<li>a<div></div></li><li>b<ul><li>c</li></ul></li>"},
      {"definitions", "<dt>a<dd>b<dt>c", "<dt>a</dt><dd>b</dd><dt>c</dt>"},
      {"headings", "<h1>a<h2>b</h3>c", "<h1>a</h1><h2>b</h2>c"},
      {"a button bounds a p", "<p><button><div></p><button>",
       "<p><button><div><p></p></div></button><button></button></p>"},
      {"a special element guards", "<span><search></span>a", "<span><search>a</search></span>"},
      {"forms do not nest", "<form><form><div></form>a</div>b", "<form><div>a</div></form>b"},
      {"ruby", "<ruby><rb>a<rtc><rt>b<rp>c<rb>",
       "<ruby><rb>a</rb><rtc><rt>b</rt><rp>c</rp></rtc><rb></rb></ruby>"},
      {"old spellings", "<image></br>", "<img><br>"},
      {"one leading newline goes", "<pre>\n\na</pre><textarea>&#10;</textarea><listing></>\r\nb",
       "<pre>\na</pre><textarea></textarea><listing>b</listing>"},
      {"NUL is dropped", "a\0b"sv, "ab"},
  });
}

// Every element of the standard, so that no list of names can lose one unseen.
TEST(TreeConstruction, EachStartTagActsAsItsClauseSays) {
  const auto expect_each = [](std::string_view names, std::string_view before,
                              std::string_view after) {
    while (!names.empty()) {
      const std::string name(names.substr(0, names.find(' ')));
      names.remove_prefix(std::min(names.size(), name.size() + 1));
      std::string expected(after);
      for (std::size_t at = 0; (at = expected.find('@')) != std::string::npos;)
        expected.replace(at, 1, name);
      EXPECT_EQ(parse("<!DOCTYPE html><body>" + std::string(before) + '<' + name + ">x")
                    .body()
                    .inner_html(),
                expected);
    }
  };
  expect_each(
      "address article aside blockquote center dd details dialog dir div dl dt fieldset figcaption "
      "figure footer form h1 h2 h3 h4 h5 h6 header hgroup li listing main menu nav ol p plaintext "
      "pre search section summary ul xmp",
      "<p>", "<p></p><@>x</@>");
  expect_each(
      "a abbr applet audio b big button code datalist em font i legend marquee math nobr noscript "
      "object optgroup option ruby s select selectedcontent small span strike strong svg tt x-y",
      "<p><u></p>", "<p><u></u></p><u><@>x</@></u>");
  expect_each("area br embed img input keygen wbr", "<p><u></p>", "<p><u></u></p><u><@>x</u>");
  expect_each("base basefont bgsound hr link meta param source track", "<p><u></p>",
              "<p><u></u></p><@><u>x</u>");
  expect_each("iframe noembed noframes script style template textarea title", "<p><u></p>",
              "<p><u></u></p><@>x</@>");
  expect_each("rb rp rt rtc", "<ruby><rt>", "<ruby><rt></rt><@>x</@></ruby>");
  expect_each("body caption col colgroup frame frameset head html tbody td tfoot th thead tr", "",
              "x");
}

TEST(TreeConstruction, RepairsMisnestedFormatting) {
  expect_bodies({
      {"it reopens", "<b><i>a</b>b</i>c", "<b><i>a</i></b><i>b</i>c"},
      {"a block moves out", "<b id=1>a<p>b</b>c", R"(<b id="1">a</b><p><b id="1">b</b>c</p>)"},
      {"three inner elements come along", "<a><b><i><s><u><div>x</a>y",
       "<a><b><i><s><u></u></s></i></b></a><i><s><u><div><a>x</a>y</div></u></s></i>"},
      {"the moved block stays in scope", "<b><span><li></b><li>",
       "<b><span></span></b><li><b></b></li><li></li>"},
      {"links do not nest", "<a>a<a>b", "<a>a</a><a>b</a>"},
      {"not even across a table", "<a><table><a></table>b",
       "<a><a></a><table></table></a><a>b</a>"},
      {"nobr", "<nobr><table><marquee></table><nobr>",
       "<nobr><marquee></marquee><table></table></nobr><nobr></nobr>"},
      {"three of a kind at most", "<p><b x y><b y x><b x y><b y x><b z></p>a",
       R"(<p><b x="" y=""><b y="" x=""><b x="" y=""><b y="" x=""><b z=""></b></b></b></b></b></p><b y="" x=""><b x="" y=""><b y="" x=""><b z="">a</b></b></b></b>)"},
      {"a marker keeps it in", "<object><b></object>a", "<object><b></b></object>a"},
  });
}

TEST(TreeConstruction, BuildsTables) {
  expect_bodies({
      {"implied parts", "<table><col><td>a<th>b<tr>",
       "<table><colgroup><col></colgroup><tbody><tr><td>a</td><th>b</th></tr><tr></tr></tbody></"
       "table>"},
      {"a row closes a caption", "<table><caption><b>a</td>b<thead>",
       "<table><caption><b>ab</b></caption><thead></thead></table>"},
      {"foster parenting", "a<table> b<tr> </tr><i>c</table>",
       "a b<i>c</i><table><tbody><tr> </tr></tbody></table>"},
      {"what may stay", "<table><input type=HIDDEN><form><style></style><input>",
       R"(<input><table><input type="HIDDEN"><form></form><style></style></table>)"},
      {"a table closes a table", "<table><table>", "<table></table><table></table>"},
      {"but not from a cell", "<table><td><table></table>a",
       "<table><tbody><tr><td><table></table>a</td></tr></tbody></table>"},
      {"templates take any part", "<template><tr><td></template><template><col>a b",
       "<template><tr><td></td></tr></template><template><col> </template>"},
      {"a form in a template", "<form><template><table><form></table></template>",
       "<form><template><table><form></form></table></template></form>"},
  });
}

TEST(TreeConstruction, SelectTakesAnyContent) {
  const std::string_view shown = "<select><selectedcontent></selectedcontent>";
  const auto shown_for = [&](std::string_view options) {
    return parse(std::string(shown) + std::string(options))
        .body()
        .first_child()
        .first_child()
        .inner_html();
  };
  EXPECT_EQ(shown_for("<option>a<option>b"), "a");
  EXPECT_EQ(shown_for("<option>a<option selected><b>b</b></select>"), "<b>b</b>");
  EXPECT_EQ(shown_for("<option disabled>a<optgroup disabled><option>b</optgroup><option>c"), "c");
  EXPECT_EQ(shown_for("<datalist><option>a</datalist>"), "");
  expect_bodies({
      {"a second select closes it", "<select>a<select>b", "<select>a</select>b"},
      {"so does an input", "<select>a<input>b", "<select>a</select><input>b"},
      {"hr closes options", "<select><optgroup><option>d<hr>",
       "<select><optgroup><option>d</option></optgroup><hr></select>"},
      {"its end tag closes blocks", "<select><div></select>x", "<select><div></div></select>x"},
      {"an option in the display is lost", "<select><selectedcontent><option>a",
       "<select><selectedcontent></selectedcontent></select>"},
      {"a late display is filled", "<select><option>a</option><selectedcontent>",
       "<select><option>a</option><selectedcontent>a</selectedcontent></select>"},
      {"not for many choices",
       "<select multiple><selectedcontent></selectedcontent><option selected>a",
       R"(<select multiple=""><selectedcontent></selectedcontent><option selected="">a</option></select>)"},
      {"a list has no default", "<select size=2><selectedcontent></selectedcontent><option>a",
       R"(<select size="2"><selectedcontent></selectedcontent><option>a</option></select>)"},
  });
}

TEST(TreeConstruction, TemplateForPatchesItsRange) {
  expect_bodies({
      {"a range", R"(<div><?start name="a">old<?end>z</div><template for=a>new</template>)",
       "<div>newz</div>"},
      {"a marker", "<p>1<?marker name='a&amp;'>3</p><template for='a&'><b>2</b></template>",
       "<p>1<b>2</b>3</p>"},
      {"XML's references",
       R"(<?marker name="&lt;&gt;&quot;&apos;&#65;&#x42;"><template for="<>&quot;'AB">1</template>)",
       "1"},
      {"and no others", "<?marker name='&nbsp;'><template for='&nbsp;'></template>",
       R"(<?marker name='&nbsp;'?><template for="&nbsp;"></template>)"},
      {"nested ranges", R"(<?start name="a">1<?start>2<?end>3<?end>4<template for=a></template>)",
       "4"},
      {"no end", R"(<p>1<?start name="a">2</p><template for=a>3</template>)", "<p>13</p>"},
      {"the first of a name",
       R"(<?marker name="a">-<?marker name="a"><template for=a>1</template><template for=a>2</template>)",
       "1-2"},
      {"out of scope", R"(<?marker name="a"><p><template for=a>1</template>)",
       R"(<?marker name="a"?><p><template for="a">1</template></p>)"},
      {"bad syntax", "<?marker name=a><template for=a></template>",
       R"(<?marker name=a?><template for="a"></template>)"},
      {"a shadow root stays", "<div><template shadowrootmode=open>a</template>",
       R"(<div><template shadowrootmode="open">a</template></div>)"},
  });
}

TEST(TreeConstruction, ForeignContentHasItsOwnRules) {
  expect_bodies({
      {"names keep their case",
       R"(<svg viewBox="0 0 8 8"><linearGradient id="g" gradientUnits="userSpaceOnUse"/><rect width="8" height="8"/></svg>)",
       R"(<svg viewBox="0 0 8 8"><linearGradient id="g" gradientUnits="userSpaceOnUse"></linearGradient><rect width="8" height="8"></rect></svg>)"},
      {"MathML", "<math definitionurl><mi><b></b><mglyph/>",
       R"(<math definitionURL=""><mi><b></b><mglyph></mglyph></mi></math>)"},
      {"HTML breaks out", "<svg><g><font></font><font size><svg></p>",
       R"(<svg><g><font></font></g></svg><font size=""><svg></svg><p></p></font>)"},
      {"but not at integration points",
       "<svg><foreignobject><p></p></FOREIGNOBJECT>a</svg><math><annotation-xml "
       "encoding=TEXT/HTML><p>",
       R"(<svg><foreignObject><p></p></foreignObject>a</svg><math><annotation-xml encoding="TEXT/HTML"><p></p></annotation-xml></math>)"},
      {"an HTML end tag closes it", "<div><svg><g></div>a", "<div><svg><g></g></svg></div>a"},
      {"NUL is replaced", "<svg>\0<title><![CDATA[<]]>"sv, "<svg>\uFFFD<title>&lt;</title></svg>"},
  });
}

TEST(TreeConstruction, TheDoctypeSetsTheMode) {
  using enum QuirksMode;
  const std::string transitional =
      R"(<!DOCTYPE html PUBLIC "-//W3C//DTD HTML 4.01 Transitional//EN")";
  const std::pair<std::string, QuirksMode> cases[] = {
      {"", quirks},
      {"<!doctype HTML>", no_quirks},
      {"<!DOCTYPE svg>", quirks},
      {"<!DOCTYPE html x>", quirks},
      {"<!DOCTYPE html PUBLIC '-//ietf//dtd html 2.0//en'>", quirks},
      {transitional + " ''>", quirks},
      {transitional + " 'x'>", limited_quirks},
      {"<!DOCTYPE html PUBLIC '-//W3C//DTD XHTML 1.0 Frameset//EN'>", limited_quirks}};
  for (const auto& [doctype, mode] : cases) {
    const Document document = parse(doctype + "<p><table>");
    EXPECT_EQ(document.quirks_mode(), mode) << doctype;
    EXPECT_EQ(document.body().last_child().tag(), mode == quirks ? Tag::p : Tag::table) << doctype;
  }
}

TEST(TreeConstruction, ScriptingMakesNoscriptText) {
  const std::string_view html = "<body><noscript><img></noscript>";
  EXPECT_EQ(parse(html).body().first_child().first_child().tag(), Tag::img);
  const Document scripted = parse(html, {.scripting = true});
  EXPECT_EQ(scripted.body().text_content(), "<img>");
  EXPECT_EQ(scripted.body().inner_html(), "<noscript><img></noscript>");
}

TEST(Fragments, ParseAsTheirContextWould) {
  constexpr Rule rules[] = {
      {"template", "<td>1", "<td>1</td>"},
      {"TR", "<td>1<tr>", "<td>1</td>"},
      {"table", "a<td>", "a<tbody><tr><td></td></tr></tbody>"},
      {"div", "<td>1</div><html a>2", "12"},
      {"html", "a", "<head></head><body>a</body>"},
      {"form", "<form>a", "a"},
      {"math mi", "<p><i></p></i>a", "<p><i></i></p><i>a</i>"},
      {"select", "<input><select><option>", "<option></option>"},
      {"title", "</title><b>&lt;", "&lt;/title&gt;&lt;b&gt;&lt;"},
      {"script", "&lt;", "&amp;lt;"},
      {"svg path", "<clippath/><![CDATA[a]]>", "<clipPath></clipPath>a"},
      {"svg foreignObject", "<clippath/>a", "<clippath>a</clippath>"},
      {"frameset", "</frameset><frame>", "<frame>"},
  };
  for (const Rule& rule : rules) {
    EXPECT_EQ(parse_fragment(rule.input, rule.name).to_html(), rule.html) << rule.name;
  }
  EXPECT_THROW(std::ignore = parse_fragment("", "<tr>"), Error);
  EXPECT_THROW(std::ignore = parse_fragment("", "div p"), Error);
}

}  // namespace
}  // namespace hornbeam
