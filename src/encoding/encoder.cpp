#include "encoding/encoder.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "base/utf8.hpp"
#include "encoding/index.hpp"
#include "encoding/labels.hpp"
#include "encoding/validate.hpp"
#include "hornbeam/error.hpp"

namespace hornbeam::encoding {
namespace {

std::string encode_utf16(std::string_view text, bool big_endian) {
  std::string bytes;
  bytes.reserve(2 * text.size());
  const auto append_unit = [&](char32_t unit) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  };
  while (!text.empty()) {
    const char32_t c = utf8::take(text);
    if (c >= 0x10000) append_unit(0xD800 + ((c - 0x10000) >> 10));
    append_unit(c >= 0x10000 ? 0xDC00 + (c & 0x3FF) : c);
  }
  return bytes;
}

/// Writes one legacy encoding. Unlike the standard's encoders it never writes a look-alike, such
/// as `\` for a yen sign, because that would not read back.
class LegacyEncoder {
 public:
  LegacyEncoder(std::string_view name, Unmappable unmappable)
      : name_(name), unmappable_(unmappable), index_(Index::of(name)) {}

  std::string encode(std::string_view text) && {
    bytes_.reserve(text.size());
    while (!text.empty()) {
      if (const std::string_view run = text.substr(0, ascii_length(text)); !run.empty()) {
        append_ascii(run);
        text.remove_prefix(run.size());
        continue;
      }
      const std::string_view before = text;
      const char32_t c = utf8::take(text);
      const std::string_view character = before.substr(0, before.size() - text.size());
      const bool mapped = name_ == iso_2022_jp ? append_iso_2022_jp(character) : append(character);
      if (!mapped) append_unmappable(character, c);
    }
    shift_to(ascii_escape);
    return std::move(bytes_);
  }

 private:
  static constexpr std::string_view ascii_escape = "\x1B(B";

  [[nodiscard]] std::size_t ascii_length(std::string_view text) const {
    if (name_ != iso_2022_jp) return text.front() == '\x1B' ? 1 : plain_ascii_length(text);
    const auto stops = [](char c) {
      return (c & 0x80) != 0 || c == 0x1B || c == 0x0E || c == 0x0F;
    };
    return static_cast<std::size_t>(std::ranges::find_if(text, stops) - text.begin());
  }

  void append_ascii(std::string_view text) {
    shift_to(ascii_escape);
    bytes_ += text;
  }

  bool append(std::string_view character) {
    const std::optional<Index::Key> key = index_.find(character);
    if (!key) {
      // Browsers read GBK as gb18030, but other programs do not.
      const std::string range = name_ == gb18030 ? encode_gb18030_range(character) : "";
      bytes_ += range;
      return !range.empty();
    }
    if (const unsigned lead = *key >> 8; lead != 0) {
      if (lead < 0x80) bytes_ += static_cast<char>(Index::jis0212_prefix);
      bytes_ += static_cast<char>(lead | 0x80);
    }
    bytes_ += static_cast<char>(*key);
    return true;
  }

  bool append_iso_2022_jp(std::string_view character) {
    if (character == "\u00A5" || character == "\u203E") {
      shift_to("\x1B(J");
      bytes_ += character == "\u00A5" ? '\\' : '~';
      return true;
    }
    const Index::Key key = index_.find(character).value_or(0);
    const unsigned lead = key >> 8;
    if (lead < 0x80) return false;
    const bool is_katakana = lead == 0x8E;
    shift_to(is_katakana ? "\x1B(I" : "\x1B$B");
    if (!is_katakana) bytes_ += static_cast<char>(lead & 0x7F);
    bytes_ += static_cast<char>(key & 0x7F);
    return true;
  }

  void append_unmappable(std::string_view character, char32_t c) {
    if (unmappable_ == Unmappable::error) {
      throw EncodingError(std::string(name_) + " cannot hold \"" + std::string(character) + '"');
    }
    append_ascii("&#" + std::to_string(c) + ';');
  }

  void shift_to(std::string_view escape) {
    if (std::exchange(escape_, escape) != escape) bytes_ += escape;
  }

  std::string_view name_;
  Unmappable unmappable_;
  const Index& index_;
  std::string_view escape_ = ascii_escape;  ///< The state of ISO-2022-JP.
  std::string bytes_;
};

}  // namespace

std::string encode(std::string_view text, std::string_view name, Unmappable unmappable) {
  if (name == utf_8) return std::string(text);
  if (is_utf16(name)) return encode_utf16(text, name == utf_16be);
  if (name == replacement) throw EncodingError("the replacement encoding cannot be written");
  return LegacyEncoder(name, unmappable).encode(text);
}

}  // namespace hornbeam::encoding
