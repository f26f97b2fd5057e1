#include "parser/template_patches.hpp"

#include <algorithm>

#include "dom/walk.hpp"
#include "parser/pseudo_attributes.hpp"

namespace hornbeam::parser {

using dom::no_node;
using dom::NodeId;

void TemplatePatches::instruction_inserted(NodeId instruction) {
  if (target_of(instruction) != "marker" && target_of(instruction) != "start") return;
  const auto label = find_pseudo_attribute(storage_.data(instruction), "name");
  if (label && !label->empty()) starts_[*label].push_back(instruction);
}

bool TemplatePatches::begin(NodeId patch, NodeId scope, std::string_view label) {
  const NodeId first = find_start(scope, label);
  if (first == no_node) return false;
  const NodeId last = find_end(first);
  while (first != last && storage_.nodes[first].next != last) {
    storage_.detach(storage_.nodes[first].next);
  }
  storage_.in_order = false;
  open_[patch] = {storage_.nodes[first].parent, first, last};
  return true;
}

InsertionPlace TemplatePatches::place(NodeId patch) const {
  const Range& range = open_.at(patch);
  return {range.parent, storage_.nodes[range.end].parent == range.parent ? range.end : no_node};
}

void TemplatePatches::end(NodeId patch) {
  const Range range = open_.extract(patch).mapped();
  storage_.detach(range.start);
  storage_.detach(range.end);
}

// The first instruction of that name below `scope`, in tree order.
NodeId TemplatePatches::find_start(NodeId scope, std::string_view label) {
  const auto named = starts_.find(label);
  if (named == starts_.end()) return no_node;
  std::erase_if(named->second, [&](NodeId node) { return storage_.nodes[node].parent == no_node; });
  std::vector<NodeId> candidates;
  for (const NodeId node : named->second) {
    if (is_below(node, scope)) candidates.push_back(node);
  }
  if (candidates.size() <= 1) return candidates.empty() ? no_node : candidates[0];
  return dom::find_descendant(storage_, scope, [&](NodeId node) {
    budget_.spend_step();
    return std::binary_search(candidates.begin(), candidates.end(), node);
  });
}

// A marker is its own end. `no_node` stands for the end of the parent.
NodeId TemplatePatches::find_end(NodeId first) {
  if (target_of(first) == "marker") return first;
  std::size_t depth = 0;
  for (NodeId node = first; node != no_node; node = storage_.nodes[node].next) {
    if (target_of(node) == "start") ++depth;
    if (target_of(node) == "end" && --depth == 0) return node;
  }
  return no_node;
}

bool TemplatePatches::is_below(NodeId node, NodeId scope) {
  for (; node != no_node && node != scope; node = storage_.nodes[node].parent) budget_.spend_step();
  return node == scope;
}

std::string_view TemplatePatches::target_of(NodeId node) const noexcept {
  const dom::NodeRecord& record = storage_.nodes[node];
  return record.kind() == NodeKind::processing_instruction ? storage_.names[record.type.name()]
                                                           : "";
}

}  // namespace hornbeam::parser
