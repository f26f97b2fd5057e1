// Expressions that give node-sets. https://www.w3.org/TR/1999/REC-xpath-19991116/#location-paths
#include <algorithm>
#include <iterator>

#include "base/ascii.hpp"
#include "dom/elements_by_id.hpp"
#include "xpath/evaluator.hpp"

namespace hornbeam::xpath {

NodeSet Evaluator::node_set(const Expression& expression, const Context& context) {
  NodeSet nodes;
  switch (expression.op) {
    case Op::root: return {Item{tree_.root()}};
    case Op::context: return {context.item};
    case Op::variable: return tree_.from_result(*expression.nodes);
    case Op::id: return elements_by_id(expression.operands[0], context);
    case Op::filter:
      nodes = node_set(expression.operands[0], context);
      apply_predicates(std::span(expression.operands).subspan(1), nodes);
      return nodes;
    case Op::union_of:
      for (const Expression& operand : expression.operands) {
        NodeSet buffer;
        const NodeSet& more = node_set(operand, context, buffer);
        NodeSet both;
        both.reserve(nodes.size() + more.size());
        std::set_union(nodes.begin(), nodes.end(), more.begin(), more.end(),
                       std::back_inserter(both),
                       [&](Item a, Item b) { return tree_.place(a) < tree_.place(b); });
        nodes = std::move(both);
      }
      return nodes;
    default: return follow_path(expression, context);
  }
}

const NodeSet& Evaluator::node_set(const Expression& expression, const Context& context,
                                   NodeSet& buffer) {
  const bool is_constant =
      expression.op == Op::variable || (expression.op == Op::path && expression.is_repeated &&
                                        expression.operands[0].op == Op::root);
  if (!is_constant) return buffer = node_set(expression, context);
  if (const auto kept = kept_.find(&expression); kept != kept_.end()) return kept->second;
  return kept_.emplace(&expression, node_set(expression, context)).first->second;
}

Item Evaluator::first_node(const Expression& expression, const Context& context) {
  if (expression.op == Op::context) return context.item;
  const Step* step = lone_step(expression);
  if (step != nullptr && !is_reverse(step->axis)) return nearest_on_axis(*step, context.item);
  NodeSet buffer;
  const NodeSet& nodes = node_set(expression, context, buffer);
  return nodes.empty() ? Item() : nodes.front();
}

bool Evaluator::has_nodes(const Expression& expression, const Context& context) {
  const Step* step = lone_step(expression);
  return static_cast<bool>(step != nullptr ? nearest_on_axis(*step, context.item)
                                           : first_node(expression, context));
}

NodeSet Evaluator::follow_path(const Expression& path, const Context& context) {
  NodeSet nodes;
  std::span<const Item> origins(&context.item, 1);
  if (path.operands[0].op != Op::context) origins = node_set(path.operands[0], context, nodes);
  for (const Step& step : path.steps) origins = nodes = follow_step(step, origins);
  return nodes;
}

NodeSet Evaluator::follow_step(const Step& step, std::span<const Item> origins) {
  if (step.predicates.empty()) {
    NodeSet nodes = gather(tree_, step.axis, tests_[step.test], sieve_for(step), origins);
    apply_predicates(step.conditions, nodes);
    return nodes;
  }
  // Positions count from each origin. The lists may overlap, so repeats must not pile up.
  NodeSet nodes;
  NodeSet found;
  std::size_t room = tree_.storage().nodes.size();
  for (const Item origin : origins) {
    follow_step_by_position(step, origin, found);
    nodes.insert(nodes.end(), found.begin(), found.end());
    if (nodes.size() <= room) continue;
    tree_.sort(nodes);
    room = std::max(room, 2 * nodes.size());
  }
  tree_.sort(nodes);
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

void Evaluator::follow_step_by_position(const Step& step, Item origin, NodeSet& found) {
  found.clear();
  if (step.last_position == 1) {
    if (const Item nearest = nearest_on_axis(step, origin)) found.push_back(nearest);
  } else {
    for (AxisWalk walk(tree_.storage(), step.axis, origin);
         walk.item() && found.size() < step.last_position; walk.advance()) {
      if (passes(step, walk.item())) found.push_back(walk.item());
    }
  }
  apply_predicates(step.predicates, found);
}

Item Evaluator::nearest_on_axis(const Step& step, Item origin) {
  for (AxisWalk walk(tree_.storage(), step.axis, origin); walk.item(); walk.advance()) {
    if (passes(step, walk.item())) return walk.item();
    if (!is_long(step.axis) || walk.item().is_attribute()) continue;
    if (plain_steps_ == 0) return nearest_by_notes(step, origin, walk.item().node);
    --plain_steps_;
  }
  return {};
}

// Searches from different origins share their way, so that together they take linear time.
Item Evaluator::nearest_by_notes(const Step& step, Item origin, NodeId from) {
  const auto next = [&](NodeId id) { return next_on_track(tree_.storage(), step.axis, id); };
  const auto find = [&](NodeId start) {
    return memo_.find_along(&step, start, next, [&](NodeId id) { return passes(step, {id}); });
  };
  NodeId found = find(from);
  if (step.axis == Axis::descendant || step.axis == Axis::descendant_or_self) {
    return {tree_.is_descendant(found, origin.node) ? found : no_node};
  }
  while (step.axis == Axis::preceding && tree_.is_descendant(origin.node, found))
    found = find(next(found));
  return {found};
}

NodeSet Evaluator::elements_by_id(const Expression& ids, const Context& context) {
  const auto& index = tree_.storage().index<dom::ElementsById>();
  NodeSet found;
  const auto add = [&](std::string_view words) {
    for (auto id = ascii::take_word(words); !id.empty(); id = ascii::take_word(words)) {
      if (const NodeId element = index.find(id); element != no_node) found.push_back({element});
    }
  };
  std::string buffer;
  if (ids.type == Type::node_set) {
    for (const Item item : node_set(ids, context)) add(tree_.string_value(item, buffer));
  } else {
    add(string(ids, context, buffer));
  }
  // Only the document has ids; a detached tree or a template's contents has none.
  if (tree_.root() != dom::root_node) found.clear();
  tree_.sort(found);
  return found;
}

// https://www.w3.org/TR/1999/REC-xpath-19991116/#predicates
void Evaluator::apply_predicates(std::span<const Expression> predicates, NodeSet& nodes) {
  for (const Expression& predicate : predicates) {
    std::size_t kept = 0;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
      const Context context{nodes[index], index + 1, nodes.size()};
      bool keep = false;
      if (predicate.type == Type::number) {
        keep = number(predicate, context) == static_cast<double>(context.position);
      } else {
        keep =
            predicate.uses_position ? boolean(predicate, context) : meets(predicate, context.item);
      }
      nodes[kept] = context.item;
      kept += static_cast<std::size_t>(keep);
    }
    nodes.resize(kept);
  }
}

// Without notes, predicates within predicates would take exponential time.
bool Evaluator::meets(const Expression& condition, Item item) {
  if (!condition.is_repeated || !condition.has_predicates || item.is_attribute()) {
    return boolean(condition, {item});
  }
  if (const auto known = memo_.fact(&condition, item.node)) return *known;
  return memo_.set_fact(&condition, item.node, boolean(condition, {item}));
}

}  // namespace hornbeam::xpath
