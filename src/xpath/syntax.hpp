// A parsed XPath expression. Every part has one type, known before it runs.
// https://www.w3.org/TR/1999/REC-xpath-19991116/
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hornbeam/xpath.hpp"

namespace hornbeam::xpath {

using Type = XPathResult::Type;

enum class Axis : std::uint8_t {
  self,
  attribute,
  namespace_nodes,  ///< Always empty, as in browsers.
  parent,
  child,
  descendant,
  descendant_or_self,
  following_sibling,
  following,
  // These run against document order.
  ancestor,
  ancestor_or_self,
  preceding_sibling,
  preceding,
};

constexpr bool is_reverse(Axis axis) noexcept { return axis >= Axis::ancestor; }
/// Whether the axis can hold a great part of the document.
constexpr bool is_long(Axis axis) noexcept { return axis >= Axis::child; }

struct NodeTest {
  enum class Kind : std::uint8_t { node, text, comment, instruction, element, attribute };

  Kind kind = Kind::node;
  std::string_view prefix{};  ///< One of `known_prefixes`, or empty.
  std::string name{};         ///< Empty for any. An attribute's has its prefix.
  std::string lower_case_name{};
};

enum class Op : std::uint8_t {
  // clang-format off
  literal, variable, root, context, path, filter, union_of,
  any, all, equal, not_equal, less, less_or_equal, greater, greater_or_equal,
  add, subtract, multiply, divide, modulo, negate,
  // The core function library.
  last, position, count, id, local_name, namespace_uri, name,
  string, concat, starts_with, contains, substring_before, substring_after, substring,
  string_length, normalize_space, translate,
  boolean, not_true, true_value, false_value, lang,
  number, sum, floor, ceiling, round,
  // clang-format on
};

struct Expression;

struct Step {
  Step(Axis along, std::uint32_t node_test);

  Axis axis;
  std::uint32_t test;  ///< An index into `Compiled::tests`.
  /// The leading predicates, as long as they ask nothing about position.
  std::vector<Expression> conditions;
  std::vector<Expression> predicates;
  /// No node past this position passes the first of `predicates`.
  std::size_t last_position = SIZE_MAX;
};

struct Expression {
  Op op = Op::literal;
  Type type = Type::node_set;
  bool uses_position = false;   ///< Calls `position()` or `last()` in its own context.
  bool has_predicates = false;  ///< Anywhere within.
  bool is_repeated = false;     ///< Lies in a predicate, and may be asked the same again.
  std::uint32_t height = 0;     ///< Of its binary and unary operators.
  std::uint32_t offset = 0;
  /// A path's start; a filter's node-set and then its predicates; or operands or arguments.
  std::vector<Expression> operands{};
  std::vector<Step> steps{};
  double number = 0;
  std::string text{};
  const XPathResult* nodes = nullptr;  ///< The value of a node-set variable.

  /// Whether, as a predicate, its answer depends on more than the node.
  [[nodiscard]] bool is_positional() const noexcept {
    return uses_position || type == Type::number;
  }
};

inline Step::Step(Axis along, std::uint32_t node_test) : axis(along), test(node_test) {}

struct Compiled {
  std::string text;
  std::size_t max_nesting = 0;
  Expression expression{};
  std::vector<NodeTest> tests{};
  /// Then the expression has only been checked, and is compiled again with their values.
  bool has_unbound_variables = false;
  /// Where each step and predicate outside all brackets ends in `text`.
  std::vector<std::uint32_t> step_ends{};
};

}  // namespace hornbeam::xpath
