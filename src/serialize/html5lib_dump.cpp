// The tree dump that the html5lib tree-construction tests expect.
#include <algorithm>
#include <utility>
#include <vector>

#include "base/huge_pages.hpp"
#include "dom/walk.hpp"
#include "hornbeam/error.hpp"
#include "serialize/formats.hpp"

namespace hornbeam::serialize {
namespace {

/// As UTF-8 sorts, but that what needs surrogates comes before U+E000 to U+FFFF.
bool precedes_in_utf16(std::string_view a, std::string_view b) noexcept {
  const auto rank = [](char c) {
    const auto byte = static_cast<unsigned char>(c);
    return byte == 0xEE || byte == 0xEF ? byte + 0x10 : byte;
  };
  return std::ranges::lexicographical_compare(a, b, {}, rank, rank);
}

/// A prefix stands apart from its local name.
std::string dumped_name(Attribute attribute) {
  std::string name(attribute.name());
  if (attribute.namespace_uri().empty()) return name;
  if (name == "xmlns") return "xmlns xmlns";
  name[name.find(':')] = ' ';
  return name;
}

class DumpWriter {
 public:
  DumpWriter(std::size_t expected_size, std::size_t max_size) : max_size_(max_size) {
    reserve_in_huge_pages(dump_, expected_size);
  }

  bool enter(Node node) {
    switch (node.kind()) {
      case NodeKind::document:
      case NodeKind::fragment: return true;
      case NodeKind::element: write_element(node); return true;
      case NodeKind::text: write_line('"', node.data(), '"'); break;
      case NodeKind::comment: write_line("<!-- ", node.data(), " -->"); break;
      case NodeKind::processing_instruction:
        write_line("<?", node.node_name(), ' ', node.data(), "?>");
        break;
      default: write_doctype(node);
    }
    return false;
  }

  void leave(Node node) noexcept {
    if (node.is_element()) depth_ -= node.content() ? 2 : 1;
  }

  std::string take() { return std::move(dump_); }

 private:
  void write_element(Node element) {
    constexpr std::string_view designators[] = {"<", "<svg ", "<math "};
    write_line(designators[static_cast<std::size_t>(element.ns())], element.node_name(), '>');
    ++depth_;
    attributes_.clear();
    for (const Attribute attribute : element.attributes()) {
      attributes_.emplace_back(dumped_name(attribute), attribute.value());
    }
    std::ranges::sort(attributes_, precedes_in_utf16, &NameAndValue::first);
    for (const auto& [name, value] : attributes_) write_line(name, "=\"", value, '"');
    if (!element.content()) return;
    write_line("content");
    ++depth_;
  }

  void write_doctype(Node doctype) {
    if (doctype.public_id().empty() && doctype.system_id().empty()) {
      return write_line("<!DOCTYPE ", doctype.node_name(), '>');
    }
    write_line("<!DOCTYPE ", doctype.node_name(), " \"", doctype.public_id(), "\" \"",
               doctype.system_id(), "\">");
  }

  template <class... Parts>
  void write_line(const Parts&... parts) {
    (dump_ += '|').append(2 * depth_ + 1, ' ');
    ((dump_ += parts), ...) += '\n';
    // This format has no bound on indenting, so its size can be quadratic.
    if (dump_.size() > max_size_) {
      throw LimitError("the html5lib dump is over the size limit (max_bytes); try another format");
    }
  }

  using NameAndValue = std::pair<std::string, std::string_view>;

  std::size_t max_size_;
  std::size_t depth_ = 0;
  std::string dump_;
  std::vector<NameAndValue> attributes_;
};

}  // namespace

std::string to_html5lib_dump(const dom::Storage& storage, dom::NodeId top) {
  DumpWriter writer(4 * expected_markup_size(storage, top),
                    std::max(storage.options.limits.max_bytes, Limits().max_bytes));
  dom::walk(
      storage, top, [&](dom::NodeId id) { return writer.enter(detail::Access::node(storage, id)); },
      [&](dom::NodeId id) { writer.leave(detail::Access::node(storage, id)); });
  return writer.take();
}

}  // namespace hornbeam::serialize
