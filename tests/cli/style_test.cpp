#include "cli/run.hpp"

namespace hornbeam::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view styled_page =
    "<style>p { color: red; --x: 1 }\n"
    "@media (width < 500px) { .a { color: blue } }</style><p class=a>";

TEST(StyleCommand, PrintsALinePerMatch) {
  EXPECT_EQ(run_hornbeam({"style", "p", "-p", "color,margin", "--property=--x"}, styled_page).out,
            R"x({"color":"rgb(255, 0, 0)","margin":"16px 0px","--x":"1"})x"
            "\n");
  EXPECT_THAT(run_hornbeam({"style", "p"}, styled_page).out, HasSubstr(R"("display":"block")"));
  EXPECT_EQ(run_hornbeam({"style", "b"}, styled_page).status, 1);
}

TEST(StyleCommand, Explains) {
  EXPECT_EQ(
      run_hornbeam({"style", "p", "-p", "color", "--explain", "--viewport", "390x844"}, styled_page)
          .out,
      "p.a  <stdin>:2:54\n"
      "  color: rgb(0, 0, 255)\n"
      "    won  @media (width < 500px) { .a { color: blue } }  <stdin>:2:31\n"
      "    lost p { color: red }  <stdin>:1:12\n");
  EXPECT_EQ(
      run_hornbeam({"style", "b", "-p", "color,top", "--explain"}, "<p id=x style=color:red><b>")
          .out,
      "b  <stdin>:1:25\n"
      "  color: rgb(255, 0, 0)  (inherited from p#x)\n"
      "    won  color: red  <stdin>:1:1 (style attribute)\n"
      "  top: auto  (initial)\n");
  EXPECT_THAT(run_hornbeam({"style", "p", "--explain", "--json"}, styled_page).out,
              HasSubstr(R"("origin":"default sheet")"));
}

TEST(StyleCommand, TakesFurtherSheetsAsInlineDoes) {
  const ScratchFolder folder;
  EXPECT_EQ(run_shell("mkdir css; echo '@import url(b.css);' > css/a.css; echo '<p>' > a.html\n"
                      "echo '@import url(a.css); p { top: 1px }' > css/b.css\n"
                      "hornbeam style p -p top --css css/a.css a.html\n"
                      "hornbeam inline --css css/a.css a.html",
                      folder)
                .out,
            "{\"top\":\"1px\"}\n<p style=\"top: 1px;\">\n");
}

TEST(StyleCommand, ReadsSheetsFromAllOfANamedFolder) {
  const ScratchFolder folder;
  folder.write("site/a.css", "p { top: 1px }");
  folder.write("site/b.css", "p { left: 2px }");
  folder.write("site/blog/a.html",
               "<link rel=stylesheet href=../a.css><link rel=stylesheet href=/b.css><p>");
  EXPECT_THAT(run_shell("hornbeam style p -p top,left site", folder).out,
              HasSubstr(R"("top":"1px","left":"2px")"));
}

TEST(StyleCommand, NamesASheetAboveThePagesFolder) {
  const ScratchFolder folder;
  folder.write("site/a.css", "p { top: 1px }");
  folder.write("site/blog/a.html", "<link rel=stylesheet href=../a.css><p>");
  EXPECT_THAT(run_shell("hornbeam inline site/blog/a.html", folder).err,
              HasSubstr("../a.css is not under the input's folder"));
  EXPECT_THAT(run_shell("hornbeam style p -p top site", folder).err,
              testing::Not(HasSubstr("warning")));
}

TEST(StyleCommand, RefusesBadArguments) {
  EXPECT_THAT(run_hornbeam({"style", "p", "-p", "colour"}).err,
              HasSubstr("no CSS property called colour"));
  EXPECT_EQ(run_hornbeam({"style", "p", "--viewport", "390"}).status, 2);
}

TEST(StyleCommand, ReadsOnlyTheSheetsUnderThePagesFolder) {
  const ScratchFolder folder;
  const Outcome outcome = run_shell(R"(
    mkdir -p site/css && echo 'p { top: 1px }' > site/css/in.css && echo 'p { left: 1px }' > out.css
    ln -s ../out.css site/link.css && cp out.css site/secret.txt
    for href in 'css/%69n.css?v=1' ../out.css %2e%2e/out.css link.css secret.txt "$PWD/out.css" \
      "file://$PWD/out.css"
    do echo "<link rel=stylesheet href='$href'>"; done > site/page.html
    echo '<style>@import "../out.css";</style><p>' >> site/page.html
    hornbeam style p -p top,left site/page.html)",
                                    folder);
  EXPECT_EQ(outcome.out, "{\"top\":\"1px\",\"left\":\"auto\"}\n") << outcome.err;
}

TEST(InlineCommand, KeepsTheEncodingAndLineEnds) {
  EXPECT_EQ(
      run_hornbeam({"inline"}, "<meta charset=latin1>\r\n<style>p{top:0}</style><p>caf\xE9\r\n")
          .out,
      "<meta charset=latin1>\r\n<p style=\"top: 0;\">caf\xE9\r\n");
}

TEST(InlineCommand, BlamesAMalformedInputForWhatCannotBeWritten) {
  const Outcome outcome =
      run_hornbeam({"inline"}, "<meta charset=sjis><style>p{top:0}i{/*\xFF*/}p{left:0}</style><p>");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("bytes that are not Shift_JIS, so name its true encoding"));
}

TEST(InlineCommand, ReplacesFiles) {
  const ScratchFolder folder;
  const Outcome outcome = run_shell(R"(
    echo 'p { top: 0 }' > a.css && echo 'p { left: 0 }' > b.css
    printf '<link rel=stylesheet href=a.css><p>' > mail.html
    hornbeam inline -i --css b.css mail.html && cat mail.html)",
                                    folder);
  EXPECT_EQ(outcome.out, R"(<p style="top: 0; left: 0;">)") << outcome.err;
}

}  // namespace
}  // namespace hornbeam::test
