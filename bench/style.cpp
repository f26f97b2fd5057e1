// Stylesheets, the cascade and inlining.
#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "framework/bench.hpp"
#include "hornbeam/cascade.hpp"
#include "hornbeam/inline_css.hpp"
#include "hornbeam/parse.hpp"
#include "lexbor.hpp"

#ifdef HORNBEAM_HAVE_LEXBOR
#include <lexbor/css/css.h>
#include <lexbor/style/style.h>
#endif

namespace hornbeam::bench {
namespace {

void compare_stylesheet_parsing(Bench& bench) {
  const Files sheets = bench.corpus("css", ".css");
  if (sheets.empty()) return;
  std::vector<Contender> contenders = {{"hornbeam", [&] {
                                          for (const File& sheet : sheets)
                                            keep(parse_stylesheet(sheet.bytes));
                                        }}};
#ifdef HORNBEAM_HAVE_LEXBOR
  contenders.push_back({"lexbor", [&] {
                          lxb_css_parser_t* parser = lxb_css_parser_create();
                          lxb_css_parser_init(parser, nullptr);
                          for (const File& sheet : sheets) {
                            lxb_css_stylesheet_t* parsed = lxb_css_stylesheet_create(nullptr);
                            lxb_css_stylesheet_parse(parsed, parser, lexbor_bytes(sheet.bytes),
                                                     sheet.bytes.size());
                            lxb_css_stylesheet_destroy(parsed, true);
                          }
                          lxb_css_parser_destroy(parser, true);
                        }});
#endif
  bench.compare({.name = "parse stylesheets", .bytes = total_size(sheets)}, contenders);
}

void compare_cascade(Bench& bench) {
  const Files& pages = bench.pages();
  std::vector<Contender> contenders = {{"hornbeam", [&] {
                                          for (const File& page : pages) {
                                            const Document document = parse_bytes(page.bytes);
                                            keep(compute_styles(document));
                                          }
                                        }}};
#ifdef HORNBEAM_HAVE_LEXBOR
  contenders.push_back({"lexbor", [&] {
                          for (const File& page : pages) {
                            const LexborDocument document;
                            lxb_style_init(document.get());
                            document.parse(page.bytes);
                            lxb_style_destroy(document.get());
                          }
                        }});
#endif
  bench.compare({.name = "parse and style pages", .bytes = total_size(pages)}, contenders);
}

void report_style_memory(Bench& bench) {
  const Work work{.name = "memory of styles"};
  if (!bench.wants(work.name)) return;
  double bytes = 0;
  double elements = 0;
  for (const File& page : bench.pages()) {
    const Document document = parse_bytes(page.bytes);
    bytes += static_cast<double>(compute_styles(document).memory_usage());
    for (const Node node : document.root().descendants()) elements += node.is_element() ? 1 : 0;
  }
  bench.report(work, "bytes per element", {{"hornbeam", bytes / elements}});
}

/// The ratio printed is the large page's time over the small one's: 10 is linear.
template <class MakePage>
void compare_growth(Bench& bench, const std::string& name, int count, MakePage make_page) {
  if (!bench.wants(name)) return;
  const Document small = parse(make_page(count));
  const Document large = parse(make_page(10 * count));
  bench.compare({.name = name}, {{"hornbeam", [&] { keep(compute_styles(small)); }},
                                 {"for ten times as much", [&] { keep(compute_styles(large)); }}});
}

// Real sheets over the bodies of real pages, with one or the other repeated.
void compare_real_growth(Bench& bench) {
  // Each copy differs by a comment, as an equal one would not be read again.
  const auto sheets = [files = bench.corpus("css", ".css")](int copies) {
    std::string html;
    for (int copy = 0; copy < copies; ++copy) {
      for (const File& sheet : files) {
        if (sheet.bytes.size() < 300'000)
          html += fmt::format("<style>{}/*{}*/</style>", sheet.bytes, copy);
      }
    }
    return html;
  };
  std::string body;
  for (const File& page : bench.pages()) {
    const Document document = parse_bytes(page.bytes);
    for (const Node sheet : document.query_selector_all("style")) sheet.remove();
    if ((body += document.body().inner_html()).size() > 500'000) break;
  }
  const auto repeated = [](const std::string& text, int count) {
    std::string all;
    while (count-- != 0) all += text;
    return all;
  };
  compare_growth(bench, "more elements", 1,
                 [&](int count) { return sheets(1) + repeated(body, count); });
  compare_growth(bench, "more rules", 1, [&](int count) { return sheets(count) + body; });
}

std::string page_of_rules(int count) {
  std::string css;
  std::string body;
  for (int i = 0; i < count; ++i) {
    css += fmt::format("main .c{0} {{ order: {0} }}", i);
    body += fmt::format("<p class=c{}>x", i);
  }
  return "<style>" + css + "</style><main>" + body;
}

std::string page_of_depth(int count) {
  std::string html = "<style>section div, div div p, div + div { color: var(--v0) }</style>";
  for (int i = 0; i < count; ++i) html += fmt::format("<div style='--v{}: red'>", i);
  return html;
}

void compare_inlining(Bench& bench) {
  const Files mails = bench.corpus("email", ".html");
  if (mails.empty()) return;
  std::vector<Contender> contenders = {{"hornbeam", [&] {
                                          for (const File& mail : mails) {
                                            Document document = parse(mail.bytes);
                                            inline_css(document);
                                            keep(document.to_source());
                                          }
                                        }}};
  if (bench.wants("inline e-mails")) contenders.push_back(npm_peer("css-inline", mails));
  bench.compare({.name = "inline e-mails", .bytes = total_size(mails)}, contenders);
}

const Group style_group("style", [](Bench& bench) {
  compare_stylesheet_parsing(bench);
  compare_cascade(bench);
  report_style_memory(bench);
  compare_real_growth(bench);
  compare_growth(bench, "100,000 elements, each with its own rule", 100'000, page_of_rules);
  compare_growth(bench, "100,000 nested variables", 100'000, page_of_depth);
  compare_inlining(bench);
});

}  // namespace
}  // namespace hornbeam::bench
