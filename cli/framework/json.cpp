#include "framework/json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace hornbeam::cli {

void append_json_string(std::string& out, std::string_view utf8) {
  const auto needs_escape = [](char c) {
    return static_cast<unsigned char>(c) < ' ' || c == '"' || c == '\\';
  };
  constexpr std::string_view with_short_form = "\"\\\n\r\t";
  out += '"';
  while (true) {
    const std::string_view plain(utf8.begin(), std::ranges::find_if(utf8, needs_escape));
    out += plain;
    if (plain.size() == utf8.size()) break;
    const char c = utf8[plain.size()];
    if (const std::size_t found = with_short_form.find(c); found != std::string_view::npos) {
      out += {'\\', "\"\\nrt"[found]};
    } else {
      out += fmt::format("\\u{:04x}", int{c});
    }
    utf8.remove_prefix(plain.size() + 1);
  }
  out += '"';
}

void append_json_number(std::string& out, double number) {
  out += std::isfinite(number) ? fmt::to_string(number) : "null";
}

}  // namespace hornbeam::cli
