// XPath's rules for numbers and strings, which need no document.
// https://www.w3.org/TR/1999/REC-xpath-19991116/#corelib
#pragma once

#include <string>
#include <string_view>

namespace hornbeam::xpath {

/// XML's white space, which unlike HTML's lacks the form feed.
constexpr bool is_space(char c) noexcept { return c == ' ' || c == '\n' || c == '\t' || c == '\r'; }

constexpr bool to_boolean(double number) noexcept { return number < 0 || number > 0; }
constexpr std::string_view to_string(bool value) noexcept { return value ? "true" : "false"; }

/// NaN unless `text` is plain decimal digits, perhaps with a minus sign, a point and white space.
double to_number(std::string_view text) noexcept;

/// The fewest digits that tell `number` from all others, with no exponent.
std::string to_string(double number);

/// To the nearest integer, halves upward.
double round_number(double number) noexcept;

/// The code points at the positions from `first` up to but not including `end`, counting from 1.
std::string_view substring(std::string_view text, double first, double end) noexcept;

void normalize_space(std::string_view text, std::string& out);
void translate(std::string_view text, std::string_view from, std::string_view to, std::string& out);

}  // namespace hornbeam::xpath
