// A tree as JSON. It is written as it is walked, since JSON libraries recurse on depth.
#include "dom/namespaces.hpp"
#include "dom/walk.hpp"
#include "hornbeam/escape.hpp"
#include "serialize/formats.hpp"

namespace hornbeam::serialize {
namespace {

void append_member(std::string& json, std::string_view key, std::string_view value) {
  if (json.back() != '{') json += ',';
  append_json_string(json, key);
  json += ':';
  append_json_string(json, value);
}

// Gives true if it has left the list of children open.
bool open_json_node(std::string& json, Node node) {
  constexpr std::string_view type_names[] = {
      "",        "element",  "text",    "comment", "processing_instruction",
      "doctype", "document", "fragment"};
  json += '{';
  append_member(json, "type", type_names[static_cast<std::size_t>(node.kind())]);
  switch (node.kind()) {
    case NodeKind::element:
      append_member(json, "name", node.tag_name());
      if (node.ns() != Namespace::html) append_member(json, "namespace", dom::uri_of(node.ns()));
      json += R"(,"attributes":{)";
      for (const Attribute attribute : node.attributes()) {
        append_member(json, attribute.name(), attribute.value());
      }
      json += '}';
      [[fallthrough]];
    case NodeKind::document:
    case NodeKind::fragment: json += R"(,"children":[)"; return true;
    case NodeKind::doctype:
      append_member(json, "name", node.node_name());
      append_member(json, "public_id", node.public_id());
      append_member(json, "system_id", node.system_id());
      break;
    case NodeKind::processing_instruction:
      append_member(json, "target", node.node_name());
      [[fallthrough]];
    default: append_member(json, "data", node.data());
  }
  json += '}';
  return false;
}

}  // namespace

std::string to_json(const dom::Storage& storage, dom::NodeId top) {
  std::string json;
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
