#include "encoding/sniff.hpp"

#include <algorithm>
#include <array>

#include "encoding/decoder.hpp"
#include "encoding/detect.hpp"
#include "encoding/labels.hpp"
#include "encoding/prescan.hpp"
#include "encoding/validate.hpp"

namespace hornbeam::encoding {
namespace {

using namespace std::string_view_literals;

constexpr bool is_non_ascii(char c) noexcept { return (c & 0x80) != 0; }

/// The standard looks for `<?x` in UTF-16. Any other tag is as sure a sign.
std::optional<Encoding> sniff_utf16_without_mark(std::string_view bytes) noexcept {
  if (bytes.size() < 6) return std::nullopt;
  for (const std::size_t low : {0, 1}) {
    const auto is_ascii_unit = [&](std::size_t at) {
      return bytes[at + low] != 0 && bytes[at + 1 - low] == 0;
    };
    if (bytes[low] != '<' || !is_ascii_unit(0) || !is_ascii_unit(2) || !is_ascii_unit(4)) continue;
    const bool is_xml = bytes[2 + low] == '?' && bytes[4 + low] == 'x';
    return Encoding{low == 0 ? utf_16le : utf_16be,
                    is_xml ? EncodingSource::xml_declaration : EncodingSource::detected};
  }
  return std::nullopt;
}

bool has_iso_2022_jp_escape(std::string_view bytes) noexcept {
  return std::ranges::any_of(std::array{"\x1B$B"sv, "\x1B$@"sv, "\x1B(I"sv},
                             [&](auto escape) { return bytes.find(escape) != bytes.npos; });
}

/// Whether `bytes`, read in the encoding `name`, are their own UTF-8.
bool needs_no_decoding(std::string_view bytes, std::string_view name) noexcept {
  if (name == utf_8) return is_valid_utf8(bytes);
  if (is_utf16(name) || name == replacement || name == iso_2022_jp) return false;
  return plain_ascii_length(bytes) == bytes.size();
}

}  // namespace

// https://html.spec.whatwg.org/multipage/parsing.html#encoding-sniffing-algorithm
std::optional<Encoding> sniff_declared(std::string_view bytes, std::string_view label) {
  const std::string_view given = label.empty() ? "" : get_encoding(label);
  for (const std::string_view name : {utf_8, utf_16be, utf_16le}) {
    if (bytes.starts_with(byte_order_mark(name))) {
      return Encoding{name, EncodingSource::byte_order_mark};
    }
  }
  if (!given.empty()) return Encoding{given, EncodingSource::caller};
  bytes = bytes.substr(0, prescan_length);
  if (const auto utf16 = sniff_utf16_without_mark(bytes)) return utf16;
  if (const auto name = prescan_for_meta(bytes)) return Encoding{*name, EncodingSource::meta};
  if (const auto name = encoding_of_xml_declaration(bytes)) {
    return Encoding{*name, EncodingSource::xml_declaration};
  }
  return std::nullopt;
}

Encoding guess(std::string_view bytes) {
  const std::string_view rest = bytes.substr(plain_ascii_length(bytes));
  const auto* const first_non_ascii = std::ranges::find_if(rest, is_non_ascii);
  if (first_non_ascii == rest.end()) {
    return has_iso_2022_jp_escape(rest) ? Encoding{iso_2022_jp, EncodingSource::detected}
                                        : Encoding{windows_1252, EncodingSource::fallback};
  }
  // One last byte, as in "caf\xE9", is no evidence of UTF-8 that was cut short.
  const std::size_t cut = first_non_ascii + 1 == rest.end() ? 0 : unfinished_utf8_length(rest);
  if (is_valid_utf8(rest.substr(0, rest.size() - cut))) {
    return {utf_8, EncodingSource::valid_utf8, cut != 0};
  }
  return {detect(bytes), EncodingSource::detected};
}

std::size_t byte_order_mark_length(const Encoding& encoding) noexcept {
  if (encoding.source != EncodingSource::byte_order_mark) return 0;
  return byte_order_mark(encoding.name).size();
}

// https://html.spec.whatwg.org/multipage/parsing.html#change-the-encoding
bool is_tentative(const Encoding& encoding) noexcept {
  using enum EncodingSource;
  return encoding.source != given_as_text && encoding.source != EncodingSource::byte_order_mark &&
         encoding.source != caller && !is_utf16(encoding.name);
}

Decoded decode(std::string_view bytes, Encoding encoding) {
  bytes.remove_prefix(byte_order_mark_length(encoding));
  encoding.malformed = false;
  if (needs_no_decoding(bytes, encoding.name)) return {encoding, bytes, std::nullopt};
  std::string text;
  text.reserve(bytes.size() + bytes.size() / 4);
  Decoder decoder(encoding.name);
  decoder.decode(bytes, text);
  decoder.finish(text);
  encoding.malformed = decoder.malformed();
  return {encoding, bytes, std::move(text)};
}

Decoded decode_undeclared(std::string_view bytes) {
  const std::size_t ascii_length = plain_ascii_length(bytes);
  if (ascii_length == bytes.size()) return {guess(""), bytes, std::nullopt};
  // `guess` needs only a little of the ASCII that was just passed over.
  const Encoding guessed =
      guess(bytes.substr(ascii_length - std::min(ascii_length, prescan_length)));
  if (guessed.source == EncodingSource::valid_utf8 && !guessed.malformed) {
    return {guessed, bytes, std::nullopt};
  }
  return decode(bytes, guessed);
}

Decoded sniff_and_decode(std::string_view bytes, std::string_view label) {
  const std::optional<Encoding> declared = sniff_declared(bytes, label);
  return declared ? decode(bytes, *declared) : decode_undeclared(bytes);
}

}  // namespace hornbeam::encoding
