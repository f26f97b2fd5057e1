// Writing a document back with only its edited places changed.
#include <algorithm>
#include <unordered_map>

#include "base/utf8.hpp"
#include "base/words.hpp"
#include "dom/edit_log.hpp"
#include "dom/raw_text.hpp"
#include "hornbeam/error.hpp"
#include "hornbeam/file.hpp"
#include "parser/categories.hpp"
#include "serialize/attribute_patches.hpp"
#include "serialize/source_bytes.hpp"
#include "serialize/source_repair.hpp"

namespace hornbeam {
namespace serialize {
namespace {

using Change = dom::EditLog::Change;

/// Whether the change is to attributes that the tree builder reads.
bool may_change_parsing(const dom::Storage& storage, const Change& change) {
  using enum dom::Name;
  const dom::NodeRecord& element = storage.nodes[change.node];
  if (element.is(input)) {
    return storage.attribute(change.node, type) != storage.attribute(change.original, type);
  }
  const dom::Name own = element.type.name();
  if (own == font || own == template_ || own == annotation_xml) return true;
  // `a` never nests, so it is never compared, and `copies_still_agree` looks at its copies.
  return storage.has_linked_elements && own != a && parser::formatting_elements.contains(own);
}

bool have_same_attributes(const dom::Storage& storage, dom::NodeId a, dom::NodeId b) {
  return std::ranges::equal(storage.attributes(a), storage.attributes(b),
                            [&](const dom::AttributeRecord& x, const dom::AttributeRecord& y) {
                              return x.name == y.name &&
                                     storage.strings[x.value] == storage.strings[y.value];
                            });
}

/// Whether the copies that the parser made of elements would come out as they now are.
bool copies_still_agree(const dom::Storage& storage) {
  if (!storage.has_linked_elements) return true;
  const dom::EditLog& log = *storage.edit_log;
  // Links by where their first attribute is written, which a reopened one shares.
  const auto key_of = [&](dom::NodeId link) {
    const auto attributes = storage.attributes(link);
    return attributes.empty() ? dom::no_offset : attributes.front().offset;
  };
  std::unordered_map<std::uint32_t, dom::NodeId> reopened;
  for (dom::NodeId id = log.first_created; id-- > 0;) {
    const dom::NodeRecord& node = storage.nodes[id];
    if (node.is(dom::Name::selectedcontent)) return false;
    if ((node.offset != dom::no_offset && reopened.empty()) || !node.is(dom::Name::a)) continue;
    const auto copy = reopened.find(key_of(id));
    if (copy != reopened.end() && !have_same_attributes(storage, id, copy->second)) return false;
    if (node.offset == dom::no_offset) reopened.emplace(key_of(id), id);
  }
  return true;
}

bool has_only_new_values(const dom::Storage& storage, const Change& change) {
  return std::ranges::equal(storage.attributes(change.node), storage.attributes(change.original),
                            {}, &dom::AttributeRecord::offset, &dom::AttributeRecord::offset);
}

bool is_style_text(const dom::Storage& storage, const Change& change) {
  const dom::NodeRecord& node = storage.nodes[change.node];
  return node.is_text() && storage.nodes[node.parent].is(dom::Name::style) &&
         storage.data(change.node).find('\r') == std::string_view::npos;
}

void patch_style_text(const dom::Storage& storage, dom::NodeId text, Patches& patches) {
  const std::uint32_t begin = storage.nodes[text].offset;
  const std::string_view rest = storage.strings.source().substr(begin);
  const auto size = std::min(dom::find_end_tag(rest, "style"), rest.size());
  patches.respell({begin, begin + static_cast<std::uint32_t>(size)}, storage.data(text),
                  Place::raw_text);
}

Patchwork write_edited(const dom::Storage& storage) {
  const dom::EditLog& log = *storage.edit_log;
  // Edits within tokens cannot change how the rest is parsed, and need no checking.
  bool is_within_tokens = !log.is_restructured;
  Patches patches(storage, log.changes.size());
  for (const Change& change : log.changes) {
    const dom::NodeRecord& node = storage.nodes[change.node];
    if (!node.is_element()) {
      is_within_tokens &= is_style_text(storage, change);
    } else if (node.offset == dom::no_offset) {
      is_within_tokens &= node.is(dom::Name::a) && has_only_new_values(storage, change);
    } else {
      is_within_tokens &= patch_attributes(storage, change, patches);
      is_within_tokens &= !may_change_parsing(storage, change);
    }
  }
  if (!is_within_tokens || !copies_still_agree(storage)) {
    patches.sort();
    return write_and_repair(storage, patches);
  }

  for (const Change& change : log.changes) {
    if (storage.nodes[change.node].is_text()) patch_style_text(storage, change.node, patches);
  }
  patches.sort();
  Patchwork markup(storage, patches.added_size(), patches.count());
  patches.apply({0, static_cast<std::uint32_t>(storage.strings.source().size())}, markup);
  return markup;
}

}  // namespace
}  // namespace serialize

std::string Document::to_source() const {
  const dom::EditLog* const log = storage_->edit_log.get();
  if (log != nullptr && (log->is_restructured || !log->changes.empty())) {
    try {
      return serialize::to_bytes(serialize::write_edited(*storage_));
    } catch (const EncodingError& error) {
      if (!encoding().malformed) throw;
      throw EncodingError(error.what() +
                          ("; the input has bytes that are not " + std::string(encoding().name)) +
                          ", so name its true encoding");
    }
  }
  if (storage_->original_bytes) return *storage_->original_bytes;
  std::string bytes(storage_->had_byte_order_mark ? utf8::byte_order_mark : "");
  bytes += source();
  return bytes;
}

void Document::save_source(const std::filesystem::path& path) const {
  std::string bytes = to_source();
  if (encoding().source == EncodingSource::given_as_text && !is_all_ascii(bytes) &&
      serialize::encoding_read_in(bytes).name != encoding().name) {
    bytes.insert(0, utf8::byte_order_mark);
  }
  write_file(path, bytes);
}

}  // namespace hornbeam
