#include "css/serialize.hpp"

#include <charconv>
#include <iterator>

#include "base/ascii.hpp"
#include "base/utf8.hpp"

namespace hornbeam::css {
namespace {

bool is_control(char c) { return static_cast<unsigned char>(c) < ' ' || c == '\x7F'; }

void escape_as_code_point(std::string& out, char c) {
  if (c == '\0') {
    out += utf8::replacement_character;
    return;
  }
  char digits[2];
  out += '\\';
  out.append(digits, std::to_chars(digits, std::end(digits), static_cast<int>(c), 16).ptr);
  out += ' ';
}

}  // namespace

void serialize_identifier(std::string& out, std::string_view name) {
  for (std::size_t i = 0; i < name.size(); ++i) {
    const char c = name[i];
    const bool leads = i == 0 || (i == 1 && name[0] == '-');
    if (is_control(c) || (leads && ascii::is_digit(c))) {
      escape_as_code_point(out, c);
      continue;
    }
    const bool plain = ascii::is_alphanumeric(c) || c == '_' || (c == '-' && name.size() > 1) ||
                       static_cast<unsigned char>(c) >= 0x80;
    if (!plain) out += '\\';
    out += c;
  }
}

void serialize_string(std::string& out, std::string_view text, char quote) {
  out += quote;
  for (const char c : text) {
    if (is_control(c)) {
      escape_as_code_point(out, c);
      continue;
    }
    if (c == quote || c == '\\' || (c == '/' && out.back() == '<')) out += '\\';
    out += c;
  }
  out += quote;
}

void serialize_number(std::string& out, double number) {
  char digits[32];
  // Adding zero turns a negative zero into a plain one.
  const auto written =
      std::to_chars(digits, std::end(digits), number + 0.0, std::chars_format::general, 6);
  out.append(digits, written.ptr);
}

}  // namespace hornbeam::css
