#include "extract/unicode.hpp"

#include <unicode/bytestream.h>
#include <unicode/casemap.h>
#include <unicode/uchar.h>

#include "base/ascii.hpp"
#include "hornbeam/error.hpp"

namespace hornbeam::extract::unicode {
namespace {

using CaseMapping = void(const char* locale, std::uint32_t options, icu::StringPiece text,
                         icu::ByteSink& out, icu::Edits* edits, UErrorCode& status);

std::string map_case(std::string_view text, CaseMapping* mapping) {
  std::string result;
  icu::StringByteSink sink(&result);
  UErrorCode status = U_ZERO_ERROR;
  // ICU counts in 31 bits, and a character's case can take three times its bytes.
  if (text.size() > INT32_MAX / 3) throw LimitError("a text is too long for text-transform");
  mapping("", 0, {text.data(), static_cast<std::int32_t>(text.size())}, sink, nullptr, status);
  if (U_FAILURE(status) != 0)
    throw Error(std::string("ICU cannot change case: ") + u_errorName(status));
  return result;
}

bool continues_word(char32_t c) {
  return u_hasBinaryProperty(static_cast<UChar32>(c), UCHAR_XID_CONTINUE) != 0;
}

}  // namespace

Category category_of(char32_t c) noexcept {
  if (c < 0x80) {
    const auto byte = static_cast<char>(c);
    if (ascii::is_whitespace(byte)) return Category::space;
    return c < ' ' || c == 0x7F || ascii::is_alphanumeric(byte) ? Category::other
                                                                : Category::punctuation;
  }
  const auto mask = U_GET_GC_MASK(static_cast<UChar32>(c));
  if ((mask & U_GC_ZS_MASK) != 0) return Category::space;
  if ((mask & U_GC_P_MASK) != 0) return Category::punctuation;
  return (mask & U_GC_S_MASK) != 0 ? Category::symbol : Category::other;
}

std::string to_upper(std::string_view text) { return map_case(text, icu::CaseMap::utf8ToUpper); }

std::string to_lower(std::string_view text) { return map_case(text, icu::CaseMap::utf8ToLower); }

std::string capitalize(std::string_view text, char32_t previous) {
  std::string result;
  bool is_in_word = continues_word(previous);
  while (!text.empty()) {
    const char32_t c = utf8::take(text);
    utf8::append(result,
                 is_in_word ? c : static_cast<char32_t>(u_totitle(static_cast<UChar32>(c))));
    is_in_word = continues_word(c) || (is_in_word && (c == U'\'' || c == U'’'));
  }
  return result;
}

}  // namespace hornbeam::extract::unicode
