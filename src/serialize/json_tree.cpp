// A tree as JSON. It is written as it is walked, since JSON libraries recurse on depth.
#include "base/huge_pages.hpp"
#include "dom/namespaces.hpp"
#include "dom/walk.hpp"
#include "hornbeam/escape.hpp"
#include "serialize/formats.hpp"

namespace hornbeam::serialize {
namespace {

/// `opening` runs up to the value.
void append_member(std::string& json, std::string_view opening, std::string_view value) {
  append_json_string(json += opening, value);
}

void append_attributes(std::string& json, Node element) {
  json += R"(,"attributes":{)";
  for (const Attribute attribute : element.attributes()) {
    if (json.back() != '{') json += ',';
    append_json_string(json, attribute.name());
    append_json_string(json += ':', attribute.value());
  }
  json += '}';
}

// Gives true if it has left the list of children open.
bool open_json_node(std::string& json, Node node) {
  switch (node.kind()) {
    case NodeKind::element:
      append_member(json, R"({"type":"element","name":)", node.tag_name());
      if (node.ns() != Namespace::html)
        append_member(json, R"(,"namespace":)", dom::uri_of(node.ns()));
      append_attributes(json, node);
      json += R"(,"children":[)";
      return true;
    case NodeKind::document: json += R"({"type":"document","children":[)"; return true;
    case NodeKind::fragment: json += R"({"type":"fragment","children":[)"; return true;
    case NodeKind::doctype:
      append_member(json, R"({"type":"doctype","name":)", node.node_name());
      append_member(json, R"(,"public_id":)", node.public_id());
      append_member(json, R"(,"system_id":)", node.system_id());
      break;
    case NodeKind::processing_instruction:
      append_member(json, R"({"type":"processing_instruction","target":)", node.node_name());
      append_member(json, R"(,"data":)", node.data());
      break;
    case NodeKind::comment: append_member(json, R"({"type":"comment","data":)", node.data()); break;
    default: append_member(json, R"({"type":"text","data":)", node.data());
  }
  json += '}';
  return false;
}

}  // namespace

[[gnu::flatten]] std::string to_json(const dom::Storage& storage, dom::NodeId top) {
  std::string json;
  reserve_in_huge_pages(json, 3 * expected_markup_size(storage, top));
  dom::walk(
      storage, top,
      [&](dom::NodeId id) {
        if (json.ends_with('}')) json += ',';
        return open_json_node(json, detail::Access::node(storage, id));
      },
      [&](dom::NodeId) { json += "]}"; });
  return json;
}

}  // namespace hornbeam::serialize
