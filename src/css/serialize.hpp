// Writing CSS text that reads back as what was meant.
// https://drafts.csswg.org/cssom/#common-serializing-idioms
#pragma once

#include <string>
#include <string_view>

namespace hornbeam::css {

/// Appends `name`, escaped so that it is one identifier.
void serialize_identifier(std::string& out, std::string_view name);

/// Appends `text` between quotes. `</` is escaped too, so the string cannot end a `style` element.
void serialize_string(std::string& out, std::string_view text, char quote = '"');

/// Appends a number with at most six significant digits, as browsers do.
void serialize_number(std::string& out, double number);

}  // namespace hornbeam::css
