#include "serialize/markup_writer.hpp"

#include "base/ascii.hpp"
#include "base/words.hpp"
#include "dom/element_sets.hpp"
#include "dom/raw_text.hpp"
#include "dom/walk.hpp"
#include "encoding/labels.hpp"
#include "encoding/prescan.hpp"
#include "parser/quirks.hpp"
#include "serialize/formats.hpp"

namespace hornbeam::serialize {

using dom::Name;
using dom::NodeId;

namespace {

// A no-break space is found by its second byte.
constexpr scan::ByteSet text_specials = {'&', '<', '>', '\xA0', '\r'};
constexpr scan::ByteSet attribute_specials = {'&', '<', '>', '\xA0', '\r', '"'};

}  // namespace

// A node's markup is about as long as its source, which ends where the next node's starts.
std::size_t expected_markup_size(const dom::Storage& storage, NodeId top) noexcept {
  const std::size_t whole = storage.strings.source().size();
  std::size_t size = top == dom::root_node ? whole : 0;
  const std::uint32_t begin = storage.nodes[top].offset;
  const std::uint32_t end = storage.nodes[storage.nodes[top].next].offset;
  if (storage.in_order && begin < end && end != dom::no_offset) size = end - begin;
  return size + size / 16 + 64;
}

std::string_view document_prefix(const dom::Storage& storage) noexcept {
  const bool has_one = storage.options.dialect == Dialect::ui && storage.fragment_context.empty();
  return has_one ? "<!DOCTYPE html>\n" : "";
}

MarkupWriter::MarkupWriter(const dom::Storage& storage, Fidelity fidelity, NodeId top)
    : storage_(storage),
      reads_back_(fidelity == Fidelity::reads_back),
      is_ui_(storage.options.dialect == Dialect::ui),
      out_(expected_markup_size(storage, top)) {}

[[gnu::flatten]] void MarkupWriter::write_node(NodeId top) {
  dom::walk(
      storage_, top, [this](NodeId id) { return write_opening(id); },
      [this](NodeId id) { write_end_tag(id); });
}

void MarkupWriter::write_children(NodeId parent) {
  if (dom::is_void(storage_, parent)) return;
  for (NodeId child = storage_.nodes[storage_.container(parent)].first_child; child != dom::no_node;
       child = storage_.nodes[child].next) {
    write_node(child);
  }
}

bool MarkupWriter::write_opening(NodeId id) {
  const dom::NodeRecord& node = storage_.nodes[id];
  if (node.is_element()) {
    write_start_tag(id);
    return !dom::is_void(storage_, id);
  }
  if (node.is_text()) {
    if (dom::holds_raw_text(storage_, node.parent)) {
      out_ << storage_.data(id);
    } else {
      write_escaped_text(storage_.data(id));
    }
  } else if (node.kind() == NodeKind::comment) {
    out_ << "<!--" << storage_.data(id) << "-->";
  } else if (node.kind() == NodeKind::processing_instruction) {
    out_ << "<?" << storage_.names[node.type.name()] << ' ' << storage_.data(id) << "?>";
  } else if (node.kind() == NodeKind::doctype) {
    write_doctype(id);
  } else {
    return true;
  }
  return false;
}

void MarkupWriter::write_start_tag(NodeId id) {
  const Name html_name = reads_back_ ? storage_.nodes[id].html_name() : Name::none;
  write_name("<", storage_.nodes[id].type.name());
  for (const dom::AttributeRecord& attribute : storage_.attributes(id)) {
    if (html_name == Name::meta) [[unlikely]] {
      write_meta_attribute(id, attribute.name, storage_.strings[attribute.value]);
    } else {
      write_attribute(attribute.name, storage_.strings[attribute.value]);
    }
  }
  out_ << '>';

  if (!reads_back_ || is_ui_) return;
  const NodeId first = storage_.nodes[id].first_child;
  if (dom::drops_leading_newline.contains(html_name) && storage_.nodes[first].is_text() &&
      storage_.data(first).starts_with('\n')) {
    out_ << '\n';
  }
  if (html_name == Name::plaintext) in_plaintext_ = true;
}

void MarkupWriter::write_end_tag(NodeId id) {
  if (!storage_.nodes[id].is_element() || in_plaintext_) return;
  write_name("</", storage_.nodes[id].type.name());
  out_ << '>';
}

inline void MarkupWriter::write_name(std::string_view prefix, Name name) {
  const std::string_view text = storage_.names[name];
  char* const at = std::copy(prefix.begin(), prefix.end(), out_.room(prefix.size() + text.size()));
  out_.advance_to(copy_padded<16>(text.data(), text.data() + text.size(), at));
}

inline void MarkupWriter::write_attribute(Name name, std::string_view value) {
  // After a bare name, a name that starts with `=` would read as its value.
  if (is_ui_ && storage_.names[name].starts_with('=')) out_ << " /";
  write_name(" ", name);
  if (is_ui_ && value.empty()) {
    const std::string_view text = storage_.names[name];
    if (!text.starts_with("data-") && !text.starts_with("aria-")) return;
  }
  out_ << "=\"";
  write_escaped_attribute_value(value);
  out_ << '"';
}

// What we write is UTF-8, so a declaration of any other encoding would be false.
[[gnu::noinline]] void MarkupWriter::write_meta_attribute(NodeId meta, Name name,
                                                          std::string_view value) {
  std::optional<std::string_view> label;
  if (name == Name::charset) label = value;
  if (name == Name::content &&
      ascii::equals_ignoring_case(storage_.attribute(meta, Name::http_equiv).value_or(""),
                                  "content-type")) {
    label = encoding::extract_label_from_meta(value);
  }
  if (!label || find_encoding(*label).value_or(encoding::utf_8) == encoding::utf_8) {
    return write_attribute(name, value);
  }
  write_name(" ", name);
  out_ << "=\"";
  write_escaped_attribute_value({value.begin(), label->begin()});
  out_ << "utf-8";
  write_escaped_attribute_value({label->end(), value.end()});
  out_ << '"';
}

[[gnu::noinline]] void MarkupWriter::write_doctype(NodeId id) {
  out_ << "<!DOCTYPE " << storage_.attribute(id, Name::name).value_or("");
  if (reads_back_) {
    const auto public_id = storage_.attribute(id, Name::public_);
    const auto system_id = storage_.attribute(id, Name::system);
    out_ << (public_id ? " PUBLIC" : system_id ? " SYSTEM" : "");
    for (const auto& identifier : {public_id, system_id}) {
      if (!identifier) continue;
      const char quote = identifier->find('"') == std::string_view::npos ? '"' : '\'';
      out_ << ' ' << quote << *identifier << quote;
    }
    // A doctype so broken that it forced quirks mode must be broken again.
    if (storage_.quirks_mode == QuirksMode::quirks &&
        parser::quirks_mode_of(storage_, {.payload = storage_.nodes[id].payload}) !=
            QuirksMode::quirks) {
      if (public_id || system_id) {
        out_.advance_to(out_.room(0) - 1);
      } else {
        out_ << " PUBLIC";
      }
    }
  }
  out_ << '>';
}

void MarkupWriter::write_escaped_text(std::string_view text) { write_escaped(text, text_specials); }

void MarkupWriter::write_escaped_attribute_value(std::string_view text) {
  write_escaped(text, attribute_specials);
}

// https://html.spec.whatwg.org/multipage/parsing.html#escapingString
inline void MarkupWriter::write_escaped(std::string_view text, const scan::ByteSet& specials) {
  const char* const end = text.data() + text.size();
  __builtin_prefetch(end + 1024);  // Strings mostly come in the order of the source.
  for (const char* at = text.data();;) {
    char* const out = out_.room(end - at);
    const char* const stop = kernels_.copy_until(at, end, specials, out);
    out_.advance_to(out + (stop - at));
    if (stop == end) return;
    switch (*stop) {
      case '&': out_ << "&amp;"; break;
      case '<': out_ << "&lt;"; break;
      case '>': out_ << "&gt;"; break;
      case '"': out_ << "&quot;"; break;
      case '\r': out_ << (reads_back_ ? "&#13;" : "\r"); break;
      default:
        if (stop[-1] == '\xC2' && !is_ui_) {
          out_.advance_to(out + (stop - at) - 1);
          out_ << "&nbsp;";
        } else {
          out_ << *stop;
        }
    }
    at = stop + 1;
  }
}

}  // namespace hornbeam::serialize
