// Forms of an expression that mean the same, and that the evaluator runs faster.
#pragma once

#include <cstddef>

#include "xpath/syntax.hpp"

namespace hornbeam::xpath {

/// For an expression of which only the truth is wanted. It turns `a/b/c` into `a[b[c]]`, which
/// stops at the first node and shares its searches with other context nodes.
void rewrite_as_condition(Expression& expression);

/// A predicate of the form `position() op bound`, where `bound` depends at most on `last()`.
struct PositionBound {
  Op op;
  const Expression* bound;  ///< Null for any other predicate.
};
PositionBound position_bound(const Expression& predicate) noexcept;

/// Whether it is `[position() > 3]` or the like.
bool only_skips_positions(const Expression& predicate) noexcept;

/// The highest position that can pass `[3]`, `[position() <= 3]` and the like; or `SIZE_MAX`.
std::size_t last_passing_position(const Expression& predicate) noexcept;

}  // namespace hornbeam::xpath
