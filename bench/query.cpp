// Selectors beside lexbor, XPath beside libxml2, and `hornbeam select` beside pup and htmlq.
// Each query is compiled beforehand and collects its matches. Our indexes are dropped before each
// page, so that they are paid for inside the timing.
#include <span>
#include <string>
#include <vector>

#include "framework/bench.hpp"
#include "hornbeam/hornbeam.hpp"
#include "lexbor.hpp"
#include "libxml.hpp"

namespace hornbeam::bench {
namespace {

constexpr const char* timed_selectors[] = {"a",
                                           "div",
                                           "h1, h2, h3",
                                           ".container",
                                           ".active",
                                           "div.row",
                                           "#content",
                                           "a[href]",
                                           "a[href^='http']",
                                           "meta[property='og:title']",
                                           "[data-id]",
                                           "div p",
                                           "ul > li > a",
                                           ".nav li a",
                                           "#footer a",
                                           "h2 + p",
                                           "h2 ~ p",
                                           "li:nth-child(2)",
                                           "tr:nth-child(odd) td",
                                           "div:has(> img)"};

constexpr const char* timed_expressions[] = {"//a",
                                             "//a/@href",
                                             "//h1 | //h2 | //h3",
                                             "//*[@id='content']",
                                             "//div[@class='container']",
                                             "//a[contains(@href, 'twitter')]",
                                             "//meta[@property='og:title']/@content",
                                             "//ul/li/a/text()",
                                             "//div//p",
                                             "//li[2]",
                                             "//tr/td[last()]",
                                             "//h2/following-sibling::p[1]",
                                             "//div[.//img]",
                                             "//a[normalize-space()='Home']",
                                             "count(//img[not(@alt)])"};

std::vector<Document> parse_for_queries(const Files& pages) {
  std::vector<Document> documents;
  for (const File& page : pages) documents.push_back(parse(page.bytes));
  return documents;
}

void select_on_each(const std::vector<Document>& documents,
                    const std::vector<Selector>& selectors) {
  for (const Document& document : documents) {
    // An edit drops the indexes.
    const Node top = document.document_element();
    top.set_attribute("title", top.get_attribute("title") == "a" ? "b" : "a");
    for (const Selector& selector : selectors) keep(document.query_selector_all(selector));
  }
}

/// Times `at_once` selectors in turn on each page.
void compare_selectors(Bench& bench, std::size_t at_once) {
  const std::vector<Document> documents = parse_for_queries(bench.pages());
#ifdef HORNBEAM_HAVE_LEXBOR
  std::vector<LexborDocument> theirs;
  for (const File& page : bench.pages()) theirs.emplace_back(page.bytes);
#endif
  for (std::size_t first = 0; first < std::size(timed_selectors); first += at_once) {
    const std::span texts(timed_selectors + first, at_once);
    const std::vector<Selector> selectors(texts.begin(), texts.end());
    std::vector<Contender> contenders = {
        {"hornbeam", [&] { select_on_each(documents, selectors); }}};
#ifdef HORNBEAM_HAVE_LEXBOR
    const std::vector<LexborSelector> their_selectors(texts.begin(), texts.end());
    contenders.push_back({"lexbor", [&] {
                            for (const LexborDocument& document : theirs) {
                              for (const auto& each : their_selectors) keep(each.find(document));
                            }
                          }});
#endif
    bench.compare({.name = at_once == 1 ? texts[0] : "all selectors on a page, then the next"},
                  contenders);
  }
}

// One query on page after page waits for memory; many on one page find it in the cache.
const Group selector_group("selectors", [](Bench& bench) { compare_selectors(bench, 1); });
const Group cached_selector_group("selectors-cached", [](Bench& bench) {
  compare_selectors(bench, std::size(timed_selectors));
});

const Group xpath_group("xpath", [](Bench& bench) {
  const std::vector<Document> documents = parse_for_queries(bench.pages());
#ifdef HORNBEAM_HAVE_LIBXML2
  std::vector<LibxmlDocument> theirs;
  for (const File& page : bench.pages()) theirs.emplace_back(page.bytes).number_elements();
#endif
  for (const char* text : timed_expressions) {
    const XPath expression(text);
    std::vector<Contender> contenders = {{"hornbeam", [&] {
                                            for (const Document& document : documents)
                                              keep(document.xpath(expression));
                                          }}};
#ifdef HORNBEAM_HAVE_LIBXML2
    const LibxmlXPath their_expression(text);
    contenders.push_back({"libxml2", [&] {
                            for (const auto& document : theirs) their_expression.evaluate(document);
                          }});
#endif
    bench.compare({.name = text}, contenders);
  }
});

const Group select_command_group("select-command", [](Bench& bench) {
  constexpr std::size_t size = 50'000'000;
  const std::vector<Document> documents = parse_for_queries(bench.pages());
  if (documents.empty()) return;
  std::string page = "<!DOCTYPE html><meta charset=utf-8>";
  for (std::size_t i = 0; page.size() < size; ++i) {
    page += "<section>" + documents[i % documents.size()].body().inner_html() + "</section>";
  }
  const std::string file = bench.scratch_file("large.html", page);
  const std::string program = bench.hornbeam();
  bench.compare({.name = "links of a 50 MB page", .bytes = page.size()},
                {command("hornbeam", {program, "select", "a[href]", "--attr", "href"}, file),
                 command("pup", {"pup", "a[href] attr{href}"}, file),
                 command("htmlq", {"htmlq", "a[href]", "--attribute", "href"}, file)});
  bench.compare(
      {.name = "paragraphs of a 50 MB page", .bytes = page.size()},
      {command("hornbeam", {program, "select", "div > p"}, file),
       command("pup", {"pup", "div > p"}, file), command("htmlq", {"htmlq", "div > p"}, file)});
});

}  // namespace
}  // namespace hornbeam::bench
