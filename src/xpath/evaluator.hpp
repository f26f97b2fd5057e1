#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "dom/memo.hpp"
#include "xpath/axes.hpp"
#include "xpath/axis_index.hpp"
#include "xpath/syntax.hpp"
#include "xpath/tree.hpp"

namespace hornbeam::xpath {

struct Context {
  Item item;
  std::size_t position = 1;
  std::size_t size = 1;
};

/// Runs one expression once. There is a function for each type, which takes any expression and
/// converts its value. They recurse on the expression, never on the tree.
class Evaluator {
 public:
  Evaluator(const Compiled& compiled, const dom::Storage& storage, NodeId context);

  XPathResult run();

 private:
  // evaluator.cpp
  bool boolean(const Expression& expression, const Context& context);
  double number(const Expression& expression, const Context& context);
  /// A view of the document, the expression or `buffer`.
  std::string_view string(const Expression& expression, const Context& context,
                          std::string& buffer) {
    if (expression.op == Op::literal && expression.type == Type::string) return expression.text;
    if (expression.type != Type::node_set) return compute_string(expression, context, buffer);
    return tree_.string_value(first_node(expression, context), buffer);
  }
  std::string_view compute_string(const Expression& expression, const Context& context,
                                  std::string& buffer);
  std::string_view string_function(const Expression& call, const Context& context,
                                   std::string& buffer);
  bool has_part(const Expression& call, const Context& context);
  bool is_language(const Expression& call, const Context& context);
  double number_value(Item item);

  // comparisons.cpp
  bool compare(Op op, const Expression& left, const Expression& right, const Context& context);
  bool compare_nodes_to_value(Op op, const Expression& nodes, const Expression& value,
                              const Context& context);
  bool compare_node_sets(Op op, const NodeSet& left, const NodeSet& right);

  // paths.cpp
  NodeSet node_set(const Expression& expression, const Context& context);
  /// The same, left in `buffer` unless it is the same in every context and has been kept.
  const NodeSet& node_set(const Expression& expression, const Context& context, NodeSet& buffer);
  /// In document order, or no item.
  Item first_node(const Expression& expression, const Context& context);
  bool has_nodes(const Expression& expression, const Context& context);
  std::size_t count_nodes(const Expression& expression, const Context& context);
  NodeSet follow_path(const Expression& path, const Context& context);
  NodeSet elements_by_id(const Expression& ids, const Context& context);
  void apply_predicates(std::span<const Expression> predicates, NodeSet& nodes);
  bool satisfies(const Expression& predicate, const Context& context);
  bool meets(const Expression& condition, Item item);

  // steps.cpp
  struct AxisExtent {
    std::size_t size = 0;
    Item farthest{};
  };
  NodeSet follow_step(const Step& step, std::span<const Item> origins);
  NodeSet gather_passing(const Step& step, Axis axis, std::span<const Item> origins);
  [[nodiscard]] dom::AttributeSieve sieve_for(const Step& step) const noexcept;
  /// Calls `visit(item)` for what `passes`, nearest first, until it returns true. At any point it
  /// may give up, and return an index that is aimed at `origin`.
  template <class Visit>
  AxisIndex* walk_axis(const Step& step, Item origin, Visit&& visit);
  void add_index(const Step& step);
  Item nearest_on_axis(const Step& step, Item origin);
  AxisExtent measure_axis(const Step& step, Item origin);
  void follow_step_by_position(const Step& step, Item origin, dom::Memo& taken, NodeSet& found);
  std::pair<std::size_t, std::size_t> possible_positions(const Expression& predicate,
                                                         std::size_t size);

  /// Whether `item` passes the node test and the conditions.
  bool passes(const Step& step, Item item) {
    if (!tests_[step.test].passes(tree_, item)) return false;
    for (const Expression& condition : step.conditions) {
      if (!meets(condition, item)) return false;
    }
    return true;
  }
  /// The step of a path such as `@id` or `a[b]`, which can be walked without gathering; or null.
  static const Step* lone_step(const Expression& expression) noexcept {
    const bool is_lone = expression.steps.size() == 1 && expression.steps[0].predicates.empty() &&
                         expression.operands[0].op == Op::context;
    return is_lone ? expression.steps.data() : nullptr;
  }

  const Compiled& compiled_;
  Item context_;
  Tree tree_;
  std::vector<BoundTest> tests_;
  std::unordered_map<const Expression*, NodeSet> kept_;
  dom::Memo memo_;
  std::map<const Step*, AxisIndex> indexes_;
  std::ptrdiff_t plain_steps_;
};

}  // namespace hornbeam::xpath
