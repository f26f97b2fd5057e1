// Selectors beside lexbor, XPath beside libxml2, and `hornbeam select` beside pup and htmlq.
// Each query is compiled beforehand and collects its matches. Our indexes are dropped before each
// page, so that they are paid for inside the timing.
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "framework/bench.hpp"
#include "hornbeam/hornbeam.hpp"
#include "lexbor.hpp"

#ifdef HORNBEAM_HAVE_LEXBOR
#include <lexbor/css/css.h>
#include <lexbor/selectors/selectors.h>
#endif
#ifdef HORNBEAM_HAVE_LIBXML2
#include <libxml/HTMLparser.h>
#include <libxml/xpath.h>
#endif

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

#ifdef HORNBEAM_HAVE_LEXBOR
class LexborQueries {
 public:
  explicit LexborQueries(const Files& pages) {
    lxb_css_parser_init(parser_.get(), nullptr);
    lxb_selectors_init(selectors_.get());
    lxb_selectors_opt_set(selectors_.get(), LXB_SELECTORS_OPT_MATCH_FIRST);  // Each element once.
    for (const File& page : pages) documents_.emplace_back(page.bytes);
  }

  Contender select(std::span<const char* const> texts) {
    std::vector<lxb_css_selector_list_t*> lists;
    for (const std::string_view text : texts) {
      lists.push_back(lxb_css_selectors_parse(parser_.get(), lexbor_bytes(text), text.size()));
      if (lists.back() == nullptr) throw Error("lexbor refuses the selector " + std::string(text));
    }
    return {"lexbor", [this, lists] {
              for (const auto& document : documents_) {
                for (lxb_css_selector_list_t* list : lists) keep(find(document.root(), list));
              }
            }};
  }

 private:
  using Found = std::vector<lxb_dom_node_t*>;

  Found find(lxb_dom_node_t* root, lxb_css_selector_list_t* list) {
    Found found;
    lxb_selectors_find(selectors_.get(), root, list, collect, &found);
    return found;
  }
  static lxb_status_t collect(lxb_dom_node_t* node, lxb_css_selector_specificity_t /*unused*/,
                              void* found) {
    static_cast<Found*>(found)->push_back(node);
    return LXB_STATUS_OK;
  }

  std::shared_ptr<lxb_css_parser_t> parser_{
      lxb_css_parser_create(), [](auto* parser) { lxb_css_parser_destroy(parser, true); }};
  std::shared_ptr<lxb_selectors_t> selectors_{
      lxb_selectors_create(), [](auto* selectors) { lxb_selectors_destroy(selectors, true); }};
  std::vector<LexborDocument> documents_;
};
#endif

#ifdef HORNBEAM_HAVE_LIBXML2
class LibxmlQueries {
 public:
  explicit LibxmlQueries(const Files& pages) {
    for (const File& page : pages) {
      xmlDoc* document =
          htmlReadMemory(page.bytes.data(), static_cast<int>(page.bytes.size()), nullptr, "UTF-8",
                         HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING);
      if (document == nullptr) continue;
      xmlXPathOrderDocElems(document);  // Its index for sorting, which is not timed.
      contexts_.emplace_back(xmlXPathNewContext(document), [](xmlXPathContext* context) {
        xmlFreeDoc(context->doc);
        xmlXPathFreeContext(context);
      });
    }
  }

  Contender evaluate(const char* text) {
    const std::shared_ptr<xmlXPathCompExpr> compiled(
        xmlXPathCompile(reinterpret_cast<const xmlChar*>(text)), xmlXPathFreeCompExpr);
    return {"libxml2", [this, compiled] {
              for (const auto& context : contexts_)
                xmlXPathFreeObject(xmlXPathCompiledEval(compiled.get(), context.get()));
            }};
  }

 private:
  std::vector<std::shared_ptr<xmlXPathContext>> contexts_;
};
#endif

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
  LexborQueries lexbor(bench.pages());
#endif
  for (std::size_t first = 0; first < std::size(timed_selectors); first += at_once) {
    const std::span texts(timed_selectors + first, at_once);
    const std::vector<Selector> selectors(texts.begin(), texts.end());
    std::vector<Contender> contenders = {
        {"hornbeam", [&] { select_on_each(documents, selectors); }}};
#ifdef HORNBEAM_HAVE_LEXBOR
    contenders.push_back(lexbor.select(texts));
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
  LibxmlQueries libxml(bench.pages());
#endif
  for (const char* text : timed_expressions) {
    const XPath expression(text);
    std::vector<Contender> contenders = {{"hornbeam", [&] {
                                            for (const Document& document : documents)
                                              keep(document.xpath(expression));
                                          }}};
#ifdef HORNBEAM_HAVE_LIBXML2
    contenders.push_back(libxml.evaluate(text));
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
