#include "serialize/source_bytes.hpp"

#include <algorithm>
#include <tuple>

#include "base/utf8.hpp"
#include "base/words.hpp"
#include "dom/edit_log.hpp"
#include "dom/walk.hpp"
#include "encoding/decoder.hpp"
#include "encoding/labels.hpp"
#include "encoding/sniff.hpp"
#include "encoding/validate.hpp"
#include "hornbeam/error.hpp"
#include "hornbeam/parse.hpp"
#include "serialize/steps.hpp"

namespace hornbeam::serialize {
namespace {

using dom::no_offset;
using encoding::Unmappable;
using Piece = Patchwork::Piece;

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

/// Calls `visit(piece, its_text)`.
template <class Visit>
void for_each_piece(const Patchwork& markup, Visit visit) {
  std::size_t start = 0;
  for (const Piece& piece : markup.pieces()) {
    visit(piece, markup.text().substr(start, piece.size));
    start += piece.size;
  }
}

/// Whether `written`, which has references for some characters of `markup`, means the same. They
/// do not work in a script or a CDATA section, nor for most C1 controls.
bool references_work(const Patchwork& markup, std::string_view written) {
  return written == markup.text() ||
         !first_difference(Reparsed(markup.storage(), markup.text()).tree,
                           Reparsed(markup.storage(), written).tree);
}

void check_references(const Patchwork& markup, std::string_view written, std::string_view name) {
  if (references_work(markup, written)) return;
  throw EncodingError(std::string(name) + " lacks a character that no reference can stand for");
}

/// For a page in ASCII that declares no encoding.
std::string ascii_if_possible(const Patchwork& markup) {
  std::string bytes;
  for_each_piece(markup, [&](const Piece& piece, std::string_view part) {
    bytes +=
        piece.unmappable == Unmappable::error ? std::string(part) : with_numeric_references(part);
  });
  return references_work(markup, bytes) ? bytes : std::string(markup.text());
}

std::string encode_all(const Patchwork& markup, std::string_view name) {
  for_each_piece(markup, [&](const Piece& piece, std::string_view part) {
    if (piece.unmappable == Unmappable::error)
      std::ignore = encoding::encode(part, name, Unmappable::error);
  });
  // In one go, since in ISO-2022-JP the shift that ends a piece must not touch one that starts the
  // next.
  std::string bytes = encoding::encode(markup.text(), name, Unmappable::numeric_reference);
  check_references(markup, decoded(bytes, name), name);
  return bytes;
}

std::vector<std::uint32_t> cuts_of(const Patchwork& markup) {
  std::vector<std::uint32_t> offsets;
  for (const Piece& piece : markup.pieces()) {
    if (piece.source_offset == no_offset) continue;
    offsets.push_back(piece.source_offset);
    offsets.push_back(piece.source_offset + static_cast<std::uint32_t>(piece.size));
  }
  std::sort(offsets.begin(), offsets.end());
  return offsets;
}

std::string splice_into_original_bytes(const Patchwork& markup) {
  const dom::Storage& storage = markup.storage();
  const std::string_view name = storage.encoding.name;
  std::string_view original =
      *storage.original_bytes;  // NOLINT(bugprone-unchecked-optional-access)
  const std::string mark(storage.had_byte_order_mark ? encoding::byte_order_mark(name) : "");
  original.remove_prefix(mark.size());

  const std::vector<std::uint32_t> offsets = cuts_of(markup);
  const std::vector<std::size_t> in_bytes = byte_offsets(original, name, offsets);
  const auto byte_offset = [&](std::size_t offset) {
    if (offset == storage.strings.source().size()) return original.size();
    return in_bytes[std::ranges::lower_bound(offsets, offset) - offsets.begin()];
  };

  std::string bytes;
  std::string expected;
  for_each_piece(markup, [&](const Piece& piece, std::string_view part) {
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
  if (decoded(bytes, name) != expected) return mark + encode_all(markup, name);
  check_references(markup, expected, name);
  return mark + bytes;
}

bool is_declared(Encoding encoding) noexcept {
  return encoding.source == EncodingSource::meta ||
         encoding.source == EncodingSource::xml_declaration;
}

/// Whether an edit may have made, changed or removed a declaration that the prescan does not reach.
bool may_declare_anew(const dom::Storage& storage) {
  if (storage.encoding.source == EncodingSource::xml_declaration) return true;
  const dom::NodeId first_created = storage.edit_log->first_created;
  const auto is_parsed_meta = [&](dom::NodeId id) {
    return storage.nodes[id].is(dom::Name::meta) && id < first_created &&
           !storage.nodes[id].type.has(dom::NodeType::edited);
  };
  std::size_t untouched = 0;
  dom::for_each_descendant(storage, dom::root_node,
                           [&](dom::NodeId id) { untouched += is_parsed_meta(id) ? 1 : 0; });
  std::size_t all = 0;
  for (dom::NodeId id = 0; id < storage.nodes.size(); ++id) {
    all += storage.nodes[id].is(dom::Name::meta) ? 1 : 0;
  }
  return untouched != all;
}

/// Empty if the edits have taken away the declaration that the page's bytes need.
std::string_view output_encoding(const Patchwork& markup) {
  const Encoding& original = markup.storage().encoding;
  if (original.source == EncodingSource::given_as_text ||
      original.source == EncodingSource::byte_order_mark ||
      original.source == EncodingSource::caller || encoding::is_utf16(original.name)) {
    return original.name;
  }
  auto declared = encoding::sniff_declared(markup.text());
  if (!declared) {
    if (!may_declare_anew(markup.storage()) || is_all_ascii(markup.text())) return original.name;
    declared = encoding_read_in(markup.text());
    if (!is_declared(*declared)) {
      return is_declared(original) && original.name != encoding::utf_8 ? "" : original.name;
    }
  }
  if (declared->name == original.name) return original.name;
  const auto before = encoding::sniff_declared(markup.storage().strings.source());
  return before && before->name == declared->name ? original.name : declared->name;
}

}  // namespace

std::string to_bytes(Patchwork markup) {
  const dom::Storage& storage = markup.storage();
  const std::string_view name = output_encoding(markup);
  if (name.empty()) return std::string(utf8::byte_order_mark).append(markup.text());
  if (name != storage.encoding.name) return encode_all(markup, name);
  if (storage.original_bytes) return splice_into_original_bytes(markup);
  if (name != encoding::utf_8 &&
      encoding::plain_ascii_length(markup.text()) != markup.text().size()) {
    return storage.encoding.source == EncodingSource::fallback ? ascii_if_possible(markup)
                                                               : encode_all(markup, name);
  }
  std::string bytes = std::move(markup).take_text();
  if (storage.had_byte_order_mark) bytes.insert(0, utf8::byte_order_mark);
  return bytes;
}

Encoding encoding_read_in(std::string_view bytes) {
  return parse_bytes(bytes, {.limits = {.max_bytes = SIZE_MAX}}).encoding();
}

}  // namespace hornbeam::serialize
