#include "xpath/axes.hpp"

#include <algorithm>

#include "xpath/vocabulary.hpp"

namespace hornbeam::xpath {

using dom::NodeType;
using dom::TypeFilter;

namespace {

constexpr TypeFilter no_nodes = TypeFilter::of(NodeKind::none);

class Gatherer {
 public:
  Gatherer(Tree& tree, Axis axis, const BoundTest& test, const dom::AttributeSieve& sieve) noexcept
      : tree_(tree), storage_(tree.storage()), axis_(axis), test_(test), sieve_(sieve) {}

  NodeSet gather(std::span<const Item> origins) {
    switch (axis_) {
      case Axis::descendant:
      case Axis::descendant_or_self: add_descendants(origins); break;
      case Axis::ancestor:
      case Axis::ancestor_or_self: add_ancestors(origins); break;
      case Axis::following_sibling: add_siblings(origins.begin(), origins.end()); break;
      case Axis::preceding_sibling: add_siblings(origins.rbegin(), origins.rend()); break;
      case Axis::following: add_axis(first_to_end(origins)); break;
      case Axis::preceding: add_axis(origins.back()); break;
      default:
        for (const Item origin : origins) add_axis(origin);
    }
    if (axis_ == Axis::preceding || axis_ == Axis::preceding_sibling) {
      std::reverse(found_.begin(), found_.end());
    }
    if (origins.size() > 1) tree_.sort(found_);
    return std::move(found_);
  }

 private:
  void add(Item item) {
    if (test_.passes(tree_, item)) found_.push_back(item);
  }

  void add_axis(Item origin) {
    for (AxisWalk walk(storage_, axis_, origin); walk.item(); walk.advance()) add(walk.item());
  }

  // An origin inside an earlier one adds nothing.
  void add_descendants(std::span<const Item> origins) {
    NodeId covered = no_node;
    for (const Item origin : origins) {
      if (!origin.is_attribute() && covered != no_node && !tree_.precedes({covered}, origin)) {
        continue;
      }
      if (axis_ == Axis::descendant_or_self) add(origin);
      if (origin.is_attribute()) continue;
      dom::TypeScan scan(storage_, origin.node, test_.filter());
      for (auto batch = scan.next(); !batch.empty(); batch = scan.next()) {
        batch = sieve_.apply(storage_, batch);
        const std::size_t size = found_.size();
        found_.resize(size + batch.size());
        for (std::size_t i = 0; i < batch.size(); ++i) found_[size + i] = {batch[i]};
      }
      covered = scan.last();
    }
  }

  // An ancestor that comes before the previous origin is an ancestor of that one too.
  void add_ancestors(std::span<const Item> origins) {
    Item previous;
    for (const Item origin : origins) {
      const auto chain = static_cast<std::ptrdiff_t>(found_.size());
      for (AxisWalk walk(storage_, axis_, origin); walk.item(); walk.advance()) {
        if (previous && tree_.precedes(walk.item(), previous)) break;
        add(walk.item());
      }
      std::reverse(found_.begin() + chain, found_.end());
      previous = origin;
    }
  }

  // Among siblings, the outermost origin reaches all that the others do.
  template <class Iterator>
  void add_siblings(Iterator origin, Iterator end) {
    dom::Memo done;
    for (; origin != end; ++origin) {
      const NodeId parent = storage_.nodes[origin->node].parent;
      if (origin->is_attribute() || done.fact(this, parent).has_value()) continue;
      add_axis(*origin);
      if (origin + 1 != end) done.set_fact(this, parent, true);
    }
  }

  // What follows the origin that ends first includes what follows the others.
  Item first_to_end(std::span<const Item> origins) {
    Item outer = origins.front();
    for (const Item origin : origins.subspan(1)) {
      AxisWalk up(storage_, Axis::ancestor, origin);
      while (up.item() && tree_.precedes(outer, up.item())) up.advance();
      if (up.item() != outer) break;
      outer = origin;
    }
    return outer;
  }

  Tree& tree_;
  const dom::Storage& storage_;
  Axis axis_;
  const BoundTest& test_;
  const dom::AttributeSieve& sieve_;
  NodeSet found_;
};

}  // namespace

BoundTest::BoundTest(const NodeTest& test, const dom::NameTable& names) {
  switch (test.kind) {
    case NodeTest::Kind::node: takes_attributes_ = true; break;
    case NodeTest::Kind::text: filter_ = TypeFilter::of(NodeKind::text); break;
    case NodeTest::Kind::comment: filter_ = TypeFilter::of(NodeKind::comment); break;
    case NodeTest::Kind::instruction:
      filter_ =
          TypeFilter::of(NodeType::of(NodeKind::processing_instruction, names.find(test.name)),
                         TypeFilter::kind_bits | (test.name.empty() ? 0 : TypeFilter::name_bits));
      break;
    case NodeTest::Kind::element: bind_element(test, names); break;
    case NodeTest::Kind::attribute: bind_attribute(test, names); break;
  }
}

// A name without a prefix is an HTML element's, in any case.
void BoundTest::bind_element(const NodeTest& test, const dom::NameTable& names) {
  const std::optional<Namespace> ns =
      test.prefix.empty() ? Namespace::html : find_named(known_prefixes, test.prefix)->elements;
  if (!ns) {
    filter_ = no_nodes;
    return;
  }
  std::uint32_t mask = TypeFilter::kind_bits;
  if (!test.name.empty()) mask |= TypeFilter::name_bits;
  if (!test.name.empty() || !test.prefix.empty()) mask |= TypeFilter::namespace_bits;
  const dom::Name name = names.find(ns == Namespace::html ? test.lower_case_name : test.name);
  filter_ = TypeFilter::of(NodeType::element(name, *ns), mask);
}

void BoundTest::bind_attribute(const NodeTest& test, const dom::NameTable& names) {
  filter_ = no_nodes;
  is_named_ = !test.name.empty();
  if (test.prefix == "xlink") uri_ = dom::xlink_namespace;
  if (test.prefix == "xml") uri_ = dom::xml_namespace;
  takes_attributes_ = test.prefix.empty() || !uri_.empty();
  if (!is_named_ || !takes_attributes_) return;
  const dom::Name exact = names.find(test.name);
  if (dom::attribute_namespace(exact, Namespace::svg) == uri_) in_foreign_ = exact;
  if (uri_.empty())
    in_html_ = test.name == test.lower_case_name ? exact : names.find(test.lower_case_name);
}

NodeId AxisWalk::preceding(NodeId id) noexcept {
  while (storage_.previous_sibling(id) == no_node) {
    id = storage_.nodes[id].parent;
    if (id == no_node || id != storage_.nodes[origin_.node].parent) return id;
    origin_ = {id};
    ++detours_;
  }
  id = storage_.previous_sibling(id);
  for (; storage_.nodes[id].first_child != no_node; ++detours_) id = storage_.last_child(id);
  return id;
}

NodeSet gather(Tree& tree, Axis axis, const BoundTest& test, const dom::AttributeSieve& sieve,
               std::span<const Item> origins) {
  return origins.empty() ? NodeSet() : Gatherer(tree, axis, test, sieve).gather(origins);
}

}  // namespace hornbeam::xpath
