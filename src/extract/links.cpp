#include "hornbeam/links.hpp"

#include "extract/hyperlink.hpp"
#include "extract/text.hpp"
#include "extract/unicode.hpp"

namespace hornbeam {
namespace extract {
namespace {

std::optional<std::string_view> hyperlink_target(const Storage& storage, NodeId id) {
  const NodeRecord& node = storage.nodes[id];
  if (node.type.name() != Name::a && !node.is(Name::area)) return std::nullopt;
  const auto href = storage.attribute(id, Name::href);
  return href || node.type.ns() != Namespace::svg ? href : storage.attribute(id, Name::xlink_href);
}

bool is_hyperlink(const Storage& storage, NodeId id) {
  return hyperlink_target(storage, id).has_value();
}

// A browser ignores these in a URL, and they would break a line of output.
std::string without_tabs_and_newlines(std::string_view url) {
  std::string result(url);
  std::erase_if(result, [](char c) { return c == '\t' || c == '\n' || c == '\r'; });
  return result;
}

// What stands for the text of a link that has none.
std::string_view label_of(const Storage& storage, NodeId link) {
  std::string_view label = ascii::trim(attribute_text(storage, link, Name::aria_label));
  const auto enter = [&](NodeId id) {
    if (!label.empty() || (id != link && is_hyperlink(storage, id))) return false;
    if (!storage.nodes[id].is_element()) return false;
    label = ascii::trim(attribute_text(storage, id, Name::alt));
    return true;
  };
  dom::walk(storage, link, enter, [](NodeId) {});
  return label.empty() ? attribute_text(storage, link, Name::title) : label;
}

}  // namespace
}  // namespace extract

std::vector<Link> find_links(Node node, const ExtractOptions& options) {
  using namespace extract;
  std::vector<Link> links;
  if (!node) return links;
  const Boxes boxes(node, options);
  const Storage& storage = boxes.storage();
  LinkResolver resolver(storage);
  TextCollector collector(boxes, is_hyperlink);
  boxes.for_each_element([&](NodeId id) {
    const auto target = hyperlink_target(storage, id);
    if (!target || is_script_url(*target)) return;
    std::string text = unicode::on_one_line(collector.collect(id));
    links.push_back(
        {.element = detail::Access::node(storage, id),
         .url = without_tabs_and_newlines(resolver.resolve(*target)),
         .text = text.empty() ? unicode::on_one_line(label_of(storage, id)) : std::move(text),
         .rel = unicode::on_one_line(attribute_text(storage, id, Name::rel))});
  });
  return links;
}

}  // namespace hornbeam
