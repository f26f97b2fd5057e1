// Operators and the core function library. https://www.w3.org/TR/1999/REC-xpath-19991116/#corelib
#include "xpath/evaluator.hpp"

#include <cmath>

#include "base/ascii.hpp"
#include "base/find_text.hpp"
#include "base/utf8.hpp"
#include "xpath/conversions.hpp"

namespace hornbeam::xpath {

Evaluator::Evaluator(const Compiled& compiled, const dom::Storage& storage, NodeId context)
    : compiled_(compiled),
      context_{context},
      tree_(storage, context),
      plain_steps_(4 * std::ssize(storage.nodes)) {
  tests_.reserve(compiled.tests.size());
  for (const NodeTest& test : compiled.tests) tests_.emplace_back(test, storage.names);
}

XPathResult Evaluator::run() {
  const Expression& expression = compiled_.expression;
  std::string buffer;
  switch (expression.type) {
    case Type::string: return string(expression, {context_}, buffer);
    case Type::number: return number(expression, {context_});
    case Type::boolean: return boolean(expression, {context_});
    default: return tree_.to_result(node_set(expression, {context_}));
  }
}

bool Evaluator::boolean(const Expression& expression, const Context& context) {
  if (expression.type == Type::node_set) return has_nodes(expression, context);
  if (expression.type == Type::number) return to_boolean(number(expression, context));
  if (expression.type == Type::string) {
    std::string buffer;
    return !string(expression, context, buffer).empty();
  }
  const std::vector<Expression>& operands = expression.operands;
  switch (expression.op) {
    case Op::any:
    case Op::all: {
      const bool decisive = expression.op == Op::any;
      for (const Expression& operand : operands) {
        if (boolean(operand, context) == decisive) return decisive;
      }
      return !decisive;
    }
    case Op::starts_with:
    case Op::contains: return has_part(expression, context);
    case Op::boolean: return boolean(operands[0], context);
    case Op::not_true: return !boolean(operands[0], context);
    case Op::true_value: return true;
    case Op::false_value: return false;
    case Op::lang: return is_language(expression, context);
    default: return compare(expression.op, operands[0], operands[1], context);
  }
}

double Evaluator::number(const Expression& expression, const Context& context) {
  if (expression.type == Type::boolean) return boolean(expression, context) ? 1 : 0;
  std::string buffer;
  if (expression.type != Type::number) return to_number(string(expression, context, buffer));
  const auto operand = [&](std::size_t i) { return number(expression.operands[i], context); };
  NodeSet nodes;
  switch (expression.op) {
    case Op::add: return operand(0) + operand(1);
    case Op::subtract: return operand(0) - operand(1);
    case Op::multiply: return operand(0) * operand(1);
    case Op::divide: return operand(0) / operand(1);
    case Op::modulo: return std::fmod(operand(0), operand(1));
    case Op::negate: return -operand(0);
    case Op::last: return static_cast<double>(context.size);
    case Op::position: return static_cast<double>(context.position);
    case Op::count: return static_cast<double>(count_nodes(expression.operands[0], context));
    case Op::string_length:
      return static_cast<double>(
          utf8::count_code_points(string(expression.operands[0], context, buffer)));
    case Op::sum: {
      double sum = 0;
      for (const Item item : node_set(expression.operands[0], context, nodes))
        sum += number_value(item);
      return sum;
    }
    case Op::number: return operand(0);
    case Op::floor: return std::floor(operand(0));
    case Op::ceiling: return std::ceil(operand(0));
    case Op::round: return round_number(operand(0));
    default: return expression.number;
  }
}

std::string_view Evaluator::compute_string(const Expression& expression, const Context& context,
                                           std::string& buffer) {
  if (expression.type == Type::boolean) return to_string(boolean(expression, context));
  if (expression.type == Type::number) return buffer = to_string(number(expression, context));
  const Expression& first = expression.operands[0];
  switch (expression.op) {
    case Op::name: return tree_.name(first_node(first, context));
    case Op::local_name: return tree_.local_name(first_node(first, context));
    case Op::namespace_uri: return tree_.namespace_uri(first_node(first, context));
    case Op::string: return string(first, context, buffer);
    default: return string_function(expression, context, buffer);
  }
}

std::string_view Evaluator::string_function(const Expression& call, const Context& context,
                                            std::string& buffer) {
  std::string spare[3];
  const auto argument = [&](std::size_t i) { return string(call.operands[i], context, spare[i]); };
  switch (call.op) {
    case Op::concat:
      buffer.clear();
      for (const Expression& part : call.operands) buffer += string(part, context, spare[0]);
      return buffer;
    case Op::normalize_space: normalize_space(argument(0), buffer); return buffer;
    case Op::translate: translate(argument(0), argument(1), argument(2), buffer); return buffer;
    case Op::substring: {
      const double first = round_number(number(call.operands[1], context));
      const double end = call.operands.size() > 2
                             ? first + round_number(number(call.operands[2], context))
                             : HUGE_VAL;
      return substring(string(call.operands[0], context, buffer), first, end);
    }
    default: {
      const std::string_view text = string(call.operands[0], context, buffer);
      const std::string_view separator = argument(1);
      const std::size_t at = find_text(text, separator);
      if (at == std::string_view::npos) return {};
      return call.op == Op::substring_before ? text.substr(0, at)
                                             : text.substr(at + separator.size());
    }
  }
}

bool Evaluator::has_part(const Expression& call, const Context& context) {
  std::string buffers[2];
  const std::string_view text = string(call.operands[0], context, buffers[0]);
  const std::string_view part = string(call.operands[1], context, buffers[1]);
  return call.op == Op::starts_with ? text.starts_with(part)
                                    : find_text(text, part) != std::string_view::npos;
}

bool Evaluator::is_language(const Expression& call, const Context& context) {
  std::string buffer;
  const std::string_view wanted = string(call.operands[0], context, buffer);
  const std::optional<std::string_view> language = tree_.language(context.item.node);
  return language && ascii::starts_with_ignoring_case(*language, wanted) &&
         (language->size() == wanted.size() || (*language)[wanted.size()] == '-');
}

double Evaluator::number_value(Item item) {
  std::string buffer;
  return to_number(tree_.string_value(item, buffer));
}

}  // namespace hornbeam::xpath
