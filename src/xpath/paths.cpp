// Expressions that give node-sets. https://www.w3.org/TR/1999/REC-xpath-19991116/#location-paths
#include <algorithm>
#include <iterator>

#include "base/ascii.hpp"
#include "dom/landmarks.hpp"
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
                       [&](Item a, Item b) { return tree_.precedes(a, b); });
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
  if (const Step* step = lone_step(expression)) {
    return is_reverse(step->axis) ? measure_axis(*step, context.item).farthest
                                  : nearest_on_axis(*step, context.item);
  }
  NodeSet buffer;
  const NodeSet& nodes = node_set(expression, context, buffer);
  return nodes.empty() ? Item() : nodes.front();
}

bool Evaluator::has_nodes(const Expression& expression, const Context& context) {
  const Step* step = lone_step(expression);
  return static_cast<bool>(step != nullptr ? nearest_on_axis(*step, context.item)
                                           : first_node(expression, context));
}

std::size_t Evaluator::count_nodes(const Expression& expression, const Context& context) {
  const Step* step = expression.is_repeated ? lone_step(expression) : nullptr;
  if (step != nullptr) return measure_axis(*step, context.item).size;
  NodeSet buffer;
  return node_set(expression, context, buffer).size();
}

NodeSet Evaluator::follow_path(const Expression& path, const Context& context) {
  NodeSet nodes;
  std::span<const Item> origins(&context.item, 1);
  if (path.operands[0].op != Op::context) origins = node_set(path.operands[0], context, nodes);
  for (const Step& step : path.steps) origins = nodes = follow_step(step, origins);
  return nodes;
}

NodeSet Evaluator::elements_by_id(const Expression& ids, const Context& context) {
  NodeSet found;
  const auto add = [&](std::string_view words) {
    for (auto id = ascii::take_word(words); !id.empty(); id = ascii::take_word(words)) {
      const NodeId element = dom::element_by_id(tree_.storage(), id);
      if (element != no_node) found.push_back({element});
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
      nodes[kept] = context.item;
      kept += static_cast<std::size_t>(satisfies(predicate, context));
    }
    nodes.resize(kept);
  }
}

bool Evaluator::satisfies(const Expression& predicate, const Context& context) {
  if (predicate.type == Type::number) {
    return number(predicate, context) == static_cast<double>(context.position);
  }
  return predicate.uses_position ? boolean(predicate, context) : meets(predicate, context.item);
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
