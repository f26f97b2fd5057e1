#include "hornbeam/escape.hpp"

#include <cstdint>

#include "base/words.hpp"

namespace hornbeam {

namespace {

/// Whether any of eight bytes is a control, a quote or a backslash, or may start a C1 control.
constexpr bool may_need_escape(std::uint64_t word) noexcept {
  constexpr std::uint64_t ones = 0x0101010101010101;
  const auto any_below = [](std::uint64_t bytes, unsigned limit) {
    return (bytes - ones * limit) & ~bytes;
  };
  const auto any_is = [&](unsigned byte) { return any_below(word ^ ones * byte, 1); };
  return ((any_below(word, ' ') | any_is('"') | any_is('\\') | any_is(0x7F) | any_is(0xC2)) &
          ones * 0x80) != 0;
}

}  // namespace

void append_json_string(std::string& out, std::string_view utf8) {
  constexpr std::string_view with_short_form = "\"\\\n\r\t";
  constexpr std::string_view hex_digits = "0123456789abcdef";
  constexpr std::size_t word = sizeof(std::uint64_t);
  out += '"';
  std::size_t written = 0;
  for (std::size_t at = 0; at < utf8.size(); ++at) {
    while (at + word < utf8.size() && !may_need_escape(load_word<std::uint64_t>(&utf8[at])))
      at += word;
    auto byte = static_cast<unsigned char>(utf8[at]);
    const bool is_c1 = byte == 0xC2 && at + 1 < utf8.size() && (utf8[at + 1] & 0xE0) == 0x80;
    if (byte >= ' ' && byte != '"' && byte != '\\' && byte != 0x7F && !is_c1) continue;
    out += utf8.substr(written, at - written);
    if (is_c1) byte = utf8[++at];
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
