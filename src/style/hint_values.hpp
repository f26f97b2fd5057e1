// The values of presentational attributes, which have rules of their own.
#pragma once

#include <optional>
#include <string_view>

#include "hornbeam/css_color.hpp"

namespace hornbeam::style {

std::optional<Rgba> parse_legacy_color(std::string_view text);

/// A keyword of `font-size`; empty if `text` is invalid.
std::string_view parse_legacy_font_size(std::string_view text);

/// Whether an SVG attribute of this name sets the property of that name.
bool is_presentation_attribute(std::string_view name);

/// Whether `value` stays within one declaration: it ends none, and leaves nothing open.
bool is_self_contained(std::string_view value);

}  // namespace hornbeam::style
