// Encodings as the parser's callers meet them.

#include <gmock/gmock.h>

#include <sstream>

#include "base/ascii.hpp"
#include "encoding/encoder.hpp"
#include "encoding/labels.hpp"
#include "hornbeam/parse.hpp"
#include "support/scratch.hpp"
#include "support/shared.hpp"

namespace hornbeam::encoding {
namespace {

TEST(EncodingSuite, Passes) {
  SKIP_WITHOUT_SHARED();
  int count = 0;
  for (const auto& path : test::shared_files("suites/encoding", ".dat")) {
    const std::string file = test::read_bytes(path);
    for (std::size_t at = 0; (at = file.find("#data\n", at)) != std::string::npos; ++count) {
      const std::size_t start = at + 6;
      at = file.find("\n#encoding\n", start);
      std::string_view rest = std::string_view(file).substr(at + 11);
      const std::string bytes = file.substr(start, at - start);
      EXPECT_EQ(parse_bytes(bytes).encoding().name, get_encoding(ascii::take_word(rest)))
          << bytes.substr(0, 200);
    }
  }
  EXPECT_EQ(count, 82);
}

TEST(LegacyPages, GiveTheirTrueText) {
  SKIP_WITHOUT_SHARED();
  const auto folder = test::shared_path("corpus/legacy");
  std::istringstream table(test::read_bytes(folder / "expected.tsv"));
  table.ignore(1000, '\n');
  int count = 0;
  for (std::string file, name, other, correct;
       table >> file >> name >> other >> other >> other >> correct; ++count) {
    const Document page = parse_file(folder / file);
    const Document truth = parse_file(folder / file, {.encoding = name});
    EXPECT_EQ(page.source() == truth.source(), correct != "no")
        << file << ' ' << page.encoding().name;
    EXPECT_EQ(page.encoding().malformed, correct == "no") << file;
  }
  EXPECT_EQ(count, 30);
}

TEST(Documents, AreReadAsTheyDeclareAndSavedToReadBack) {
  const std::string padding = "<!--" + std::string(2000, ' ') + "-->";
  const struct {
    std::string_view name;
    std::string head;
  } cases[] = {
      {"KOI8-R",
       "<meta http-equiv=Content-Type content=text/html>"
       "<meta http-equiv=Content-Type content='text/html; charset=koi8-r'>"},
      {"Shift_JIS", padding + "<meta charset=sjis>"},
      {"IBM866", "<script>'<meta charset=gbk>'</script><meta charset=cp866><meta charset=big5>"},
      {"ISO-8859-5", "<?xml version='1.0' encoding='cyrillic'?>"},
      {"ISO-2022-JP", ""},
      {"UTF-8", ""},
      {"UTF-16BE", "\uFEFF<meta charset=gbk>"},
  };
  const test::ScratchFolder folder;
  for (const auto& c : cases) {
    const Document page = parse_bytes(encode(c.head + "<p>Чай и мёд", c.name));
    EXPECT_EQ(page.encoding().name, c.name);
    EXPECT_EQ(page.body().inner_html(), "<p>Чай и мёд</p>") << c.name;
    page.save(folder.path("saved.html"));
    EXPECT_EQ(parse_file(folder.path("saved.html")).body().inner_html(), "<p>Чай и мёд</p>")
        << c.name;
  }
}

TEST(Documents, GiveOneTreeHoweverTheyWereSaved) {
  const std::string clean = "<!DOCTYPE html>\n<title>é</title>\n<pre class='a\nb'>\nx\n🌳</pre>";
  const std::string variants[] = {
      "\uFEFF" + clean,
      encode("\uFEFF" + clean, utf_16le),
      encode("\uFEFF" + clean, utf_16be),
      encode(clean, utf_16le),
      "<!DOCTYPE html>\r\n<title>é</title>\r\n<pre class='a\r\nb'>\r\nx\r\n🌳</pre>",
      "<!doctype HTML>\n<TITLE>é</TITLE>\n<PRE CLASS='a\nb'>\nx\n🌳</PRE>",
  };
  for (const std::string& bytes : variants)
    EXPECT_EQ(parse_bytes(bytes).to_html(), parse(clean).to_html());
}

}  // namespace
}  // namespace hornbeam::encoding
