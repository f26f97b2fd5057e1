#pragma once

#include <span>
#include <string>

#include "css/token_stream.hpp"
#include "css/value_context.hpp"
#include "style/declared.hpp"
#include "style/property_table.hpp"

namespace hornbeam::style {

/// Whether it means the same in `page-break-before` and `break-before`.
inline bool is_page_break_keyword(std::string_view word) noexcept {
  return word == "auto" || word == "avoid" || word == "left" || word == "right";
}

/// Parses all of `tokens` into `parts`, which has an omitted declaration for each longhand.
bool parse_shorthand(const Shorthand& shorthand, css::TokenStream tokens,
                     const css::ValueContext& context, std::span<Declared> parts);

/// Joins the values of the settable longhands; empty if the shorthand cannot express them.
std::string serialize_shorthand(const Shorthand& shorthand, std::span<const std::string> values);

}  // namespace hornbeam::style
