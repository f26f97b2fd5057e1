#include "serialize/steps.hpp"

#include <algorithm>
#include <string>
#include <string_view>

#include "base/huge_pages.hpp"
#include "dom/walk.hpp"

namespace hornbeam::serialize {
namespace {

bool has_end_step(const dom::Storage& storage, dom::NodeId id) noexcept {
  return storage.nodes[id].is_element() || id == dom::root_node;
}

/// Moves `position` past any text nodes, and returns their text, which `joined` may hold.
std::string_view take_text(const TreeSteps& tree, std::size_t& position, std::string& joined) {
  if (!tree.record(position).is_text()) return {};
  const std::string_view first = tree.storage.data(tree.steps[position++].node());
  if (!tree.record(position).is_text()) return first;
  for (joined = first; tree.record(position).is_text(); ++position) {
    joined += tree.storage.data(tree.steps[position].node());
  }
  return joined;
}

bool are_alike(const dom::Storage& a, Step in_a, const dom::Storage& b, Step in_b) {
  if (in_a.is_end() || in_b.is_end()) return in_a.is_end() == in_b.is_end();
  const auto same_name = [&](dom::Name x, dom::Name y) {
    return index_of(x) < dom::standard_name_count ? x == y : a.names[x] == b.names[y];
  };
  const dom::NodeType x = a.nodes[in_a.node()].type;
  const dom::NodeType y = b.nodes[in_b.node()].type;
  if (x.kind() != y.kind() || x.ns() != y.ns() || !same_name(x.name(), y.name())) return false;
  if (x.kind() != NodeKind::element && x.kind() != NodeKind::doctype) {
    return a.data(in_a.node()) == b.data(in_b.node());
  }
  return std::ranges::equal(a.attributes(in_a.node()), b.attributes(in_b.node()),
                            [&](const dom::AttributeRecord& p, const dom::AttributeRecord& q) {
                              return same_name(p.name, q.name) &&
                                     a.strings[p.value] == b.strings[q.value];
                            });
}

}  // namespace

[[gnu::flatten]] TreeSteps::TreeSteps(const dom::Storage& document) : storage(document) {
  reserve_in_huge_pages(steps, 2 * storage.nodes.size());
  dom::walk(
      storage, dom::root_node,
      [this](dom::NodeId id) {
        steps.push_back(Step::start_of(id));
        return has_end_step(storage, id);
      },
      [this](dom::NodeId id) { steps.push_back(Step::end_of(id)); });
}

[[gnu::flatten]] std::optional<std::size_t> first_difference(const TreeSteps& expected,
                                                             const TreeSteps& actual) {
  std::string expected_text;
  std::string actual_text;
  for (std::size_t i = 0, j = 0; i < expected.steps.size(); ++i, ++j) {
    if (const std::size_t start = i; expected.record(i).is_text() || actual.record(j).is_text()) {
      if (take_text(expected, i, expected_text) != take_text(actual, j, actual_text)) return start;
    }
    if (!are_alike(expected.storage, expected.steps[i], actual.storage, actual.steps[j])) return i;
  }
  return std::nullopt;
}

}  // namespace hornbeam::serialize
