// The names of XPath's operators, axes, node types and functions.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "xpath/syntax.hpp"

namespace hornbeam::xpath {

struct BinaryOperator {
  std::string_view name;
  Op op;
  int precedence;
  Type type;
};

inline constexpr BinaryOperator binary_operators[] = {
    {"or", Op::any, 1, Type::boolean},    {"and", Op::all, 2, Type::boolean},
    {"=", Op::equal, 3, Type::boolean},   {"!=", Op::not_equal, 3, Type::boolean},
    {"<", Op::less, 4, Type::boolean},    {"<=", Op::less_or_equal, 4, Type::boolean},
    {">", Op::greater, 4, Type::boolean}, {">=", Op::greater_or_equal, 4, Type::boolean},
    {"+", Op::add, 5, Type::number},      {"-", Op::subtract, 5, Type::number},
    {"*", Op::multiply, 6, Type::number}, {"div", Op::divide, 6, Type::number},
    {"mod", Op::modulo, 6, Type::number},
};

struct NamedAxis {
  std::string_view name;
  Axis axis;
};

inline constexpr NamedAxis axes[] = {
    {"ancestor", Axis::ancestor},
    {"ancestor-or-self", Axis::ancestor_or_self},
    {"attribute", Axis::attribute},
    {"child", Axis::child},
    {"descendant", Axis::descendant},
    {"descendant-or-self", Axis::descendant_or_self},
    {"following", Axis::following},
    {"following-sibling", Axis::following_sibling},
    {"namespace", Axis::namespace_nodes},
    {"parent", Axis::parent},
    {"preceding", Axis::preceding},
    {"preceding-sibling", Axis::preceding_sibling},
    {"self", Axis::self},
};

struct NamedNodeType {
  std::string_view name;
  NodeTest::Kind kind;
};

inline constexpr NamedNodeType node_types[] = {
    {"node", NodeTest::Kind::node},
    {"text", NodeTest::Kind::text},
    {"comment", NodeTest::Kind::comment},
    {"processing-instruction", NodeTest::Kind::instruction},
};

struct Prefix {
  std::string_view name;
  std::optional<Namespace> elements;  ///< The others are for attributes.
};

inline constexpr Prefix known_prefixes[] = {
    {"html", Namespace::html}, {"svg", Namespace::svg}, {"math", Namespace::mathml},
    {"xlink", std::nullopt},   {"xml", std::nullopt},
};

struct Function {
  std::string_view name;
  Op op;
  Type type;
  std::size_t min_arguments;
  std::size_t max_arguments;  ///< If it is the only one, an argument defaults to the context node.
  bool wants_nodes = false;
};

inline constexpr Function functions[] = {
    {"last", Op::last, Type::number, 0, 0},
    {"position", Op::position, Type::number, 0, 0},
    {"count", Op::count, Type::number, 1, 1, true},
    {"id", Op::id, Type::node_set, 1, 1},
    {"local-name", Op::local_name, Type::string, 0, 1, true},
    {"namespace-uri", Op::namespace_uri, Type::string, 0, 1, true},
    {"name", Op::name, Type::string, 0, 1, true},
    {"string", Op::string, Type::string, 0, 1},
    {"concat", Op::concat, Type::string, 2, SIZE_MAX},
    {"starts-with", Op::starts_with, Type::boolean, 2, 2},
    {"contains", Op::contains, Type::boolean, 2, 2},
    {"substring-before", Op::substring_before, Type::string, 2, 2},
    {"substring-after", Op::substring_after, Type::string, 2, 2},
    {"substring", Op::substring, Type::string, 2, 3},
    {"string-length", Op::string_length, Type::number, 0, 1},
    {"normalize-space", Op::normalize_space, Type::string, 0, 1},
    {"translate", Op::translate, Type::string, 3, 3},
    {"boolean", Op::boolean, Type::boolean, 1, 1},
    {"not", Op::not_true, Type::boolean, 1, 1},
    {"true", Op::true_value, Type::boolean, 0, 0},
    {"false", Op::false_value, Type::boolean, 0, 0},
    {"lang", Op::lang, Type::boolean, 1, 1},
    {"number", Op::number, Type::number, 0, 1},
    {"sum", Op::sum, Type::number, 1, 1, true},
    {"floor", Op::floor, Type::number, 1, 1},
    {"ceiling", Op::ceiling, Type::number, 1, 1},
    {"round", Op::round, Type::number, 1, 1},
};

/// The entry of one of these tables, or null.
template <class Entry, std::size_t size>
const Entry* find_named(const Entry (&table)[size], std::string_view name) noexcept {
  for (const Entry& entry : table) {
    if (entry.name == name) return &entry;
  }
  return nullptr;
}

}  // namespace hornbeam::xpath
