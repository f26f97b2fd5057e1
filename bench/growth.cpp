// Whether ten times the input takes ten times the time and memory, on shapes made to be hard.
#include <fmt/core.h>

#include "framework/bench.hpp"
#include "heap.hpp"
#include "hornbeam/file.hpp"
#include "hornbeam/parse.hpp"

namespace hornbeam::bench {
namespace {

constexpr int few_repeats = 10'000;
constexpr int many_repeats = 10 * few_repeats;

/// In the pattern, what stands in braces is repeated, with its number for each `#`.
struct Shape {
  std::string_view name, pattern;
};

// Aimed at hornbeam's own structures: the stack's gaps and shortcuts, the formatting list's chains,
// the string pool, the name table and the scanner's window.
constexpr Shape own_shapes[] = {
    {"adoption-climbs", "<b>{<div>}{</b>}"},
    {"adoption-leaves-gaps", "<b>{<span><div>}{</b>}"},
    {"adoption-over-gaps", "{<b id=#>}{<span>}<div>{</b>}"},
    {"adoption-moves-children", "{<i id=#>}<div>{<br>}{</i>}"},
    {"buried-formatting", "<i>{<b id=#>}<table>{</i>}"},
    {"equal-formatting", "{<b id=#>}{<b x>}"},
    {"links-across-svg", "{<a><svg><desc>}"},
    {"forms-in-the-middle", "{<form><div></form>}{</x><li></li>}"},
    {"markers", "{<b><object>}{</object>}"},
    {"text-around-decoding", "{text&lt;</x a=&lt;>}"},
    {"two-growing-texts", "<table>{x</y> </y>}"},
    {"long-shared-prefix", "<p{ data-a-long-shared-start-#}>"},
    {"deep-options", "<select><selectedcontent></selectedcontent>{<div>}{<option selected>x}"},
    {"patches", "{<?marker name='#'>}{<template for=#>x</template>}"},
    {"end-of-body", "{<div>}{</body>x}"},
    {"frameset-text", "<frameset>{&lt; }"},
    {"open-values", "<p{ a#='\r'}>{x}"},
    {"nested-head", "{<thead>}{<li></li>}"},
};

std::string expand(std::string_view pattern, int repeats) {
  std::string html = "<!DOCTYPE html>";
  for (std::size_t open = 0; (open = pattern.find('{')) != std::string_view::npos;) {
    const std::size_t close = pattern.find('}');
    html += pattern.substr(0, open);
    for (int number = 0; number < repeats; ++number) {
      for (const char c : pattern.substr(open + 1, close - open - 1)) {
        html += c == '#' ? fmt::format("{:06}", number) : std::string(1, c);
      }
    }
    pattern.remove_prefix(close + 1);
  }
  return html.append(pattern);
}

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

// The outside generator's shapes, but for the one whose tree the standard makes quadratic.
void compare_generated_shapes(Bench& bench) {
  const std::filesystem::path generator = "../shared/tools/worst-case";
  if (!std::filesystem::exists(generator)) return;
  const auto generate = [&](int repeats) {
    std::filesystem::path folder = bench.scratch_file(std::to_string(repeats), "") + ".shapes";
    keep(output_of({"python3", generator, folder, std::to_string(repeats)}));
    return folder;
  };
  const std::filesystem::path large = generate(many_repeats);
  for (const auto& small : std::filesystem::directory_iterator(generate(few_repeats))) {
    const std::string name = small.path().stem();
    if (name.starts_with("amplify")) continue;
    compare_sizes(bench, name, read_file(small), read_file(large / small.path().filename()));
  }
}

const Group growth_group("growth", [](Bench& bench) {
  compare_generated_shapes(bench);
  for (const Shape& shape : own_shapes) {
    compare_sizes(bench, std::string(shape.name), expand(shape.pattern, few_repeats),
                  expand(shape.pattern, many_repeats));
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
