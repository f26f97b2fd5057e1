#include "cli/run.hpp"

namespace hornbeam::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view products =
    "<div class=p id=1><h2>Tea, <b>green</b></h2><a href='/t?a&amp;b'>more</a><i>-4.5</i></div>"
    "<div class=p id=2><h2>=1+1<br>x</h2></div>";

TEST(QueryCommands, Output) {
  const struct {
    std::vector<std::string> arguments;
    std::string_view out;
    int status = 0;
  } cases[] = {
      {{"select", "a", "-a", "href", "--csv"}, "href\n/t?a&b\n"},
      {{"select", "b, i"}, "<b>green</b>\n<i>-4.5</i>\n"},
      {{"select", "h2", "--text"}, "Tea, green\n=1+1 x\n"},
      {{"select", "h2", "-t", "--json"}, "{\"text\":\"Tea, green\"}\n{\"text\":\"=1+1\\nx\"}\n"},
      {{"select", "*", "-a", "href"}, "/t?a&b\n"},
      {{"select", "a@href", "--base", "https://example.com/"}, "https://example.com/t?a&b\n"},
      {{"select", "a::attr(href)"}, "/t?a&b\n"},
      {{"select", "b", "--json"},
       "{\"tag\":\"b\",\"attributes\":{},\"text\":\"green\",\"html\":\"<b>green</b>\"}\n"},
      {{"select", "h2", "--count"}, "2\n"},
      {{"select", "h2", "-c", "--json"}, "{\"count\":2}\n"},
      {{"select", "h3", "-c"}, "0\n", 1},
      {{"select", "h3"}, "", 1},
      {{"select", "h2", "-a", "href"}, "", 1},
      {{"select", ".p", "-f", "id=@id", "-f", "url=a[href^='/']@href", "-f", "b=b"},
       "{\"id\":\"1\",\"url\":\"/"
       "t?a&b\",\"b\":\"green\"}\n{\"id\":\"2\",\"url\":null,\"b\":null}\n"},
      {{"select", "a", "-f", "text=:scope", "-f", "url=a@href"},
       "{\"text\":\"more\",\"url\":\"/t?a&b\"}\n"},
      {{"select", ".p", "-f", "price=i", "-f", "name=h2", "--csv"},
       "price,name\n-4.5,\"Tea, green\"\n,\"'=1+1\nx\"\n"},
      {{"xpath", "//b | //@href | //i/text()"}, "<b>green</b>\n/t?a&b\n-4.5\n"},
      {{"xpath", "count(//h2)"}, "2\n"},
      {{"xpath", "//i < 0", "--json"}, "{\"value\":true}\n"},
      {{"xpath", "//div[@id = $id]/h2", "--var", "id=1", "-t"}, "Tea, green\n"},
      {{"xpath", "//h2", "-f", "next=following-sibling::*", "-f", "n=count(b)"},
       "{\"next\":\"more\",\"n\":1}\n{\"next\":null,\"n\":0}\n"},
      {{"xpath", "//h3"}, "", 1},
  };
  for (const auto& c : cases) {
    const Outcome outcome = run_hornbeam(c.arguments, products);
    EXPECT_EQ(outcome.out, c.out) << testing::PrintToString(c.arguments);
    EXPECT_EQ(outcome.status, c.status) << testing::PrintToString(c.arguments);
    EXPECT_EQ(outcome.err, "");
  }
}

TEST(QueryCommands, Mistakes) {
  const struct {
    std::vector<std::string> arguments;
    std::string_view message;
  } cases[] = {
      {{"select", "a > :nope"}, "a > :nope\n       ^"},
      {{"select", "> a"}, "write :scope first"},
      {{"select", "a", "-f", "source=b", "-", "-"}, "give the field another name"},
      {{"xpath", "//a[1"}, "expected \"]\""},
      {{"xpath", "//a[$x]"}, "this variable has no value"},
      {{"xpath", "1", "-c"}, "--count needs"},
      {{"select", "a", "-f", "a[b=c]"}, "--field needs a name"},
      {{"select", "a", "-f", "x=a", "-f", "x=b"}, "two fields are named x"},
      {{"select", "a::text", "-a", "href"}, "finds elements"},
      {{"select", "a", "--csv", "--json"}, "--csv excludes --json"},
  };
  for (const auto& c : cases) {
    const Outcome outcome = run_hornbeam(c.arguments, products);
    EXPECT_THAT(outcome.err, HasSubstr(c.message));
    EXPECT_EQ(outcome.status, 2) << c.message;
  }
}

TEST(QueryCommands, TextIsDecodedWithOneMatchALine) {
  EXPECT_EQ(run_hornbeam(
                {"select", "h2", "--text"},
                "<!DOCTYPE html><h2>Q&amp;A: &quot;a &lt; b&quot;</h2><h2>It&#39;s <b>on</b></h2>")
                .out,
            "Q&A: \"a < b\"\nIt's on\n");
  EXPECT_EQ(run_hornbeam({"select", "script", "-t"}, "<script>{\n\"a\": 1}\n</script>").out,
            "{ \"a\": 1}\n");
}

TEST(QueryCommands, PipedFragmentsKeepTheirElements) {
  const ScratchFolder folder;
  EXPECT_EQ(
      run_shell("hornbeam select tr | hornbeam select td", folder, "<table><tr><td>1<tr><td>2").out,
      "<td>1</td>\n<td>2</td>\n");
}

TEST(QueryCommands, ATerminalIsToldWhichStepCameUpEmpty) {
  constexpr std::string_view table = "<table id=list><tr><td>";
  EXPECT_THAT(run_hornbeam_on_terminal({"select", "#list > tr td"}, table).out,
              HasSubstr("`#list` matched 1, `#list > tr` 0"));
  EXPECT_THAT(run_hornbeam_on_terminal({"xpath", "//table/tr"}, table).out,
              HasSubstr("`//table` matched 1, `//table/tr` 0"));
  EXPECT_THAT(run_hornbeam_on_terminal({"select", "a"}, table).out,
              HasSubstr("nothing matched `a`"));
  EXPECT_THAT(run_hornbeam_on_terminal({"select", "td", "-a", "id"}, table).out,
              HasSubstr("1 matched, but none has the attribute id"));
}

TEST(SelectCommand, PrintsMarkupThatCanBePipedOn) {
  const std::string page = "<meta charset=latin1><p>caf\xE9";
  EXPECT_EQ(run_shell("hornbeam select html | hornbeam text", ScratchFolder(), page).out, "café\n");
  EXPECT_EQ(run_hornbeam({"select", "meta"}, page).out, "<meta charset=\"latin1\">\n");
}

}  // namespace
}  // namespace hornbeam::test
