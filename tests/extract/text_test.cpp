#include "hornbeam/text.hpp"

#include <gtest/gtest.h>

#include "hornbeam/parse.hpp"

namespace hornbeam {
namespace {

struct TextCase {
  std::string_view html, text;
};

TEST(InnerText, DefaultDisplayDecides) {
  constexpr TextCase cases[] = {
      {"<address>12 Mill Lane<br>Exampleton</address>", "12 Mill Lane\nExampleton"},
      {"<ul><li>light</li><li>strong</li></ul><div>cheap</div>", "light\nstrong\ncheap"},
      {"<div>Total<script>var n=3</script><style>b{color:red}</style><template>row</template>: "
       "3</div>",
       "Total: 3"},
      {"<table><tr><th>Item</th><th>Qty</th></tr><tr><td>Nail</td><td>40</td></tr></table>",
       "Item\tQty\nNail\t40"},
      {"<table><thead><tr><td><td>a</thead><tbody></tbody><tr><td>b</table>", "\ta\nb"},
      {"<title>t</title> a \n <b> b</b>c <p> d </p><div><div>e", "a bc\n\nd\n\ne"},
      {"a <br> <br>b&nbsp; c", "a\n\nb\u00A0 c"},
      {"<pre>\n a\n\n<b>  b</b></pre> c", " a\n\n  b\nc"},
      {"a <img> b <input type=hidden> c<textarea>x</textarea>", "a  b c"},
      {"<details><summary>a</summary>b</details><p hidden>c", "a\nb\n\nc"},
      {"a<select><option>b<option>c</select>", "a\nb\nc"},
      {"<svg><title>x</title>y<text>a</text></svg><noscript>b</noscript>", "a\nb"},
      {"a<math><mi>b</mi><annotation>x</annotation></math><math display=block><mn>1</math>",
       "ab\n1"},
  };
  for (const TextCase& c : cases) EXPECT_EQ(parse(c.html).root().inner_text(), c.text) << c.html;
}

TEST(InnerText, SpacesCollapseAtEveryOffset) {
  for (std::size_t length = 1; length < 70; ++length) {
    const std::string word(length, 'a');
    for (const std::string& space :
         {std::string(" "), std::string(" \n"), std::string(length, '\t')}) {
      EXPECT_EQ(inner_text(parse(word + space + word + space)), word + " " + word);
    }
  }
}

TEST(InnerText, StylesDecideWhatIsVisible) {
  constexpr TextCase cases[] = {
      {"<style>.old{display:none}</style><s class=old>9</s> 5", "5"},
      {"<details>x<summary>a</summary><b>x</b></details><p hidden>x", "a"},
      {"a <span style=visibility:hidden>x<b style=visibility:visible>b</b></span>", "a b"},
      {"<div style=display:flex><a>a</a> <a>b</a></div>", "a\nb"},
      {"<li style=display:inline>a</li> <li style=display:inline-block> b </li>", "a b"},
      {"a <b style=float:left>b</b> c", "a \nb\nc"},
      {"a <b style=position:absolute>b</b> ", "a\nb"},
      {"<p style=white-space:pre-line>a  b \n c", "a b\nc"},
      {"<p style=text-transform:uppercase>straße", "STRASSE"},
      {"<p style=text-transform:capitalize>it's a-b <b>c</b>d", "It's A-B Cd"},
      {"<select>\n <option>a  b</option>\n <option>c</select>", "a b\nc"},
      {"<p style=text-transform:lowercase>ÉΣ", "éς"},
      {"<p style=white-space:pre>a  b\nc", "a  b\nc"},
      {"<table><thead><tr><td>a<td hidden>x<td>b<tfoot><tr><td>c</table>", "a\tb\nc"},
      {"a<div style=display:contents>b</div><br style=display:block>c", "ab\nc"},
      {"a <b style=float:left>b</b><i><img></i>", "a \nb"},
      {"a<i style=visibility:hidden> </i> b", "ab"},
      {"<math>x<mn>1</mn></math>", "1"},
      {"<div style=content-visibility:hidden>x</div>a", "a"},
  };
  for (const TextCase& c : cases) {
    const Document page = parse(c.html);
    EXPECT_EQ(inner_text(page, {.styles = compute_styles(page)}), c.text) << c.html;
  }
}

TEST(InnerText, OfOneNode) {
  const Document page = parse("<title> t </title><pre><b> a </b></pre><nav hidden><i>b</i></nav>");
  EXPECT_EQ(page.query_selector("title").inner_text(), " t ");
  EXPECT_EQ(page.query_selector("b").inner_text(), " a ");
  EXPECT_EQ(page.query_selector("i").first_child().inner_text(), "b");
  EXPECT_EQ(inner_text(page.query_selector("i"), {.styles = compute_styles(page)}), "");
  EXPECT_EQ(inner_text(page, {.remove = "pre"}), "b");
  EXPECT_EQ(parse("<select>x<option>a<option>b").query_selector("select").inner_text(), "a\nb");
  EXPECT_EQ(inner_text(page.head(), {.remove = "title"}), "");
  EXPECT_EQ(Node().inner_text(), "");
}

}  // namespace
}  // namespace hornbeam
