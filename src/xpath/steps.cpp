// https://www.w3.org/TR/1999/REC-xpath-19991116/#section-Location-Steps
#include <algorithm>
#include <cmath>

#include "xpath/evaluator.hpp"
#include "xpath/rewrite.hpp"

namespace hornbeam::xpath {

NodeSet Evaluator::follow_step(const Step& step, std::span<const Item> origins) {
  if (step.predicates.empty()) return gather_passing(step, step.axis, origins);
  // Positions count from each origin. The lists may overlap, so repeats must not pile up.
  NodeSet nodes;
  NodeSet found;
  dom::Memo taken;
  std::size_t room = tree_.storage().nodes.size();
  for (std::size_t i = 0; i < origins.size(); ++i) {
    // The longest axes first.
    const bool is_backwards = step.axis == Axis::preceding || step.axis == Axis::preceding_sibling;
    follow_step_by_position(step, origins[is_backwards ? origins.size() - 1 - i : i], taken, found);
    nodes.insert(nodes.end(), found.begin(), found.end());
    if (nodes.size() <= room) continue;
    tree_.sort(nodes);
    room = std::max(room, 2 * nodes.size());
  }
  tree_.sort(nodes);
  return nodes;
}

NodeSet Evaluator::gather_passing(const Step& step, Axis axis, std::span<const Item> origins) {
  NodeSet nodes = gather(tree_, axis, tests_[step.test], sieve_for(step), origins);
  apply_predicates(step.conditions, nodes);
  return nodes;
}

// What a first condition such as `@a`, `@a = "text"` or `contains(@a, "text")` needs.
dom::AttributeSieve Evaluator::sieve_for(const Step& step) const noexcept {
  if (step.conditions.empty() || compiled_.tests[step.test].kind != NodeTest::Kind::element)
    return {};
  const Expression* part = step.conditions.data();
  if (part->op == Op::all) part = part->operands.data();
  dom::AttributeSieve sieve;
  if (part->op == Op::equal || part->op == Op::contains || part->op == Op::starts_with) {
    const Expression& value = part->operands[1];
    if (value.op != Op::literal || value.type != Type::string || value.text.empty()) return {};
    sieve.text = value.text;
    if (part->op == Op::equal) sieve.place = dom::AttributeSieve::Place::whole_value;
    part = part->operands.data();
  }
  const Step* attribute = lone_step(*part);
  if (attribute != nullptr) sieve.name = tests_[attribute->test].attribute_name();
  return sieve;
}

// Walks from different origins go the same way again and again. So whenever they have used up the
// plain steps, the step that is walking is given an index, and walks no more.
template <class Visit>
AxisIndex* Evaluator::walk_axis(const Step& step, Item origin, Visit&& visit) {
  const bool may_index = is_long(step.axis) && AxisIndex::serves(step.axis, origin);
  if (!may_index || !indexes_.contains(&step)) {
    for (AxisWalk walk(tree_.storage(), step.axis, origin);; walk.advance()) {
      if (may_index) plain_steps_ -= 1 + walk.take_detours();
      if (may_index && plain_steps_ < 0) break;
      if (!walk.item() || (passes(step, walk.item()) && visit(walk.item()))) return nullptr;
    }
    add_index(step);
  }
  AxisIndex& index = indexes_.at(&step);
  index.aim(origin);
  return &index;
}

void Evaluator::add_index(const Step& step) {
  plain_steps_ = std::ssize(tree_.storage().nodes);
  const Item root{tree_.root()};
  NodeSet passing = gather_passing(step, Axis::descendant_or_self, {&root, 1});
  indexes_.try_emplace(&step, tree_, step.axis, std::move(passing));
}

Item Evaluator::nearest_on_axis(const Step& step, Item origin) {
  Item nearest;
  const AxisIndex* index = walk_axis(step, origin, [&](Item item) {
    nearest = item;
    return true;
  });
  return index != nullptr ? index->at(1) : nearest;
}

Evaluator::AxisExtent Evaluator::measure_axis(const Step& step, Item origin) {
  AxisExtent extent;
  const AxisIndex* index = walk_axis(step, origin, [&](Item item) {
    extent = {extent.size + 1, item};
    return false;
  });
  return index != nullptr ? AxisExtent{index->size(), index->at(index->size())} : extent;
}

void Evaluator::follow_step_by_position(const Step& step, Item origin, dom::Memo& taken,
                                        NodeSet& found) {
  found.clear();
  const AxisIndex* index = walk_axis(step, origin, [&](Item item) {
    found.push_back(item);
    return found.size() >= step.last_position;
  });
  if (index == nullptr) return apply_predicates(step.predicates, found);

  found.clear();
  const Expression& predicate = step.predicates[0];
  // Then the origin that took a node has taken all beyond it too.
  const bool takes_the_rest = step.predicates.size() == 1 && only_skips_positions(predicate);
  const auto [first, last] = possible_positions(predicate, index->size());
  for (std::size_t position = first; position <= last; ++position) {
    const Item item = index->at(position);
    if (!satisfies(predicate, {item, position, index->size()})) continue;
    if (takes_the_rest && taken.fact(&step, item.node).has_value()) break;
    if (takes_the_rest) taken.set_fact(&step, item.node, true);
    found.push_back(item);
  }
  apply_predicates(std::span(step.predicates).subspan(1), found);
}

// No position outside these can pass.
std::pair<std::size_t, std::size_t> Evaluator::possible_positions(const Expression& predicate,
                                                                  std::size_t size) {
  std::pair<std::size_t, std::size_t> range(1, size);
  if (predicate.op == Op::all) {
    for (const Expression& operand : predicate.operands) {
      if (operand.type == Type::number) continue;  // Here it stands for its truth.
      const auto [first, last] = possible_positions(operand, size);
      range = {std::max(range.first, first), std::min(range.second, last)};
    }
  } else if (const auto [op, bound] = position_bound(predicate); bound != nullptr) {
    const double value = number(*bound, {{}, 1, size});
    const auto position =
        static_cast<std::size_t>(std::fmin(std::fmax(value, 0), static_cast<double>(size)));
    if (op != Op::less && op != Op::less_or_equal) range.first = std::max<std::size_t>(position, 1);
    if (op != Op::greater && op != Op::greater_or_equal) range.second = position;
  }
  return range;
}

}  // namespace hornbeam::xpath
