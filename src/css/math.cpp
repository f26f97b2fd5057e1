// Working out, simplifying and writing calculations. https://drafts.csswg.org/css-values/#math
#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <vector>

#include "css/name_table.hpp"
#include "css/numeric.hpp"

namespace hornbeam::css {
namespace {

constexpr double degrees_per_radian = 180 / std::numbers::pi;

double fold(Operation operation, double a, double b) noexcept {
  switch (operation) {
    case Operation::sum: return a + b;
    case Operation::product: return a * b;
    case Operation::min: return std::min(a, b);
    case Operation::max: return std::max(a, b);
    default: return std::hypot(a, b);
  }
}

/// Whether the result is `a * percentage + b`.
bool is_linear(const Calculation& node) {
  if (!node.has_percentage || node.operation == Operation::value) return true;
  const auto& operands = node.operands;
  const auto varying = std::count_if(operands.begin(), operands.end(),
                                     [](const Calculation& term) { return term.has_percentage; });
  const bool keeps_linear = node.operation == Operation::sum ||
                            node.operation == Operation::negate ||
                            (node.operation == Operation::product && varying == 1);
  return keeps_linear && std::all_of(operands.begin(), operands.end(), is_linear);
}

Unit result_unit(const Calculation& node, const UnitSizes& sizes, Arena& arena) {
  if (node.operation != Operation::value) return node.unit;
  return compute(Length(0, node.unit), sizes, arena).unit();
}

Calculation simplify_node(const Calculation& node, const UnitSizes& sizes, Arena& arena) {
  const Unit unit = result_unit(node, sizes, arena);
  if (unit == Unit::percent || (unit != Unit::calc && !node.has_percentage)) {
    const double value = to_finite(evaluate(node, sizes, 100));
    return {.unit = unit, .has_percentage = node.has_percentage, .value = value};
  }
  std::vector<Calculation> operands;
  Calculation result = node;
  if (unit == Unit::px && is_linear(node)) {
    const double pixels = to_finite(evaluate(node, sizes, 0));
    const Calculation percentage{.unit = Unit::percent,
                                 .has_percentage = true,
                                 .value = to_finite(evaluate(node, sizes, 100) - pixels)};
    if (std::abs(pixels) < 1e-6) return percentage;
    result.operation = Operation::sum;
    operands = {percentage, {.unit = Unit::px, .value = pixels}};
  } else {
    for (const auto& term : node.operands) operands.push_back(simplify_node(term, sizes, arena));
  }
  result.operands = arena.copy(operands);
  return result;
}

void serialize_node(std::string& out, const Calculation& node, bool needs_parentheses);

void serialize_arithmetic(std::string& out, const Calculation& node) {
  const bool is_sum = node.operation == Operation::sum;
  serialize_node(out, node.operands[0], !is_sum);
  for (Calculation term : node.operands.subspan(1)) {
    bool inverse = term.operation == (is_sum ? Operation::negate : Operation::invert);
    if (inverse) {
      term = term.operands[0];
    } else if (is_sum && term.value < 0) {
      inverse = true;
      term.value = -term.value;
    }
    out += ' ';
    out += (is_sum ? "+-" : "*/")[inverse ? 1 : 0];
    out += ' ';
    serialize_node(out, term, !is_sum || term.operation == Operation::sum);
  }
}

void serialize_node(std::string& out, const Calculation& node, bool needs_parentheses) {
  using enum Operation;
  if (node.operation == value) return serialize(out, Length(to_finite(node.value), node.unit));
  if (node.operation == sum || node.operation == product) {
    if (needs_parentheses) out += '(';
    serialize_arithmetic(out, node);
    if (needs_parentheses) out += ')';
    return;
  }
  const std::string_view name = keyword_name(node.operation);
  if (name.starts_with("round-")) {
    out.append("round(").append(name.substr(name.find('-') + 1)).append(", ");
  } else {
    out.append(name).append("(");
  }
  for (const Calculation& operand : node.operands) {
    if (&operand != node.operands.data()) out += ", ";
    serialize_node(out, operand, false);
  }
  out += ')';
}

}  // namespace

double evaluate(const Calculation& node, const UnitSizes& sizes, double basis) noexcept {
  using enum Operation;
  if (node.operation == value) {
    return node.unit == Unit::percent ? node.value * basis / 100
                                      : to_canonical(node.value, node.unit, sizes);
  }
  const auto operand = [&](std::size_t index) {
    return evaluate(node.operands[index], sizes, basis);
  };
  const std::size_t count = node.operands.size();
  const double a = operand(0);
  const double b = count > 1 ? operand(1) : 1;
  const double radians = node.operands[0].unit == Unit::number ? a : a / degrees_per_radian;
  const double step = std::abs(b);
  switch (node.operation) {
    case negate: return -a;
    case invert: return 1 / a;
    case clamp: return std::max(a, std::min(b, operand(2)));
    case round: return std::floor(a / step + 0.5) * step;
    case round_up: return std::ceil(a / step) * step;
    case round_down: return std::floor(a / step) * step;
    case round_to_zero: return std::trunc(a / step) * step;
    case mod: return a - std::floor(a / b) * b;
    case rem: return std::fmod(a, b);
    case abs: return std::abs(a);
    case sign: return a == 0 ? a : std::copysign(1.0, a);
    case sin: return std::sin(radians);
    case cos: return std::cos(radians);
    case tan: return std::tan(radians);
    case asin: return std::asin(a) * degrees_per_radian;
    case acos: return std::acos(a) * degrees_per_radian;
    case atan: return std::atan(a) * degrees_per_radian;
    case atan2: return std::atan2(a, b) * degrees_per_radian;
    case pow: return std::pow(a, b);
    case sqrt: return std::sqrt(a);
    case exp: return std::exp(a);
    case log: return std::log(a) / (count > 1 ? std::log(b) : 1);
    default: break;
  }
  if (count == 1) return node.operation == hypot ? std::abs(a) : a;
  double result = fold(node.operation, a, b);
  for (std::size_t i = 2; i < count; ++i) result = fold(node.operation, result, operand(i));
  return result;
}

// https://drafts.csswg.org/css-values/#calc-simplification
Length simplify(const Calculation& root, const UnitSizes& sizes, Arena& arena) {
  const Calculation simple = simplify_node(root, sizes, arena);
  if (simple.operation != Operation::value) return Length(arena.make(simple));
  return {std::max(to_finite(simple.value), root.minimum), simple.unit};
}

// https://drafts.csswg.org/css-values/#calc-serialize
void serialize(std::string& out, const Calculation& root) {
  const bool is_function = root.operation > Operation::invert;
  if (!is_function) out += "calc(";
  serialize_node(out, root, false);
  if (!is_function) out += ')';
}

}  // namespace hornbeam::css
