#include "encoding/decoder.hpp"

#include <algorithm>
#include <utility>

#include "base/ascii.hpp"
#include "base/utf8.hpp"
#include "encoding/index.hpp"
#include "encoding/labels.hpp"
#include "encoding/validate.hpp"

namespace hornbeam::encoding {
namespace {

constexpr std::uint8_t byte_at(std::string_view bytes, std::size_t at) noexcept {
  return static_cast<std::uint8_t>(bytes[at]);
}

constexpr bool is_in(unsigned value, unsigned first, unsigned last) noexcept {
  return value >= first && value <= last;
}

}  // namespace

Decoder::Decoder(std::string_view name) : name_(name) {
  if (name == utf_8) {
    step_ = &Decoder::decode_utf8;
  } else if (is_utf16(name)) {
    step_ = &Decoder::decode_utf16;
  } else if (name == replacement) {
    step_ = &Decoder::decode_replacement;
  } else {
    index_ = &Index::of(name);
    if (name == euc_jp) step_ = &Decoder::decode_euc_jp;
    if (name == gbk || name == gb18030) step_ = &Decoder::decode_gb18030;
    if (name == iso_2022_jp) step_ = &Decoder::decode_iso_2022_jp;
  }
}

void Decoder::decode(std::string_view bytes, std::string& out) {
  for (; !unfinished_.empty() && !bytes.empty(); bytes.remove_prefix(1)) {
    unfinished_ += bytes.front();
    unfinished_.erase(0, unfinished_.size() - run(unfinished_, out).size());
  }
  unfinished_ += run(bytes, out);
}

void Decoder::finish(std::string& out) {
  if (unfinished_.empty()) return;
  const std::string rest = std::exchange(unfinished_, "").substr(1);
  error(1, out);
  if (name_ != iso_2022_jp) return;
  decode(rest, out);  // What follows the ESC of half an escape sequence is read again.
  if (!std::exchange(unfinished_, "").empty()) error(1, out);
}

std::string_view Decoder::run(std::string_view bytes, std::string& out) {
  while (!bytes.empty()) {
    const std::size_t length = (this->*step_)(bytes, out);
    if (length == 0) break;
    bytes.remove_prefix(length);
  }
  return bytes;
}

std::size_t Decoder::emit(std::string_view text, std::size_t length, std::string& out) {
  malformed_ |= text.empty();
  out += text.empty() ? utf8::replacement_character : text;
  return length;
}

std::size_t Decoder::decode_utf8(std::string_view bytes, std::string& out) {
  bytes.remove_suffix(unfinished_utf8_length(bytes));
  malformed_ |= !append_repaired_utf8(out, bytes);
  return bytes.size();
}

// https://encoding.spec.whatwg.org/#shared-utf-16-decoder
std::size_t Decoder::decode_utf16(std::string_view bytes, std::string& out) {
  const std::size_t high = name_ == utf_16le ? 1 : 0;
  const auto unit_at = [&](std::size_t at) -> char32_t {
    return byte_at(bytes, at + high) << 8 | byte_at(bytes, at + 1 - high);
  };
  std::size_t at = 0;
  for (; at + 2 <= bytes.size(); at += 2) {
    const char32_t unit = unit_at(at);
    const bool is_leading = is_in(unit, 0xD800, 0xDBFF);
    if (is_leading && at + 4 > bytes.size()) break;
    if (unit < 0x80) {
      out += static_cast<char>(unit);
    } else if (!utf8::is_surrogate(unit)) {
      utf8::append(out, unit);
    } else if (is_leading && is_in(unit_at(at + 2), 0xDC00, 0xDFFF)) {
      at += 2;
      utf8::append(out, 0x10000 + ((unit - 0xD800) << 10) + (unit_at(at) - 0xDC00));
    } else {
      error(2, out);
    }
  }
  return at;
}

// https://encoding.spec.whatwg.org/#replacement-decoder
std::size_t Decoder::decode_replacement(std::string_view bytes, std::string& out) {
  return malformed_ ? bytes.size() : error(bytes.size(), out);
}

// The single-byte, Big5, Shift_JIS and EUC-KR decoders, which differ only in their index.
std::size_t Decoder::decode_indexed(std::string_view bytes, std::string& out) {
  const std::uint8_t lead = byte_at(bytes, 0);
  if (lead < 0x80) {
    const std::size_t length = std::max<std::size_t>(plain_ascii_length(bytes), 1);
    return emit(bytes.substr(0, length), length, out);
  }
  if (!index_->is_lead(lead)) return emit(index_->text(lead), 1, out);
  if (bytes.size() < 2) return 0;
  const std::uint8_t trail = byte_at(bytes, 1);
  const std::string_view text = index_->text(Index::key(lead, trail));
  return emit(text, text.empty() && trail < 0x80 ? 1 : 2, out);
}

// https://encoding.spec.whatwg.org/#euc-jp-decoder
std::size_t Decoder::decode_euc_jp(std::string_view bytes, std::string& out) {
  if (bytes.size() < 2 || byte_at(bytes, 0) != Index::jis0212_prefix ||
      !is_in(byte_at(bytes, 1), 0xA1, 0xFE)) {
    return decode_indexed(bytes, out);
  }
  if (bytes.size() < 3) return 0;
  if (byte_at(bytes, 2) < 0x80) return error(2, out);
  return emit(index_->text(Index::jis0212_key(byte_at(bytes, 1), byte_at(bytes, 2))), 3, out);
}

// https://encoding.spec.whatwg.org/#gb18030-decoder
std::size_t Decoder::decode_gb18030(std::string_view bytes, std::string& out) {
  if (bytes.size() < 2 || !index_->is_lead(byte_at(bytes, 0)) || !ascii::is_digit(bytes[1])) {
    return decode_indexed(bytes, out);
  }
  if (bytes.size() > 2 && !index_->is_lead(byte_at(bytes, 2))) return error(1, out);
  if (bytes.size() < 4) return 0;
  if (!ascii::is_digit(bytes[3])) return error(1, out);
  return emit(decode_gb18030_range(bytes.substr(0, 4)), 4, out);
}

// https://encoding.spec.whatwg.org/#iso-2022-jp-decoder
// Its characters are those of EUC-JP, without their high bits.
std::size_t Decoder::decode_iso_2022_jp(std::string_view bytes, std::string& out) {
  using enum Iso2022JpState;
  const std::uint8_t byte = byte_at(bytes, 0);
  if (byte == 0x1B) return decode_iso_2022_jp_escape(bytes, out);
  after_escape_ = false;
  if (byte >= 0x80 || byte == 0x0E || byte == 0x0F) return error(1, out);
  if (state_ == roman && byte == '\\') return emit("\u00A5", 1, out);
  if (state_ == roman && byte == '~') return emit("\u203E", 1, out);
  if (state_ == katakana) return emit(index_->text(Index::key(0x8E, byte | 0x80)), 1, out);
  if (state_ != jis0208) return emit(bytes.substr(0, 1), 1, out);

  if (!is_in(byte, 0x21, 0x7E)) return error(1, out);
  if (bytes.size() < 2) return 0;
  const std::uint8_t trail = byte_at(bytes, 1);
  if (!is_in(trail, 0x21, 0x7E)) return error(trail == 0x1B ? 1 : 2, out);
  return emit(index_->text(Index::key(byte | 0x80, trail | 0x80)), 2, out);
}

std::size_t Decoder::decode_iso_2022_jp_escape(std::string_view bytes, std::string& out) {
  using enum Iso2022JpState;
  constexpr std::pair<std::string_view, Iso2022JpState> escapes[] = {
      {"(B", ascii}, {"(J", roman}, {"(I", katakana}, {"$@", jis0208}, {"$B", jis0208}};
  const std::string_view escape = bytes.substr(1, 2);
  for (const auto& [sequence, state] : escapes) {
    if (!sequence.starts_with(escape)) continue;
    if (escape != sequence) return 0;
    state_ = state;
    return std::exchange(after_escape_, true) ? error(3, out) : 3;
  }
  after_escape_ = false;
  return error(1, out);
}

}  // namespace hornbeam::encoding
