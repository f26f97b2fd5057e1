// Using a tree that is already built, and what it costs to keep.
#include <deque>

#include "framework/bench.hpp"
#include "heap.hpp"
#include "hornbeam/parse.hpp"
#include "lexbor.hpp"

namespace hornbeam::bench {
namespace {

/// One parser's trees for all the pages, and the heap that they hold per byte of input.
template <class Tree>
struct Forest {
  std::deque<Tree> trees;
  double heap_per_byte = 0;

  template <class Parse>
  Forest(const Files& pages, Parse parse_one) {
    const double before = heap_in_use();
    for (const File& page : pages) trees.emplace_back(parse_one(page.bytes));
    heap_per_byte = (heap_in_use() - before) / static_cast<double>(total_size(pages));
  }

  template <class Use>
  Contender contender(std::string name, Use use) const {
    return {std::move(name), [this, use] {
              for (const Tree& tree : trees) keep(use(tree));
            }};
  }
};

std::size_t count_elements(const Document& document) {
  std::size_t count = 0;
  for (const Node node : document.root().descendants()) count += node.is_element() ? 1 : 0;
  return count;
}

#ifdef HORNBEAM_HAVE_LEXBOR
std::size_t count_lexbor_elements(const LexborDocument& document) {
  std::size_t count = 0;
  const lxb_dom_node_t* node = document.root()->first_child;
  while (node != nullptr) {
    count += node->type == LXB_DOM_NODE_TYPE_ELEMENT ? 1 : 0;
    if (node->first_child != nullptr) {
      node = node->first_child;
      continue;
    }
    while (node != nullptr && node->next == nullptr) node = node->parent;
    if (node != nullptr) node = node->next;
  }
  return count;
}

std::size_t lexbor_body_text(const LexborDocument& document) {
  std::size_t size = 0;
  if (document.body() == nullptr) return size;
  lxb_dom_document_destroy_text(&document.get()->dom_document,
                                lxb_dom_node_text_content(document.body(), &size));
  return size;
}
#endif

const Group tree_group("tree", [](Bench& bench) {
  const Files& pages = bench.pages();
  const Forest<Document> ours(pages, [](std::string_view html) { return parse_bytes(html); });
  std::vector<Score> heap = {{"hornbeam", ours.heap_per_byte}};
  std::vector<Contender> serialize = {
      ours.contender("hornbeam", [](const Document& page) { return page.to_html(); })};
  std::vector<Contender> walk = {ours.contender("hornbeam", count_elements)};
  std::vector<Contender> text = {
      ours.contender("hornbeam", [](const Document& page) { return page.body().text_content(); })};
#ifdef HORNBEAM_HAVE_LEXBOR
  const Forest<LexborDocument> theirs(pages, [](std::string_view html) { return html; });
  heap.push_back({"lexbor", theirs.heap_per_byte});
  serialize.push_back(
      theirs.contender("lexbor", [](const LexborDocument& page) { return page.to_html(); }));
  walk.push_back(theirs.contender("lexbor", count_lexbor_elements));
  text.push_back(theirs.contender("lexbor", lexbor_body_text));
#endif
  bench.compare({.name = "serialize", .bytes = total_size(pages)}, serialize);
  bench.compare({.name = "walk every node"}, walk);
  bench.compare({.name = "text_content of the body"}, text);
  bench.report({.name = "heap held"}, "bytes per input byte", heap);
});

}  // namespace
}  // namespace hornbeam::bench
