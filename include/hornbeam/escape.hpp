// Writing a document's text where it must stay text.
#pragma once

#include <string>
#include <string_view>

namespace hornbeam {

/// Appends `utf8` as a JSON string, quotes included. Every control character is escaped, DEL and
/// the C1 range too, so the result is also safe to print on a terminal.
void append_json_string(std::string& out, std::string_view utf8);

}  // namespace hornbeam
