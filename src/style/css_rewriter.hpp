// Changes to CSS text that leave the rest of it as it was written.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "css/token_stream.hpp"

namespace hornbeam::style {

struct TextEdit {
  std::uint32_t begin;
  std::uint32_t end;
  std::string replacement;
};

/// `edits` do not overlap.
std::string apply_edits(std::string_view text, std::vector<TextEdit> edits);

/// Appends a value for a `style` attribute: on one line, with nothing left open, and in single
/// quotes, as mail programs mishandle `&quot;`.
void write_attribute_value(std::string& out, css::TokenStream tokens, std::string_view source);

/// The text of the sheet at `url`, made fit for a `style` element of the document that links to it.
std::string embeddable_text(std::string_view css, std::string_view url);

}  // namespace hornbeam::style
