#include <gtest/gtest.h>

#include "cli/run.hpp"

namespace hornbeam::test {
namespace {

TEST(EditCommand, AppliesEditsInOrderAndKeepsTheRest) {
  const struct {
    std::vector<std::string> arguments;
    std::string_view input, output;
    int status;
  } cases[] = {
      {{}, "<P>a\r\n", "<P>a\r\n", 0},
      {{"--remove", ".ad"}, "<div class=ad></div>\n<!--c--><P>a", "\n<!--c--><P>a", 0},
      {{"--remove", "body > i"}, "<i></i><P>a", "<P>a", 0},
      {{"--unwrap", "font"}, "<FONT><B>a</B></FONT>", "<B>a</B>", 0},
      {{"--set", "a", "rel=x=y", "--unset", "[rel]", "id"}, "<a id=1>", "<a rel=\"x=y\">", 0},
      {{"--set", "body", "id=b"}, "<p>", "<body id=\"b\"><p>", 0},
      {{"--set", "p", "id=é"},
       "<meta charset=latin1><p>\xE9",
       "<meta charset=latin1><p id=\"\xE9\">\xE9",
       0},
      {{"--absolute-links", "--base", "https://example.com"},
       "<a href='a'>",
       "<a href='https://example.com/a'>",
       0},
      {{"--remove", "i", "--json"},
       "<i></i>a",
       "{\"matches\":1,\"changed\":true,\"html\":\"a\"}\n",
       0},
      {{"--remove", "i"}, "<p>", "<p>", 1},
      {{"--remove", "i", "-i", "-o", "/dev/null"}, "<p>", "", 2},
      {{"--remove", "p["}, "<p>", "", 2},
      {{"--remove", "p::text"}, "<p>a", "", 2},
      {{"--set", "p", "id"}, "<p>", "", 2},
      {{"--set", "i", "a b=c"}, "<p>", "", 2},
      {{"--absolute-links"}, "<a href=a>", "", 2},
      {{"--remove", "p", "-i"}, "<p>", "", 2},
      {{"--remove", "p", "-o", "a.gz"}, "<p>", "", 2},
      {{"--remove", "p", "--base", "example.com"}, "<p>", "", 2},
      {{"--remove", "script"}, "<?xml?><script/><p>", "", 2},
      {{"--unwrap", "script"}, "<?xml?><script/><p>", "", 2},
      {{"--remove", "i"}, "<?xml?><script/><p>", "<?xml?><script/><p>", 1},
      {{"--remove", "script", "--ui"}, "<?xml?><p><script/>a</p>", "<?xml?><p>a</p>", 0},
  };
  for (const auto& c : cases) {
    std::vector<std::string> arguments = c.arguments;
    arguments.insert(arguments.begin(), "edit");
    const Outcome outcome = run_hornbeam(arguments, c.input);
    EXPECT_EQ(outcome.out, c.output) << testing::PrintToString(arguments);
    EXPECT_EQ(outcome.status, c.status) << testing::PrintToString(arguments) << outcome.err;
    EXPECT_EQ(outcome.err.empty(), c.status != 2) << outcome.err;
  }
}

TEST(EditCommand, InPlaceTouchesOnlyFilesThatChange) {
  const ScratchFolder folder;
  folder.write("site/a/changed.html", "<img src='b.png'>");
  folder.write("site/same.html", "<p>");
  const Outcome outcome = run_shell(R"(
      chmod 640 site/a/changed.html; touch -t 200001010000 site/same.html site/a/changed.html old
      hornbeam edit -i --absolute-links --base https://example.com/docs/ site &&
      find site -type f -newer old -perm 640 && find site -type f ! -newer old &&
      cat site/a/changed.html)",
                                    folder);
  EXPECT_EQ(outcome.out,
            "site/a/changed.html\nsite/same.html\n<img src='https://example.com/docs/a/b.png'>");
  EXPECT_EQ(outcome.err, "");
}

TEST(EditCommand, InPlaceLeavesWhatAFolderHoldsUnderOtherNames) {
  const ScratchFolder folder;
  for (const char* name : {"site/a", "site/a.html.orig"}) folder.write(name, "<html><i></i>");
  const Outcome outcome = run_shell("hornbeam edit -i --remove i site; cat site/*", folder);
  EXPECT_EQ(outcome.out, "<html><html><i></i>");
  EXPECT_TRUE(outcome.err.starts_with("hornbeam: site/a.html.orig: warning: left as it is"));
}

}  // namespace
}  // namespace hornbeam::test
