#include "extract/markdown/code_text.hpp"

#include "base/ascii.hpp"
#include "extract/markdown/idioms.hpp"
#include "extract/unicode.hpp"

namespace hornbeam::extract::markdown {
namespace {

std::string_view without_blank_edge_lines(std::string_view code) {
  code = unicode::trim_end(code);
  const std::size_t leading = code.size() - ascii::trim_start(code).size();
  return code.substr(code.substr(0, leading).rfind('\n') + 1);
}

// Some highlighters put each line in a span, and leave it to a style sheet to part them.
bool is_unparted_line(const Storage& storage, NodeId id) {
  const Node span = detail::Access::node(storage, id);
  return span.next_sibling().has_class("line") && span.has_class("line");
}

}  // namespace

std::string code_text(const Boxes& boxes, NodeId pre) {
  const Storage& storage = boxes.storage();
  std::string code;
  const auto end_line = [&] {
    if (!code.ends_with('\n')) code += '\n';
  };
  const auto enter = [&](NodeId id) {
    const NodeRecord& node = storage.nodes[id];
    if (node.is_text() && boxes.lays_out(id) && boxes.is_visible(id)) code += storage.data(id);
    if (!node.is_element()) return false;
    const Box box = boxes.of(id);
    if (!box.shows_children || (id != pre && is_code_decoration(storage, id))) return false;
    if (box.is_block_level() && box.kind != Box::Kind::cell) end_line();
    if (node.is(Name::br)) code += '\n';
    return true;
  };
  const auto leave = [&](NodeId id) {
    const Box box = boxes.of(id);
    if (is_unparted_line(storage, id)) {
      storage.nodes[id].first_child == no_node ? code.push_back('\n') : end_line();
    } else if (box.is_block_level()) {
      box.kind == Box::Kind::cell ? code.push_back('\t') : end_line();
    }
  };
  dom::walk(storage, pre, enter, leave);
  return std::string(without_blank_edge_lines(code));
}

}  // namespace hornbeam::extract::markdown
