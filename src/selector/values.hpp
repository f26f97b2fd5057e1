// The tests of an attribute's value. https://drafts.csswg.org/selectors/#attribute-selectors
#pragma once

#include <cstddef>
#include <string_view>

#include "base/ascii.hpp"
#include "selector/syntax.hpp"

namespace hornbeam::selector {

inline bool same_text(std::string_view a, std::string_view b, bool any_case) noexcept {
  return any_case ? ascii::equals_ignoring_case(a, b) : a == b;
}

/// Whether `word` is one of the white-space-separated words of `value`, a string of a document.
bool has_word(std::string_view value, std::string_view word, bool any_case) noexcept;

/// `value` is a string of a document.
bool matches_value(AttributeTest::Operator op, std::string_view value, std::string_view wanted,
                   bool any_case);

}  // namespace hornbeam::selector
