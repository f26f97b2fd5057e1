#include "serialize/patchwork.hpp"

#include <algorithm>
#include <tuple>

#include "base/huge_pages.hpp"
#include "base/utf8.hpp"
#include "base/words.hpp"
#include "encoding/decoder.hpp"
#include "encoding/labels.hpp"
#include "encoding/sniff.hpp"
#include "encoding/validate.hpp"

namespace hornbeam::serialize {
namespace {

using dom::no_offset;
using encoding::Unmappable;

/// Empty if `c` needs none.
std::string_view reference_for(char c, Place place) noexcept {
  switch (c) {
    case '&': return "&amp;";
    case '<': return "&lt;";
    case '>': return "&gt;";
    case '\r': return "&#13;";
    case '"': return place == Place::double_quoted ? "&quot;" : "";
    case '\'': return place == Place::single_quoted ? "&#39;" : "";
    default: return "";
  }
}

bool is_plain_ascii(std::string_view text) noexcept {
  return encoding::plain_ascii_length(text) == text.size();
}

std::string decoded(std::string_view bytes, std::string_view name) {
  return std::string(encoding::decode(bytes, {.name = name}).text());
}

/// Reads the same in every encoding, which a page that declares none depends on.
std::string with_numeric_references(std::string_view text) {
  std::string ascii;
  while (!text.empty()) {
    const char32_t c = utf8::take(text);
    ascii += c < 0x80 ? std::string(1, static_cast<char>(c)) : "&#" + std::to_string(c) + ';';
  }
  return ascii;
}

/// For each of the ascending `offsets` into the text that `bytes` decode to, the offset in `bytes`.
std::vector<std::size_t> byte_offsets(std::string_view bytes, std::string_view name,
                                      const std::vector<std::uint32_t>& offsets) {
  constexpr std::size_t most_text_per_byte = 4;
  constexpr std::size_t longest_sequence = 4;
  encoding::Decoder decoder(name);
  std::string text;
  std::size_t fed = 0;
  std::vector<std::size_t> found;
  for (const std::size_t offset : offsets) {
    while (text.size() < offset && fed < bytes.size()) {
      const std::size_t sure_to_fit = (offset - text.size()) / most_text_per_byte;
      const std::string_view more =
          bytes.substr(fed, std::max(sure_to_fit, longest_sequence + 1) - longest_sequence);
      decoder.decode(more, text);
      fed += more.size();
    }
    // A malformed sequence is only known to be one when the character after it has been read.
    const std::string_view excess = std::string_view(text).substr(std::min(offset, text.size()));
    found.push_back(fed - std::min(fed, encoding::encode(excess, name).size()));
  }
  return found;
}

}  // namespace

Patchwork::Patchwork(const dom::Storage& storage, std::size_t added_size, std::size_t places)
    : storage_(storage) {
  reserve_in_huge_pages(
      text_, storage.strings.source().size() + added_size + utf8::byte_order_mark.size());
  reserve_in_huge_pages(pieces_, 2 * places + 1);
}

void Patchwork::keep(std::uint32_t begin, std::uint32_t end) {
  if (begin >= end) return;
  text_.append(storage_.strings.source().data() + begin, end - begin);
  if (!pieces_.empty() && pieces_.back().source_offset + pieces_.back().size == begin) {
    pieces_.back().size += end - begin;
  } else {
    pieces_.emplace_back(end - begin, begin, Unmappable::numeric_reference);
  }
}

void Patchwork::add(std::string_view text, Place place) {
  if (text.empty()) return;
  const std::size_t start = text_.size();
  if (place == Place::markup) {
    text_ += text;
  } else {
    append_escaped(text, place);
  }
  // Every encoding has ASCII, so most neighbours can be one piece.
  const bool may_fail = place == Place::raw_text || (place == Place::markup && !is_all_ascii(text));
  const Unmappable unmappable = may_fail ? Unmappable::error : Unmappable::numeric_reference;
  if (!pieces_.empty() && pieces_.back().source_offset == no_offset &&
      pieces_.back().unmappable == unmappable) {
    pieces_.back().size += text_.size() - start;
  } else {
    pieces_.emplace_back(text_.size() - start, no_offset, unmappable);
  }
}

[[gnu::flatten]] void Patchwork::add_attribute(std::string_view name, std::string_view value) {
  add(" ");
  add(name);
  add("=\"");
  add(value, Place::double_quoted);
  add("\"");
}

void Patchwork::append_escaped(std::string_view text, Place place) {
  static constexpr scan::ByteSet in_raw_text = {'\n'};
  static constexpr scan::ByteSet elsewhere = {'\n', '\r', '"', '&', '\'', '<', '>', '\xA0'};
  const scan::ByteSet& stops = place == Place::raw_text ? in_raw_text : elsewhere;
  for (const char* at = text.begin(); at != text.end();) {
    const char* const stop = kernels_.find(at, text.end(), stops);
    text_.append(at, static_cast<std::size_t>(stop - at));
    if (stop == text.end()) return;
    at = stop + 1;
    const std::string_view so_far(text.begin(), at);
    if (*stop == '\n') {
      text_ += place == Place::raw_text && so_far.ends_with("\r\n") ? "\n" : line_end();
    } else if (so_far.ends_with("\u00A0")) {
      text_.pop_back();
      text_ += "&nbsp;";
    } else {
      const std::string_view reference = reference_for(*stop, place);
      text_ += reference.empty() ? std::string_view(stop, 1) : reference;
    }
  }
}

std::string_view Patchwork::line_end() noexcept {
  if (line_end_.empty()) {
    const std::string_view source = storage_.strings.source();
    const std::string_view first_line = source.substr(0, source.find('\n'));
    line_end_ = first_line.size() < source.size() && first_line.ends_with('\r') ? "\r\n" : "\n";
  }
  return line_end_;
}

std::string Patchwork::to_bytes() && {
  const std::string_view name = output_encoding();
  if (name != storage_.encoding.name) return encode_all(name);
  if (storage_.original_bytes) return splice_into_original_bytes();
  if (name != encoding::utf_8 && !is_plain_ascii(text_)) return encode_all(name);
  if (storage_.had_byte_order_mark) text_.insert(0, utf8::byte_order_mark);
  return std::move(text_);
}

std::string_view Patchwork::output_encoding() const {
  const Encoding& original = storage_.encoding;
  if (original.source == EncodingSource::given_as_text ||
      original.source == EncodingSource::byte_order_mark ||
      original.source == EncodingSource::caller || encoding::is_utf16(original.name)) {
    return original.name;
  }
  const auto declared = encoding::sniff_declared(text_);
  if (!declared || declared->name == original.name) return original.name;
  const auto before = encoding::sniff_declared(storage_.strings.source());
  return before && before->name == declared->name ? original.name : declared->name;
}

template <class Visit>
void Patchwork::for_each_piece(Visit visit) const {
  std::size_t start = 0;
  for (const Piece& piece : pieces_) {
    visit(piece, text().substr(start, piece.size));
    start += piece.size;
  }
}

std::string Patchwork::encode_all(std::string_view name) const {
  if (storage_.encoding.source == EncodingSource::fallback && name == storage_.encoding.name &&
      !storage_.original_bytes) {
    std::string bytes;
    for_each_piece([&](const Piece& piece, std::string_view part) {
      bytes +=
          piece.unmappable == Unmappable::error ? std::string(part) : with_numeric_references(part);
    });
    return bytes;
  }
  for_each_piece([&](const Piece& piece, std::string_view part) {
    if (piece.unmappable == Unmappable::error)
      std::ignore = encoding::encode(part, name, Unmappable::error);
  });
  // In one go, since in ISO-2022-JP the shift that ends a piece must not touch one that starts the
  // next.
  return encoding::encode(text_, name, Unmappable::numeric_reference);
}

std::vector<std::uint32_t> Patchwork::cuts() const {
  std::vector<std::uint32_t> offsets;
  for (const Piece& piece : pieces_) {
    if (piece.source_offset == no_offset) continue;
    offsets.push_back(piece.source_offset);
    offsets.push_back(piece.source_offset + static_cast<std::uint32_t>(piece.size));
  }
  std::sort(offsets.begin(), offsets.end());
  return offsets;
}

std::string Patchwork::splice_into_original_bytes() const {
  const std::string_view name = storage_.encoding.name;
  std::string_view original =
      *storage_.original_bytes;  // NOLINT(bugprone-unchecked-optional-access)
  const std::string mark(storage_.had_byte_order_mark ? encoding::byte_order_mark(name) : "");
  original.remove_prefix(mark.size());

  const std::vector<std::uint32_t> offsets = cuts();
  const std::vector<std::size_t> in_bytes = byte_offsets(original, name, offsets);
  const auto byte_offset = [&](std::size_t offset) {
    if (offset == storage_.strings.source().size()) return original.size();
    return in_bytes[std::ranges::lower_bound(offsets, offset) - offsets.begin()];
  };

  std::string bytes;
  std::string expected;
  for_each_piece([&](const Piece& piece, std::string_view part) {
    if (piece.source_offset == no_offset) {
      const std::string encoded = encoding::encode(part, name, piece.unmappable);
      bytes += encoded;
      expected += decoded(encoded, name);
    } else {
      const std::size_t begin = byte_offset(piece.source_offset);
      bytes += original.substr(begin, byte_offset(piece.source_offset + piece.size) - begin);
      expected += part;
    }
  });
  // A cut can fall within a shift state of ISO-2022-JP, or right after half a character.
  return mark + (decoded(bytes, name) == expected ? bytes : encode_all(name));
}

}  // namespace hornbeam::serialize
