#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hornbeam::parser {

/// The decoded value of a pseudo-attribute in the data of a processing instruction. A syntax error
/// anywhere voids them all. https://www.w3.org/TR/xml-stylesheet/#pseudo-attributes
std::optional<std::string> find_pseudo_attribute(std::string_view instruction_data,
                                                 std::string_view wanted);

}  // namespace hornbeam::parser
