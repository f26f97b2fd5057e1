#include <gmock/gmock.h>

#include <atomic>
#include <filesystem>
#include <latch>
#include <thread>

#include "hornbeam/crawl.hpp"
#include "support/archive.hpp"

namespace hornbeam::crawl {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;

struct CrawlResult {
  std::vector<std::string> seen;  ///< Bodies and faults.
  Progress progress;
};

CrawlResult crawl_bodies(const std::vector<std::string>& inputs, Options options = {}) {
  CrawlResult result;
  options.on_fault = [&](const Fault& fault) { result.seen.emplace_back(fault.what()); };
  const auto work = [](Page& page) {
    if (page.body == "refuse") throw LimitError("refused");
    return std::move(page.body);
  };
  result.progress = for_each_page(
      inputs, work, [&](std::string body) { result.seen.push_back(std::move(body)); }, options);
  return result;
}

TEST(Folders, AreWalkedInOrderAndWhatIsSkippedIsCounted) {
  const test::ScratchFolder folder;
  folder.write("b/z.HTM", "b/z");
  folder.write("b/a.html.gz", test::compressed("gzip", "b/") + test::compressed("gzip", "a"));
  folder.write("a.html.zst", test::compressed("zstd", "a"));
  folder.write("c.warc", test::warc_response("1", "c1") + test::warc_response("2", "c2"));
  folder.write("d?page=1", "<!-- saved --> <html>d");
  folder.write("e.html", "");
  folder.write("logo.svg", "<svg/>");
  folder.write(".git/x.html", "hidden");
  std::filesystem::create_directory_symlink(".", folder.path("loop"));
  const CrawlResult result = crawl_bodies({folder.path(), folder.path("logo.svg")});
  EXPECT_THAT(result.seen,
              ElementsAre("a", "b/a", "b/z", "c1", "c2", "<!-- saved --> <html>d", "", "<svg/>"));
  EXPECT_EQ(result.progress.pages, 8U);
  EXPECT_EQ(result.progress.skipped_files, 3U);
  EXPECT_EQ(result.progress.bytes_read, total_size({folder.path(), folder.path("logo.svg")}));
}

TEST(Folders, GiveEachPageItsOwnBase) {
  const test::ScratchFolder folder;
  const std::string page = folder.write("a b/#é.html", "");
  folder.write("z.warc", test::warc_record("WARC-Type: warcinfo\r\n", ""));
  std::vector<std::string> bases;
  for_each_page(
      {folder.path() + '/', page},
      [](Page& found) { return found.parse_options({.base_url = "https://a.example/x"}).base_url; },
      [&](std::string base) { bases.push_back(std::move(base)); });
  EXPECT_THAT(bases,
              ElementsAre("https://a.example/x/a%20b/%23%C3%A9.html", "https://a.example/x"));
}

TEST(Faults, AreReportedInOrderAndTheRunGoesOn) {
  const test::ScratchFolder folder;
  const std::vector<std::string> inputs = {
      folder.path("missing.html"),
      folder.path("missing"),
      folder.write("cut.gz", test::compressed("gzip", "some text").substr(0, 15)),
      folder.write("bomb.gz", test::compressed("gzip", std::string(3'000'000, ' '))),
      folder.write("large.html", std::string(100'001, ' ')),
      folder.write("work.html", "refuse"),
      folder.write("not.warc", "<html>"),
      folder.write("good.html", "good"),
  };
  const CrawlResult result = crawl_bodies(inputs, {.limits = {.max_bytes = 100'000}});
  EXPECT_THAT(result.seen,
              ElementsAre(EndsWith("missing.html: No such file or directory"),
                          EndsWith("missing: No such file or directory"),
                          EndsWith("cut.gz: the compressed data is cut short"),
                          HasSubstr("bomb.gz: the document is larger than the limit"),
                          HasSubstr("large.html: the document is larger than the limit"),
                          EndsWith("work.html: refused"), HasSubstr("not.warc: offset 0: no WARC"),
                          "good"));
  EXPECT_EQ(result.progress.faults, 7U);
  EXPECT_THROW(for_each_page(
                   inputs, [](Page&) { return 0; }, [](int) {}),
               Fault);
}

class Threads : public testing::Test {
 protected:
  Threads() {
    std::string archive;
    for (int i = 0; i < 2000; ++i) {
      bodies.push_back(std::to_string(i));
      archive += test::warc_response("", bodies.back());
    }
    inputs = {folder.write("many.warc", archive)};
  }

  test::ScratchFolder folder;
  std::vector<std::string> bodies;
  std::vector<std::string> inputs;
};

TEST_F(Threads, DeliverInInputOrder) {
  for (const unsigned jobs : {1, 2, 7})
    EXPECT_TRUE(crawl_bodies(inputs, {.jobs = jobs}).seen == bodies) << jobs;
}

TEST_F(Threads, WorkAtOnceButNotFarAheadOfASlowPage) {
  std::latch all_at_work(3);
  std::atomic<int> started = 0;
  const auto work = [&](Page& page) {
    if (++started <= 3) all_at_work.arrive_and_wait();
    if (page.body != "0") return 0;
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    EXPECT_LT(started, 100);
    return 0;
  };
  EXPECT_EQ(for_each_page(inputs, work, [](int) {}, {.jobs = 3}).pages, 2000U);
}

TEST_F(Threads, StopAtAnExceptionOfTheCallers) {
  int delivered = 0;
  const auto deliver = [&](int) {
    if (++delivered == 10) throw std::logic_error("enough");
  };
  EXPECT_THROW(for_each_page(inputs, [](Page&) { return 0; }, deliver, {.jobs = 4}),
               std::logic_error);
  EXPECT_EQ(delivered, 10);
}

}  // namespace
}  // namespace hornbeam::crawl
