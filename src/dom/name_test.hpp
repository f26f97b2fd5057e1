#pragma once

#include <string_view>

#include "base/ascii.hpp"
#include "dom/names.hpp"

namespace hornbeam::dom {

/// An element or attribute name in a query. It matches in any ASCII case, in any document.
struct NameTest {
  std::string_view text;         ///< In lower case.
  Name standard = Name::none;    ///< Its number, if it is a standard name.
  Name mixed_case = Name::none;  ///< The same, or the form that it has in SVG or MathML.

  static NameTest of_lower_case(std::string_view text) noexcept {
    const Name name = find_standard_name(text);
    if (name == Name::none) return {text};
    const Name next{index_of(name) + 1};
    return {text, name, ascii::equals_ignoring_case(standard_name_text(next), text) ? next : name};
  }

  [[nodiscard]] bool matches(Name name, const NameTable& names) const noexcept {
    if (standard != Name::none) return name == standard || name == mixed_case;
    return index_of(name) >= standard_name_count && ascii::equals_ignoring_case(names[name], text);
  }
};

}  // namespace hornbeam::dom
