#include "framework/shapes.hpp"

#include <fmt/core.h>

namespace hornbeam::bench {
namespace {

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

// The outside generator's shapes, but for the one whose tree the standard makes quadratic.
Files generated_shapes(Bench& bench, int repeats) {
  const std::filesystem::path generator = "../shared/tools/worst-case";
  if (!std::filesystem::exists(generator)) return {};
  const std::string folder = bench.scratch_file(std::to_string(repeats), "") + ".shapes";
  keep(output_of({"python3", generator, folder, std::to_string(repeats)}));
  Files shapes = read_folder(folder, {".html"});
  std::erase_if(shapes, [](const File& shape) { return shape.name().starts_with("amplify"); });
  return shapes;
}

}  // namespace

Files hard_shapes(Bench& bench, int repeats) {
  Files shapes = generated_shapes(bench, repeats);
  for (const Shape& shape : own_shapes) {
    shapes.push_back({fmt::format("{}.html", shape.name), expand(shape.pattern, repeats)});
  }
  return shapes;
}

}  // namespace hornbeam::bench
