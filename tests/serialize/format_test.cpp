#include "hornbeam/format.hpp"
#include "hornbeam/escape.hpp"

#include <gtest/gtest.h>

#include "hornbeam/file.hpp"
#include "hornbeam/parse.hpp"
#include "support/scratch.hpp"

namespace hornbeam {
namespace {

struct Spelling {
  std::string_view rule, input, output;
};

std::string format_fragment(std::string_view html, Format as) {
  return format(parse_fragment(html).root(), as);
}

TEST(ToHtml, IsTheStandardsString) {
  constexpr Spelling cases[] = {
      {"text", "&lt;&gt;&amp;\"&nbsp;à&#13;", "&lt;&gt;&amp;\"&nbsp;à\r"},
      {"attributes", "<a b='<>&\"&nbsp;' c>", R"(<a b="&lt;&gt;&amp;&quot;&nbsp;" c=""></a>)"},
      {"URLs are not encoded",
       R"(<a href="{{ order.url }}">Order</a><img src="/f/größe 2.png" alt="">)",
       R"(<a href="{{ order.url }}">Order</a><img src="/f/größe 2.png" alt="">)"},
      {"raw text is HTML's alone", "<style><&</style><svg><style>&lt;",
       "<style><&</style><svg><style>&lt;</style></svg>"},
      {"void elements too", "<param><keygen><svg><link/>",
       "<param><keygen><svg><link></link></svg>"},
      {"no newline is added", "<pre>\n\na", "<pre>\na</pre>"},
      {"instructions", "<?a?><?b c?>", "<?a ?><?b c?>"},
      {"long names", "<a-very-long-element-name>",
       "<a-very-long-element-name></a-very-long-element-name>"},
  };
  for (const Spelling& c : cases) EXPECT_EQ(parse_fragment(c.input).to_html(), c.output) << c.rule;

  const Document document = parse("<!DOCTYPE html PUBLIC 'a'><template>b</template>");
  EXPECT_EQ(document.node_to_html({0}), "<!DOCTYPE html>");
  EXPECT_EQ(document.node_to_html({1, 0, 0}), "<template>b</template>");
  EXPECT_EQ(document.node_to_html({2}), std::nullopt);
  EXPECT_EQ(document.head().first_child().inner_html(), "b");
  const std::string ampersands(1000, '&');
  EXPECT_EQ(parse_fragment(ampersands).to_html().size(), 5000U);
}

TEST(Save, WritesWhatReadsBackTheSame) {
  const test::ScratchFolder folder;
  for (const char* bytes :
       {R"(<!DOCTYPE html PUBLIC "-//W3C//DTD HTML 4.01 Transitional//EN" 'a"b'><p><table>)",
        "<!DOCTYPE html SYSTEM 'cut><p><table>", "<!DOCTYPE html junk><p><table>",
        "<pre>\n\na</pre><textarea>\n\nb</textarea>", "<p title=&#13;>&#13;", "<plaintext>a"}) {
    const Document original = parse_bytes(bytes);
    original.save(folder.path("page.html"));
    const Document again = parse_file(folder.path("page.html"));
    EXPECT_EQ(format(again.root(), Format::json), format(original.root(), Format::json));
    EXPECT_EQ(again.quirks_mode(), original.quirks_mode()) << bytes;
  }
}

TEST(Save, MakesTheCharsetDeclarationTrue) {
  const Document page = parse_bytes(
      "<meta charset=Shift_JIS><meta http-equiv=Content-Type content='text/html; charset=sjis; "
      "a'><meta content='charset=sjis'>\x93\xFA");
  EXPECT_EQ(
      format(page.root(), Format::html),
      R"(<html><head><meta charset="utf-8"><meta http-equiv="Content-Type" content="text/html; charset=utf-8; a"><meta content="charset=sjis"></head><body>日</body></html>)");
}

TEST(Pretty, BreaksLinesOnlyWhereSpaceDoesNotRender) {
  constexpr Spelling cases[] = {
      {"blocks", "<ul> <li>a<li> b <p>c</p> d </ul>",
       "<ul>\n  <li>a</li>\n  <li>\n    b\n    <p>c</p>\n    d\n  </li>\n</ul>\n"},
      {"inline content stays", "<p>a<b>b</b> <i> c</i><br>d", "<p>a<b>b</b> <i> c</i><br>d</p>\n"},
      {"old indentation goes", "<p>\n\t\ta \n\n b<i>\n</i>\n     </p>",
       "<p>\n  a\n  b<i>\n  </i>\n</p>\n"},
      {"a block in a link", "<div><a><p>a</p></a>b", "<div><a>\n    <p>a</p>\n  </a>b</div>\n"},
      {"pre stays", "<div><pre>\n\n a<p>b</pre>", "<div>\n  <pre>\n\n a<p>b</p></pre>\n</div>\n"},
      {"words around the unseen touch", "a<script></script><!--b--><p hidden></p>c",
       "a<script></script><!--b--><p hidden=\"\"></p>c\n"},
      {"an element's own style", "a<p style='display:inline'>b</p>",
       "a<p style=\"display:inline\">b</p>\n"},
  };
  for (const Spelling& c : cases)
    EXPECT_EQ(format_fragment(c.input, Format::pretty), c.output) << c.rule;

  const std::string page =
      format(parse("<!DOCTYPE html><title>a</title><meta><p>b").root(), Format::pretty);
  EXPECT_EQ(page,
            "<!DOCTYPE html>\n<html>\n  <head>\n    <title>a</title>\n    <meta>\n  </head>\n  "
            "<body>\n    <p>b</p>\n  </body>\n</html>\n");
  EXPECT_EQ(format(parse(page).root(), Format::pretty), page);
}

TEST(Formats, ShowADoctypeAndAnInstruction) {
  const Document page = parse("<!DOCTYPE a PUBLIC 'b' 'c'><?d e?>");
  EXPECT_EQ(format(page.root(), Format::tree), "<!DOCTYPE a>\n<?d e?>\nhtml\n  head\n  body\n");
  EXPECT_EQ(format(page.doctype(), Format::json),
            R"({"type":"doctype","name":"a","public_id":"b","system_id":"c"})");
  EXPECT_EQ(format(page.doctype().next_sibling(), Format::json),
            R"({"type":"processing_instruction","target":"d","data":"e"})");
}

TEST(Formats, EscapeEachControlWhereverItStands) {
  constexpr std::pair<std::string_view, std::string_view> cases[] = {
      {"\x1F", "\\u001f"}, {"\x7F", "\\u007f"}, {"\u0085", "\\u0085"}, {"\"", "\\\""},
      {"\\", "\\\\"},      {"\t", "\\t"},       {"\u00A0", "\u00A0"},  {"\u0100", "\u0100"}};
  for (const auto& [character, escaped] : cases) {
    for (std::size_t at = 0; at <= 20; ++at) {
      std::string json;
      append_json_string(json, std::string(20, 'x').insert(at, character));
      EXPECT_EQ(json, '"' + std::string(20, 'x').insert(at, escaped) + '"');
    }
  }
}

TEST(Formats, TheDumpSortsAttributesAsUtf16Does) {
  EXPECT_EQ(format_fragment("<p \uFFFC \U00010000 \u0800>", Format::html5lib),
            "| <p>\n|   \u0800=\"\"\n|   \U00010000=\"\"\n|   \uFFFC=\"\"\n");
}

TEST(Formats, ShowTheSameTree) {
  const std::string_view html =
      "<p z a='\x1B'>\"\u009B<!--c--> <svg xlink:href=x></svg><template><?t d>";
  EXPECT_EQ(format_fragment(html, Format::tree),
            "p z a=\"\\u001b\"\n  \"\\\"\\u009b\"\n  <!--c-->\n  svg xlink:href=\"x\"\n  "
            "template\n    <?t d?>\n");
  EXPECT_EQ(format_fragment("<b>", Format::colored_tree), "\x1B[1;34mb\x1B[0m\n");
  EXPECT_EQ(format_fragment(html, Format::html5lib),
            "| <p>\n|   a=\"\x1B\"\n|   z=\"\"\n|   \"\"\u009B\"\n|   <!-- c -->\n|   \" \"\n|   "
            "<svg svg>\n|     xlink href=\"x\"\n|   <template>\n|     content\n|       <?t d?>\n");
  EXPECT_EQ(
      format_fragment("<p a=1>b<!--c-->", Format::json),
      R"({"type":"fragment","children":[{"type":"element","name":"p","attributes":{"a":"1"},"children":[{"type":"text","data":"b"},{"type":"comment","data":"c"}]}]})");
}

}  // namespace
}  // namespace hornbeam
