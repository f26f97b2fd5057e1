#include "crawl/lookahead.hpp"

#include <gtest/gtest.h>

#include <random>

#include "crawl/warc.hpp"
#include "support/archive.hpp"

namespace hornbeam::crawl {
namespace {

/// Noise does not compress, so gzip stores it, and any `decoy` in it, as it is.
std::string noisy_member(std::size_t size, std::string_view decoy = {}) {
  std::mt19937 random(size);
  std::string body(size, '\0');
  for (char& byte : body) byte = static_cast<char>(random());
  return test::compressed("gzip", test::warc_response("x", body.insert(size / 2, decoy)));
}

/// Of a few megabytes, with members that are empty, huge, damaged, cut short and within others.
std::string troubled_archive() {
  const std::string small = noisy_member(100);
  const std::string usual = noisy_member(70'000);
  const std::string outer = noisy_member(90'000, small + "\x1F\x8B\x08");
  std::string damaged = usual;
  damaged[damaged.size() / 2] ^= 1;
  const std::string round =
      usual + small + outer + test::compressed("gzip", "") + damaged + small + usual.substr(0, 999);
  std::string archive;
  for (int repeat = 0; repeat < 12; ++repeat) archive += round;
  archive +=
      usual + test::compressed("gzip", test::warc_response("huge", std::string(5 << 20, 'x')));
  return archive + usual + usual.substr(0, 50'000);
}

/// Each page's offset and body, or a fault.
std::vector<std::string> split(const std::string& path, bool looks_ahead) {
  const auto file = std::make_shared<InputFile>(path);
  const auto lookahead = std::make_shared<Lookahead>(file, file->size().value_or(0));
  const auto stream = std::make_shared<Stream>(std::bind_front(&InputFile::read, file));
  stream->use(lookahead);
  WarcSplitter splitter(stream, path, SIZE_MAX);
  std::vector<std::string> seen;
  while (true) {
    while (looks_ahead && lookahead->work()) {
    }
    try {
      const std::optional<Page> page = splitter.next();
      if (!page) return seen;
      seen.push_back(page->location() + page->body);
    } catch (const Fault& fault) {
      seen.emplace_back(fault.what());
    }
  }
}

TEST(Lookahead, ChangesNoPageOffsetOrFault) {
  const test::ScratchFolder folder;
  const std::string path = folder.write("a.warc.gz", troubled_archive());
  const std::vector<std::string> expected = split(path, false);
  EXPECT_GT(expected.size(), 60U);
  EXPECT_TRUE(split(path, true) == expected);

  std::vector<std::string> seen;
  for_each_page(
      {path}, [](const Page& page) { return page.location() + page.body; },
      [&](std::string page) { seen.push_back(std::move(page)); },
      {.jobs = 4, .on_fault = [&](const Fault& fault) { seen.emplace_back(fault.what()); }});
  EXPECT_TRUE(seen == expected);
}

TEST(Lookahead, HasTheMembersThatAreNeitherTooNearNorTooFar) {
  const test::ScratchFolder folder;
  const std::string member = noisy_member(100'000);
  std::string archive;
  for (int repeat = 0; repeat < 60; ++repeat) archive += member;
  Lookahead lookahead(std::make_shared<InputFile>(folder.write("a.warc.gz", archive)),
                      archive.size());
  while (lookahead.work()) {
  }
  EXPECT_FALSE(lookahead.take(member.size()));
  const Lookahead::Member ready = lookahead.take(10 * member.size()).value_or(Lookahead::Member());
  EXPECT_EQ(ready.compressed_size, member.size());
  EXPECT_TRUE(ready.content.starts_with(warc_signature));
  EXPECT_FALSE(lookahead.take(11 * member.size() + 1));
  EXPECT_FALSE(lookahead.take(59 * member.size()));
}

}  // namespace
}  // namespace hornbeam::crawl
