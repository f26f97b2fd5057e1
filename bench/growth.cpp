// Whether ten times the input takes ten times the time and memory, on shapes made to be hard.
#include "framework/bench.hpp"
#include "framework/shapes.hpp"
#include "heap.hpp"
#include "hornbeam/parse.hpp"

namespace hornbeam::bench {
namespace {

constexpr int few_repeats = 10'000;
constexpr int many_repeats = 10 * few_repeats;

// The ratios printed are the large input's cost over the small one's: 10 is linear.
void compare_sizes(Bench& bench, const std::string& name, const std::string& small,
                   const std::string& large) {
  for (const Dialect dialect : {Dialect::standard, Dialect::ui}) {
    const std::string label = name + (dialect == Dialect::ui ? " (UI)" : "");
    const auto work = [&](const std::string& html) {
      return [&html, dialect] { keep(parse(html, {.dialect = dialect}).to_html()); };
    };
    const auto heap = [&](const std::string& html) {
      const double before = heap_in_use();
      const Document document = parse(html, {.dialect = dialect});
      return heap_in_use() - before;
    };
    bench.compare({.name = label},
                  {{"hornbeam", work(small)}, {"for ten times as much", work(large)}});
    if (dialect == Dialect::standard && bench.wants(label + ", heap")) {
      bench.report({.name = label + ", heap"}, "bytes",
                   {{"hornbeam", heap(small)}, {"for ten times as much", heap(large)}});
    }
  }
}

const Group growth_group("growth", [](Bench& bench) {
  const Files small = hard_shapes(bench, few_repeats);
  const Files large = hard_shapes(bench, many_repeats);
  for (std::size_t i = 0; i < small.size(); ++i) {
    compare_sizes(bench, small[i].name(), small[i].bytes, large[i].bytes);
  }
  const auto feed_comment = [](int chunks) {
    return [chunks] {
      Parser parser;
      parser.feed("<!--");
      for (int chunk = 0; chunk < chunks; ++chunk) parser.feed("<p>sixteen bytes");
      keep(parser.finish());
    };
  };
  bench.compare(
      {.name = "1 MB comment in 16-byte chunks"},
      {{"hornbeam", feed_comment(62'500)}, {"for ten times as much", feed_comment(625'000)}});
});

}  // namespace
}  // namespace hornbeam::bench
