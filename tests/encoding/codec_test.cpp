#include <gmock/gmock.h>

#include <functional>
#include <nlohmann/json.hpp>
#include <random>

#include "base/utf8.hpp"
#include "encoding/decoder.hpp"
#include "encoding/encoder.hpp"
#include "encoding/validate.hpp"
#include "hornbeam/encoding.hpp"
#include "hornbeam/error.hpp"
#include "support/shared.hpp"

namespace hornbeam::encoding {
namespace {

using namespace std::string_view_literals;

std::string decode_in_chunks(std::string_view name, std::string_view bytes,
                             std::size_t chunk = 1 << 20) {
  Decoder decoder(name);
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += chunk) {
    decoder.decode(bytes.substr(at, chunk), text);
  }
  decoder.finish(text);
  return text;
}

nlohmann::json standard_table(const std::string& file) {
  return nlohmann::json::parse(
      test::read_bytes(test::shared_path("suites/whatwg-encoding") / file));
}

template <class... Bytes>
std::string bytes_of(Bytes... bytes) {
  return {static_cast<char>(bytes)...};
}

/// Expects each pointer of `index` to decode as the standard says, and to encode so as to read
/// back.
void expect_index(std::string_view name, const nlohmann::json& index, std::size_t size,
                  const std::function<std::string(std::size_t)>& bytes_at) {
  for (std::size_t pointer = 0; pointer < size; ++pointer) {
    const std::string bytes = bytes_at(pointer);
    std::string expected;
    utf8::append(expected, index[pointer].is_null() ? 0xFFFD : index[pointer].get<char32_t>());
    if (!index[pointer].is_null()) {
      ASSERT_EQ(decode_in_chunks(name, encode(expected, name, Unmappable::error)), expected)
          << name;
    } else if ((bytes.back() & 0x80) == 0) {
      expected += bytes.back();
    }
    const std::string text = decode_in_chunks(name, bytes);
    if (name == "Big5" &&
        (pointer == 1133 || pointer == 1135 || pointer == 1164 || pointer == 1166)) {
      continue;  // Two code points each, which the index cannot hold.
    }
    ASSERT_EQ(text, expected) << name << ' ' << testing::PrintToString(bytes);
  }
}

TEST(Labels, IgnoreCaseAndSurroundingSpace) {
  EXPECT_EQ(find_encoding(" LATIN1\n"), "windows-1252");
  EXPECT_EQ(find_encoding("sjis"), "Shift_JIS");
  EXPECT_EQ(find_encoding("latin 1"), std::nullopt);
  EXPECT_EQ(find_encoding(""), std::nullopt);
  EXPECT_THAT([] { return get_encoding("utf-7"); },
              testing::ThrowsMessage<EncodingError>(testing::HasSubstr("utf-7")));
}

TEST(Labels, AreThoseOfTheStandard) {
  SKIP_WITHOUT_SHARED();
  int count = 0;
  for (const auto& group : standard_table("encodings.json")) {
    for (const auto& encoding : group["encodings"]) {
      for (const std::string label : encoding["labels"]) {
        EXPECT_EQ(find_encoding(label), encoding["name"].get<std::string>());
        EXPECT_NE(decode_in_chunks(get_encoding(label), "ab"), "");
        ++count;
      }
    }
  }
  EXPECT_EQ(count, 228);
}

TEST(Indexes, AreThoseOfTheStandard) {
  SKIP_WITHOUT_SHARED();
  auto indexes = standard_table("indexes.json");
  for (const auto& [label, index] : indexes.items()) {
    if (index.size() != 128) continue;
    expect_index(get_encoding(label), index, 128, [](auto p) { return bytes_of(0x80 + p); });
  }
  const auto trail = [](std::size_t t, int gap) { return t + (t < 0x3F ? 0x40 : gap); };
  expect_index("EUC-KR", indexes["euc-kr"], 126 * 190,
               [](auto p) { return bytes_of(0x81 + p / 190, 0x41 + p % 190); });
  expect_index("Big5", indexes["big5"], 126 * 157,
               [&](auto p) { return bytes_of(0x81 + p / 157, trail(p % 157, 0x62)); });
  expect_index("GBK", indexes["gb18030"], 126 * 190,
               [&](auto p) { return bytes_of(0x81 + p / 190, trail(p % 190, 0x41)); });
  expect_index("EUC-JP", indexes["jis0208"], 94 * 94,
               [](auto p) { return bytes_of(0xA1 + p / 94, 0xA1 + p % 94); });
  expect_index("EUC-JP", indexes["jis0212"], 94 * 94,
               [](auto p) { return bytes_of(0x8F, 0xA1 + p / 94, 0xA1 + p % 94); });
  for (int p = 8836; p <= 10715; ++p) indexes["jis0208"][p] = 0xE000 - 8836 + p;
  expect_index("Shift_JIS", indexes["jis0208"], 60 * 188, [&](auto p) {
    return bytes_of(p / 188 + (p / 188 < 0x1F ? 0x81 : 0xC1), trail(p % 188, 0x41));
  });
  for (const auto& range : indexes["gb18030-ranges"]) {
    expect_index("gb18030", nlohmann::json::array({range[1]}), 1, [&](auto) {
      const int p = range[0];
      return bytes_of(0x81 + p / 12600, '0' + p / 1260 % 10, 0x81 + p / 10 % 126, '0' + p % 10);
    });
  }
}

TEST(Decoder, FollowsTheStandardWhereverTheBytesAreSplit) {
  constexpr struct {
    std::string_view name, bytes, text;
  } cases[] = {
      {"UTF-8", "a\xE2\x82\xAC\xF0\x9F\x8C\xB3", "a€🌳"},
      {"UTF-8", "\xF0\x9F\x8C<\xC0\x80\xED\xA0\x80\xF4\x90\xE2\x82", "�<��������"},
      {"UTF-16LE", "a\0\x3C\xD8\x33\xDF\x3C\xD8z\0\x33\xDF!"sv, "a🌳�z��"},
      {"UTF-16BE", "\x20\xAC\xD8\x3C\0"sv, "€�"},
      {"windows-1252", "\x80\x81\xE9\x1B", "€\xC2\x81é\x1B"},
      {"IBM866", "\x1A\x1C\x7F\x80", "\x1A\x1C\x7FА"},
      {"ISO-8859-16", "\xAA\xFE", "Șț"},
      {"x-user-defined", "a\x80\xFF", "a\uF780\uF7FF"},
      {"replacement", "<p>text", "�"},
      {"Shift_JIS", "\x93\xFA\xB1\\\x80\xA0\xFD\x81\"\x82@\x93", "日ｱ\\\xC2\x80���\"�@�"},
      {"EUC-JP", "\xC6\xFC\x8E\xB1\x8F\xB0\xA1\x8F\xA1<\x80\x8E\xE0\x8F\xB0", "日ｱ丂�<���"},
      {"EUC-KR", "\xC7\xD1\x81\x41\x81[\x80\xFF", "한갂�[��"},
      {"Big5", "\xA4\xA4\x88\x62\x88\xA5\x87\x45\x81@\x80", "中Ê̄ê̌𧉧�@�"},
      {"GBK", "\xD6\xD0\x80\x94\x39\xB4\x39\x81\x30<\x81\x30\x81<\xFF", "中€🌳�0<�0�<�"},
      {"gb18030", "\x81\x35\xF4\x37\x84\x31\xA5\x30\x81\x30\x81", "\uE7C7��"},
      {"ISO-2022-JP", "a\x1B$BF|\x1B(I1\x1B(J\\~\x1B(B\\", "a日ｱ¥‾\\"},
      {"ISO-2022-JP", "\x1B$B\x1B(Ba\x1B(Zb\x0E\x80\x1B$BF\x1B(Bc\x1B$", "�a�(Zb���c�$"},
  };
  for (const auto& c : cases) {
    for (const std::size_t chunk : {1, 2, 3, 100}) {
      EXPECT_EQ(decode_in_chunks(c.name, c.bytes, chunk), c.text) << c.name << " by " << chunk;
    }
  }
}

TEST(Decoder, GivesValidUtf8ForAnyBytes) {
  std::mt19937 random(1);
  constexpr std::string_view alphabet = "\x1B$(B0<a\x80\x81\x8E\x8F\xA1\xBF\xD8\xDC\xE0\xF0\xFF";
  for (const auto* name : {"UTF-8", "UTF-16BE", "EUC-JP", "gb18030", "Big5", "ISO-2022-JP"}) {
    std::string bytes(20'000, 0);
    for (char& byte : bytes) byte = alphabet[random() % alphabet.size()];
    const std::string text = decode_in_chunks(name, bytes);
    EXPECT_TRUE(is_valid_utf8(text)) << name;
    EXPECT_TRUE(decode_in_chunks(name, bytes, 1) == text) << name;
    EXPECT_TRUE(decode_in_chunks(name, bytes, 7) == text) << name;
  }
}

TEST(Encoder, WritesWhatReadsBack) {
  constexpr struct {
    std::string_view name, text, bytes;
  } cases[] = {
      {"UTF-16BE", "a🌳", "\0a\xD8\x3C\xDF\x33"sv},
      {"UTF-16LE", "€", "\xAC\x20"},
      {"windows-1252", "é€Ж\x1B", "\xE9\x80&#1046;\x1B"},
      {"Shift_JIS", "日¥髙", "\x93\xFA&#165;\xFB\xFC"},
      {"GBK", "中🌳", "\xD6\xD0&#127795;"},
      {"gb18030", "€🌳", "\xA2\xE3\x94\x39\xB4\x39"},
      {"ISO-2022-JP", "a日é¥\x1B日", "a\x1B$BF|\x1B(B&#233;\x1B(J\\\x1B(B&#27;\x1B$BF|\x1B(B"},
  };
  for (const auto& c : cases) EXPECT_EQ(encode(c.text, c.name), c.bytes) << c.name;
  EXPECT_THAT([] { return encode("aЖ", "windows-1252", Unmappable::error); },
              testing::ThrowsMessage<EncodingError>(testing::HasSubstr("Ж")));
}

TEST(PlainAscii, EndsAtEveryOffsetOfABlock) {
  for (std::size_t length = 0; length < 200; ++length) {
    for (const char stop : {'\x1B', '\x80'}) {
      std::string bytes(200, 'a');
      bytes[length] = stop;
      EXPECT_EQ(plain_ascii_length(bytes), length);
    }
  }
}

}  // namespace
}  // namespace hornbeam::encoding
