#include "hornbeam/tokens.hpp"

#include <gtest/gtest.h>

#include "hornbeam/parse.hpp"

namespace hornbeam {
namespace {

using namespace std::string_view_literals;

std::string spell(const std::vector<Token>& tokens) {
  constexpr std::string_view kinds[] = {"doctype", "open", "close", "text", "comment", "pi"};
  std::string spelled;
  for (const Token& token : tokens) {
    spelled.append(kinds[static_cast<int>(token.kind)]) += '(' + token.name;
    spelled += (token.name.empty() || token.data.empty() ? "" : " ") + token.data;
    for (const auto& [name, value] : token.attributes)
      spelled.append(" ").append(name) += '=' + value;
    if (token.public_id) spelled += " public=" + *token.public_id;
    if (token.system_id) spelled += " system=" + *token.system_id;
    spelled += token.self_closing ? " /)" : token.force_quirks ? " quirks)" : ")";
  }
  return spelled;
}

TEST(Tokenize, AVisitorSeesNothingOfTheTokenBefore) {
  constexpr std::string_view html =
      "<!DOCTYPE a PUBLIC 'b' 'c><br a=1 b='long enough for the heap'/>x\r\ny<i c></i ><!--d--><?e "
      "f?>z";
  std::vector<Token> seen;
  for_each_token(html, [&](const Token& token) { seen.push_back(token); });
  EXPECT_EQ(spell(seen),
            "doctype(a public=b system=c quirks)open(br a=1 b=long enough for the heap "
            "/)text(x\ny)open(i c=)close(i)comment(d)pi(e f)text(z)");
  EXPECT_EQ(seen, tokenize(html));
  EXPECT_EQ(seen[3].position.line, 2);
  EXPECT_EQ(seen[3].position.column, 2);
}

TEST(Tokenize, ReadsEachConstruct) {
  constexpr struct {
    std::string_view rule, input, tokens;
  } cases[] = {
      {"attribute forms", "<P ID=a b = 'c d' e=\"f\"Hidden/>", "open(p id=a b=c d e=f hidden= /)"},
      {"the first of a name counts", "<a x=1 X=2 data-long-name=3 data-long-name=4>",
       "open(a x=1 data-long-name=3)"},
      {"odd names", "<a=b =c d\"e\0>"sv, "open(a=b =c= d\"e\uFFFD=)"},
      {"a slash belongs to an unquoted value", "<a href=x/>", "open(a href=x/)"},
      {"an end tag drops its attributes", "</a b=c/>", "close(a)"},
      {"no name, no tag", "a < b <1 </>c", "text(a < b <1 c)"},
      {"a tag cut short is dropped", "a<b c='d", "text(a)"},
      {"named references", "&lt;&notin;&notit;&nGt;&CounterClockwiseContourIntegral;&zz;",
       "text(<∉¬it;≫⃒∳&zz;)"},
      {"numeric references", "&#65;&#x42&#128;&#0;&#xD800;&#99999999999;&#x;",
       "text(AB€\uFFFD\uFFFD\uFFFD&#x;)"},
      {"a URL keeps its parameters", "<a b='&copy=1&copyx&copy &amp;'>",
       "open(a b=&copy=1&copyx© &)"},
      {"repeated references", "&lt;&lt;&lt&ltx;&#38;&#38;&#381;&eacute;&eacute;",
       "text(<<<<x;&&Žéé)"},
      {"line ends", "a\r\nb\rc<i d='\r\n'><!--\r-->", "text(a\nb\nc)open(i d=\n)comment(\n)"},
      {"NUL", "a\0b<!--\0--><style>\0"sv, "text(a\0b)comment(\uFFFD)open(style)text(\uFFFD)"sv},
      {"invalid UTF-8", "a\xF0\x9F\xFFz", "text(a\uFFFD\uFFFDz)"},
      {"a byte order mark", "\xEF\xBB\xBFz", "text(z)"},
      {"comments", "<!--a--b--!><!--><!x></ y><!--z--",
       "comment(a--b)comment()comment(x)comment( y)comment(z)"},
      {"RCDATA", "<title><b>&lt;</titles></TITLE >", "open(title)text(<b><</titles>)close(title)"},
      {"raw text", "<style><b>&lt;</style>", "open(style)text(<b>&lt;)close(style)"},
      {"an escaped script", "<script><!--</script>a", "open(script)text(<!--)close(script)text(a)"},
      {"a doubly escaped script", "<script><!--<script></script>--></script>",
       "open(script)text(<!--<script></script>-->)close(script)"},
      {"plaintext", "<plaintext></plaintext>", "open(plaintext)text(</plaintext>)"},
      {"CDATA needs foreign content", "<![CDATA[a]]><svg><![CDATA[<]]]>",
       "comment([CDATA[a]])open(svg)text(<])"},
      {"SVG has no raw text", "<svg viewBox=1><style><g>", "open(svg viewbox=1)open(style)open(g)"},
      {"doctypes", "<!doctype HTML PUBLIC 'a' \"b\"><!DOCTYPE x y>",
       "doctype(html public=a system=b)doctype(x quirks)"},
      {"instructions", "<?php echo 1 ?><?A?><?xml v?><?a.b><?cut",
       "pi(php echo 1 )pi(A)comment(?xml v?)comment(?a.b)"},
  };
  for (const auto& c : cases) EXPECT_EQ(spell(tokenize(c.input)), c.tokens) << c.rule;
}

TEST(Tokenize, TheUiDialectDiffersInRawTextAndTheSlash) {
  constexpr struct {
    std::string_view input, tokens;
  } cases[] = {
      {"<!DOCTYPE html><!--n--><P ID=a Hidden>x</p><br/>",
       "doctype(html)comment(n)open(p id=a hidden=)text(x)close(p)open(br /)"},
      {"<a href=x/y.htm/>", "open(a href=x/y.htm /)"},
      {"<iframe><b></iframe><script/><i>", "open(iframe)open(b)close(iframe)open(script /)open(i)"},
      {"<svg><style><g>", "open(svg)open(style)text(<g>)"},
  };
  for (const auto& c : cases) {
    EXPECT_EQ(spell(tokenize(c.input, {.dialect = Dialect::ui})), c.tokens);
  }
}

TEST(Tokenize, TokensKnowTheirPlace) {
  const std::vector<Token> tokens = tokenize("é&amp;\r\n <b>");
  ASSERT_EQ(tokens.size(), 2U);
  EXPECT_EQ(tokens[1].position, (Position{.line = 2, .column = 2, .offset = 10}));
}

TEST(Tokenize, Utf8IsCheckedAtEveryOffset) {
  constexpr std::pair<std::string_view, std::string_view> cases[] = {
      {"😀", "😀"}, {"😀\x80", "😀\uFFFD"}, {"\xF0\x9F\x98", "\uFFFD"}, {"\x80", "\uFFFD"}};
  for (const auto& [bytes, text] : cases) {
    for (std::size_t at = 1015; at < 1030; ++at) {
      for (const std::size_t after : {0, 2000}) {
        const std::string before(at, 'a');
        const std::string rest(after, 'z');
        const Document document = parse(std::string(before).append(bytes).append(rest));
        EXPECT_EQ(document.source(), std::string(before).append(text).append(rest));
        EXPECT_EQ(document.encoding().malformed, bytes != text);
      }
    }
  }
}

// Some are decoded in the pool, some outgrow it at a NUL, and some never fitted.
TEST(Tokenize, DecodedValuesOfEverySizeLeaveTheirNeighboursAlone) {
  std::string input;
  std::vector<std::string> expected;
  for (std::size_t value = 0; value < 600; ++value) {
    input += "<br title='&lt;";
    expected.emplace_back("<");
    for (std::size_t repeat = 0; repeat < value % 97; ++repeat) {
      input += value % 3 == 0 ? "&nGt;\0"sv : "&nGt;";
      expected.back() += value % 3 == 0 ? "≫⃒\uFFFD" : "≫⃒";
    }
    input += "'>";
  }
  const Document document = parse(input);
  std::vector<std::string> values;
  for (const Node br : document.body().children()) values.emplace_back(*br.get_attribute("title"));
  EXPECT_EQ(values, expected);
}

TEST(Tokenize, LongDecodedRunsKeepEveryByte) {
  std::string input;
  std::string expected;
  for (std::size_t run = 0; run < 200; ++run) {
    input.append(run, 'x').append("&nGt;<\0\r\n"sv);
    expected.append(run, 'x').append("≫⃒<\uFFFD\n");
  }
  const Document document = parse("<a b=\"" + input + "\"><textarea>." + input);
  EXPECT_EQ(document.body().first_child().get_attribute("b"), expected);
  EXPECT_EQ(document.body().text_content(), '.' + expected);
}

}  // namespace
}  // namespace hornbeam
