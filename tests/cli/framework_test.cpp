// What all commands share, seen through `parse`, and the `parse`, `tokens` and `check` commands.

#include <sys/stat.h>

#include <chrono>
#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>
#include <thread>

#include "cli/run.hpp"
#include "hornbeam/hornbeam.hpp"
#include "support/archive.hpp"

namespace hornbeam::test {
namespace {

using namespace std::string_view_literals;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

TEST(ParseCommand, ReadsAsTheSharedOptionsSay) {
  const struct {
    std::vector<std::string> options;
    std::string_view input, output;
  } cases[] = {
      {{}, "<p>a", "<html><head></head><body><p>a</p></body></html>"},
      {{}, "", "<html><head></head><body></body></html>"},
      {{}, "<!-- c -->\n<TR><td>1", "<!-- c -->\n<tr><td>1</td></tr>"},
      {{}, "\xFF\xFE<\0t\0d\0>\0"sv, "<td></td>"},
      {{}, "<track>", "<html><head></head><body><track></body></html>"},
      {{"--document"}, "<td>1", "<html><head></head><body>1</body></html>"},
      {{"--fragment", "svg path"}, "<a/><b>", "<a></a><b></b>"},
      {{"--fragment", "p", "--scripting"}, "<noscript><b></noscript>", "<noscript><b></noscript>"},
      {{"--fragment", "p", "--encoding", "KOI8-R"}, "\xFE\xC1\xCA", "Чай"},
      {{"--fragment", "p", "--format", "html5lib"}, "<b>a", "| <b>\n|   \"a\"\n"},
      {{"--fragment", "p", "--json", "--format", "html"},
       "\"\\\n\1",
       R"({"html":"\"\\\n\u0001"})"
       "\n"},
  };
  for (auto [arguments, input, output] : cases) {
    arguments.insert(arguments.begin(), "parse");
    const Outcome outcome = run_hornbeam(arguments, input);
    EXPECT_EQ(outcome.out, output) << input;
    EXPECT_EQ(outcome.err, "") << input;
    EXPECT_EQ(outcome.status, 0) << input;
  }
  EXPECT_TRUE(nlohmann::json::accept(run_hornbeam({"parse", "--json"}, "<p a=b>c").out));
}

TEST(TokensCommand, PrintsALinePerToken) {
  EXPECT_EQ(
      run_hornbeam({"tokens"}, "<!DOCTYPE html>\n<A b=&lt; c/><!--é--><?t d></a>").out,
      R"({"kind":"doctype","name":"html","public_id":null,"system_id":null,"force_quirks":false,"line":1,"column":1}
{"kind":"text","data":"\n","line":1,"column":16}
{"kind":"start_tag","name":"a","attributes":{"b":"<","c":""},"self_closing":true,"line":2,"column":1}
{"kind":"comment","data":"é","line":2,"column":14}
{"kind":"processing_instruction","name":"t","data":"d","line":2,"column":22}
{"kind":"end_tag","name":"a","line":2,"column":28}
)");
}

TEST(CheckCommand, PointsAtEachError) {
  const Outcome clean = run_hornbeam({"check"}, "<!DOCTYPE html><title>a</title>");
  EXPECT_EQ(clean.out, "");
  EXPECT_EQ(clean.status, 0);

  const Outcome faulty = run_hornbeam({"check"}, "<!DOCTYPE html>\r\n\t日本\x1B<p>\r\n");
  EXPECT_THAT(faulty.out, StartsWith("<stdin>:2:4: control-character-in-input-stream: "));
  EXPECT_THAT(faulty.out, testing::EndsWith("\n   日本␛<p>\n       ^\n"));
  EXPECT_EQ(faulty.status, 1);

  const std::string minified =
      "<!DOCTYPE html>" + std::string(9000, 'a') + "\1" + std::string(9000, 'b');
  EXPECT_THAT(run_hornbeam({"check"}, minified).out,
              HasSubstr(fmt::format("\n  …{:a<60}␁{:b<59}…\n{:>64}\n", "", "", "^")));
  EXPECT_THAT(run_hornbeam({"check", "--json"}, minified).out,
              StartsWith(R"({"line":1,"column":9016,"offset":9015,"code":"control-character)"));
}

TEST(CommandLine, HasHelpWithExamples) {
  EXPECT_THAT(run_hornbeam({"--version"}).out, StartsWith("hornbeam 0."));
  EXPECT_THAT(run_hornbeam({"--help"}).out, HasSubstr("\n  tokens "));
  const Outcome help = run_hornbeam({"parse", "--help"});
  EXPECT_THAT(help.out, HasSubstr("Examples:\n  hornbeam parse "));
  EXPECT_EQ(help.status, 0);
  EXPECT_EQ(run_hornbeam({"help", "parse"}).out, help.out);
}

TEST(CommandLine, EveryCommandNamesItsSourcesInJson) {
  const std::string page = "<a href=b>c</a><table><td>d</table></i>";
  const std::string archive = warc_response("1", page) + warc_response("2", page);
  const std::vector<std::string> command_lines[] = {{"check"},       {"edit", "--remove", "a"},
                                                    {"inline"},      {"links"},
                                                    {"markdown"},    {"meta"},
                                                    {"parse"},       {"select", "a"},
                                                    {"style", "a"},  {"tables"},
                                                    {"text"},        {"tokens"},
                                                    {"xpath", "//a"}};
  for (std::vector<std::string> arguments : command_lines) {
    arguments.emplace_back("--json");
    const Outcome outcome = run_hornbeam(arguments, archive);
    EXPECT_THAT(outcome.out, StartsWith(R"({"source":"https://a.example/1",)")) << arguments[0];
    std::istringstream lines(outcome.out);
    for (std::string line; std::getline(lines, line);) {
      EXPECT_TRUE(nlohmann::json::accept(line)) << line;
    }
    EXPECT_EQ(outcome.err, "") << arguments[0];
  }
}

TEST(CommandLine, ReportsTroubleInOneLine) {
  const ScratchFolder folder;
  folder.write("a.html", "<p>a");
  folder.write("a.pdf", "%PDF-1.7");
  constexpr struct {
    std::string_view script, message;
  } cases[] = {
      {"hornbeam parse gone.html", "gone.html: No such file or directory"},
      {"hornbeam parse \"$(printf 'a\\033\\nb')\"", "a␛␊b: No such file"},
      {"hornbeam pasre", "\"pasre\" is not a command"},
      {"hornbeam parse --frobnicate", "--frobnicate; see `hornbeam parse --help`"},
      {"hornbeam parse --format xml", "xml"},
      {"hornbeam parse --document --fragment p", "excludes"},
      {"hornbeam parse --encoding utf-7 a.html", "unknown encoding \"utf-7\""},
      {"hornbeam parse a.pdf", "a.pdf: this is a PDF file, not HTML"},
      {"hornbeam parse --max-bytes 3 a.html", "a.html: the document is larger than the limit of 3"},
      {"hornbeam parse a.html >/dev/full", "standard output: No space left on device"},
      {"hornbeam parse a.html -o no/a.html", "no/a.html: No such file or directory"},
  };
  for (const auto& c : cases) {
    const Outcome outcome = run_shell(std::string(c.script), folder);
    EXPECT_THAT(outcome.err, testing::MatchesRegex("hornbeam: [^\n]*\n")) << c.script;
    EXPECT_THAT(outcome.err, HasSubstr(c.message));
    EXPECT_EQ(outcome.out, "") << c.script;
    EXPECT_EQ(outcome.status, 2) << c.script;
  }
}

TEST(CommandLine, WarnsOfFalselyDeclaredUtf8) {
  const Outcome outcome = run_hornbeam({"parse"}, "<meta charset=utf-8>caf\xE9 au lait");
  EXPECT_THAT(outcome.out, HasSubstr("caf� au lait"));
  EXPECT_THAT(outcome.err, HasSubstr("--encoding"));
  EXPECT_EQ(outcome.status, 0);
}

TEST(CommandLine, SaysWhenItGuessedTheEncoding) {
  const Outcome outcome = run_hornbeam({"text"}, "<p>It\x92s a caf\xE9");
  EXPECT_EQ(outcome.out, "It’s a café\n");
  EXPECT_THAT(outcome.err, HasSubstr("windows-1252 is a guess"));
  EXPECT_EQ(run_hornbeam({"text"}, "<p>ASCII").err, "");
  EXPECT_EQ(run_hornbeam({"text"}, "<p>It’s UTF-8").err, "");
}

// The command may carry a part of ICU's data, where the library that these tests link has it all.
TEST(CommandLine, KnowsEveryEncodingAndCaseThatTheLibraryDoes) {
  std::string page = "<p style=text-transform:uppercase>\x94\x39\xB4\x39";
  for (int byte = 0x80; byte <= 0xFF; ++byte) page += {static_cast<char>(byte), '\xB0', ' '};
  page += "<p style=text-transform:capitalize>\xE9\xE9 \x1B$BF|\x1B(B";
  std::istringstream labels(
      "ibm866 iso-8859-2 iso-8859-3 iso-8859-4 iso-8859-5 iso-8859-6 iso-8859-7 iso-8859-8 "
      "iso-8859-8-i iso-8859-10 iso-8859-13 iso-8859-14 iso-8859-15 iso-8859-16 koi8-r koi8-u "
      "macintosh windows-874 cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp1257 cp1258 "
      "x-mac-cyrillic gbk gb18030 big5 euc-jp iso-2022-jp shift_jis euc-kr");
  for (std::string label; labels >> label;) {
    const Document document = parse_bytes(page, {.encoding = label});
    EXPECT_EQ(run_hornbeam({"text", "--visible", "--encoding", label}, page).out,
              inner_text(document, {.styles = compute_styles(document)}) + '\n')
        << label;
  }
}

TEST(CommandLine, WarnsOfARecordThatTheCrawlerCutShort) {
  const Outcome outcome = run_hornbeam(
      {"select", "p", "-t"},
      warc_record("WARC-Type: resource\r\nContent-Type: text/html\r\nWARC-Truncated: time\r\n",
                  "<p>a"));
  EXPECT_EQ(outcome.out, "-:a\n");
  EXPECT_THAT(outcome.err, HasSubstr("kept only the start"));
}

TEST(CommandLine, ShowsProgressWhileALongRunWaits) {
  const ScratchFolder folder;
  const std::string page = folder.write("a.html", "<p>a");
  const std::string pipe = folder.path("slow.html");
  ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
  const std::jthread writer([&] {
    std::ofstream stream(pipe);  // It waits for the reader.
    std::this_thread::sleep_for(std::chrono::milliseconds(600));
    stream << "<p>b";
  });
  EXPECT_THAT(run_hornbeam_on_terminal({"text", page, pipe}).out, HasSubstr("\r\x1B[K2 pages, "));
}

TEST(CommandLine, EndsQuietlyWhenThePipeCloses) {
  const Outcome outcome = run_shell("{ hornbeam parse; echo $? >&2; } | head -c 6", ScratchFolder(),
                                    std::string(1'000'000, 'a'));
  EXPECT_EQ(outcome.out, "<html>");
  EXPECT_EQ(outcome.err, "0\n");
}

TEST(CommandLine, ReplacesTheOutputFileWholeOrNotAtAll) {
  const ScratchFolder folder;
  const std::string path = folder.write("a.html", "<td>" + std::string(50'000, 'a'));
  const std::string before = read_file(path);
  EXPECT_EQ(run_shell("hornbeam parse gone.html -o a.html", folder).status, 2);
  EXPECT_EQ(run_shell("ulimit -f 8; hornbeam parse a.html -o a.html", folder).status, 2);
  // The pipe opens only once the first page has been written.
  const Outcome killed = run_shell(
      "mkfifo pipe; hornbeam parse -j1 a.html pipe -o a.html & exec 3>pipe; kill $!; wait; ls -A",
      folder);
  EXPECT_EQ(killed.out, "a.html\npipe\n");
  EXPECT_TRUE(read_file(path) == before);

  EXPECT_EQ(run_shell("hornbeam parse a.html -o a.html", folder).status, 0);
  EXPECT_TRUE(read_file(path) == before + "</td>");
}

TEST(CommandLine, NamesTheSourceOfEachOfManyResults) {
  const ScratchFolder folder;
  folder.write("site/a.html", "<td>a");
  folder.write("site/b.css", "p {}");
  folder.write("c.gz", compressed("gzip", warc_response("c", "<td>c")) + "damage");
  const Outcome blocks = run_shell("cat c.gz | hornbeam parse site -", folder);
  EXPECT_EQ(blocks.out,
            "==> site/a.html <==\n<td>a</td>\n==> https://a.example/c <==\n<td>c</td>\n");
  EXPECT_THAT(blocks.err, StartsWith("hornbeam: standard input: offset "));
  EXPECT_THAT(blocks.err, HasSubstr("skipped 1 "));
  EXPECT_EQ(blocks.status, 2);
  EXPECT_EQ(run_shell("hornbeam parse --json --format html site", folder).out,
            R"({"source":"site/a.html","html":"<td>a</td>"})"
            "\n");
}

TEST(CommandLine, HasColourButNoStrayControlsOnATerminal) {
  const std::string page = "<p>\x1B]0;title\7\xC2\x9B";
  EXPECT_THAT(run_hornbeam_on_terminal({"parse"}, page).out, HasSubstr("<p>␛]0;title␇�</p>"));
  EXPECT_THAT(run_hornbeam_on_terminal({"text", "-o", "/dev/stdout"}, page).out,
              HasSubstr("␛]0;title␇�"));
  const std::string tree = run_hornbeam_on_terminal({"parse", "--format", "tree"}, page).out;
  EXPECT_THAT(tree, HasSubstr("\x1B["));
  EXPECT_THAT(tree, Not(testing::AnyOf(HasSubstr("\x1B]"), HasSubstr("\xC2\x9B"))));
  EXPECT_THAT(run_hornbeam({"parse", "--format", "tree"}, page).out, Not(HasSubstr("\x1B")));
  EXPECT_THAT(
      run_hornbeam_on_terminal({"tokens"}, warc_response("1", "") + warc_response("2", "")).out,
      HasSubstr("2 pages, "));
}

TEST(Output, AnInputInWhichNothingMatchedIsNotReplaced) {
  const ScratchFolder folder;
  folder.write("a.html", "<p>keep");
  folder.write("old.txt", "stale");
  const Outcome outcome = run_shell(R"(
    hornbeam select .typo a.html -o ./a.html; hornbeam tables -o a.html < a.html
    hornbeam select .typo a.html -o old.txt; cat a.html old.txt)",
                                    folder);
  EXPECT_EQ(outcome.out, "<p>keep");
  EXPECT_THAT(outcome.err, HasSubstr("nothing matched, so ./a.html is as it was"));
}

}  // namespace
}  // namespace hornbeam::test
