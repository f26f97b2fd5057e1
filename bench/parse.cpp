// Parsing: bytes in, the complete tree built, the tree freed.
#include <fmt/core.h>

#include <algorithm>
#include <thread>

#include "framework/bench.hpp"
#include "hornbeam/parse.hpp"
#include "lexbor.hpp"
#include "libxml.hpp"

#ifdef HORNBEAM_HAVE_GUMBO
#include <gumbo.h>
#endif
namespace hornbeam::bench {
namespace {

template <class Parse>
Contender for_each_file(std::string name, const Files& files, Parse parse_one) {
  return {std::move(name), [&files, parse_one] {
            for (const File& file : files) parse_one(file.bytes);
          }};
}

// The peers take their input for UTF-8 too, and sniff no encoding.
Contender hornbeam_parsing(const Files& files) {
  return for_each_file("hornbeam", files, [](std::string_view html) { keep(parse(html)); });
}

enum class Peers : bool { lexbor_only, all };

void compare_parsing(Bench& bench, const std::string& name, const Files& files,
                     [[maybe_unused]] Peers peers = Peers::lexbor_only) {
  if (files.empty()) return;
  std::vector<Contender> contenders = {hornbeam_parsing(files)};
#ifdef HORNBEAM_HAVE_LEXBOR
  LexborDocument reused;
  contenders.push_back(
      for_each_file("lexbor", files, [](std::string_view html) { keep(LexborDocument(html)); }));
  contenders.push_back(
      for_each_file("lexbor reused", files, [&](std::string_view html) { reused.parse(html); }));
#endif
#ifdef HORNBEAM_HAVE_GUMBO
  if (peers == Peers::all) {
    contenders.push_back(for_each_file("gumbo", files, [](std::string_view html) {
      GumboOptions options = kGumboDefaultOptions;
      options.max_errors = 0;
      gumbo_destroy_output(&options, gumbo_parse_with_options(&options, html.data(), html.size()));
    }));
  }
#endif
#ifdef HORNBEAM_HAVE_LIBXML2
  if (peers == Peers::all) {
    contenders.push_back(
        for_each_file("libxml2", files, [](std::string_view html) { keep(LibxmlDocument(html)); }));
  }
#endif
  bench.compare({.name = name, .bytes = total_size(files), .warms_up = files.size() == 1},
                contenders);
}

Files small_pages(Files pages) {
  std::erase_if(pages, [](const File& page) { return page.bytes.size() >= 20'000; });
  return pages;
}

// Pages of which a tenth or more is not ASCII, the legacy ones converted to UTF-8.
Files non_latin_pages(Bench& bench) {
  Files pages = bench.pages();
  for (const File& page : bench.corpus("legacy", ".html")) {
    const Document document = parse_bytes(page.bytes);
    pages.push_back({page.path, "\xEF\xBB\xBF" + std::string(document.source())});
  }
  std::erase_if(pages, [](const File& page) {
    const auto is_high = [](char c) { return (c & 0x80) != 0; };
    return static_cast<std::size_t>(std::ranges::count_if(page.bytes, is_high)) * 10 <
           page.bytes.size();
  });
  return pages;
}

Files large_table() {
  std::string html = "<!DOCTYPE html><meta charset=utf-8><table>\n";
  for (unsigned row = 0; html.size() < 50'000'000; ++row) {
    html += fmt::format(
        "<tr class=\"r{}\"><td>{}</td><td><a href=\"/item/{}\">Item {}</a></td>"
        "<td class=\"price\">{}.{:02}</td><td>in stock</td></tr>\n",
        row % 2, row, row * 7919, row, row % 977, row % 100);
  }
  return {{"table.html", html + "</table>"}};
}

Files page_of_references() {
  constexpr std::string_view references[] = {"&amp;",   "&lt;",    "&gt;",     "&nbsp;",
                                             "&quot;",  "&#8217;", "&eacute;", "&#x2014;",
                                             "&mdash;", "&copy;",  "&alpha;",  "&rarr;"};
  std::string html = "<!DOCTYPE html><meta charset=utf-8>";
  for (std::uint32_t state = 1; html.size() < 1'000'000;) {
    html += "<p>";
    for (int word = 0; word < 40; ++word) {
      state = state * 1'664'525 + 1'013'904'223;
      html.append("some words", 1 + (state >> 29)) +=
          references[(state >> 16) % std::size(references)];
    }
    html += "</p>\n";
  }
  return {{"references.html", html}};
}

// Elements of the pages whose markup takes about 200 bytes.
Files fragments_of(const Files& pages) {
  Files fragments;
  for (const File& page : pages) {
    const Document document = parse_bytes(page.bytes);
    std::size_t taken = 0;
    for (const Node node : document.body().descendants()) {
      if (node.tag() != Tag::p && node.tag() != Tag::li) continue;
      std::string html = node.to_html();
      if (html.size() < 150 || html.size() > 250) continue;
      fragments.push_back({page.path, std::move(html)});
      if (++taken == 20) break;
    }
  }
  return fragments;
}

void compare_fragments(Bench& bench) {
  const std::string name = "200-byte fragments";
  const Files fragments = bench.wants(name) ? fragments_of(bench.pages()) : Files();
  if (fragments.empty()) return;
  std::vector<Contender> contenders = {for_each_file(
      "hornbeam", fragments, [](std::string_view html) { keep(parse_fragment(html, "div")); })};
#ifdef HORNBEAM_HAVE_LEXBOR
  const LexborDocument owner("<div></div>");
  lxb_dom_element_t* const context = lxb_dom_interface_element(owner.body()->first_child);
  contenders.push_back(for_each_file("lexbor", fragments, [&](std::string_view html) {
    lxb_dom_node_destroy_deep(
        lxb_html_document_parse_fragment(owner.get(), context, lexbor_bytes(html), html.size()));
  }));
  LexborDocument reused;
  contenders.push_back(for_each_file("lexbor reused document", fragments,
                                     [&](std::string_view html) { reused.parse(html); }));
#endif
  bench.compare({.name = name, .bytes = total_size(fragments)}, contenders);
}

// Each of these is set beside `parse_bytes` on the same pages.
void compare_modes(Bench& bench) {
  const Files& pages = bench.pages();
  const auto compare = [&](const std::string& name, auto parse_one) {
    const Contender plain =
        for_each_file("parse_bytes", pages, [](std::string_view html) { keep(parse_bytes(html)); });
    bench.compare({.name = name, .bytes = total_size(pages)},
                  {for_each_file("hornbeam", pages, parse_one), plain});
  };
  compare("UTF-8 taken as given", [](std::string_view html) { keep(parse(html)); });
  compare("16 KiB chunks", [](std::string_view html) {
    constexpr std::size_t chunk = 16'384;
    Parser parser;
    for (std::size_t at = 0; at < html.size(); at += chunk) parser.feed(html.substr(at, chunk));
    keep(parser.finish());
  });
  compare("UI dialect",
          [](std::string_view html) { keep(parse_bytes(html, {.dialect = Dialect::ui})); });
  compare("diagnostics on",
          [](std::string_view html) { keep(parse_bytes(html, {.diagnostics = true})); });

  const auto parse_all = hornbeam_parsing(pages).run;
  const auto on_two_threads = [&] {
    const std::jthread second(parse_all);
    parse_all();
  };
  const auto on_one_thread = [&] {
    parse_all();
    parse_all();
  };
  bench.compare({.name = "two threads", .bytes = 2 * total_size(pages), .clock = Clock::wall},
                {{"hornbeam", on_two_threads}, {"one thread", on_one_thread}});
}

const Group parse_group("parse", [](Bench& bench) {
  compare_parsing(bench, "all pages", bench.pages(), Peers::all);
  compare_parsing(bench, "pages under 20 kB", small_pages(bench.pages()));
  if (bench.wants("non-Latin pages"))
    compare_parsing(bench, "non-Latin pages", non_latin_pages(bench));
  if (bench.wants("50 MB table")) compare_parsing(bench, "50 MB table", large_table());
  compare_parsing(bench, "dense references", page_of_references());
  compare_fragments(bench);
});

const Group modes_group("modes", compare_modes);

}  // namespace
}  // namespace hornbeam::bench
