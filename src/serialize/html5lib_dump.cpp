// The tree dump that the html5lib tree-construction tests expect.
#include <utility>
#include <vector>

#include "base/utf8.hpp"
#include "dom/walk.hpp"
#include "hornbeam/error.hpp"
#include "serialize/formats.hpp"

namespace hornbeam::serialize {
namespace {

std::u16string to_utf16(std::string_view text) {
  std::u16string units;
  while (!text.empty()) {
    const char32_t c = utf8::take(text);
    if (c > 0xFFFF) units += static_cast<char16_t>(0xD7C0 + (c >> 10));
    units += static_cast<char16_t>(c > 0xFFFF ? 0xDC00 + (c & 0x3FF) : c);
  }
  return units;
}

// `name="value"`, sorted by the UTF-16 of the name. A prefix stands apart from its local name.
std::vector<std::pair<std::u16string, std::string>> dumped_attributes(Node element) {
  std::vector<std::pair<std::u16string, std::string>> lines;
  for (const Attribute attribute : element.attributes()) {
    std::string line(attribute.name());
    if (!attribute.namespace_uri().empty()) {
      if (line == "xmlns") line = "xmlns:xmlns";
      line[line.find(':')] = ' ';
    }
    lines.emplace_back(to_utf16(line), line + "=\"" + std::string(attribute.value()) + '"');
  }
  std::sort(lines.begin(), lines.end());
  return lines;
}

constexpr std::string_view namespace_designator(Namespace ns) noexcept {
  return ns == Namespace::html ? "" : ns == Namespace::svg ? "svg " : "math ";
}

std::string dumped_node(Node node) {
  const std::string name(node.node_name());
  const std::string data(node.data());
  switch (node.kind()) {
    case NodeKind::element: return '<' + std::string(namespace_designator(node.ns())) + name + '>';
    case NodeKind::text: return '"' + data + '"';
    case NodeKind::comment: return "<!-- " + data + " -->";
    case NodeKind::processing_instruction: return "<?" + name + ' ' + data + "?>";
    default: break;
  }
  if (node.public_id().empty() && node.system_id().empty()) return "<!DOCTYPE " + name + '>';
  return "<!DOCTYPE " + name + " \"" + std::string(node.public_id()) + "\" \"" +
         std::string(node.system_id()) + "\">";
}

}  // namespace

std::string to_html5lib_dump(const dom::Storage& storage, dom::NodeId top) {
  std::string dump;
  std::size_t depth = 0;
  const auto write_line = [&](std::string_view line) {
    dump.append("| ").append(2 * depth, ' ').append(line) += '\n';
    // This format has no bound on indenting, so its size can be quadratic.
    if (dump.size() > std::max(storage.options.limits.max_bytes, Limits().max_bytes)) {
      throw LimitError("the html5lib dump is over the size limit (max_bytes); try another format");
    }
  };
  const auto levels = [&](dom::NodeId id) -> std::size_t {
    if (!storage.nodes[id].is_element()) return 0;
    return storage.container(id) != id ? 2 : 1;
  };
  dom::walk(
      storage, top,
      [&](dom::NodeId id) {
        const Node node = detail::Access::node(storage, id);
        if (node.kind() == NodeKind::document || node.kind() == NodeKind::fragment) return true;
        write_line(dumped_node(node));
        if (!node.is_element()) return false;
        ++depth;
        for (const auto& [key, line] : dumped_attributes(node)) write_line(line);
        if (node.content()) write_line("content");
        depth += levels(id) - 1;
        return true;
      },
      [&](dom::NodeId id) { depth -= levels(id); });
  return dump;
}

}  // namespace hornbeam::serialize
