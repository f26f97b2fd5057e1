#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "hornbeam/css_properties.hpp"
#include "hornbeam/css_values.hpp"

namespace hornbeam {

namespace style {
struct Access;
struct Interned;
struct ValueStore;
}  // namespace style

/// A node's values after the cascade and inheritance, with a field for each typed property of
/// css_properties.hpp. Lengths are in pixels, but for the percentages and keywords that only layout
/// can settle.
///
///     const ComputedStyle& style = styles[node];
///     if (style.display == Display::none) return;
///     draw_text(style.font_size.value(), style.color.rgba());
///
/// Nodes with equal styles share one object, so its address can key a renderer's own caches. It
/// lasts, and so do copies of it, as long as the `Styles` that it came from.
class ComputedStyle {
 public:
#define HORNBEAM_FIELD(name, Type, ...) Type name{};
  HORNBEAM_TYPED_PROPERTIES(HORNBEAM_FIELD)
#undef HORNBEAM_FIELD

  /// The value of any longhand, shorthand or custom property, as `getComputedStyle` writes it for
  /// an element without layout. Gives `nullopt` for an unknown name or an unset custom property.
  [[nodiscard]] std::optional<std::string> get(std::string_view name) const;
  [[nodiscard]] std::string get(Property property) const;

  /// The names and values of the custom properties, inherited ones too, sorted by name.
  [[nodiscard]] std::vector<std::pair<std::string_view, std::string_view>> custom_properties()
      const;

  /// Whether `color-scheme` and the user's preference give this node the dark scheme.
  [[nodiscard]] bool uses_dark_scheme() const noexcept { return state_.dark; }

 private:
  friend struct style::Access;

  /// What children need to know beyond the values of properties.
  struct State {
    bool dark = false;
    bool blockifies_children = false;
    bool is_flex_or_grid_item = false;
    bool font_size_is_absolute = false;  // Else it derives from the default size of its family.
    LengthKeyword font_size_keyword = LengthKeyword::medium;  // Or `none`.
  };

  State state_;
  const style::Interned* inherited_text_ = nullptr;
  const style::Interned* own_text_ = nullptr;
  const style::ValueStore* store_ = nullptr;
};

}  // namespace hornbeam
