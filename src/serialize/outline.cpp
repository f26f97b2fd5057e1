// A tree as an outline for people: a line for each node that is more than white space.
#include "base/ascii.hpp"
#include "dom/walk.hpp"
#include "hornbeam/escape.hpp"
#include "serialize/formats.hpp"

namespace hornbeam::serialize {
namespace {

class OutlineWriter {
 public:
  explicit OutlineWriter(bool colored) noexcept : colored_(colored) {}

  bool enter(Node node) {
    if (node.kind() == NodeKind::document || node.kind() == NodeKind::fragment) return true;
    if (node.is_text() && ascii::is_all_whitespace(node.data())) return false;
    outline_ += indentation(depth_);
    if (node.is_element()) {
      write_element(node);
      ++depth_;
    } else if (node.is_text()) {
      append_json_string(outline_, node.data());
    } else if (node.kind() == NodeKind::comment) {
      paint(faint, "<!--" + visible(node.data()) + "-->");
    } else if (node.kind() == NodeKind::doctype) {
      paint(faint, "<!DOCTYPE " + visible(node.node_name()) + '>');
    } else {
      paint(faint, "<?" + visible(node.node_name()) + ' ' + visible(node.data()) + "?>");
    }
    outline_ += '\n';
    return node.is_element();
  }

  void leave(Node node) noexcept {
    if (node.is_element()) --depth_;
  }

  std::string take() { return std::move(outline_); }

 private:
  static constexpr std::string_view bold_blue = "\x1B[1;34m";
  static constexpr std::string_view cyan = "\x1B[36m";
  static constexpr std::string_view green = "\x1B[32m";
  static constexpr std::string_view faint = "\x1B[2m";

  static std::string quoted(std::string_view text) {
    std::string escaped;
    append_json_string(escaped, text);
    return escaped;
  }
  static std::string visible(std::string_view text) {
    const std::string escaped = quoted(text);
    return escaped.substr(1, escaped.size() - 2);
  }

  void write_element(Node element) {
    paint(bold_blue, visible(element.tag_name()));
    for (const Attribute attribute : element.attributes()) {
      outline_ += ' ';
      paint(cyan, visible(attribute.name()));
      if (attribute.value().empty()) continue;
      outline_ += '=';
      paint(green, quoted(attribute.value()));
    }
  }

  void paint(std::string_view color, std::string_view text) {
    if (colored_) outline_ += color;
    outline_ += text;
    if (colored_) outline_ += "\x1B[0m";
  }

  bool colored_;
  std::size_t depth_ = 0;
  std::string outline_;
};

}  // namespace

std::string to_outline(const dom::Storage& storage, dom::NodeId top, bool colored) {
  OutlineWriter writer(colored);
  dom::walk(
      storage, top, [&](dom::NodeId id) { return writer.enter(detail::Access::node(storage, id)); },
      [&](dom::NodeId id) { writer.leave(detail::Access::node(storage, id)); });
  return writer.take();
}

}  // namespace hornbeam::serialize
