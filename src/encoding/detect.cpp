#include "encoding/detect.hpp"

#include <uchardet.h>

#include <algorithm>
#include <memory>
#include <new>
#include <optional>
#include <string>

#include "base/utf8.hpp"
#include "encoding/labels.hpp"
#include "encoding/latin.hpp"
#include "encoding/validate.hpp"
#include "hornbeam/encoding.hpp"

namespace hornbeam::encoding {
namespace {

/// The runs between tag brackets that hold non-ASCII bytes. uchardet reads a few megabytes a
/// second, and the English of markup and scripts only misleads it.
std::string sample_for_detection(std::string_view bytes) {
  constexpr std::size_t enough = 32 * 1024;
  constexpr std::size_t context = 256;
  std::string sample;
  while (sample.size() < enough) {
    const std::size_t first = plain_ascii_length(bytes);
    if (first == bytes.size()) break;
    const std::size_t start =
        std::max(bytes.find_last_of("<>", first) + 1, first - std::min(first, context));
    // A long run, such as a script, is left where a stretch of it is all ASCII.
    std::size_t end = first + 1;
    for (std::size_t last = first; end < bytes.size() && end - last < context; ++end) {
      if (bytes[end] == '<' || bytes[end] == '>' || end - start >= enough) break;
      if ((bytes[end] & 0x80) != 0) last = end;
    }
    sample.append(bytes.substr(start, end - start)).append(" ");
    bytes.remove_prefix(end);
  }
  return sample;
}

/// uchardet rules out UTF-8 at one stray byte, which would garble all the rest of the page.
bool is_mostly_utf8(std::string_view sample) {
  const std::string repaired = repair_utf8(sample);
  std::size_t good = 0;
  std::size_t bad = 0;
  for (std::string_view rest = repaired; !rest.empty();) {
    const char32_t c = utf8::take(rest);
    if (c >= 0x80) ++(c == utf8::replacement_code_point ? bad : good);
  }
  return good > 4 * bad;
}

std::optional<std::string_view> ask_uchardet(std::string_view sample) {
  const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
  if (uchardet_handle_data(detector.get(), sample.data(), sample.size()) != 0) {
    throw std::bad_alloc();
  }
  uchardet_data_end(detector.get());
  const std::string_view charset = uchardet_get_charset(detector.get());
  if (charset == "UHC") return "EUC-KR";  // iconv's names, which are not labels.
  if (charset == "MAC-CYRILLIC") return "x-mac-cyrillic";
  const auto name = find_encoding(charset);
  if (!name || name == replacement || is_utf16(*name)) return std::nullopt;
  // These bytes are controls in ISO 8859, and quotes and dashes on Windows.
  const auto is_c1 = [](char c) { return (c & 0xE0) == 0x80; };
  if (!name->starts_with("ISO-8859-") || std::ranges::none_of(sample, is_c1)) return name;
  return std::nullopt;
}

}  // namespace

std::string_view detect(std::string_view bytes) {
  const std::string sample = sample_for_detection(bytes);
  if (is_mostly_utf8(sample)) return utf_8;
  const std::optional<std::string_view> favourite = ask_uchardet(sample);
  const LatinGuess latin = guess_latin_encoding(sample, favourite.value_or(""));
  return latin.is_plausible ? latin.name : favourite.value_or(latin.name);
}

}  // namespace hornbeam::encoding
