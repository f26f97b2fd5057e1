#include "xpath/rewrite.hpp"

#include <utility>

namespace hornbeam::xpath {

void rewrite_as_condition(Expression& expression) {
  // Each step adds a level of nesting, which the parser's limit has not counted.
  constexpr std::size_t max_steps = 4;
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
    Step& owner = steps.back();
    (owner.predicates.empty() ? owner.conditions : owner.predicates).push_back(std::move(rest));
    expression.has_predicates = true;
  }
}

std::size_t last_passing_position(const Expression& predicate) noexcept {
  const bool compares =
      predicate.op == Op::equal || predicate.op == Op::less || predicate.op == Op::less_or_equal;
  const Expression& bound =
      compares && predicate.operands[0].op == Op::position ? predicate.operands[1] : predicate;
  const bool is_bounded = bound.op == Op::literal && bound.type == Type::number &&
                          bound.number >= 0 && bound.number < UINT32_MAX;
  return is_bounded ? static_cast<std::size_t>(bound.number) : SIZE_MAX;
}

}  // namespace hornbeam::xpath
