// A tree as an outline for people: a line for each node that is more than white space.
#include "base/ascii.hpp"
#include "base/huge_pages.hpp"
#include "dom/walk.hpp"
#include "hornbeam/escape.hpp"
#include "serialize/formats.hpp"

namespace hornbeam::serialize {
namespace {

std::string spelling_of_other(Node node) {
  const std::string data(node.data());
  if (node.kind() == NodeKind::comment) return "<!--" + data + "-->";
  const std::string name(node.node_name());
  return node.kind() == NodeKind::doctype ? "<!DOCTYPE " + name + '>'
                                          : "<?" + name + ' ' + data + "?>";
}

class OutlineWriter {
 public:
  OutlineWriter(bool colored, std::size_t expected_size) : colored_(colored) {
    reserve_in_huge_pages(outline_, expected_size);
  }

  bool enter(Node node) {
    if (node.kind() == NodeKind::document || node.kind() == NodeKind::fragment) return true;
    if (node.is_text() && ascii::is_all_whitespace(node.data())) return false;
    outline_ += indentation(depth_);
    if (node.is_element()) {
      write_element(node);
      ++depth_;
    } else if (node.is_text()) {
      append_json_string(outline_, node.data());
    } else {
      paint(faint, [&] { write_visible(spelling_of_other(node)); });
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

  /// Escaped as in JSON, so that no control reaches the terminal.
  void write_visible(std::string_view text) {
    const std::size_t opening_quote = outline_.size();
    append_json_string(outline_, text);
    outline_.pop_back();
    outline_.erase(opening_quote, 1);
  }

  void write_element(Node element) {
    paint(bold_blue, [&] { write_visible(element.tag_name()); });
    for (const Attribute attribute : element.attributes()) {
      outline_ += ' ';
      paint(cyan, [&] { write_visible(attribute.name()); });
      if (attribute.value().empty()) continue;
      outline_ += '=';
      paint(green, [&] { append_json_string(outline_, attribute.value()); });
    }
  }

  template <class Write>
  void paint(std::string_view color, Write write) {
    if (colored_) outline_ += color;
    write();
    if (colored_) outline_ += "\x1B[0m";
  }

  bool colored_;
  std::size_t depth_ = 0;
  std::string outline_;
};

}  // namespace

std::string to_outline(const dom::Storage& storage, dom::NodeId top, bool colored) {
  OutlineWriter writer(colored, 2 * expected_markup_size(storage, top));
  dom::walk(
      storage, top, [&](dom::NodeId id) { return writer.enter(detail::Access::node(storage, id)); },
      [&](dom::NodeId id) { writer.leave(detail::Access::node(storage, id)); });
  return writer.take();
}

}  // namespace hornbeam::serialize
