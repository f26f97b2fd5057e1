#include "hornbeam/markdown.hpp"

#include <gmock/gmock.h>

#include "hornbeam/error.hpp"
#include "hornbeam/parse.hpp"

namespace hornbeam {
namespace {

struct MarkdownCase {
  std::string_view html, markdown;
};

void expect_markdown(std::initializer_list<MarkdownCase> cases) {
  for (const MarkdownCase& c : cases) {
    EXPECT_EQ(to_markdown(parse(c.html)),
              std::string(c.markdown) + (c.markdown.empty() ? "" : "\n"))
        << c.html;
  }
}

TEST(Markdown, Blocks) {
  expect_markdown({
      {"<h2>A<br>b</h2>c<div>d</div><p>&nbsp;</p><h3></h3><hr>", "## A b\n\nc\n\nd\n\n---"},
      {"a<br>b<br><br>c<br>", "a  \nb\n\nc"},
      {"<blockquote><p>a<blockquote>b</blockquote></blockquote>", "> a\n>\n> > b"},
      {"<pre class=language-py>\n\nif a:\n\n  ```\n</pre>", "````py\nif a:\n\n  ```\n````"},
      {"<div class=highlight-sh><pre><span "
       "class=ln>1</span>a<br>b<button>Copy</button></pre></div>",
       "```sh\na\nb\n```"},
      {"<pre><span class=line>a</span><span class=line></span><span class=line>b</span></pre>",
       "```\na\n\nb\n```"},
      {"<pre><div>a<br></div><div><br></div><div>b</div><div>c</div></pre>", "```\na\n\nb\nc\n```"},
      {"<title>a</title><script>b</script><select><option>c</select><svg><text>d</svg><button>e</"
       "button>",
       ""},
  });
}

TEST(Markdown, Lists) {
  expect_markdown({
      {"<ul><li>a<ol><li>b</ol><li><li>c</ul>", "- a\n  1. b\n- c"},
      {"<ul><li>a</li><ul><li>b</ul><li>c</ul>", "- a\n  - b\n- c"},
      {"<ul><li>a</ul><ul><li>b</ul>", "- a\n\n* b"},
      {"<ol><li>a</li><h3>b</h3><li>c</ol>", "1. a\n\n### b\n\n2. c"},
      {"<li>a<li>b", "- a\n- b"},
      {"<ol start=9><li>a<li>b<br>c<li value=20>d</ol>", "9. a\n10. b  \n    c\n20. d"},
      {"<ol reversed><li>a<li>b</ol>", "2. a\n1. b"},
      {"<ul><li><p>a<li><p>b</ul>", "- a\n\n- b"},
      {"<ul><li><input type=checkbox checked> a<li><input type=checkbox>b<li>[x] c</ul>",
       "- [x] a\n- [ ] b\n- \\[x] c"},
  });
}

TEST(Markdown, Spans) {
  expect_markdown({
      {"a<b> b </b>c<i></i> <del>d</del>", "a **b** c ~~d~~"},
      {"<b>a</b><strong>b<b>c</b></strong>&nbsp;d", "**abc** d"},
      {"<b>Note:</b>x", "<strong>Note:</strong>x"},
      {"<b><p>a<p>b", "**a**\n\n**b**"},
      {"<code>a`b</code> <code>`</code> <code><a href=u>*c*</a></code>",
       "``a`b`` `` ` `` [`*c*`](u)"},
      {"10<sup>2</sup> 1<sup>st</sup>", "10<sup>2</sup> 1st"},
      {"<code>10<sup>2</sup></code>", "`10`<sup>`2`</sup>"},
      {"<ruby>漢<rp>(</rp><rt>kan</rt><rp>)</rp>字<rt>ji</rt></ruby>", "漢(kan)字(ji)"},
      {"<p><noscript><img src=a alt=x></noscript><img data-src=a alt=x>", "![x](a)"},
      {"<i class=material-icons>home</i>Home", "Home"},
  });
}

TEST(Markdown, Formulas) {
  expect_markdown({
      {"<math><mfrac><mn>1</mn><mn>2</mn></mfrac><msup><mn>10</mn><mn>2</mn></msup><mn>3</math>",
       "(1/2)10^2 3"},
      {"<math><mfrac><mrow><mi>a</mi><mo>+</mo><mn>1</mn></mrow><msqrt><mi>b</math>", "(a+1)/√(b)"},
      {"<math><mn>2</mn><mrow><mfrac><mn>1</mn><mn>2</mn></mfrac></mrow><mspace/><mn>3</"
       "mn><mphantom><mn>4</math>",
       "2(1/2) 3"},
      {"<math><mfrac linethickness=0><mi>n</mi><mi>k</math>", "n, k"},
      {"<span>a <math><mi>b</math></span><span aria-hidden=true>c</span>", "a bc"},
      {"<math><mtable><mtr><mtd><mn>1</mtd><mtd><mn>2</mtr><mtr><mtd><mn>3</math>", "[1, 2; 3]"},
      {"a<math display=block alttext='x^2'><mi>x</math>b", "a\n\n`x^2`\n\nb"},
      {"<span><math><semantics><mi>x</mi><annotation encoding=application/x-tex>x_`</annotation>"
       "</math></span><span aria-hidden=true>x</span>.",
       "`` x_` ``."},
  });
}

TEST(Markdown, EscapesOnlyWhatWouldBeMarkup) {
  for (const char* plain : {"snake_case_name", "2 * 3 * 4", "a < b > c", "AT&T", "1.5 - #1!",
                            "[1] (a)", "C:\\dir", "~5 min", "Email*", "a | b", "-1", "it`s"}) {
    EXPECT_EQ(to_markdown(parse(plain)), std::string(plain) + "\n");
  }
  expect_markdown({
      {"*a* _b_ `c`", R"(\*a\* \_b\_ \`c\`)"},
      {"&lt;script> &amp;lt; [a](b)", R"(\<script> \&lt; [a\](b))"},
      {"1. a<br># b<br>===", "1\\. a  \n\\# b  \n\\==="},
      {"[a]: b", "\\[a]: b"},
      {"<h1>C #</h1>", "# C \\#"},
      {"Hi!<a href=u>[1] ]</a>", "Hi\\![[1] \\]](u)"},
  });
}

TEST(Markdown, LinksAndImages) {
  expect_markdown({
      {"<base href=https://a.example/b/><a href='c d' title='\"t\"'>e</a><img src=/f alt=g>",
       R"([e](https://a.example/b/c%20d "\"t\"")![g](https://a.example/f))"},
      {"<a href=' JAVA\tscript:x'>a</a> <a href=data:text/html,x>b</a> <a href=u></a>", "a b"},
      {"<a href=https://a.example/_b_>https://a.example/_b_</a>", "<https://a.example/_b_>"},
      {"<a href=u><div>a</div><p>b</p></a>", "[a b](u)"},
      {"<a href=u><p>a</p><h2>b</h2>c</a>", "a\n\n## [b](u)\n\nc"},
      {"<h2 id=a>A<a href=#a>¶</a></h2><h2 id=b><a href=#b>B</a></h2><h2><button>C</button></h2>",
       "## A\n\n## B\n\n## C"},
      {"<img src=data:image/gif,x data-src=a><noscript><img src=a></noscript><img src=b width=1 "
       "height=1>",
       "![](a)"},
  });
}

TEST(Markdown, Tables) {
  expect_markdown({
      {"<table><caption>c<tr><th colspan=2>a<th "
       "align=right>b<tr><td>1<td>2<br>3<td><ul><li>4</ul></table>",
       "c\n\n| a | | b |\n| --- | --- | --: |\n| 1 | 2<br>3 | <ul><li>4</li></ul> |"},
      {"<table><tr><td>a<td>b<tr><td>c<td>d</table>", "| | |\n| --- | --- |\n| a | b |\n| c | d |"},
      {"<table><tr><th>a<th>b<th><tr><td><input type=checkbox checked><td>c<input type=Radio "
       "checked>d<td><input type=checkbox></table>",
       "| a | b |\n| --- | --- |\n| ☑ | c ☑ d |"},
      {"<table><tr><td><b>a</b><td><b>b</b><tr><td>c<td>d</table>",
       "| **a** | **b** |\n| --- | --- |\n| c | d |"},
      {"<table><tr><td>a<td>b</table>", "a\n\nb"},
      {"<table><tr><td><h1>a</h1><td>b<tr><td>c<td>d</table>", "# a\n\nb\n\nc\n\nd"},
      {"<table><tr><th>a<td><table><tr><th>b<tr><td>c</table></table>",
       "a\n\n| b |\n| --- |\n| c |"},
  });
  EXPECT_THROW((void)to_markdown(parse("<table><th colspan=1000 rowspan=65534>a")), LimitError);
}

TEST(Markdown, Options) {
  const Document page = parse("<style>s{display:none}</style><nav><p>a</nav><s>9</s>5");
  EXPECT_EQ(to_markdown(page, {.styles = compute_styles(page), .remove = "nav"}), "5\n");
  EXPECT_EQ(to_markdown(page.query_selector("p"), {.remove = "nav"}), "");
  EXPECT_EQ(to_markdown(Node()), "");
}

TEST(Markdown, Sections) {
  const auto sections = to_sections(parse(
      "a\n<h1 id=x>B <i>b</i></h1><h2></h2>c\n<ul><li><a name=y></a><h3>D</h3>e</ul><h2>F</h2>"));
  using testing::ElementsAre;
  using testing::FieldsAre;
  EXPECT_THAT(sections,
              ElementsAre(FieldsAre(0, "", ElementsAre(), "", 0, "a\n"),
                          FieldsAre(1, "B b", ElementsAre("B b"), "x", 2, "# B *b*\n\nc\n"),
                          FieldsAre(3, "D", ElementsAre("B b", "D"), "y", 3, "- ### D\n  e\n"),
                          FieldsAre(2, "F", ElementsAre("B b", "F"), "", 3, "## F\n")));
}

TEST(Markdown, FindsAnchorsAndLanguagesAmongManyAttributes) {
  std::string many;
  for (int i = 0; i < 300; ++i) many += " a" + std::to_string(i);
  const Document page = parse("<h1" + many + " id=x>A</h1><pre" + many + " class=lang-c>b</pre>");
  EXPECT_EQ(to_sections(page).at(0).anchor, "x");
  EXPECT_EQ(to_markdown(page), "# A\n\n```c\nb\n```\n");
  page.query_selector("h1").set_attribute("id", "y");
  EXPECT_EQ(to_sections(page).at(0).anchor, "y");
}

TEST(Markdown, ASectionKeepsALongAnchorWhole) {
  const std::string id = std::string(999, 'a') + "é";
  EXPECT_EQ(to_sections(parse("<h1 id=" + id + ">A</h1>")).at(0).anchor, id);
}

TEST(Markdown, DeepNestingKeepsAllContentInLinearSpace) {
  constexpr std::size_t depth = 20'000;
  for (const std::string_view level :
       {"<ul><li>x", "<blockquote>x", "<table><td>x", "<a href=u><object>x"}) {
    std::string html;
    for (std::size_t i = 0; i < depth; ++i) html += level;
    const std::string markdown = to_markdown(parse(html));
    EXPECT_EQ(std::count(markdown.begin(), markdown.end(), 'x'), depth) << level;
    EXPECT_LT(markdown.size(), depth * 260) << level;
  }
}

TEST(Markdown, CodeWhereNoBlockCanStand) {
  expect_markdown({
      {"<table><th>h<tr><td><pre>a  b\n\nc|d</pre>", "| h |\n| --- |\n| `a  b`<br>`c\\|d` |"},
      {"<h1><pre>a\nb</pre></h1>", "# `a` `b`"},
      {"H<sub>2</sub>O", "H<sub>2</sub>O"},
  });
  EXPECT_EQ(to_markdown(parse("<pre><code>a\n b").query_selector("code")), "```\na\n b\n```\n");
}

TEST(Markdown, IsTheSameThroughoutALongPage) {
  std::string html;
  std::string expected;
  for (int i = 0; i < 20'000; ++i) {
    html += "<h2>é</h2><blockquote><p>a<ul><li>b<li>c</ul></blockquote>";
    expected += "\n## é\n\n> a\n>\n> - b\n> - c\n";
  }
  const Document page = parse(html);
  EXPECT_TRUE(to_markdown(page) == expected.substr(1));
  EXPECT_TRUE(to_markdown(page.body()) == expected.substr(1));
}

}  // namespace
}  // namespace hornbeam
