#include <gmock/gmock.h>

#include "hornbeam/error.hpp"
#include "hornbeam/links.hpp"
#include "hornbeam/metadata.hpp"
#include "hornbeam/parse.hpp"
#include "hornbeam/tables.hpp"

namespace hornbeam {
namespace {

using testing::_;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::Pair;

std::string describe_tables(std::string_view html, const ExtractOptions& options = {}) {
  const Document page = parse(html);
  std::string text;
  for (const Table& table : find_tables(page, options)) {
    text += std::to_string(table.header_rows) + ":";
    for (const auto& row : table.rows) {
      for (const std::string& cell : row) text += cell + ",";
      text.back() = ';';
    }
  }
  return text;
}

TEST(Tables, FollowTheTableModel) {
  constexpr struct {
    std::string_view html, grid;
  } cases[] = {
      {"<table><tr><th colspan=2>a<tr><td rowspan=2>b<td>c<tr><td>d<td>e", "1:a,a,;b,c,;b,d,e;"},
      {"<table><tr><td rowspan=0>a<td>b<tr><td>c<tbody><tr><td rowspan=9>d", "0:a,b;a,c;d,;"},
      {"<table><tfoot><tr><td>f<thead><tr><td>h<tbody><tr><td colspan=0>&nbsp;b", "1:h;b;f;"},
      {"<table><tr><td><th>x<tr><th>y<td colspan=' 2px'>z", "1:,x,;y,z,z;"},
      {"<table><tr><td>a<table><tr><td>b</table>c</table><table></table>", "0:a\nc;0:b;"},
  };
  for (const auto& c : cases) EXPECT_EQ(describe_tables(c.html), c.grid) << c.html;
  EXPECT_EQ(describe_tables("<table><tr><td>a<sup>1</sup><tr id=x><td>b", {.remove = "sup, #x"}),
            "0:a;");
  EXPECT_EQ(describe_tables("<table><tr><th>a<th>b<tr><td id=x>1<td>2", {.remove = "#x"}),
            "1:a,b;,2;");
  EXPECT_EQ(describe_tables("<table><tr><th colspan=3>a<tr><td>1<td id=x rowspan=2>2<td>3<tr><td>"
                            "4<td>5",
                            {.remove = "#x"}),
            "1:a,a;1,3;4,5;");
}

TEST(Tables, ColumnNamesAreDistinct) {
  const Document page =
      parse("<table><caption> c <tr><th rowspan=2>a<th colspan=3>b<tr><th>x<th>y<th>y<td>");
  const Table table = find_tables(page).at(0);
  EXPECT_EQ(table.caption, "c");
  EXPECT_THAT(table.column_names(), ElementsAre("a", "b / x", "b / y", "b / y 2", "5"));
}

TEST(Tables, CellsAreLimitedOverAllTables) {
  EXPECT_THROW(describe_tables("<table><td colspan=1000 rowspan=65534>"), LimitError);
  const std::string table = "<table><td colspan=1000></table>";
  EXPECT_NO_THROW(describe_tables(table, {.max_extra_cells = 1000}));
  EXPECT_THROW(describe_tables(table + table, {.max_extra_cells = 1000}), LimitError);
  EXPECT_THROW(describe_tables("<table><td colspan=1000>" + std::string(100'000, 'x')), LimitError);
}

TEST(Links, HaveTextAndAbsoluteUrls) {
  const Document page = parse(
      "<a href=' a' rel=next><p>A<p>b</p></a><a href=javascript:x>x</a><a>x</a><a href=/c><img "
      "alt=C></a>"
      "<map><area href=#d alt=D></map><template><a href=x></template>",
      {.base_url = "https://e.example/p/"});
  EXPECT_THAT(find_links(page), ElementsAre(FieldsAre(_, "https://e.example/p/a", "A b", "next"),
                                            FieldsAre(_, "https://e.example/c", "C", ""),
                                            FieldsAre(_, "https://e.example/p/#d", "D", "")));
  const Document plain = parse("<a href='../a\nb' title=T></a>");
  EXPECT_THAT(find_links(plain), ElementsAre(FieldsAre(_, "../ab", "T", "")));
}

TEST(Metadata, IsReadAsPagesWriteIt) {
  const Metadata metadata = find_metadata(
      parse("<html lang=en-GB><base href=https://e.example/><meta property=og:title content=T>"
            "<meta NAME=Description content=' a\n b'><meta name=og:image content=i.png><link "
            "rel=CANONICAL href=c>"
            "<link rel=alternate type='application/rss+xml; charset=utf-8' href=f title=F><link "
            "rel=alternate href=x>"
            "<script type=application/ld+json>//<![CDATA[\n{ \"a\": \"b\nc\" }\n//]]></script>"
            "<script type=application/ld+json>{a}</script>"));
  EXPECT_THAT(
      metadata,
      FieldsAre("T", "a b", "en-GB", "https://e.example/c",
                ElementsAre(Pair("og:title", "T"), Pair("og:image", "https://e.example/i.png")),
                ElementsAre(FieldsAre("https://e.example/f", "application/rss+xml", "F")),
                ElementsAre(R"({"a":"b\nc"})"), ElementsAre("{a}")));
}

TEST(Metadata, TakesJsonNumbersOfAnySize) {
  const std::string json = R"([123456789012345678901,1e999,"\u1234"])";
  EXPECT_THAT(find_metadata(parse("<script type=application/ld+json>" + json)).json_ld,
              ElementsAre(json));
}

}  // namespace
}  // namespace hornbeam
