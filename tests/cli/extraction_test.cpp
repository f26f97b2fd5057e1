#include "cli/run.hpp"

namespace hornbeam::test {
namespace {

TEST(ExtractionCommands, PrintWhatTheirNamesSay) {
  const struct {
    std::vector<std::string> arguments;
    std::string_view html, out;
    int status = 0;
  } cases[] = {
      {{"text"}, "<p>a<p hidden>b", "a\n\nb\n"},
      {{"text", "--visible", "--json"}, "<p>a<p hidden>b", "{\"text\":\"a\"}\n"},
      {{"text", "-s", "div", "--remove", "b", "--remove", "i"},
       "x<div>a<b>x</b><div>b<i>x",
       "a\nb\n"},
      {{"text", "-s", "div"}, "<p>a", "", 1},
      {{"markdown", "--base", "https://e.example/", "-s", "p"},
       "<p><a href=a>b</a><p>c",
       "[b](https://e.example/a)\n\nc\n"},
      {{"markdown", "--sections"},
       "<h1>a</h1>",
       R"({"heading":"a","level":1,"path":["a"],"anchor":null,"line":1,"markdown":"# a\n"})"
       "\n"},
      {{"tables"}, "<table><td>a,b<td>-1</table><table><td>=1+1", "\"a,b\",-1\n\n'=1+1\n"},
      {{"tables"},
       "<table><td>-5%<td>-1,234.50<td>+$4<td>-1e3<td>-1+A1<td>-$A$1",
       "-5%,\"-1,234.50\",+$4,-1e3,'-1+A1,'-$A$1\n"},
      {{"tables"},
       "<table><td>10<sup>2</sup><td>10<sup><i>-3</i></sup><td>101<sub>2</sub><td>m<sup>2</sup>"
       "<td>1<sup>st</sup><td>1<sup><sup>2</sup></sup>",
       "10^2,10^-3,101_2,m2,1st,1^2\n"},
      {{"tables"},
       "<table><td><img alt=''><a><img alt=Yes></a><td><img alt=icon>No"
       "<td><input type=checkbox checked><td><input type=checkbox>",
       "Yes,No,☑,\n"},
      {{"tables", "--visible"},
       "<table><td>1<sup><b hidden>2</b></sup><td><img alt=x hidden>",
       "1,\n"},
      {{"tables"}, "<tr><td>a<td>b<tr><td>c<td>d", "a,b\nc,d\n"},
      {{"tables", "--json"},
       "<table><th>a<tr><td>1",
       R"({"caption":"","header_rows":1,"rows":[["a"],["1"]]})"
       "\n"},
      {{"tables", "--records"}, "<table><th>a<tr><td>1", "{\"a\":\"1\"}\n"},
      {{"tables"}, "<p>a", "", 1},
      {{"tables"}, "<table><td colspan=1000 rowspan=65534>", "", 2},
      {{"links"}, "<a href=u>a</a>", "u\ta\n"},
      {{"links", "--csv"}, "<a href=u rel=me>a</a>", "url,text,rel\nu,a,me\n"},
      {{"meta"},
       "<meta http-equiv=content-language content='de, en'>"
       "<link rel=alternate type=application/rss+xml href=f>",
       R"({"title":null,"description":null,"language":"de","canonical_url":null,"open_graph":{},"feeds":[{"url":"f","type":"application/rss+xml","title":null}],"json_ld":[],"invalid_json_ld":[]})"
       "\n"},
      {{"meta"},
       "<title>t</title><meta property=og:type content=x><script type=application/ld+json>[ 1 "
       "]</script>",
       R"({"title":"t","description":null,"language":null,"canonical_url":null,"open_graph":{"og:type":["x"]},"feeds":[],"json_ld":[[1]],"invalid_json_ld":[]})"
       "\n"},
  };
  for (const auto& c : cases) {
    const Outcome outcome = run_hornbeam(c.arguments, c.html);
    EXPECT_EQ(outcome.out, c.out) << c.html;
    EXPECT_EQ(outcome.status, c.status) << c.html << outcome.err;
  }
}

}  // namespace
}  // namespace hornbeam::test
