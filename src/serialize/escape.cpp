#include "hornbeam/escape.hpp"

#include <algorithm>

namespace hornbeam {

void append_json_string(std::string& out, std::string_view utf8) {
  constexpr std::string_view with_short_form = "\"\\\n\r\t";
  constexpr std::string_view hex_digits = "0123456789abcdef";
  out += '"';
  std::size_t written = 0;
  for (std::size_t at = 0; at < utf8.size(); ++at) {
    const auto byte = static_cast<unsigned char>(utf8[at]);
    const bool is_c1 = byte >= 0x80 && byte < 0xA0 && at != 0 && utf8[at - 1] == '\xC2';
    if (byte >= ' ' && byte != '"' && byte != '\\' && byte != 0x7F && !is_c1) continue;
    out += utf8.substr(written, at - written - (is_c1 ? 1 : 0));
    written = at + 1;
    if (const std::size_t found = with_short_form.find(utf8[at]); found != std::string_view::npos) {
      out += {'\\', "\"\\nrt"[found]};
    } else {
      out += {'\\', 'u', '0', '0', hex_digits[byte >> 4], hex_digits[byte & 15]};
    }
  }
  out.append(utf8.substr(written)) += '"';
}

}  // namespace hornbeam
