// Text, Markdown, tables, links and metadata.
#include "hornbeam/links.hpp"
#include "hornbeam/markdown.hpp"
#include "hornbeam/metadata.hpp"
#include "hornbeam/tables.hpp"
#include "hornbeam/text.hpp"
#include "module.hpp"
#include "queries.hpp"
#include "styles.hpp"

namespace hornbeam::python {
namespace {

/// Defines a method with the keywords of `ExtractOptions`. `convert` makes its result for Python.
template <class Result, class Convert>
void bind_extractor(Methods& node, const char* name, Result (*extract)(Node, const ExtractOptions&),
                    Convert convert, const std::string& doc) {
  node.def(
      name,
      [extract, convert](NodeRef self, const Annotated<"str | hornbeam._core.Selector">& remove,
                         DocumentStyles* styles, std::size_t max_extra_cells) {
        ExtractOptions options{.max_extra_cells = max_extra_cells};
        if (!remove.object.is_none()) options.remove = to_selector({remove.object});
        if (styles != nullptr) options.styles = styles_for(*styles, self);
        return convert(self, read_subtree(self, [&](Node top) { return extract(top, options); }));
      },
      nb::kw_only(), "remove"_a = nb::none(), "styles"_a = nb::none(),
      "max_extra_cells"_a = ExtractOptions().max_extra_cells,
      (doc + "\n\nWhat matches `remove` is left out, and with `styles` so is what a browser hides.")
          .c_str());
}

std::string as_is(NodeRef /*self*/, std::string text) { return text; }

auto section_records(NodeRef /*self*/, const std::vector<Section>& sections) {
  return to_list(sections, [](const Section& section) {
    return record<"hornbeam.records.Section">(section.level, section.heading, section.path,
                                              section.anchor, section.line, section.markdown);
  });
}

auto table_records(NodeRef self, const std::vector<Table>& tables) {
  return to_list(tables, [&](const Table& table) {
    return record<"hornbeam.records.Table">(table.rows, table.header_rows, table.column_names(),
                                            table.caption, self.at(table.element));
  });
}

auto link_records(NodeRef self, const std::vector<Link>& links) {
  return to_list(links, [&](const Link& link) {
    return record<"hornbeam.records.Link">(link.url, link.text, link.rel, self.at(link.element));
  });
}

auto metadata_record(DocumentRef self) {
  const Metadata metadata =
      read_subtree(self, [&](Node) { return find_metadata(self.document()); });
  const auto feeds = to_list(metadata.feeds, [](const Feed& feed) {
    return record<"hornbeam.records.Feed">(feed.url, feed.type, feed.title);
  });
  return record<"hornbeam.records.Metadata">(
      metadata.title, metadata.description, metadata.language, metadata.canonical_url,
      metadata.open_graph, feeds, metadata.json_ld, metadata.invalid_json_ld);
}

}  // namespace

void bind_extraction(Methods& node, Methods& document) {
  bind_extractor(node, "inner_text", inner_text, as_is, "As `text`, with options.");
  bind_extractor(node, "to_markdown", to_markdown, as_is,
                 "CommonMark with GitHub's tables. Links are absolute if there is a base URL.");
  bind_extractor(node, "to_sections", to_sections, section_records,
                 "The Markdown, cut at each heading.");
  bind_extractor(node, "find_tables", find_tables, table_records,
                 "The tables at and below it as rectangles of text, with spans expanded.");
  bind_extractor(node, "find_links", find_links, link_records,
                 "The hyperlinks at and below it, absolute if there is a base URL.");
  document.def("find_metadata", metadata_record, "What the page says about itself.");
}

}  // namespace hornbeam::python
