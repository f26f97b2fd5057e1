#include "encoding/sniff.hpp"

#include <gtest/gtest.h>

#include "encoding/encoder.hpp"
#include "encoding/prescan.hpp"
#include "support/shared.hpp"

namespace hornbeam::encoding {
namespace {

using namespace std::string_view_literals;

TEST(Sniffing, TakesTheFirstSourceThatSpeaks) {
  using enum EncodingSource;
  constexpr auto mark = EncodingSource::byte_order_mark;
  constexpr struct {
    std::string_view bytes, label, name;
    EncodingSource source;
  } cases[] = {
      {"\xEF\xBB\xBF<meta charset=koi8-r>", "gbk", "UTF-8", mark},
      {"\xFE\xFF", "", "UTF-16BE", mark},
      {"<meta charset=koi8-r>", "gbk", "GBK", caller},
      {"<META CHARSET = 'KOI8-R'>", "", "KOI8-R", meta},
      {"<meta charset=utf-16>", "", "UTF-8", meta},
      {"<meta charset=x-user-defined>", "", "windows-1252", meta},
      {"<meta charset=bogus><meta/charset=gbk charset=big5>", "", "GBK", meta},
      {"<meta content='a; charset charset=\"gbk\"' http-equiv=Content-Type>", "", "GBK", meta},
      {"<!--><meta charset=gbk>", "", "GBK", meta},
      {"<meta content='charset=gbk'>", "", "windows-1252", fallback},
      {"<!-- <meta charset=gbk> --><a b='<meta charset=gbk>'>", "", "windows-1252", fallback},
      {"<meta charset=iso-8859-1", "", "windows-1252", fallback},
      {"<?xml version='1.0' encoding = 'koi8-r'?>", "", "KOI8-R", xml_declaration},
      {"<?xml encoding='koi8-r'?><meta charset=gbk>", "", "GBK", meta},
      {" <?xml encoding='koi8-r'?>", "", "windows-1252", fallback},
      {"<\0?\0x\0"sv, "", "UTF-16LE", xml_declaration},
      {"\0<\0p\0>"sv, "", "UTF-16BE", detected},
      {"caf\xC3\xA9", "", "UTF-8", valid_utf8},
      {"caf\xC3\xA9 \xE2", "", "UTF-8", valid_utf8},
      {"\x1B[1mcaf\xC3\xA9", "", "UTF-8", valid_utf8},
      {"\xA9 Crème brûlée – déjà vu", "", "UTF-8", detected},
      {"\x93quoted\x94", "", "windows-1252", detected},
      {"\x1B[1mbold", "", "windows-1252", fallback},
      {"\x1B$BF|\x1B(B", "", "ISO-2022-JP", detected},
      {"", "", "windows-1252", fallback},
  };
  for (const auto& c : cases) {
    const Encoding encoding = sniff_and_decode(c.bytes, c.label).encoding;
    EXPECT_EQ(encoding.name, c.name) << c.bytes;
    EXPECT_EQ(encoding.source, c.source) << c.bytes;
  }
}

TEST(Sniffing, ReadsUndeclaredLegacyText) {
  constexpr struct {
    std::string_view name, text;
  } cases[] = {
      {"windows-1252", "café"},
      {"windows-1252", "<p>Crème brûlée à la française</p>"},
      {"windows-1252", "<p>It’s “only” £5 – really</p>"},
      {"windows-1252", "<p>Grüße aus München</p>"},
      {"windows-1252", "<p>Copyright © 2004</p>"},
      {"windows-1252", "<p>It’s here<p>He said “no” — and that’s that…<p>“Why?” she’d ask"},
      {"windows-1252", "<li>François<li>Bjørn<li>Guðmundsson<li>João<li>Müller<li>Hervé<li>Surý"},
      {"windows-1252",
       "<p>A room of 12 m² holds 30 m³ of air, or ¾ of what the hall next to it does."},
      {"windows-1250", "<p>Habr roste pomalu a jeho dřevo je těžké, proto vydrží přes sto let."},
      {"windows-1250", "<p>Carpenul creşte încet, iar lemnul său ţine căldura mulţi ani."},
      {"ISO-8859-2", "<p>Grab rośnie powoli, a jego drewno jest ciężkie i służy długo."},
      {"windows-1254", "<p>Gürgen yavaş büyür ve ağacı çok dayanıklıdır."},
      {"windows-1257", "<p>Skroblas auga lėtai, o jo mediena kieta ir ilgaamžė, todėl ją vertina."},
      {"ISO-8859-15", "<p>Le bœuf coûte 12 € et l'œuf 1 €, hors-d'œuvre compris."},
      {"macintosh", "<p>It’s the hornbeam’s wood that’s “hard as horn”, and it isn’t cheap."},
      {"windows-1253", "<p>Ο γαύρος μεγαλώνει αργά και το ξύλο του είναι πολύ σκληρό."},
      {"GBK", "<p>这种树生长得很慢，它的木材非常坚硬，人们用它来制作工具。"},
      {"windows-1251", "<p>Граб растёт медленно, и древесина у него очень твёрдая.</p>"},
      {"Shift_JIS", "<p>この木はゆっくりと育ち、とても硬いことで知られています。</p>"},
  };
  for (const auto& c : cases) {
    const std::string bytes = encode(c.text, c.name);
    EXPECT_EQ(sniff_and_decode(bytes).text(), c.text);
  }
}

TEST(Sniffing, ReadsRealPagesThatWereSavedOnWindows) {
  SKIP_WITHOUT_SHARED();
  for (const auto& path : test::shared_files("corpus/pages")) {
    const std::string bytes = encode(test::read_bytes(path), "windows-1252");
    const Encoding guessed = guess(bytes);
    if (guessed.source != EncodingSource::detected) continue;
    EXPECT_TRUE(decode(bytes, guessed).text() == decode(bytes, {"windows-1252"}).text())
        << path << ' ' << guessed.name;
  }
}

TEST(Decode, CopiesOnlyWhatItMustChange) {
  EXPECT_FALSE(sniff_and_decode("\xEF\xBB\xBFé").converted);
  EXPECT_EQ(sniff_and_decode("\xEF\xBB\xBFé").text(), "é");
  EXPECT_FALSE(sniff_and_decode("<meta charset=gbk>plain").converted);
  const Decoded cut = sniff_and_decode("é\xE2\x82");
  EXPECT_EQ(cut.text(), "é�");
  EXPECT_TRUE(cut.encoding.malformed);
}

TEST(Meta, LabelIsAViewIntoTheContent) {
  constexpr std::string_view content = "text/html; Charset = gbk;x";
  EXPECT_EQ(extract_label_from_meta(content), "gbk");
  EXPECT_EQ(extract_label_from_meta(content).value_or("").data(), &content[21]);
  EXPECT_EQ(extract_label_from_meta("charset='gbk"), std::nullopt);
  EXPECT_EQ(encoding_of_meta("bogus", "content-type", content), "GBK");
  EXPECT_EQ(encoding_of_meta("", "refresh", content), std::nullopt);
}

TEST(BinaryFormats, AreToldFromPages) {
  EXPECT_EQ(detect_binary_format("%PDF-1.7\n"), "a PDF file");
  EXPECT_EQ(detect_binary_format("\x89PNG\r\n\x1A\n"), "a PNG image");
  EXPECT_EQ(detect_binary_format("RIFF\1\2\3\4\5\6\7\1WEBP"), "binary data");
  for (const auto page : {""sv, "text \1 and \0"sv, "\xFF\xFE\1\4\2\4\3\4\4\4\5\4"sv}) {
    EXPECT_EQ(detect_binary_format(page), std::nullopt) << page;
  }
}

}  // namespace
}  // namespace hornbeam::encoding
