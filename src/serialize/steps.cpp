#include "serialize/steps.hpp"

#include <algorithm>
#include <string>
#include <string_view>

#include "base/ascii.hpp"
#include "base/huge_pages.hpp"
#include "dom/walk.hpp"
#include "hornbeam/parse.hpp"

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
  const auto ours = a.attributes(in_a.node());
  const auto theirs = b.attributes(in_b.node());
  const auto is_same = [&](const dom::AttributeRecord& p, const dom::AttributeRecord& q) {
    return same_name(p.name, q.name) && a.strings[p.value] == b.strings[q.value];
  };
  if (std::ranges::equal(ours, theirs, is_same)) return true;
  // In a tag that ends within `<?php ?>`, the attributes that an edit added are written first.
  const auto added = static_cast<std::size_t>(
      std::ranges::count(ours, dom::no_offset, &dom::AttributeRecord::offset));
  return ours.size() == theirs.size() &&
         std::ranges::equal(ours.last(added), theirs.first(added), is_same) &&
         std::ranges::equal(ours.first(ours.size() - added), theirs.subspan(added), is_same);
}

/// Moves `position`, which is before the body, past any comments and white space.
void skip_blanks(const TreeSteps& tree, std::size_t& position) {
  while (tree.record(position).kind() == NodeKind::comment ||
         (tree.record(position).is_text() &&
          ascii::is_all_whitespace(tree.storage.data(tree.steps[position].node())))) {
    const dom::NodeRecord& parent = tree.storage.nodes[tree.record(position).parent];
    if (parent.kind() != NodeKind::document && !parent.is(dom::Name::html) &&
        !parent.is(dom::Name::head))
      return;
    ++position;
  }
}

Document parse_like(const dom::Storage& like, std::string_view markup) {
  ParseOptions options = like.options;
  options.diagnostics = false;
  options.limits.max_bytes = SIZE_MAX;
  return like.fragment_context.empty() ? parse(markup, options)
                                       : parse_fragment(markup, like.fragment_context, options);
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

Reparsed::Reparsed(const dom::Storage& like, std::string_view markup)
    : document(parse_like(like, markup)), tree(detail::Access::storage(document)) {}

[[gnu::flatten]] std::optional<std::size_t> first_difference(const TreeSteps& expected,
                                                             const TreeSteps& actual,
                                                             bool ignores_blanks) {
  std::string expected_text;
  std::string actual_text;
  for (std::size_t i = 0, j = 0; i < expected.steps.size(); ++i, ++j) {
    if (ignores_blanks) {
      skip_blanks(expected, i);
      skip_blanks(actual, j);
      ignores_blanks = !expected.record(i).is(dom::Name::body);
    }
    if (const std::size_t start = i; expected.record(i).is_text() || actual.record(j).is_text()) {
      if (take_text(expected, i, expected_text) != take_text(actual, j, actual_text)) return start;
    }
    if (!are_alike(expected.storage, expected.steps[i], actual.storage, actual.steps[j])) return i;
  }
  return std::nullopt;
}

}  // namespace hornbeam::serialize
