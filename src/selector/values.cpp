#include "selector/values.hpp"

#include <string>

#include "base/find_text.hpp"
#include "scan/may_contain.hpp"

namespace hornbeam::selector {

bool has_word(std::string_view value, std::string_view word, bool any_case) noexcept {
  if (word.empty() || value.size() < word.size() || !scan::MayContain(word).in(value)) return false;
  for (auto own = ascii::take_word(value); !own.empty(); own = ascii::take_word(value)) {
    if (same_text(own, word, any_case)) return true;
  }
  return false;
}

bool matches_value(AttributeTest::Operator op, std::string_view value, std::string_view wanted,
                   bool any_case) {
  using enum AttributeTest::Operator;
  if (value.size() < wanted.size()) return false;
  const auto is_at = [&](std::size_t offset) {
    return same_text(value.substr(offset, wanted.size()), wanted, any_case);
  };
  switch (op) {
    case exists: return true;
    case equals: return same_text(value, wanted, any_case);
    case word: return has_word(value, wanted, any_case);
    case dash: return is_at(0) && (value.size() == wanted.size() || value[wanted.size()] == '-');
    case prefix: return !wanted.empty() && is_at(0);
    case suffix: return !wanted.empty() && is_at(value.size() - wanted.size());
    case substring:
      if (wanted.empty() || !scan::MayContain(wanted).in(value)) return false;
      return (any_case ? find_text(ascii::to_lower(value), ascii::to_lower(wanted))
                       : find_text(value, wanted)) != std::string_view::npos;
  }
  return false;
}

}  // namespace hornbeam::selector
