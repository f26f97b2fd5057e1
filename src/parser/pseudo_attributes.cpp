#include "parser/pseudo_attributes.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <set>

#include "base/ascii.hpp"
#include "base/utf8.hpp"

namespace hornbeam::parser {
namespace {

bool is_xml_name(std::string_view word) {
  const auto can_start = [](char c) {
    return ascii::is_alpha(c) || c == '_' || c == ':' || static_cast<unsigned char>(c) >= 0x80;
  };
  return !word.empty() && can_start(word[0]) && std::ranges::all_of(word, [&](char c) {
    return can_start(c) || ascii::is_digit(c) || c == '-' || c == '.';
  });
}

// What stands between `&` and `;`. Gives 0 if XML has no such character.
char32_t decode_xml_reference(std::string_view reference) {
  if (reference == "amp") return '&';
  if (reference == "lt") return '<';
  if (reference == "gt") return '>';
  if (reference == "quot") return '"';
  if (reference == "apos") return '\'';
  if (!reference.starts_with('#')) return 0;
  const bool is_hex = reference.starts_with("#x");
  const char* const end = reference.data() + reference.size();
  std::uint32_t number = 0;
  const auto read =
      std::from_chars(reference.data() + (is_hex ? 2 : 1), end, number, is_hex ? 16 : 10);
  return read.ptr == end && number <= 0x10FFFF && !utf8::is_surrogate(number) ? number : 0;
}

std::optional<std::string> decode_xml_value(std::string_view raw) {
  std::string decoded;
  for (std::size_t at = 0; at < raw.size(); ++at) {
    if (raw[at] == '<') return std::nullopt;
    if (raw[at] != '&') {
      decoded += raw[at];
      continue;
    }
    const std::size_t semicolon = raw.find(';', at);
    if (semicolon == std::string_view::npos) return std::nullopt;
    const char32_t character = decode_xml_reference(raw.substr(at + 1, semicolon - at - 1));
    if (character == 0) return std::nullopt;
    utf8::append(decoded, character);
    at = semicolon;
  }
  return decoded;
}

}  // namespace

std::optional<std::string> find_pseudo_attribute(std::string_view instruction_data,
                                                 std::string_view wanted) {
  std::optional<std::string> found;
  std::set<std::string_view> keys;
  for (std::string_view rest = ascii::trim(instruction_data); !rest.empty();) {
    const std::size_t equals = rest.find('=');
    const std::string_view key = ascii::trim(rest.substr(0, equals));
    if (equals == std::string_view::npos || !is_xml_name(key) || !keys.insert(key).second) {
      return std::nullopt;
    }
    rest = ascii::trim_start(rest.substr(equals + 1));
    if (!rest.starts_with('"') && !rest.starts_with('\'')) return std::nullopt;
    const std::size_t closing = rest.find(rest[0], 1);
    if (closing == std::string_view::npos) return std::nullopt;
    auto decoded = decode_xml_value(rest.substr(1, closing - 1));
    rest.remove_prefix(closing + 1);
    if (!decoded || (!rest.empty() && !ascii::is_whitespace(rest[0]))) return std::nullopt;
    if (key == wanted) found = std::move(decoded);
  }
  return found;
}

}  // namespace hornbeam::parser
