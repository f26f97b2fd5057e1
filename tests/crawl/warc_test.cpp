#include <gmock/gmock.h>

#include <random>

#include "hornbeam/crawl.hpp"
#include "support/archive.hpp"
#include "support/shared.hpp"

namespace hornbeam::crawl {
namespace {

using namespace std::string_view_literals;
using test::compressed;
using test::warc_record;
using test::warc_response;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

WarcReader reader_of(std::string archive, std::size_t chunk = 1 << 20, const Limits& limits = {}) {
  auto read = [archive = std::move(archive), chunk, at = std::size_t{0}](
                  char* buffer, std::size_t capacity) mutable {
    const std::size_t count = archive.copy(buffer, std::min(capacity, chunk), at);
    at += count;
    return count;
  };
  return {std::move(read), "a.warc", limits};
}

/// The body of each page and the message of each fault, in order.
std::vector<std::string> contents(WarcReader reader) {
  for (std::vector<std::string> seen;;) {
    try {
      const std::optional<Page> page = reader.next();
      if (!page) return seen;
      seen.push_back(page->body);
    } catch (const Fault& fault) {
      seen.emplace_back(fault.what());
    }
  }
}

std::string random_letters(std::size_t size) {
  std::mt19937 random(size);
  std::string letters(size, 0);
  for (char& c : letters) c = static_cast<char>('a' + random() % 26);
  return letters;
}

TEST(Warc, GivesWhatARecordSaysOfItsPage) {
  const std::string first = warc_record("WARC-Type: warcinfo\r\n", "software: test");
  WarcReader reader = reader_of(
      first + warc_record("warc-type: response\r\nWARC-Target-URI: <http://a.example/x/>\r\n"
                          "WARC-Date: 2027-01-02T00:00:00Z\r\n",
                          "HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 404 Not Found\n"
                          "content-type: TEXT/HTML;\n charset=\"koi8-r\"\nServer: \xFF\n\n"
                          "<title>\xFE\xC1\xCA</title>"));
  const Page page = reader.next().value();
  EXPECT_EQ(page.url, "http://a.example/x/");
  EXPECT_EQ(page.date, "2027-01-02T00:00:00Z");
  EXPECT_EQ(page.status, 404);
  EXPECT_EQ(page.offset, first.size());
  EXPECT_EQ(page.header("SERVER"), "�");
  EXPECT_EQ(page.parse().title(), "Чай");
  EXPECT_EQ(page.parse().options().base_url, page.url);
  EXPECT_EQ(page.parse({.encoding = "latin1"}).title(), "þÁÊ");
  EXPECT_FALSE(reader.next());
}

TEST(Warc, TakesOnlyHtml) {
  const std::string archive =
      warc_record("WARC-Type: request\r\n", "GET / HTTP/1.1\r\n\r\n") +
      warc_record("WARC-Type: revisit\r\n", "HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n") +
      warc_record("WARC-Type: response\r\nContent-Type: text/dns\r\n", "a.example. IN A") +
      warc_response("css", "<html>", "Content-Type: text/css\r\n") +
      warc_response("large", std::string(9'000'000, 'x'), "Content-Type: video/mp4\r\n") +
      warc_response("untyped", "GIF89a", "") + warc_response("untyped", "\n<!DOCTYPE html>", "") +
      warc_response("xhtml", "xhtml", "Content-Type: application/xhtml+xml; charset=none\r\n") +
      warc_response(
          "twice", "last",
          "Content-Type: text/plain\r\nContent-Type: text/html\r\nContent-Type: */*\r\n") +
      warc_record("WARC-Type: resource\r\nContent-Type: text/html\r\n", "resource");
  EXPECT_THAT(contents(reader_of(archive)),
              ElementsAre("\n<!DOCTYPE html>", "xhtml", "last", "resource"));
}

TEST(Warc, UndoesTheCodingsOfABody) {
  const std::string page = "<!DOCTYPE html><p>Café menu</p>";
  const std::string gzip = compressed("gzip", page);
  const struct {
    std::string_view headers;
    std::string body;
  } cases[] = {
      {"Transfer-Encoding: chunked",
       "16\r\n<!DOCTYPE html><p>Caf\xC3\r\na;x=y\r\n\xA9 menu</p>\r\n0\r\n\r\n"},
      {"Content-Encoding: GZIP", gzip + "\n"},
      {"Content-Encoding: deflate", gzip.substr(10, gzip.size() - 18)},
      {"Content-Encoding: deflate",
       std::string("\x78\x01\x01\x20\0\xDF\xFF"sv) + page + "\xA7\xFF\x0A\xD7"},
      {"Content-Encoding: br", compressed("brotli", page)},
      {"Content-Encoding: zstd", compressed("zstd", page)},
      {"Content-Encoding: gzip, br", compressed("brotli", gzip)},
      {"Transfer-Encoding: chunked\r\nContent-Encoding: gzip",
       fmt::format("{:X}\r\n{}\r\n0\r\n", gzip.size(), gzip)},
      {"Transfer-Encoding: chunked\r\nContent-Encoding: gzip, br", page},
      {"Content-Encoding: identity", page},
  };
  for (const auto& c : cases) {
    const std::string headers = fmt::format("Content-Type: text/html\r\n{}\r\n", c.headers);
    EXPECT_THAT(contents(reader_of(warc_response("", c.body, headers))), ElementsAre(page))
        << c.headers;
  }
}

TEST(Warc, ReadsTheSameHoweverItIsCompressedOrSplit) {
  const std::string large = random_letters(700'000);
  const std::string records[] = {warc_response("1", "one"), warc_response("2", large),
                                 warc_response("3", "")};
  for (const auto* program : {"gzip", "zstd"}) {
    std::string plain;
    std::string by_record;
    for (const std::string& record : records) {
      plain += record;
      by_record += compressed(program, record);
    }
    for (const std::string& archive : {plain, by_record, compressed(program, plain)}) {
      for (const std::size_t chunk : {3, 4099, 1 << 20}) {
        EXPECT_TRUE(contents(reader_of(archive, chunk)) ==
                    std::vector<std::string>({"one", large, ""}))
            << program << " by " << chunk;
      }
    }
    WarcReader reader = reader_of(by_record);
    EXPECT_EQ(reader.next().value().offset, 0U);
    EXPECT_EQ(reader.next().value().offset, compressed(program, records[0]).size());
  }
}

TEST(Warc, AFaultCostsOneRecord) {
  const std::string before = warc_response("1", "before");
  const std::string after = warc_response("3", "after");
  const std::string good = warc_response("2", random_letters(100));
  const auto coded = [](std::string_view header, std::string_view body) {
    return warc_response("2", body, fmt::format("Content-Type: text/html\r\n{}\r\n", header));
  };
  const struct {
    std::string record;
    std::string_view reason;
  } cases[] = {
      {good.substr(0, good.size() - 50), "does not end where its Content-Length says"},
      {good.substr(0, 40), "headers are cut short"},
      {"WARC/1.0\r\nContent-Length: 99999999999\r\n\r\n", "cut short"},
      {"WARC/1.0\r\nContent-Length: -1\r\n\r\n", "no valid Content-Length"},
      {"WARC/1.0\r\nX: " + std::string(300'000, 'x'), "too long"},
      {"stray bytes", "no WARC 1.0 or 1.1 record"},
      {warc_record("WARC-Type: response\r\n", "HTTP/1.1 200 OK\r\nServer"), "HTTP headers"},
      {coded("Transfer-Encoding: chunked", "ff\r\nshort"), "chunked body"},
      {coded("Content-Encoding: gzip", compressed("gzip", good).substr(0, 50)), "cut short"},
      {coded("Content-Encoding: zstd", "\x28\xB5\x2F\xFD\0\xA0\1\0\0"sv), "window over 128 MiB"},
      {coded("Content-Encoding: br", "\xFF\xFF\xFF"), "damaged"},
      {coded("Content-Encoding: gzip", compressed("gzip", std::string(100'000, ' '))), "limit"},
      {warc_response("2", std::string(1001, ' ')), "limit of 1000 bytes"},
  };
  for (const auto& c : cases) {
    const auto fault =
        AllOf(StartsWith(fmt::format("a.warc: offset {}", before.size())), HasSubstr(c.reason));
    EXPECT_THAT(contents(reader_of(before + c.record + after, 1 << 20, {.max_bytes = 1000})),
                ElementsAre("before", fault, "after"));
  }
}

TEST(Warc, AHugeWrongLengthCostsNoOtherRecord) {
  const std::string large(5'000'000, 'x');
  const std::string rest = warc_response("1", "first") + warc_response("2", large) +
                           warc_response("3", large) + warc_response("4", "last");
  for (const auto* type : {"text/html", "video/mp4"}) {
    for (const auto* length : {"9000000", "500000000", "99999999999"}) {
      const auto seen =
          contents(reader_of(fmt::format("WARC/1.1\r\nWARC-Type: resource\r\nContent-Type: {}\r\n"
                                         "Content-Length: {}\r\n\r\nshort\r\n\r\n{}",
                                         type, length, rest)));
      ASSERT_EQ(seen.size(), 5U) << type << ' ' << length;
      EXPECT_THAT(seen[0], HasSubstr("Content-Length"));
      EXPECT_EQ(seen[1] + seen[4], "firstlast");
    }
  }
  const std::string copy = warc_response("a.warc", rest, "Content-Type: application/warc\r\n");
  const std::string page = large + large;
  EXPECT_TRUE(contents(reader_of(copy + warc_response("5", page))) == std::vector{page});
}

TEST(Warc, ADamagedMemberCostsOneRecord) {
  for (const auto* program : {"gzip", "zstd"}) {
    const std::string before = compressed(program, warc_response("1", "before"));
    const std::string after = compressed(program, warc_response("3", "after"));
    const auto fault = StartsWith(fmt::format("a.warc: offset {}", before.size()));
    for (const std::size_t size : {2'000, 900'000}) {
      const std::string good = compressed(program, warc_response("2", random_letters(size)));
      for (const std::size_t at : {std::size_t{1}, good.size() / 2, good.size() - 3}) {
        SCOPED_TRACE(fmt::format("{} of {} bytes, at {}", program, size, at));
        std::string flipped = good;
        flipped[at] ^= 0x55;
        const std::string cut = before + good.substr(0, at);
        EXPECT_THAT(contents(reader_of(before + flipped + after)),
                    ElementsAre("before", fault, "after"));
        EXPECT_THAT(contents(reader_of(cut + after)), ElementsAre("before", fault, "after"));
        const std::vector<std::string> seen = contents(reader_of(cut));
        EXPECT_THAT(seen.back(), fault);
        EXPECT_EQ(seen.size(), at == good.size() - 3 ? 3U : 2U);  // Only the checksum is missing.
      }
    }
  }
}

TEST(Warc, KeepsWhatTheCrawlerSaysItCutShort) {
  const std::string record =
      warc_record("WARC-Type: response\r\nWARC-Truncated: length\r\n",
                  "HTTP/1.1 200 OK\r\nContent-Type: text/html\r\nTransfer-Encoding: "
                  "chunked\r\n\r\nff\r\nstart");
  const Page page = reader_of(record).next().value();
  EXPECT_TRUE(page.truncated);
  EXPECT_EQ(page.body, "start");
}

TEST(Warc, ReadsRealArchivesAsWarcioDoes) {
  SKIP_WITHOUT_SHARED();
  constexpr struct {
    std::string_view file;
    std::size_t pages, bytes;
  } cases[] = {
      {"commoncrawl-whirlwind.warc.gz", 1, 72848},
      {"jswacz-lil-projects.warc.gz", 3, 10164},
      {"pywacz-brotli.warc.gz", 7, 950075},
      {"pywacz-iana.warc.gz", 7, 973503},
      {"warcio-example-bad-non-chunked.warc.gz", 1, 1270},
      {"warcio-example-iana.org-chunked.warc", 1, 7223},
      {"warcio-example-resource.warc.gz", 1, 1303},
      {"warcio-example-wget-bad-target-uri.warc.gz", 1, 1270},
      {"warcio-example.warc", 1, 1270},
      {"warcio-example.warc.gz", 1, 1270},
  };
  const auto folder = test::shared_path("corpus/warc");
  for (const auto& c : cases) {
    const std::vector<std::string> bodies = contents(WarcReader(folder / c.file));
    EXPECT_EQ(bodies.size(), c.pages) << c.file;
    EXPECT_EQ(fmt::formatted_size("{}", fmt::join(bodies, "")), c.bytes) << c.file;
  }
  EXPECT_THAT(contents(WarcReader(folder / "warcio-example-trunc.warc")),
              ElementsAre(HasSubstr("offset 1197 (http://example.com/): the record does not end")));
}

}  // namespace
}  // namespace hornbeam::crawl
