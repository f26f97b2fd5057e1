#include "xpath/tree.hpp"

#include <algorithm>

#include "dom/namespaces.hpp"
#include "dom/walk.hpp"
#include "hornbeam/error.hpp"

namespace hornbeam::xpath {

using detail::Access;

NodeId Tree::root() noexcept {
  if (storage_.in_order && !storage_.nodes[member_].type.has(dom::NodeType::inert)) {
    return dom::root_node;
  }
  while (storage_.nodes[member_].parent != no_node) member_ = storage_.nodes[member_].parent;
  return member_;
}

void Tree::sort(NodeSet& nodes) {
  nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
  const auto is_before = [&](Item a, Item b) { return precedes(a, b); };
  if (std::is_sorted(nodes.begin(), nodes.end(), is_before)) return;
  std::sort(nodes.begin(), nodes.end(), is_before);
  nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
}

std::string_view Tree::text_of(NodeId node, std::string& buffer) const {
  const dom::NodeRecord& record = storage_.nodes[node];
  if (record.is_text() || record.kind() == NodeKind::comment ||
      record.kind() == NodeKind::processing_instruction) {
    return storage_.data(node);
  }
  if (record.first_child == no_node) return {};
  // Most elements have one piece of text, which needs no copy.
  std::string_view text;
  buffer.clear();
  dom::for_each_descendant(storage_, node, [&](NodeId id) {
    if (!storage_.nodes[id].is_text()) return;
    buffer += text;
    text = storage_.data(id);
  });
  return buffer.empty() ? text : buffer += text;
}

std::string_view Tree::name(Item item) const noexcept {
  if (item.is_attribute()) return storage_.names[attribute(item).name];
  const dom::NodeRecord& node = storage_.nodes[item.node];
  const bool is_named = node.is_element() || node.kind() == NodeKind::processing_instruction;
  return is_named ? storage_.names[node.type.name()] : std::string_view();
}

std::string_view Tree::local_name(Item item) const noexcept {
  const bool has_prefix = item.is_attribute() && !namespace_uri(item).empty();
  return has_prefix ? dom::local_part(name(item)) : name(item);
}

std::string_view Tree::namespace_uri(Item item) const noexcept {
  const dom::NodeRecord& node = storage_.nodes[item.node];
  if (item.is_attribute()) return dom::attribute_namespace(attribute(item).name, node.type.ns());
  return node.is_element() ? dom::uri_of(node.type.ns()) : std::string_view();
}

template <class Accept>
NodeId Tree::nearest(const void* question, NodeId node, Accept&& accept) {
  return memo_.find_along(
      question, node, [&](NodeId id) { return storage_.nodes[id].parent; }, accept);
}

std::optional<std::string_view> Tree::language(NodeId node) {
  static constexpr char question = 0;
  const NodeId holder = nearest(&question, node, [&](NodeId id) {
    return storage_.nodes[id].type.ns() != Namespace::html &&
           storage_.attribute(id, dom::Name::xml_lang);
  });
  return storage_.attribute(holder, dom::Name::xml_lang);
}

XPathResult Tree::to_result(const NodeSet& nodes) const {
  std::vector<XPathNode> members;
  members.reserve(nodes.size());
  for (const Item item : nodes) {
    XPathNode& member = members.emplace_back(Access::node(storage_, item.node));
    if (!item.is_attribute()) continue;
    member.attribute_ = attribute(item).name;
    member.value_ = attribute(item).value;
  }
  return members;
}

NodeSet Tree::from_result(const XPathResult& result) {
  static constexpr char question = 0;
  const auto is_root = [top = root()](NodeId id) { return id == top; };
  NodeSet nodes;
  for (const XPathNode& member : result) {
    const NodeId id = Access::id(member.node());
    if (id == no_node) continue;
    if (&Access::storage(member.node()) != &storage_ ||
        nearest(&question, id, is_root) == no_node) {
      throw Error("an XPath variable holds a node from outside the tree that is searched");
    }
    if (!member.is_attribute()) {
      nodes.push_back({id});
    } else if (const auto* own =
                   storage_.find_attribute(storage_.nodes[id].payload, member.attribute_)) {
      nodes.push_back({id, static_cast<std::uint32_t>(own - storage_.attributes(id).data() + 1)});
    }
  }
  sort(nodes);
  return nodes;
}

}  // namespace hornbeam::xpath
