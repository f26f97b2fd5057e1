// The command line beside programs that only read the same input.

#include <fmt/format.h>

#include "framework/bench.hpp"

namespace hornbeam::bench {
namespace {

constexpr std::string_view small_page_line =
    "<li><a href=/plant class=item>Hornbeam</a> in stock\n";

std::string small_page() {
  std::string page = "<!DOCTYPE html><title>Plants</title><ul>";
  while (page.size() < 1000) page += small_page_line;
  return page;
}

/// The pages as an archive that is compressed record by record, as crawlers write it.
std::string compressed_archive(Bench& bench) {
  std::vector<std::string> gzip = {"gzip", "--stdout", "--no-name"};
  for (const File& page : bench.pages()) {
    const std::string block = "HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n" + page.bytes;
    const std::string record = fmt::format(
        "WARC/1.1\r\nWARC-Type: response\r\nWARC-Target-URI: https://example.com/{}\r\n"
        "Content-Length: {}\r\n\r\n{}\r\n\r\n",
        gzip.size(), block.size(), block);
    gzip.push_back(bench.scratch_file(fmt::format("records/{}", gzip.size()), record));
  }
  return output_of(gzip);
}

void compare_on_archive(Bench& bench) {
  const std::string one_core = "text of a .warc.gz, -j1";
  const std::string two_cores = "text of a .warc.gz, -j2";
  if (!bench.wants(one_core) && !bench.wants(two_cores)) return;
  const std::string once = compressed_archive(bench);
  std::string archive;
  std::size_t bytes = 0;
  for (; bytes < 400'000'000; bytes += total_size(bench.pages())) archive += once;
  const std::string path = bench.scratch_file("crawl.warc.gz", archive);
  bench.compare({one_core, bytes}, {command("hornbeam", {bench.hornbeam(), "text", "-j1", path}),
                                    command("gzip -dc", {"gzip", "-dc", path})});
  bench.compare({two_cores, bytes, Clock::wall},
                {command("hornbeam", {bench.hornbeam(), "text", "-j2", path}),
                 command("hornbeam -j1", {bench.hornbeam(), "text", "-j1", path})});
}

void compare_on_small_files(Bench& bench) {
  const std::string page = small_page();
  const std::filesystem::path one = bench.scratch_file("small/page.html", page);
  bench.compare(
      {"parse one 1 kB file", 0, Clock::wall},
      {command("hornbeam", {bench.hornbeam(), "parse", one}), command("cat", {"cat", one})});

  const std::string many = "text of 100,000 1 kB files";
  if (!bench.wants(many)) return;
  for (int i = 1; i < 100'000; ++i)
    bench.scratch_file(fmt::format("small/{}/{}.html", i / 1000, i), page);
  const std::string folder = one.parent_path();
  bench.compare({many, 0, Clock::wall},
                {command("hornbeam", {bench.hornbeam(), "text", folder}),
                 command("cat", {"find", folder, "-type", "f", "-exec", "cat", "{}", "+"})});
}

const Group crawl_group("crawl", [](Bench& bench) {
  compare_on_archive(bench);
  compare_on_small_files(bench);
});

}  // namespace
}  // namespace hornbeam::bench
