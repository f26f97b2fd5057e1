#include "framework/bench.hpp"
#include "hornbeam/markdown.hpp"
#include "hornbeam/parse.hpp"
#include "hornbeam/text.hpp"
#include "lexbor.hpp"

namespace hornbeam::bench {
namespace {

void compare_text(Bench& bench) {
  const Files& pages = bench.pages();
  std::vector<Contender> contenders;
  contenders.push_back({"hornbeam", [&] {
                          for (const File& page : pages) keep(inner_text(parse_bytes(page.bytes)));
                        }});
#ifdef HORNBEAM_HAVE_LEXBOR
  // lexbor has only the raw text, which is less work.
  contenders.push_back({"lexbor", [&] {
                          for (const File& page : pages) {
                            const LexborDocument document(page.bytes);
                            std::size_t size = 0;
                            if (document.body() != nullptr)
                              keep(lxb_dom_node_text_content(document.body(), &size));
                          }
                        }});
#endif
  bench.compare({.name = "bytes to text", .bytes = total_size(pages)}, contenders);
}

void compare_markdown(Bench& bench) {
  const Files& pages = bench.pages();
  const auto convert = [&] {
    for (const File& page : pages) keep(to_markdown(parse_bytes(page.bytes)));
  };
  bench.compare({.name = "bytes to Markdown", .bytes = total_size(pages)},
                {{"hornbeam", convert}, npm_peer("mdream", pages)});
}

// A ratio near 1 means that time is linear in depth.
void compare_depths(Bench& bench, const std::string& name, std::string_view level) {
  std::string shallow;
  for (int i = 0; i < 10'000; ++i) shallow += level;
  std::string deep;
  for (int i = 0; i < 10; ++i) deep += shallow;
  const auto ten_times = [&] {
    for (int i = 0; i < 10; ++i) keep(to_markdown(parse(shallow)));
  };
  bench.compare(
      {.name = name, .bytes = deep.size()},
      {{"hornbeam", [&] { keep(to_markdown(parse(deep))); }}, {"a tenth, 10 times", ten_times}});
}

const Group extract_group("extract", [](Bench& bench) {
  compare_text(bench);
  compare_markdown(bench);
  compare_depths(bench, "100,000 nested lists", "<ul><li>x");
  compare_depths(bench, "100,000 nested quotes", "<blockquote>x");
});

}  // namespace
}  // namespace hornbeam::bench
