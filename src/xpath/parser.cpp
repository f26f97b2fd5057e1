// A function for each production.
// https://www.w3.org/TR/1999/REC-xpath-19991116/#section-Expressions
#include "xpath/parser.hpp"

#include <algorithm>
#include <utility>

#include "base/ascii.hpp"
#include "hornbeam/error.hpp"
#include "xpath/conversions.hpp"
#include "xpath/lexer.hpp"
#include "xpath/rewrite.hpp"
#include "xpath/vocabulary.hpp"

namespace hornbeam::xpath {
namespace {

void add_operand(Expression& whole, Expression operand) {
  whole.uses_position |= operand.uses_position;
  whole.has_predicates |= operand.has_predicates;
  whole.height = std::max(whole.height, operand.height);
  whole.operands.push_back(std::move(operand));
}

Expression wrap(Op op, Type type, Expression operand) {
  Expression whole{.op = op, .type = type, .offset = operand.offset};
  add_operand(whole, std::move(operand));
  return whole;
}

/// Recurses as deep as the nesting limit.
class Parser {
 public:
  Parser(Compiled& compiled, const XPathVariables* variables)
      : compiled_(compiled), variables_(variables), tokens_(tokenize(compiled.text)) {}

  void parse() {
    compiled_.expression = parse_binary(1);
    if (peek().kind != Token::Kind::end) fail(peek(), "expected an operator or the end");
  }

 private:
  /// What lies inside brackets.
  Expression parse_nested() {
    check_nesting(++depth_);
    Expression expression = parse_binary(1);
    --depth_;
    return expression;
  }

  Expression parse_binary(int lowest_precedence) {
    Expression left = parse_unary();
    while (peek().kind == Token::Kind::symbol || peek().kind == Token::Kind::name) {
      const BinaryOperator* found = find_named(binary_operators, peek().text);
      if (found == nullptr || found->precedence < lowest_precedence) break;
      ++at_;
      const bool is_list = found->op == Op::any || found->op == Op::all;
      if (!is_list || left.op != found->op) left = wrap(found->op, found->type, std::move(left));
      add_operand(left, parse_binary(found->precedence + 1));
      if (!is_list) check_nesting(++left.height);
    }
    return left;
  }

  Expression parse_unary() {
    std::size_t minus_signs = 0;
    while (accept("-")) ++minus_signs;
    Expression operand = parse_union();
    for (; minus_signs > 0; --minus_signs) {
      operand = wrap(Op::negate, Type::number, std::move(operand));
      check_nesting(++operand.height);
    }
    return operand;
  }

  Expression parse_union() {
    Expression first = parse_path();
    if (!peek().is("|")) return first;
    Expression whole = wrap(Op::union_of, Type::node_set, require_nodes(std::move(first)));
    while (accept("|")) add_operand(whole, require_nodes(parse_path()));
    return whole;
  }

  Expression parse_path() {
    Expression start{.op = at_separator() ? Op::root : Op::context, .offset = peek().begin};
    const bool is_relative = starts_step();
    if (!is_relative && !at_separator()) {
      start = parse_filter();
      if (!at_separator()) return start;
    } else if (peek().is("/") && !starts_step(1)) {
      ++at_;
      return start;
    }
    Expression path = wrap(Op::path, Type::node_set, require_nodes(std::move(start)));
    path.is_repeated = predicate_depth_ > 0;
    if (is_relative) add_step(path, parse_step(path), false);
    while (at_separator()) {
      const bool at_any_depth = tokens_[at_++].is("//");
      add_step(path, parse_step(path), at_any_depth);
    }
    return path.steps.empty() ? std::move(path.operands[0]) : std::move(path);
  }

  // `//` means `/descendant-or-self::node()/`, but need not gather every node to mean it.
  void add_step(Expression& path, Step step, bool at_any_depth) {
    const auto add = [&](Axis axis, std::uint32_t test) { path.steps.emplace_back(axis, test); };
    if (at_any_depth && step.axis == Axis::child && step.predicates.empty()) {
      step.axis = Axis::descendant;
    } else if (at_any_depth && step.axis == Axis::child) {
      add(Axis::descendant, step.test);
      add(Axis::parent, add_test({}));
    } else if (at_any_depth) {
      add(Axis::descendant_or_self,
          add_test(
              {step.axis == Axis::attribute ? NodeTest::Kind::element : NodeTest::Kind::node}));
    }
    const bool changes_nothing = step.axis == Axis::self && step.conditions.empty() &&
                                 step.predicates.empty() &&
                                 compiled_.tests[step.test].kind == NodeTest::Kind::node;
    if (!changes_nothing) path.steps.push_back(std::move(step));
  }

  Step parse_step(Expression& path) {
    if (accept(".")) return {Axis::self, add_test({})};
    if (accept("..")) return {Axis::parent, add_test({})};
    const Axis axis = parse_axis();
    Step step(axis, add_test(parse_node_test(axis)));
    mark_step_end();
    while (peek().is("[")) {
      Expression predicate = parse_predicate(path);
      const bool is_condition = step.predicates.empty() && !predicate.is_positional();
      (is_condition ? step.conditions : step.predicates).push_back(std::move(predicate));
    }
    if (!step.predicates.empty()) step.last_position = last_passing_position(step.predicates[0]);
    return step;
  }

  Axis parse_axis() {
    if (accept("@")) return Axis::attribute;
    if (peek().kind != Token::Kind::name || !peek(1).is("::")) return Axis::child;
    const NamedAxis* found = find_named(axes, peek().text);
    if (found == nullptr) fail(peek(), "unknown axis");
    at_ += 2;
    return found->axis;
  }

  NodeTest parse_node_test(Axis axis) {
    NodeTest test{axis == Axis::attribute ? NodeTest::Kind::attribute : NodeTest::Kind::element};
    if (accept("*")) return test;
    const Token& token = peek();
    if (token.kind != Token::Kind::name) fail(token, "expected a name, \"*\" or a node type");
    ++at_;
    if (accept("(")) return parse_node_type(token);

    std::string_view local = token.text;
    if (const std::size_t colon = local.find(':'); colon != std::string_view::npos) {
      const Prefix* prefix = find_named(known_prefixes, local.substr(0, colon));
      if (prefix == nullptr) {
        fail(token, "unknown prefix; for a name with a colon, write *[name() = \"a:b\"]");
      }
      test.prefix = prefix->name;
      local.remove_prefix(colon + 1);
    }
    if (local != "*") test.name = axis == Axis::attribute ? token.text : local;
    test.lower_case_name = ascii::to_lower(test.name);
    return test;
  }

  NodeTest parse_node_type(const Token& name) {
    const NamedNodeType* found = find_named(node_types, name.text);
    if (found == nullptr) fail(name, "a function cannot be a step of a path in XPath 1.0");
    NodeTest test{found->kind};
    if (test.kind == NodeTest::Kind::instruction && peek().kind == Token::Kind::literal) {
      test.name = tokens_[at_++].text;
    }
    expect(")");
    return test;
  }

  Expression parse_predicate(Expression& owner) {
    expect("[");
    ++predicate_depth_;
    Expression predicate = parse_nested();
    rewrite_as_condition(predicate);
    if (--predicate_depth_ > 0) predicate.is_repeated = true;
    expect("]");
    mark_step_end();
    owner.has_predicates = true;
    owner.height = std::max(owner.height, predicate.height);
    return predicate;
  }

  Expression parse_filter() {
    Expression primary = parse_primary();
    mark_step_end();
    if (!peek().is("[")) return primary;
    Expression filter = wrap(Op::filter, Type::node_set, require_nodes(std::move(primary)));
    while (peek().is("[")) filter.operands.push_back(parse_predicate(filter));
    return filter;
  }

  Expression parse_primary() {
    if (accept("(")) {
      Expression inner = parse_nested();
      expect(")");
      return inner;
    }
    const Token& token = tokens_[at_++];
    switch (token.kind) {
      case Token::Kind::literal:
        return {.type = Type::string, .offset = token.begin, .text = std::string(token.text)};
      case Token::Kind::number:
        return {.type = Type::number, .offset = token.begin, .number = to_number(token.text)};
      case Token::Kind::variable: return substitute(token);
      case Token::Kind::name: return parse_call(token);
      default: fail(token, "expected an expression");
    }
  }

  Expression substitute(const Token& variable) {
    Expression expression{.op = Op::variable, .offset = variable.begin};
    if (variables_ == nullptr) {
      // A node-set is allowed wherever any other type is.
      compiled_.has_unbound_variables = true;
      return expression;
    }
    const auto found = variables_->find(variable.text);
    if (found == variables_->end()) fail(variable, "this variable has no value");
    const XPathResult& value = found->second;
    expression.type = value.type();
    if (value.type() == Type::node_set) {
      expression.nodes = &value;
    } else if (value.type() == Type::boolean) {
      expression.op = value.boolean() ? Op::true_value : Op::false_value;
    } else {
      expression.op = Op::literal;
      expression.text = value.string();
      expression.number = value.number();
    }
    return expression;
  }

  Expression parse_call(const Token& name) {
    const Function* function = find_named(functions, name.text);
    if (function == nullptr) fail(name, "XPath 1.0 has no such function");
    Expression call{.op = function->op, .type = function->type, .offset = name.begin};
    call.uses_position = call.op == Op::position || call.op == Op::last;
    expect("(");
    for (bool more = !peek().is(")"); more; more = accept(",")) {
      if (call.operands.size() == function->max_arguments) fail(peek(), "too many arguments");
      add_operand(call, function->wants_nodes ? require_nodes(parse_nested()) : parse_nested());
    }
    const Token& closer = peek();
    expect(")");
    if (call.operands.size() < function->min_arguments) fail(closer, "too few arguments");
    if (call.operands.empty() && function->max_arguments == 1) add_operand(call, {Op::context});
    return call;
  }

  [[nodiscard]] bool starts_step(std::size_t ahead = 0) const noexcept {
    const Token& token = peek(ahead);
    if (token.kind != Token::Kind::name) {
      return token.is("*") || token.is("@") || token.is(".") || token.is("..");
    }
    return ahead > 0 || !peek(1).is("(") || find_named(node_types, token.text) != nullptr;
  }
  [[nodiscard]] bool at_separator() const noexcept { return peek().is("/") || peek().is("//"); }

  [[nodiscard]] Expression require_nodes(Expression expression) const {
    if (expression.type == Type::node_set) return expression;
    throw SyntaxError("expected a node-set", compiled_.text, expression.offset);
  }
  std::uint32_t add_test(NodeTest test) {
    compiled_.tests.push_back(std::move(test));
    return static_cast<std::uint32_t>(compiled_.tests.size() - 1);
  }
  void mark_step_end() {
    if (depth_ == 0) compiled_.step_ends.push_back(tokens_[at_ - 1].end);
  }
  void check_nesting(std::size_t depth) const {
    if (depth <= compiled_.max_nesting) return;
    throw LimitError("the expression is over the nesting limit (max_nesting) of " +
                     std::to_string(compiled_.max_nesting));
  }

  [[nodiscard]] const Token& peek(std::size_t ahead = 0) const noexcept {
    return tokens_[std::min(at_ + ahead, tokens_.size() - 1)];
  }
  bool accept(std::string_view symbol) noexcept {
    const bool found = peek().is(symbol);
    at_ += static_cast<std::size_t>(found);
    return found;
  }
  void expect(std::string_view symbol) {
    if (!accept(symbol)) fail(peek(), "expected \"" + std::string(symbol) + '"');
  }
  [[noreturn]] void fail(const Token& token, const std::string& message) const {
    throw SyntaxError(message, compiled_.text, token.begin);
  }

  Compiled& compiled_;
  const XPathVariables* variables_;
  std::vector<Token> tokens_;
  std::size_t at_ = 0;
  std::size_t depth_ = 0;
  std::size_t predicate_depth_ = 0;
};

}  // namespace

Compiled compile(std::string_view text, std::size_t max_nesting, const XPathVariables* variables) {
  Compiled compiled{std::string(text), max_nesting};
  Parser(compiled, variables).parse();
  return compiled;
}

}  // namespace hornbeam::xpath
