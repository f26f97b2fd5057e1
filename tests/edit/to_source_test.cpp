#include <gtest/gtest.h>

#include <span>
#include <string>

#include "edit/script.hpp"
#include "hornbeam/file.hpp"
#include "support/scratch.hpp"
#include "support/shared.hpp"

namespace hornbeam::test {
namespace {

using namespace std::string_view_literals;

struct SourceCase {
  std::string_view input;
  Script script;
  std::string_view output;
};

template <class Parse>
void expect_sources(std::span<const SourceCase> cases, Parse parse_input) {
  for (const SourceCase& c : cases) {
    Document document = parse_input(c.input);
    EXPECT_EQ(document.to_source(), c.input);
    c.script(Editor{document});
    EXPECT_EQ(document.to_source(), c.output) << c.input;
  }
}

void expect_sources(std::span<const SourceCase> cases) {
  expect_sources(cases, [](std::string_view input) { return parse_bytes(input); });
}

TEST(ToSource, PutsNoAttributeInsideADirectiveThatStartsInTheName) {
  const auto with_title = [](std::string_view markup) {
    const Document page = parse(markup);
    page.body().first_child().set_attribute("title", "t");
    return page.to_source();
  };
  EXPECT_EQ(with_title("<h{{ n }} id=a>"), "<h{{ n }} id=a title=\"t\">");
  EXPECT_THROW(with_title("<option<?= $s ?>>"), EditError);
  EXPECT_THROW(with_title("<h<%=n%>>"), EditError);
}

TEST(ToSource, ChangesOnlyTheAttribute) {
  const auto set = EDIT(e("a").set_attribute("href", "/new"));
  const auto hostile = EDIT(e("a").set_attribute("href", "\"'><&\r"));
  const auto unset = EDIT(e("a").remove_attribute("href"));
  const SourceCase cases[] = {
      {"<!DOCTYPE html>\n<P class=x>&copy; A&zwnj;B &#8217; <a href=\"/old\" title='t'>go</a>\n",
       set,
       "<!DOCTYPE html>\n<P class=x>&copy; A&zwnj;B &#8217; <a href=\"/new\" title='t'>go</a>\n"},
      {"<A HREF = 'x'\r\n>", set, "<A HREF = '/new'\r\n>"},
      {"<a href=x href=y>", set, "<a href=/new href=y>"},
      {"<a href id=x>", set, "<a href=\"/new\" id=x>"},
      {"<a href=>", set, "<a href=\"/new\">"},
      {"<a\n>", set, "<a href=\"/new\"\n>"},
      {"<a id=x <?php echo $c ?>>", set, "<a href=\"/new\" id=x <?php echo $c ?>>"},
      {"<a {% if a > b %}>", set, "<a href=\"/new\" {% if a > b %}>"},
      {"<a {% if n='1'>0 %}>", set, "<a href=\"/new\" {% if n='1'>0 %}>"},
      {"<a {{ more }}>", set, "<a {{ more }} href=\"/new\">"},
      {"<i></i><a <%= a %>>", EDIT(e("i").remove(), e("a").set_attribute("b", "")),
       "<a b=\"\" <%= a %>>"},
      {"<a id=>", set, R"(<a id="" href="/new">)"},
      {"<svg><a id='x'/>", set, "<svg><a id='x' href=\"/new\"/>"},
      {"<table><a href=x></table>", set, "<table><a href=/new></table>"},
      {"<a href=\"x\">", hostile, "<a href=\"&quot;'&gt;&lt;&amp;&#13;\">"},
      {"<a href='x'>", hostile, "<a href='\"&#39;&gt;&lt;&amp;&#13;'>"},
      {"<a href=x>", hostile, "<a href=\"&quot;'&gt;&lt;&amp;&#13;\">"},
      {"<a href='?a&co'>", EDIT(e("a").set_attribute("href", "?a&copy")), "<a href='?a&amp;copy'>"},
      {"<a href='&amp;amp;'>", EDIT(e("a").set_attribute("href", "&amp;x")),
       "<a href='&amp;amp;x'>"},
      {"<a href='x?a&b=&#49;'>", EDIT(e("a").set_attribute("href", "/x?a&b=1")),
       "<a href='/x?a&b=&#49;'>"},
      {"<p class='<?php $a->b ?> {{ c && d }}'>", EDIT(e("p").add_class("x")),
       "<p class='<?php $a->b ?> {{ c && d }} x'>"},
      {"<a href='&#120;'>",
       EDIT(e("a").set_attribute("href", "y"); e("a").set_attribute("href", "x")),
       "<a href='&#120;'>"},
      {"<a id=x\n  href='y'\n  lang=z>", unset, "<a id=x\n  lang=z>"},
      {"<a id=x href='y'lang=z>", unset, "<a id=x lang=z>"},
      {"<A href=x href=y>&copy;</A>", unset, "<a>&copy;</A>"},
      {"<p>a", EDIT(e("body").add_class("x")), "<body class=\"x\"><p>a"},
      {"<table><tr><td>a</table>", EDIT(e("tbody").add_class("x")),
       "<table><tbody class=\"x\"><tr><td>a</table>"},
      {"<table><input type=hidden></table>", EDIT(e("input").set_attribute("type", "text")),
       "<table><input type=text></table>"},
  };
  expect_sources(cases);
}

TEST(ToSource, ChangesOnlyTheEditedNodes) {
  const SourceCase cases[] = {
      {"<P>Ships <span class=ad>buy</span>in &lt;2 days", EDIT(e(".ad").remove()),
       "<P>Ships in &lt;2 days"},
      {"<ul><li>a<li id=x>b<li>c</ul>", EDIT(e("#x").remove()), "<ul><li>a<li>c</ul>"},
      {"<ul><li>a<li id=x>b</ul>", EDIT(e("#x").remove()), "<ul><li>a</ul>"},
      {"<ul><li>a</ul>", EDIT(e("ul").append(e.element("li"))), "<ul><li>a<li></li></ul>"},
      {"<div><p>a</div>", EDIT(e("div").append(e.text("b"))), "<div><p>a</p>b</div>"},
      {"<DIV><p>a<p>b</DIV>", EDIT(e("div").unwrap()), "<p>a<p>b"},
      {"<TABLE><tr><td>a</TABLE>", EDIT(e("table").wrap(e.element("div"))),
       "<div><TABLE><tr><td>a</TABLE></div>"},
      {"<I x='1'>&copy;</I><hr>", EDIT(e("hr").after(e("i"))), "<hr><I x='1'>&copy;</I>"},
      {"<p>a\r\n<b>b</b>", EDIT(e("b").set_text("1\n2")), "<p>a\r\n<b>1\r\n2</b>"},
      {"<p>&copy; 2026 &mdash; us", EDIT(e("p").first_child().set_text("© 2027 — us")),
       "<p>&copy; 2027 &mdash; us"},
      {"<style>a\r\nb\nc</style>", EDIT(e("style").first_child().set_text("x\nb\n<y")),
       "<style>x\r\nb\n<y</style>"},
      {"<pre>a</pre>", EDIT(e("pre").set_text("\nb")), "<pre>\n\nb</pre>"},
      {"<pre>\na</pre>", EDIT(e("pre").set_text("\nb")), "<pre>\n\nb</pre>"},
      {"<svg><g/><path/></svg>", EDIT(e("g").set_text("a")), "<svg><g>a</g><path/></svg>"},
      {"<p><?php echo $a->b ?>{{ x }}<i></i><![endif]>", EDIT(e("i").remove()),
       "<p><?php echo $a->b ?>{{ x }}<![endif]>"},
      {"<template><td>a</template>", EDIT(e("template").prepend(e.element("th"))),
       "<template><th></th><td>a</template>"},
      {"<body><p>a</p></body></html>", EDIT(e("body").append(e.element("hr"))),
       "<body><p>a</p><hr></body></html>"},
  };
  expect_sources(cases);
}

TEST(ToSource, RewritesNoMoreThanMisnestingDemands) {
  const SourceCase cases[] = {
      {"<p>&<i></i>amp; <<u></u>b>", EDIT(e("i").remove(); e("u").remove()), "<p>&amp;amp; &lt;b>"},
      {"<li>&copy;<div><b>1<i>2</b>3</i></div><li>&copy;", EDIT(e("b").remove()),
       "<li>&copy;<div><i>3</i></div><li>&copy;"},
      {"<li>1<div><table><i>x</i><td>a</table></div><li>2<li>3", EDIT(e("i").remove()),
       "<li>1<div><table><tbody><td>a</table></div><li>2<li>3"},
      {"<p><a href=x>1<p>2", EDIT(e("a").set_attribute("href", "y")),
       "<p><a href=y>1<p><a href=\"x\">2"},
      {"<p><a href=x>1<p>2",
       EDIT(for (Node a
                 : e.document.query_selector_all("a")) a.set_attribute("href", "y")),
       "<p><a href=y>1<p>2"},
      {"<table><tr></tr> <tr id=x></tr>{{#a}}<tr></tr>{{/a}}</table>", EDIT(e("#x").remove()),
       "<table><tr></tr> </col>{{#a}}<tr></tr>{{/a}}</table>"},
      {"<body><p></p></body></html>\n", EDIT(e("body").append(e.element("hr"))),
       "<body><p></p>\n<hr></body></html>"},
      {"<p>a<!--b", EDIT(e("p").append(e.text("c"))), "<p>a<!--b-->c"},
      {"<body>\n</body>\n</html>\n", EDIT(e("body").append(e.element("hr"))),
       "<body>\n\n\n<hr></body></html>"},
  };
  expect_sources(cases);
}

TEST(ToSource, KeepsTheEncoding) {
  const auto set = EDIT(e("p").set_attribute("id", "é日"));
  const SourceCase cases[] = {
      {"\xEF\xBB\xBF<p>", set, "\xEF\xBB\xBF<p id=\"é日\">"},
      {"<p>", set, "<p id=\"&#233;&#26085;\">"},
      {"<meta charset=latin1><p>", set, "<meta charset=latin1><p id=\"\xE9&#26085;\">"},
      {"<meta charset=sjis>\x87\x90\x81<p>\xFA\x40", set,
       "<meta charset=sjis>\x87\x90\x81<p id=\"&#233;\x93\xFA\">\xFA\x40"},
      {"<meta charset=utf-8>\xE2\x82<i>x</i>\xFF", EDIT(e("i").remove()),
       "<meta charset=utf-8>\xE2\x82\xFF"},
      {"\xFF\xFE<\0p\0>\0\0\xD8"sv, set,
       "\xFF\xFE<\0p\0 \0i\0d\0=\0\"\0\xE9\0\xE5\x65\"\0>\0\0\xD8"sv},
      {"<meta charset=iso-2022-jp><p>\x1B$BF|K\\\x1B(B",
       EDIT(e("p").first_child().set_text("日a本")),
       "<meta charset=iso-2022-jp><p>\x1B$BF|\x1B(Ba\x1B$BK\\\x1B(B"},
      {"<meta charset=latin1>\xE9", EDIT(e("meta").set_attribute("charset", "utf-8")),
       "<meta charset=utf-8>é"},
      {"<meta charset=sjis>\x93\xFA", EDIT(e("meta").remove()), "\xEF\xBB\xBF日"},
      {"<svg><text><![CDATA[a]]>", EDIT(e("text").first_child().set_text("€")),
       "<svg><text><![CDATA[€]]>"},
      {"<p>a", EDIT(e("p").set_text("\u0092")), "<p>\u0092"},
  };
  expect_sources(cases);

  const std::string padding(2000, ' ');
  const Document late = parse_bytes(padding + "<meta charset=latin1>\xE9");
  late.query_selector("meta").set_attribute("charset", "utf-8");
  EXPECT_EQ(late.to_source(), padding + "<meta charset=utf-8>é");

  const Document latin = parse_bytes("<meta charset=latin1><script></script>");
  latin.query_selector("script").set_text("'日'");
  EXPECT_THROW(static_cast<void>(latin.to_source()), EncodingError);
  const Document unicode = parse_bytes("<meta charset=utf-8><script>'日'</script>");
  unicode.query_selector("meta").set_attribute("charset", "latin1");
  EXPECT_THROW(static_cast<void>(unicode.to_source()), EncodingError);
}

TEST(SaveSource, WritesTextSoThatItReadsBack) {
  const ScratchFolder folder;
  constexpr std::string_view cases[][2] = {{"<meta charset=sjis>日", "\xEF\xBB\xBF"},
                                           {"<meta charset=sjis>a", ""},
                                           {"<meta charset=utf-8>日", ""}};
  for (const auto& [text, mark] : cases) {
    parse(text).save_source(folder.path("a"));
    EXPECT_EQ(read_file(folder.path("a")), std::string(mark).append(text));
  }
}

TEST(ToSource, AddsNoFrameToAFragment) {
  const SourceCase cases[] = {
      {"<h1>a</h1>\n<script></script>", EDIT(e("h1").remove()), "\n<script></script>"},
      {"<td>a<td>b", EDIT(e("td").set_text("c")), "<td>c<td>b"},
  };
  expect_sources(cases, [](std::string_view input) { return parse_fragment(input); });
}

TEST(ToSource, KeepsWhatTheUiDialectDrops) {
  const SourceCase cases[] = {
      {"<div>\n <!--a-->\n <hr/>\n <x-y>b</x-y>\n</div>", EDIT(e("hr").remove()),
       "<div>\n <!--a-->\n \n <x-y>b</x-y>\n</div>"},
      {"<div><p id=a/> <p/></div>", EDIT(e("p").set_attribute("id", "b"); e("p").set_text("c")),
       "<div><p id=b>c</p> <p/></div>"},
  };
  expect_sources(cases,
                 [](std::string_view input) { return parse(input, {.dialect = Dialect::ui}); });
}

TEST(ToSource, GivesBackEveryFileOfTheCorpus) {
  SKIP_WITHOUT_SHARED();
  for (const char* folder : {"corpus/pages", "corpus/legacy", "corpus/email"}) {
    for (const auto& path : shared_files(folder)) {
      const std::string bytes = read_bytes(path);
      Document document = parse_bytes(bytes);
      EXPECT_TRUE(document.to_source() == bytes) << path;

      // Edits that cancel out take the whole way through the writer.
      document.body().append(document.create_element("hr")).remove();
      EXPECT_TRUE(document.to_source() == bytes) << path;

      const Node link = document.query_selector("a[href^=h]");
      if (!link) continue;
      link.set_attribute("href",
                         "H" + std::string(link.get_attribute("href").value_or("").substr(1)));
      const std::string edited = document.to_source();
      std::string restored = edited;
      const auto changed = std::ranges::mismatch(restored, bytes).in1;
      ASSERT_NE(changed, restored.end()) << path;
      *changed = 'h';
      EXPECT_TRUE(restored == bytes) << path;
    }
  }
}

TEST(ToSource, JoinsShiftedTextsWithoutAStrayCharacter) {
  Document page = parse_bytes("<p>\x1B$BF|\x1B(B<br>", {.encoding = "iso-2022-jp"});
  page.query_selector("br").before(page.create_text("本"));
  EXPECT_EQ(page.to_source(), "<p>\x1B$BF|K\\\x1B(B<br>");
}

}  // namespace
}  // namespace hornbeam::test
