// https://www.w3.org/TR/1999/REC-xpath-19991116/#booleans
#include <algorithm>
#include <cmath>
#include <unordered_set>

#include "base/hash.hpp"
#include "xpath/evaluator.hpp"

namespace hornbeam::xpath {
namespace {

bool is_equality(Op op) noexcept { return op == Op::equal || op == Op::not_equal; }

/// The operator that gives the same answer with its operands swapped.
Op mirror(Op op) noexcept {
  switch (op) {
    case Op::less: return Op::greater;
    case Op::less_or_equal: return Op::greater_or_equal;
    case Op::greater: return Op::less;
    case Op::greater_or_equal: return Op::less_or_equal;
    default: return op;
  }
}

bool holds(Op op, double left, double right) noexcept {
  switch (op) {
    case Op::less: return left < right;
    case Op::less_or_equal: return left <= right;
    case Op::greater: return left > right;
    case Op::greater_or_equal: return left >= right;
    default: return (left == right) == (op == Op::equal);
  }
}

}  // namespace

bool Evaluator::compare(Op op, const Expression& left, const Expression& right,
                        const Context& context) {
  const auto either_is = [&](Type type) { return left.type == type || right.type == type; };
  if (either_is(Type::boolean) && (is_equality(op) || either_is(Type::node_set))) {
    return holds(op, boolean(left, context) ? 1 : 0, boolean(right, context) ? 1 : 0);
  }
  if (left.type == Type::node_set && right.type == Type::node_set) {
    NodeSet buffers[2];
    return compare_node_sets(op, node_set(left, context, buffers[0]),
                             node_set(right, context, buffers[1]));
  }
  if (left.type == Type::node_set) return compare_nodes_to_value(op, left, right, context);
  if (right.type == Type::node_set) return compare_nodes_to_value(mirror(op), right, left, context);
  if (either_is(Type::number) || !is_equality(op)) {
    return holds(op, number(left, context), number(right, context));
  }
  std::string buffers[2];
  return (string(left, context, buffers[0]) == string(right, context, buffers[1])) ==
         (op == Op::equal);
}

bool Evaluator::compare_nodes_to_value(Op op, const Expression& nodes, const Expression& value,
                                       const Context& context) {
  const bool as_strings = value.type == Type::string && is_equality(op);
  std::string buffers[2];
  const std::string_view text = as_strings ? string(value, context, buffers[0]) : "";
  const double amount = as_strings ? 0 : number(value, context);
  const auto compares = [&](Item item) {
    return as_strings ? (tree_.string_value(item, buffers[1]) == text) == (op == Op::equal)
                      : holds(op, number_value(item), amount);
  };
  if (nodes.op == Op::context) return compares(context.item);
  if (const Step* step = lone_step(nodes)) {
    for (AxisWalk walk(tree_.storage(), step->axis, context.item); walk.item(); walk.advance()) {
      if (passes(*step, walk.item()) && compares(walk.item())) return true;
    }
    return false;
  }
  NodeSet buffer;
  const NodeSet& items = node_set(nodes, context, buffer);
  return std::any_of(items.begin(), items.end(), compares);
}

// True if it holds for some pair; but no pairs are formed.
bool Evaluator::compare_node_sets(Op op, const NodeSet& left, const NodeSet& right) {
  if (left.size() > right.size()) return compare_node_sets(mirror(op), right, left);
  if (left.empty()) return false;
  if (!is_equality(op)) {
    const auto extreme = [&](const NodeSet& nodes, bool highest) {
      double value = NAN;
      for (const Item item : nodes) {
        value =
            highest ? std::fmax(value, number_value(item)) : std::fmin(value, number_value(item));
      }
      return value;
    };
    const bool left_is_greater = op == Op::greater || op == Op::greater_or_equal;
    return holds(op, extreme(left, left_is_greater), extreme(right, !left_is_greater));
  }
  std::string buffer;
  std::unordered_set<std::string, KeyedHash, std::equal_to<>> values;
  for (const Item item : left) values.emplace(tree_.string_value(item, buffer));
  if (op == Op::not_equal && values.size() > 1) return true;
  return std::any_of(right.begin(), right.end(), [&](Item item) {
    return values.contains(tree_.string_value(item, buffer)) == (op == Op::equal);
  });
}

}  // namespace hornbeam::xpath
