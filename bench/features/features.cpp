#include "features/features.hpp"

#include "framework/bench.hpp"
#include "hornbeam/hornbeam.hpp"
#include "lexbor.hpp"
#include "libxml.hpp"

#ifdef HORNBEAM_HAVE_LEXBOR
#include <lexbor/style/style.h>
#endif

namespace hornbeam::bench {
namespace {

// The queries match in real pages and in the hard shapes. features.py has the same.
constexpr const char* to_select = "li a[href], div > b";
constexpr const char* to_find = "//*[self::a or self::b][ancestor::li]/@href";
constexpr const char* to_mark = "a, b, p";
constexpr const char* to_remove = "script, li + li, b + *";
constexpr const char* site = "https://example.com/docs/";
constexpr std::size_t chunk_size = 16'384;

Job parsing(ParseOptions options) {
  return [options = std::move(options)](auto page) { keep(parse_bytes(page, options)); };
}

template <class Work>
Job after_parsing(Work work) {
  return [work](std::string_view page) {
    Document document = parse_bytes(page, {.base_url = site});
    keep(work(document));
  };
}

Job formatting(Format as) {
  return after_parsing([as](Document& page) { return format(page.root(), as); });
}

template <class Edit>
Job editing(Edit edit) {
  return after_parsing([edit](Document& page) {
    edit(page);
    return page.to_source();
  });
}

Job editing_each(const Selector& selector, void (*edit)(Node)) {
  return editing([=](Document& page) {
    for (const Node match : page.query_selector_all(selector)) edit(match);
  });
}

void parse_in_chunks(std::string_view page) {
  Parser parser;
  for (std::size_t at = 0; at < page.size(); at += chunk_size) {
    parser.feed(page.substr(at, chunk_size));
  }
  keep(parser.finish());
}

#ifdef HORNBEAM_HAVE_LEXBOR
Job lexbor_editing_each(const char* text, void (*edit)(lxb_dom_node_t*)) {
  return [selector = LexborSelector(text), edit](std::string_view page) {
    const LexborDocument document(page);
    for (lxb_dom_node_t* match : selector.find(document)) edit(match);
    keep(document.to_html());
  };
}

void lexbor_mark(lxb_dom_node_t* node) {
  lxb_dom_element_set_attribute(lxb_dom_interface_element(node), lexbor_bytes("title"), 5,
                                lexbor_bytes("x"), 1);
}

void lexbor_parse_in_chunks(std::string_view page) {
  const LexborDocument document;
  lxb_html_document_parse_chunk_begin(document.get());
  for (std::size_t at = 0; at < page.size(); at += chunk_size) {
    const std::string_view chunk = page.substr(at, chunk_size);
    lxb_html_document_parse_chunk(document.get(), lexbor_bytes(chunk), chunk.size());
  }
  lxb_html_document_parse_chunk_end(document.get());
}
#endif

}  // namespace

std::vector<Feature> features() {
  return {
      {"parse",
       parsing({}),
       {"select", "--count", "x"},
       {{"pup", "--number", "x"}, {"htmlq", "x"}}},
      {"chunks", parse_in_chunks},
      {"tokens", [](auto page) { for_each_token(page, keep<Token>); }, {"tokens"}},
      {"diagnostics", parsing({.diagnostics = true}), {"check"}},
      {"UI dialect", parsing({.dialect = Dialect::ui}), {"select", "--ui", "--count", "x"}},
      {"format html", formatting(Format::html), {"parse"}, {{"htmlq"}}},
      {"format pretty",
       formatting(Format::pretty),
       {"parse", "--format", "pretty"},
       {{"pup"}, {"htmlq", "--pretty"}}},
      {"format tree", formatting(Format::tree), {"parse", "--format", "tree"}},
      {"format json", formatting(Format::json), {"parse", "--format", "json"}, {{"pup", "json{}"}}},
      {"format html5lib",
       formatting(Format::html5lib),
       {"parse", "--format", "html5lib"},
       {},
       false},
      {"select",
       after_parsing([query = Selector(to_select)](Document& page) {
         return page.query_selector_all(query);
       }),
       {"select", to_select, "--attr", "href"},
       {{"pup", "li a[href], div > b attr{href}"}, {"htmlq", to_select, "--attribute", "href"}}},
      {"xpath",
       after_parsing([query = XPath(to_find)](Document& page) { return page.xpath(query); }),
       {"xpath", to_find, "--count"}},
      {"set attributes",
       editing_each(to_mark, [](Node match) { match.set_attribute("title", "x"); }),
       {"edit", "--set", to_mark, "title=x"}},
      {"remove nodes",
       editing_each(to_remove, [](Node match) { match.remove(); }),
       {"edit", "--remove", to_remove}},
      {"rewrite URLs", editing(make_urls_absolute), {"edit", "--absolute-links", "--base", site}},
      {"styles",
       after_parsing([](Document& page) { return compute_styles(page); }),
       {"style", "a, b", "--property", "color"}},
      {"inline CSS", editing([](Document& page) { inline_css(page); }), {"inline"}},
      {"text",
       after_parsing([](Document& page) { return inner_text(page); }),
       {"text"},
       {{"pup", "text{}"}, {"htmlq", "--text"}}},
      {"visible text",
       after_parsing(
           [](Document& page) { return inner_text(page, {.styles = compute_styles(page)}); }),
       {"text", "--visible"}},
      {"markdown",
       after_parsing([](Document& page) { return to_markdown(page); }),
       {"markdown", "--base", site}},
      {"sections",
       after_parsing([](Document& page) { return to_sections(page); }),
       {"markdown", "--sections", "--base", site}},
      {"tables", after_parsing([](Document& page) { return find_tables(page); }), {"tables"}},
      {"links",
       after_parsing([](Document& page) { return find_links(page); }),
       {"links", "--base", site}},
      {"meta", after_parsing([](Document& page) { return find_metadata(page); }), {"meta"}},
  };
}

std::vector<PeerLibrary> peer_libraries() {
  return {
      {"markdown", "mdream"},
      {"inline CSS", "css-inline"},
#ifdef HORNBEAM_HAVE_LEXBOR
      {"parse", "lexbor", [](auto page) { keep(LexborDocument(page)); }},
      {"chunks", "lexbor", lexbor_parse_in_chunks},
      {"format html", "lexbor", [](auto page) { keep(LexborDocument(page).to_html()); }},
      {"select", "lexbor",
       [query = LexborSelector(to_select)](auto page) { keep(query.find(LexborDocument(page))); }},
      {"set attributes", "lexbor", lexbor_editing_each(to_mark, lexbor_mark)},
      {"remove nodes", "lexbor", lexbor_editing_each(to_remove, lxb_dom_node_remove)},
      {"styles", "lexbor",
       [](auto page) {
         const LexborDocument document;
         lxb_style_init(document.get());
         document.parse(page);
         lxb_style_destroy(document.get());
       }},
      {"text", "lexbor",
       [](auto page) {
         std::size_t size = 0;
         keep(lxb_dom_node_text_content(LexborDocument(page).body(), &size));
       }},
#endif
#ifdef HORNBEAM_HAVE_LIBXML2
      {"xpath", "libxml2",
       [query = std::make_shared<LibxmlXPath>(to_find)](auto page) {
         const LibxmlDocument document(page);
         document.number_elements();
         query->evaluate(document);
       }},
#endif
  };
}

}  // namespace hornbeam::bench
