// The computed values that depend on other properties, or on what the element is.
#pragma once

#include <cstdint>

#include "css/numeric.hpp"
#include "dom/storage.hpp"
#include "hornbeam/computed_style.hpp"

namespace hornbeam::style {

/// All that a style can depend on in an element, beside the declarations that match it.
struct ElementTraits {
  enum class Kind : std::uint8_t { ordinary, replaced, control, table, math, text };

  Kind kind = Kind::ordinary;
  bool is_root = false;

  static ElementTraits of(const dom::Storage& storage, dom::NodeId element) noexcept;
};

/// Sets the font size, given its specified value and the parent's unit sizes.
void set_font_size(ComputedStyle& style, Length specified, const ComputedStyle& parent,
                   const css::UnitSizes& sizes, bool quirks);

/// Text in the `monospace` family starts from a smaller size than other text.
void adjust_size_to_family(ComputedStyle& style, const ComputedStyle& parent, bool quirks);

FontWeight compute_font_weight(FontWeight specified, FontWeight inherited) noexcept;

/// `text-wrap` sets the half of `white-space` that says whether lines wrap.
void follow_text_wrap(ComputedStyle& style);

/// The last step, once every declaration is applied.
void adjust_style(ComputedStyle& style, const ComputedStyle& parent, ElementTraits traits);

}  // namespace hornbeam::style
