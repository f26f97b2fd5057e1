// Parsing colours. https://drafts.csswg.org/css-color-4/#color-syntax
#pragma once

#include <optional>
#include <string_view>

#include "css/color_space.hpp"
#include "css/token_stream.hpp"
#include "css/value_context.hpp"
#include "hornbeam/css_color.hpp"

namespace hornbeam::css {

/// Consumes a `<color>` if there is one. Without an element in `context`, a colour that depends on
/// one keeps its text, to be parsed again in the cascade.
std::optional<Color> consume_color(TokenStream& tokens, const ValueContext& context);

/// The coordinates as they were written, before rounding and clamping.
std::optional<AbsoluteColor> parse_absolute_color(const Token& token, const ValueContext& context);

/// Three, four, six or eight hexadecimal digits.
std::optional<Rgba> parse_hex_color(std::string_view digits) noexcept;

/// One of the named colours, `transparent` apart.
std::optional<Rgba> find_named_color(std::string_view name);
std::optional<Rgba> find_system_color(std::string_view name, bool dark);

}  // namespace hornbeam::css
