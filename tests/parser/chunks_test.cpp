#include <gtest/gtest.h>

#include <random>

#include "hornbeam/error.hpp"
#include "hornbeam/parse.hpp"
#include "support/shared.hpp"
#include "support/tree_checks.hpp"
#include "support/tree_suite.hpp"

namespace hornbeam {
namespace {

// Forty megabytes fed a byte at a time take minutes under the sanitizers, so they get a sample.
#ifdef NDEBUG
constexpr std::size_t page_stride = 1;
#else
constexpr std::size_t page_stride = 16;
#endif

void expect_same_in_chunks(std::string_view bytes, std::string_view label,
                           const ParseOptions& options = {}) {
  const std::string whole = test::fingerprint(parse_bytes(bytes, options));
  for (const std::size_t size : {1, 7, 4096}) {
    EXPECT_TRUE(test::fingerprint(test::parse_in_chunks(bytes, size, options)) == whole)
        << label << " in chunks of " << size;
  }
}

TEST(Chunks, EverySuiteCaseGivesTheSameTree) {
  SKIP_WITHOUT_SHARED();
  for (const test::TreeCase& c : test::tree_construction_cases()) {
    expect_same_in_chunks(c.data, c.label);
  }
}

TEST(Chunks, EveryPageGivesTheSameTree) {
  SKIP_WITHOUT_SHARED();
  for (const char* folder : {"corpus/pages", "corpus/legacy"}) {
    const auto paths = test::shared_files(folder);
    for (std::size_t index = 0; index < paths.size(); index += page_stride) {
      expect_same_in_chunks(test::read_bytes(paths[index]), paths[index].filename().string());
    }
  }
}

TEST(Chunks, TagSoupGivesOneSoundTree) {
  using namespace std::string_view_literals;
  constexpr std::string_view tags[] = {
      "a",    "b",   "nobr",    "p",      "div",      "li",       "table",
      "tr",   "td",  "caption", "col",    "select",   "option",   "selectedcontent",
      "form", "pre", "title",   "script", "template", "svg",      "desc",
      "math", "mi",  "body",    "html",   "head",     "frameset", "object",
      "x-y"};
  constexpr std::string_view pieces[] = {"x",
                                         " ",
                                         "\r\n",
                                         "\0"sv,
                                         "é",
                                         "\xE9",
                                         "&amp",
                                         "&#x",
                                         "1;",
                                         "<",
                                         "'",
                                         "<!--",
                                         "-->",
                                         "<![CDATA[",
                                         "]]>",
                                         "<!DOCTYPE html>",
                                         "<?marker name='a'>",
                                         "<template for=a>",
                                         "<i a='>' b=&lt/>",
                                         "<meta charset=koi8-r>"};
  std::mt19937 random(1);
  const auto pick = [&](const auto& items) {
    return std::string(items[random() % std::size(items)]);
  };
  for (int round = 0; round < 1500; ++round) {
    std::string soup;
    for (std::size_t count = random() % 40; count != 0; --count) {
      const auto kind = random() % 4;
      soup += kind == 0 ? pick(pieces) : (kind == 1 ? "</" : "<") + pick(tags) + '>';
    }
    const ParseOptions options{.dialect = round % 4 == 0 ? Dialect::ui : Dialect::standard};
    EXPECT_EQ(test::find_broken_link(parse_bytes(soup, options)), "") << soup;
    EXPECT_EQ(test::find_broken_link(parse_fragment(soup, pick(tags), options)), "") << soup;
    expect_same_in_chunks(soup, soup, options);
  }
}

TEST(Chunks, EncodingsComeOutAsForTheWhole) {
  const std::string padding = "<!--" + std::string(2000, '-') + "-->";
  for (const std::string& bytes :
       {std::string("\xFF\xFE<\0p\0>\0\xE9\0", 10), std::string("\xEF\xBB\xBF<p>é"),
        padding + "\xFE\xC1\xCA<meta charset=koi8-r>\xCD", padding + "caf\xE9 au lait",
        padding + "é\xC3", std::string("<meta charset=shift_jis>\x93\xFA\x96\x7B")}) {
    expect_same_in_chunks(bytes, bytes.substr(bytes.size() - 5));
    EXPECT_EQ(test::parse_in_chunks(bytes, 3).to_source(), bytes);
  }
}

TEST(Chunks, TheTreeGrowsAsTheBytesArrive) {
  constexpr std::pair<std::string_view, std::string_view> steps[] = {
      {"<p>He", "<p>He</p>"},
      {"llo &am", "<p>Hello </p>"},
      {"p; <b cla", "<p>Hello &amp; </p>"},
      {"ss=x>\xC3", "<p>Hello &amp; <b class=\"x\"></b></p>"},
      {"\xA9<!--", "<p>Hello &amp; <b class=\"x\">é</b></p>"},
      {"--><style>a</style>", "<p>Hello &amp; <b class=\"x\">é<!----><style>a</style></b></p>"}};
  Parser parser;
  for (const auto& [chunk, body] : steps) {
    parser.feed(chunk);
    EXPECT_EQ(parser.document().body().inner_html(), body);
  }
  EXPECT_EQ(parser.finish().encoding().name, "UTF-8");

  parser.feed("<meta charset=koi8-r><title>\xFE\xC1\xCA</title><body>");
  EXPECT_EQ(parser.document().title(), "Чай");
}

TEST(Chunks, AParserGoesOnAfterAMove) {
  Parser first;
  first.feed("<p>a");
  Parser second(std::move(first));
  second.feed("b");
  first = std::move(second);
  first.feed("c");
  EXPECT_EQ(first.finish().body().inner_html(), "<p>abc</p>");
}

TEST(Chunks, ALongCommentHoldsNothingBack) {
  Parser parser;
  parser.feed("<!--");
  for (int chunk = 0; chunk < 50'000; ++chunk) parser.feed("<p>sixteen bytes");
  parser.feed("--><body>");
  EXPECT_EQ(parser.document().root().first_child().data().size(), 800'000U);
  EXPECT_TRUE(parser.document().body());
}

TEST(Chunks, AParserStartsAfreshAfterARefusal) {
  Parser parser({.limits = {.max_bytes = 8}});
  parser.feed("12345");
  EXPECT_THROW(parser.feed("6789"), LimitError);
  parser.feed("a");
  EXPECT_EQ(parser.finish().body().text_content(), "a");
  EXPECT_THROW(Parser({.encoding = "klingon"}), EncodingError);
}

}  // namespace
}  // namespace hornbeam
