#include "extract/text.hpp"

#include "hornbeam/text.hpp"

namespace hornbeam::extract {
namespace {

bool is_sup_or_sub(const NodeRecord& node) noexcept {
  return node.is(Name::sup) || node.is(Name::sub);
}

}  // namespace

[[gnu::flatten]] std::string_view TextCollector::collect(NodeId root, bool is_preformatted) {
  root_ = root;
  flow_.clear();
  preformatted_depth_ = static_cast<std::size_t>(
      is_preformatted || preformatted_elements.contains(storage_.nodes[root].html_name()));
  if (storage_.nodes[root].is_text()) add_text(root);
  if (storage_.nodes[root].is(Name::select)) {
    add_options(root);
    return flow_.text();
  }
  for (NodeId child = storage_.nodes[root].first_child; child != no_node;
       child = storage_.nodes[child].next) {
    dom::walk(
        storage_, child, [this](NodeId id) { return enter(id); }, [this](NodeId id) { leave(id); });
  }
  return flow_.text();
}

inline bool TextCollector::enter(NodeId id) {
  const NodeRecord& node = storage_.nodes[id];
  if (node.is_text()) {
    add_text(id);
    return false;
  }
  if (!node.is_element()) return false;
  const Box box = boxes_.of(id);
  if (box.kind == Box::Kind::none) return false;
  if (node.is(Name::br)) {
    box.is_visible ? flow_.add_separator('\n') : flow_.end_line();
    return false;
  }
  open(id, box);
  if (node.is(Name::select)) {
    if (box.is_visible) add_options(id);
  } else if (box.shows_children && node.first_child != no_node &&
             (skip_ == nullptr || !skip_(storage_, id))) {
    if (marks_exponents_ && is_sup_or_sub(node)) mark_exponent(id);
    return true;
  }
  close(id, box);
  return false;
}

inline void TextCollector::leave(NodeId id) { close(id, boxes_.of(id)); }

inline void TextCollector::open(NodeId id, Box box) {
  preformatted_depth_ += static_cast<std::size_t>(box.is_preformatted);
  if (box.is_out_of_flow) [[unlikely]] {
    if (flow_.line() == TextFlow::Line::owes_space) {
      if (content_follows_in_line(id)) flow_.add_atom();
      flow_.end_line();
    }
    interrupted_lines_.push_back(flow_.line());
  }
  if (box.kind == Box::Kind::atomic) flow_.add_atom();
  flow_.end_line_if(box.kind != Box::Kind::inline_);
  flow_.require_line_breaks(box.line_breaks);
}

inline void TextCollector::close(NodeId id, Box box) {
  preformatted_depth_ -= static_cast<std::size_t>(box.is_preformatted);
  flow_.require_line_breaks(box.line_breaks);
  flow_.end_line_if(box.is_block_level());
  if (box.kind == Box::Kind::atomic) flow_.set_line(TextFlow::Line::after_content);
  if (box.is_out_of_flow) [[unlikely]] {
    flow_.set_line(interrupted_lines_.back());
    interrupted_lines_.pop_back();
  }
  if (box.kind >= Box::Kind::row && box.is_visible) [[unlikely]] {
    if (box.kind == Box::Kind::cell && !is_last_cell(id)) flow_.add_separator('\t');
    if (box.kind == Box::Kind::row && !is_last_row(id)) flow_.add_separator('\n');
  }
}

inline void TextCollector::add_text(NodeId id) {
  if (!boxes_.lays_out(id)) return;
  if (const ComputedStyle* style = boxes_.style(id)) return add_styled_text(id, *style);
  if (preformatted_depth_ != 0) return flow_.add_preserved(storage_.data(id));
  flow_.add_collapsible(storage_.data(id));
}

void TextCollector::mark_exponent(NodeId id) {
  const bool follows_digit = flow_.line() == TextFlow::Line::after_content &&
                             !flow_.text().empty() && ascii::is_digit(flow_.text().back());
  if (!follows_digit) return;
  NodeId first = id;
  while (storage_.nodes[first].first_child != no_node) {
    first = storage_.nodes[first].first_child;
    // An inner one will ask for itself.
    if (is_sup_or_sub(storage_.nodes[first]) || has_kind(first, Box::Kind::none)) return;
  }
  const std::string_view text = storage_.nodes[first].is_text() ? storage_.data(first) : "";
  if (!text.empty() && (ascii::is_digit(text[0]) || text[0] == '-' || text.starts_with("−"))) {
    flow_.add_joiner(storage_.nodes[id].is(Name::sup) ? '^' : '_');
  }
}

// A `select` gives a line for each option, which no style changes.
void TextCollector::add_options(NodeId select) {
  std::size_t open_options = 0;
  const auto pass_edge = [&](NodeId id, int direction) {
    if (!storage_.nodes[id].is(Name::option)) return;
    open_options += direction;
    flow_.end_line();
    flow_.require_line_breaks(1);
  };
  const auto on_enter = [&](NodeId id) {
    const NodeRecord& node = storage_.nodes[id];
    if (node.is_text() && open_options != 0) flow_.add_collapsible(storage_.data(id));
    if (!node.is_element() || boxes_.is_removed(id)) return false;
    pass_edge(id, +1);
    return boxes_.default_box(id).shows_children;
  };
  dom::walk(storage_, select, on_enter, [&](NodeId id) { pass_edge(id, -1); });
}

bool TextCollector::is_content(NodeId text) const {
  return storage_.nodes[text].is_text() && boxes_.lays_out(text) &&
         !ascii::is_all_whitespace(storage_.data(text));
}

// A space before an out-of-flow box stays only if the line goes on after the box.
bool TextCollector::content_follows_in_line(NodeId id) const {
  while (true) {
    while (storage_.nodes[id].next == no_node) {
      id = storage_.nodes[id].parent;
      if (id == root_ || !has_kind(id, Box::Kind::inline_)) return false;
    }
    id = storage_.nodes[id].next;
    while (has_kind(id, Box::Kind::inline_) && storage_.nodes[id].first_child != no_node) {
      id = storage_.nodes[id].first_child;
    }
    if (is_content(id)) return true;
    const Box box = storage_.nodes[id].is_element() ? boxes_.of(id) : no_box;
    if (box.kind == Box::Kind::none || box.is_out_of_flow) continue;
    if (box.kind != Box::Kind::inline_ || storage_.nodes[id].is(Name::br)) {
      return box.kind == Box::Kind::atomic;
    }
  }
}

// The first of `id` and the siblings after it that has a box.
NodeId TextCollector::next_box(NodeId id) const {
  for (; id != no_node; id = storage_.nodes[id].next) {
    const NodeRecord& node = storage_.nodes[id];
    // The parser leaves an empty form where one was opened between cells or rows.
    if (node.is(Name::form) && node.first_child == no_node) continue;
    if (node.is_element() ? !has_kind(id, Box::Kind::none) : is_content(id)) break;
  }
  return id;
}

bool TextCollector::has_kind(NodeId id, Box::Kind kind) const {
  return storage_.nodes[id].is_element() && boxes_.of(id).kind == kind;
}

// Whatever else stands in a row is given an anonymous cell, and in a row group an anonymous row.
bool TextCollector::is_last_cell(NodeId cell) const {
  const NodeId next = next_box(storage_.nodes[cell].next);
  return next == no_node || !(has_kind(next, Box::Kind::cell) ||
                              has_kind(storage_.nodes[cell].parent, Box::Kind::row));
}

bool TextCollector::is_last_row(NodeId row) const {
  const NodeId parent = storage_.nodes[row].parent;
  const bool is_in_group = has_kind(parent, Box::Kind::row_group);
  NodeId next = next_box(storage_.nodes[row].next);
  if (is_in_group) {
    if (next != no_node || parent == root_) return next == no_node;
    next = next_box(storage_.nodes[parent].next);
  }
  while (has_kind(next, Box::Kind::row_group)) {
    if (next_box(storage_.nodes[next].first_child) != no_node) return false;
    next = next_box(storage_.nodes[next].next);
  }
  return !has_kind(next, Box::Kind::row);
}

namespace {

std::string text_content_left_in(const Boxes& boxes) {
  const Storage& storage = boxes.storage();
  std::string text;
  const auto enter = [&](NodeId id) {
    if (storage.nodes[id].is_text()) text += storage.data(id);
    return !boxes.is_removed(id) && storage.template_contents(id) == no_node;
  };
  dom::walk(storage, boxes.root(), enter, [](NodeId) {});
  return text;
}

// https://html.spec.whatwg.org/multipage/dom.html#get-the-text-steps
std::string get_the_text(Node node, const Boxes& boxes) {
  if (boxes.root_is_left_out()) return {};
  const Storage& storage = boxes.storage();
  if (node.is_element() && boxes.default_box(boxes.root()).kind == Box::Kind::none) {
    return text_content_left_in(boxes);
  }
  NodeId ancestor = boxes.root();
  while (ancestor != no_node &&
         !preformatted_elements.contains(storage.nodes[ancestor].html_name())) {
    ancestor = storage.nodes[ancestor].parent;
  }
  return std::string(TextCollector(boxes).collect(boxes.root(), ancestor != no_node));
}

}  // namespace
}  // namespace hornbeam::extract

namespace hornbeam {

std::string Node::inner_text() const {
  return *this ? extract::get_the_text(*this, extract::Boxes(*this)) : std::string();
}

std::string inner_text(Node node, const ExtractOptions& options) {
  return node ? extract::get_the_text(node, extract::Boxes(node, options)) : std::string();
}

}  // namespace hornbeam
