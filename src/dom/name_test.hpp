#pragma once

#include <optional>
#include <string_view>

#include "base/ascii.hpp"
#include "dom/names.hpp"

namespace hornbeam::dom {

/// An element or attribute name in a selector, for any document. Whatever the parser can make of
/// the name, it matches in any ASCII case.
struct NameTest {
  std::string_view text;         ///< In lower case.
  Name standard = Name::none;    ///< Its number, if it is a standard name.
  Name mixed_case = Name::none;  ///< The same, or the form that it has in SVG or MathML.
  bool had_capitals = false;     ///< Then it also matches what only an edit can make: SVG's `Foo`.

  static NameTest of(std::string_view lower_case, bool had_capitals) noexcept {
    const Name name = find_standard_name(lower_case);
    const Name next{index_of(name) + 1};
    const bool is_mixed =
        name != Name::none && ascii::equals_ignoring_case(standard_name_text(next), lower_case);
    return {lower_case, name, is_mixed ? next : name, had_capitals};
  }

  [[nodiscard]] bool matches(Name name, const NameTable& names) const noexcept {
    if (standard != Name::none) return name == standard || name == mixed_case;
    return index_of(name) >= standard_name_count && is_spelled(names[name]);
  }
  [[nodiscard, gnu::noinline]] bool is_spelled(std::string_view name) const noexcept {
    return had_capitals ? ascii::equals_ignoring_case(name, text) : name == text;
  }

  /// The one name that matches, which may be `Name::none`; or `nullopt` if several can.
  [[nodiscard]] std::optional<Name> only_name(const NameTable& names) const noexcept {
    if (standard == Name::none)
      return had_capitals ? std::nullopt : std::optional(names.find(text));
    return standard == mixed_case ? std::optional(standard) : std::nullopt;
  }
};

}  // namespace hornbeam::dom
