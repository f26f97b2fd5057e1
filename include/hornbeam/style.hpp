#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hornbeam/css_properties.hpp"
#include "hornbeam/css_values.hpp"
#include "hornbeam/diagnostic.hpp"

namespace hornbeam {

namespace style {
struct Access;
struct SpecifiedValues;
}  // namespace style

/// How CSS text is read.
struct CssOptions {
  /// As in a document without a doctype: `width: 10` means 10px, and `color: ff0000` is a colour.
  bool quirks = false;
  /// Blocks and functions nested deeper than this throw `LimitError`.
  std::size_t max_nesting = 256;
  /// What to call the stylesheet in a `Cascade::explain`, and to resolve its `@import`s against.
  std::string url{};
};

/// One longhand or custom property with its value. A shorthand gives one for each longhand, unless
/// it holds `var()`: then it stays whole, as it cannot be split before the cascade.
struct Declaration {
  std::string name;
  std::string value;
  bool important = false;
  Position position{};  ///< Of the declaration as it was written, which may be a shorthand.

  friend bool operator==(const Declaration&, const Declaration&) = default;
};

/// Values as they were written: `2em` stays `2em`. There is a field for each typed property of
/// css_properties.hpp. It is empty unless the property was given a value of its type, so also for
/// `inherit` and for `var()`, which `keyword` and `get` report.
///
///     Style style = parse_inline_style("margin: 0 2em; display: flex; box-shadow: 0 0 2px red");
///     style.margin_left == Length(2, Unit::em);
///     style.display == Display::flex;
///     style.get("box-shadow") == "0 0 2px red";
///
/// A Style owns all that it refers to, and is cheap to move.
class Style {
 public:
#define HORNBEAM_FIELD(name, Type, ...) std::optional<Type> name{};
  HORNBEAM_TYPED_PROPERTIES(HORNBEAM_FIELD)
#undef HORNBEAM_FIELD

  /// The value of any property as CSS text, or `nullopt` if it was not declared. A shorthand has a
  /// value if it was written and nothing has overridden a part of it. While a shorthand
  /// holds `var()`, its longhands are empty strings.
  [[nodiscard]] std::optional<std::string> get(std::string_view name) const;
  [[nodiscard]] std::optional<std::string> get(Property property) const;

  /// `inherit`, `initial` and the like, if that is the property's value.
  [[nodiscard]] std::optional<WideKeyword> keyword(Property property) const;

  /// The declarations that took effect, in the order they were written.
  [[nodiscard]] std::vector<Declaration> declarations() const;

 private:
  friend struct style::Access;

  std::shared_ptr<const style::SpecifiedValues> values_;
};

/// A declaration list, with its normal and its `!important` values kept apart.
struct Declarations {
  Style normal;
  Style important;
  std::vector<Declaration> list;        ///< Every valid declaration in order, overridden or not.
  std::vector<Diagnostic> diagnostics;  ///< What was skipped.
};

/// Reads declarations as in a `style` attribute. Later ones win, `!important` ones win over the
/// rest, and an invalid one is skipped.
[[nodiscard]] Style parse_inline_style(std::string_view text, const CssOptions& options = {});

[[nodiscard]] Declarations parse_declarations(std::string_view text,
                                              const CssOptions& options = {});

}  // namespace hornbeam
