#include "tokenizer/character_references.hpp"

#include <algorithm>
#include <cstring>

#include "base/utf8.hpp"
#include "tokenizer/entities.hpp"
#include "tokenizer/tokenizer.hpp"

namespace hornbeam::tokenizer {
namespace {

constexpr char32_t max_code_point = 0x10FFFF;

// What references to 0x80 through 0x9F stand for: those bytes in windows-1252.
constexpr char16_t c1_replacements[] = {
    0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
    0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178};

// Eight bytes at a time, as the length of a name is hard to predict.
const char* skip_alphanumerics(const char* at) noexcept {
  constexpr std::uint64_t each = 0x0101010101010101;
  // Adding sets a byte's top bit from `first` on, and does not yet up to `last`.
  const auto in_range = [](std::uint64_t seven_bits, int first, int last) {
    return (seven_bits + each * (0x80 - first)) & ~(seven_bits + each * (0x7F - last));
  };
  for (;; at += sizeof(std::uint64_t)) {
    const std::uint64_t bytes = dom::load_name_word(at, sizeof bytes);
    const std::uint64_t low = bytes & each * 0x7F;
    const std::uint64_t members = in_range(low, '0', '9') | in_range(low | each * 0x20, 'a', 'z');
    const std::uint64_t others = (~members | bytes) & each * 0x80;
    if (others != 0) return at + std::countr_zero(others) / 8;
  }
}

// The longest start of `name` that is an entity even without a semicolon, cutting `name` to it.
[[gnu::noinline]] const Entity* find_entity_without_semicolon(std::string_view& name) noexcept {
  for (name = name.substr(0, Entity::max_size_without_semicolon); !name.empty();
       name.remove_suffix(1)) {
    const Entity* entity = find_entity(name);
    if (entity != nullptr && entity->semicolon_is_optional) return entity;
  }
  return nullptr;
}

// https://html.spec.whatwg.org/multipage/parsing.html#numeric-character-reference-end-state
template <class Report>
char32_t check_numeric_reference(char32_t code, const char* at, Report report) {
  if (code == 0 || code > max_code_point || utf8::is_surrogate(code)) {
    report(code == 0               ? error::null_character_reference
           : code > max_code_point ? error::character_reference_outside_unicode_range
                                   : error::surrogate_character_reference,
           at);
    return utf8::replacement_code_point;
  }
  if (is_noncharacter(code)) report(error::noncharacter_character_reference, at);
  if (is_stray_control(code) || code == '\r') report(error::control_character_reference, at);
  return code >= 0x80 && code <= 0x9F ? c1_replacements[code - 0x80] : code;
}

// https://html.spec.whatwg.org/multipage/parsing.html#numeric-character-reference-state
template <class Report>
const char* consume_numeric_reference(const char* at, char*& out, Report report) {
  const bool is_hex = ascii::to_lower(*at) == 'x';
  if (is_hex) ++at;
  const char* const digits = at;
  char32_t code = 0;
  for (; is_hex ? ascii::is_hex_digit(*at) : ascii::is_digit(*at); ++at) {
    code =
        std::min<char32_t>(code * (is_hex ? 16 : 10) + ascii::digit_value(*at), max_code_point + 1);
  }
  if (at == digits) {
    report(error::absence_of_digits_in_numeric_character_reference, at);
    return nullptr;
  }
  if (*at == ';') {
    ++at;
  } else {
    report(error::missing_semicolon_after_character_reference, at);
  }
  out = utf8::write(out, check_numeric_reference(code, at, report));
  return at;
}

// https://html.spec.whatwg.org/multipage/parsing.html#named-character-reference-state
template <class Report>
const char* consume_named_reference(const char* at, bool in_attribute, char*& out, Report report) {
  const char* const word_end = skip_alphanumerics(at);
  std::string_view name(at, word_end);
  const Entity* entity = *word_end == ';' ? find_entity(name) : nullptr;
  const char* end = word_end + 1;
  if (entity == nullptr) [[unlikely]] {
    // So that `?a=1&copy=2` stays a URL.
    if (in_attribute && *word_end == '=') return nullptr;
    entity = find_entity_without_semicolon(name);
    end = at + name.size();
    if (entity == nullptr) {
      if (*word_end == ';' && word_end != at) {
        report(error::unknown_named_character_reference, word_end);
      }
      return nullptr;
    }
    if (in_attribute && end != word_end) return nullptr;
    report(error::missing_semicolon_after_character_reference, end);
  }
  std::memcpy(out, entity->utf8, sizeof entity->utf8);
  out += entity->utf8_size;
  return end;
}

// https://html.spec.whatwg.org/multipage/parsing.html#character-reference-state
// What is no reference leaves its ampersand, and the bytes after it are read as plain text.
template <class Report>
const char* consume_reference(const char* at, bool in_attribute, char*& out, Report report) {
  const char* const end = at[1] == '#' ? consume_numeric_reference(at + 2, out, report)
                                       : consume_named_reference(at + 1, in_attribute, out, report);
  if (end != nullptr) return end;
  *out++ = '&';
  return at + 1;
}

}  // namespace

const char* Tokenizer::consume_character_reference(const char* at, References references,
                                                   char*& out) {
  return consume_reference(
      at, references == References::in_attribute, out,
      [this](const ParseError& found, const char* where) { report(found, where); });
}

const char* decode_character_reference(const char* at, bool in_attribute, char*& out) {
  return consume_reference(at, in_attribute, out, [](const ParseError&, const char*) {});
}

}  // namespace hornbeam::tokenizer
