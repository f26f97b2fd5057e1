// The boxes that computed styles give.
#include "extract/boxes.hpp"
#include "hornbeam/cascade.hpp"

namespace hornbeam::extract {
namespace {

Box::Kind kind_of(Display display) {
  using enum Display;
  switch (display) {
    case none:
    case table_column:
    case table_column_group: return Box::Kind::none;
    case contents:
    case inline_:
    case ruby:
    case ruby_text: return Box::Kind::inline_;
    case inline_block:
    case inline_flex:
    case inline_grid:
    case inline_table:
    case math:
    case webkit_inline_box: return Box::Kind::atomic;
    case table_footer_group:
    case table_header_group:
    case table_row_group: return Box::Kind::row_group;
    case table_row: return Box::Kind::row;
    case table_cell: return Box::Kind::cell;
    default: return Box::Kind::block;
  }
}

bool is_out_of_flow(const ComputedStyle& style) {
  return style.float_ != Float::none || style.position == Positioning::absolute ||
         style.position == Positioning::fixed;
}

}  // namespace

const ComputedStyle& Boxes::computed_style(NodeId id) const noexcept {
  return (*styles_)[detail::Access::node(storage_, id)];
}

bool Boxes::has_visible_style(NodeId id) const noexcept {
  return computed_style(id).visibility == Visibility::visible;
}

Box Boxes::styled_box(NodeId element) const {
  const NodeRecord& node = storage_.nodes[element];
  const ComputedStyle& style = computed_style(element);
  const Box usual = default_box(element);
  Box box = {.kind = kind_of(style.display), .shows_children = usual.shows_children};
  // A style sheet can show a script or a title, but then it is still not the page's text.
  if (box.kind == Box::Kind::none || usual.kind == Box::Kind::none || is_folded_away(element)) {
    return no_box;
  }
  box.is_visible = style.visibility == Visibility::visible;
  if (style.display == Display::contents) return box;

  const bool ignores_display =
      node.is(Name::br) || node.is(Name::wbr) || node.is(Name::option) ||
      (node.type.ns() == Namespace::svg && usual.kind != Box::Kind::atomic);
  if (ignores_display || (box.kind == Box::Kind::inline_ && usual.kind == Box::Kind::atomic)) {
    box.kind = usual.kind;
  }
  box.is_out_of_flow = box.kind == Box::Kind::block && is_out_of_flow(style);
  if (style.content_visibility == ContentVisibility::hidden && box.kind != Box::Kind::inline_) {
    box.shows_children = false;
    box.is_visible = false;
  }
  if (box.is_visible && box.kind <= Box::Kind::block && !node.is(Name::select)) {
    box.line_breaks = node.is(Name::p) ? 2 : static_cast<int>(box.kind == Box::Kind::block);
  }
  return box;
}

bool Boxes::is_hidden_by_ancestor(NodeId id) const {
  for (NodeId up = id; up != no_node; up = storage_.nodes[up].parent) {
    if (!storage_.nodes[up].is_element()) continue;
    const Box box = styled_box(up);
    if (up == id ? box.kind == Box::Kind::none : !box.shows_children) return true;
  }
  return false;
}

}  // namespace hornbeam::extract
