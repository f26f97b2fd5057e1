#include "xpath/rewrite.hpp"

#include <algorithm>
#include <utility>

namespace hornbeam::xpath {
namespace {

bool is_comparison(Op op) noexcept { return op >= Op::equal && op <= Op::greater_or_equal; }

bool is_same_at_every_position(const Expression& expression) noexcept {
  if (expression.op == Op::literal) return expression.type == Type::number;
  const auto& operands = expression.operands;
  return expression.op == Op::last ||
         (expression.op >= Op::add && expression.op <= Op::negate &&
          std::all_of(operands.begin(), operands.end(), is_same_at_every_position));
}

void add_condition(Step& step, Expression condition) {
  (step.predicates.empty() ? step.conditions : step.predicates).push_back(std::move(condition));
}

/// Turns `following::a = 'x'` into `following::a[. = 'x']`.
void move_comparison_into_path(Expression& comparison) {
  Expression& path = comparison.operands[0];
  if (path.op != Op::path || path.operands[0].op != Op::context ||
      comparison.operands[1].op != Op::literal || path.steps.back().axis <= Axis::child) {
    return;
  }
  Expression whole = std::exchange(path, {Op::context});
  comparison.has_predicates = false;
  add_condition(whole.steps.back(), std::move(comparison));
  whole.has_predicates = true;
  comparison = std::move(whole);
}

}  // namespace

void rewrite_as_condition(Expression& expression) {
  // Each step adds a level of nesting, which the parser's limit has not counted.
  constexpr std::size_t max_steps = 4;
  if (is_comparison(expression.op)) move_comparison_into_path(expression);
  const Op op = expression.op;
  if (op == Op::any || op == Op::all || op == Op::not_true || op == Op::boolean) {
    for (Expression& operand : expression.operands) rewrite_as_condition(operand);
  }
  std::vector<Step>& steps = expression.steps;
  if (op != Op::path || expression.operands[0].op != Op::context || steps.size() > max_steps)
    return;
  while (steps.size() > 1) {
    Expression rest{
        .op = Op::path, .has_predicates = expression.has_predicates, .is_repeated = true};
    rest.operands.push_back({Op::context});
    rest.steps.push_back(std::move(steps.back()));
    steps.pop_back();
    add_condition(steps.back(), std::move(rest));
    expression.has_predicates = true;
  }
}

PositionBound position_bound(const Expression& predicate) noexcept {
  if (is_same_at_every_position(predicate)) return {Op::equal, &predicate};
  const bool is_bound = is_comparison(predicate.op) && predicate.op != Op::not_equal &&
                        predicate.operands[0].op == Op::position &&
                        is_same_at_every_position(predicate.operands[1]);
  return {predicate.op, is_bound ? &predicate.operands[1] : nullptr};
}

std::size_t last_passing_position(const Expression& predicate) noexcept {
  const auto [op, bound] = position_bound(predicate);
  const bool is_bounded = bound != nullptr && bound->op == Op::literal && op != Op::greater &&
                          op != Op::greater_or_equal && bound->number >= 0 &&
                          bound->number < UINT32_MAX;
  return is_bounded ? static_cast<std::size_t>(bound->number) : SIZE_MAX;
}

bool only_skips_positions(const Expression& predicate) noexcept {
  const auto [op, bound] = position_bound(predicate);
  return bound != nullptr && bound->op == Op::literal &&
         (op == Op::greater || op == Op::greater_or_equal);
}

}  // namespace hornbeam::xpath
