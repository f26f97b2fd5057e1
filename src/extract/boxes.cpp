#include "extract/boxes.hpp"

#include "base/ascii.hpp"
#include "dom/element_sets.hpp"
#include "hornbeam/extract_options.hpp"

namespace hornbeam::extract {
namespace {

constexpr Box inline_box;
constexpr Box block_box = {.kind = Box::Kind::block, .line_breaks = 1};
constexpr Box inline_block_box = {.kind = Box::Kind::atomic};
constexpr Box replaced_box = {.kind = Box::Kind::atomic, .shows_children = false};

// https://html.spec.whatwg.org/multipage/rendering.html
constexpr Box default_html_box(Name tag) {
  using enum Name;
  constexpr dom::NameSet hidden_elements = {base,  basefont, col,    colgroup, datalist,  frameset,
                                            head,  link,     meta,   noembed,  noframes,  noscript,
                                            param, rp,       script, style,    template_, title};
  constexpr dom::NameSet replaced_elements = {audio, embed,    iframe,   img,  input,
                                              meter, progress, textarea, video};
  if (hidden_elements.contains(tag)) return no_box;
  if (replaced_elements.contains(tag)) return replaced_box;
  switch (tag) {
    case button:
    case marquee:
    case select: return inline_block_box;
    case optgroup:
    case option: return block_box;
    case p: return {.kind = Box::Kind::block, .line_breaks = 2};
    case tbody:
    case tfoot:
    case thead: return {.kind = Box::Kind::row_group};
    case tr: return {.kind = Box::Kind::row};
    case td:
    case th: return {.kind = Box::Kind::cell};
    default: return dom::block_elements.contains(tag) ? block_box : inline_box;
  }
}

bool is_svg_text_content(const NodeRecord& node) {
  constexpr dom::NameSet names = {Name::text, Name::textPath, Name::foreignObject};
  return names.contains(node.type.name());
}

}  // namespace

constinit const std::array<Box, dom::tag_count + 1> default_html_boxes = [] {
  std::array<Box, dom::tag_count + 1> boxes;
  for (std::uint32_t i = 0; i < dom::tag_count; ++i) {
    boxes[i] = default_html_box(Name{i});
    boxes[i].is_preformatted = preformatted_elements.contains(Name{i});
  }
  return boxes;
}();

Boxes::Boxes(Node root) noexcept
    : storage_(detail::Access::storage(root)), root_(detail::Access::id(root)) {}

Boxes::Boxes(Node root, const ExtractOptions& options) : Boxes(root) {
  if (options.styles) {
    styles_ = &*options.styles;
    root_is_left_out_ = is_hidden_by_ancestor(root_);
  }
  if (options.remove) {
    if (root.closest(*options.remove)) root_is_left_out_ = true;
    for (const Node node : root.query_selector_all(*options.remove)) {
      removed_.push_back(detail::Access::id(node));
    }
    std::sort(removed_.begin(), removed_.end());
  }
  has_options_ = styles_ != nullptr || !removed_.empty();
}

Box Boxes::foreign_box(NodeId element) const noexcept {
  const NodeRecord& node = storage_.nodes[element];
  const Name name = node.type.name();
  const bool is_outermost = storage_.nodes[node.parent].type.ns() != node.type.ns();
  if (node.type.ns() == Namespace::svg) {
    constexpr dom::NameSet hidden_elements = {Name::desc, Name::script, Name::style, Name::title};
    if (hidden_elements.contains(name)) return no_box;
    if (name == Name::text || name == Name::foreignObject) return block_box;
    return is_outermost ? inline_block_box : inline_box;
  }
  if (name == Name::annotation_xml || storage_.names[name] == "annotation") return no_box;
  if (!is_outermost) return inline_box;
  const Name display = storage_.names.find("display");
  return attribute_text(storage_, element, display) == "block" ? block_box : inline_block_box;
}

Box Boxes::box_of_opaque_element(NodeId element, Box usual) const noexcept {
  switch (storage_.nodes[element].type.name()) {
    case Name::noscript: return storage_.options.scripting ? no_box : inline_box;
    case Name::input:
      return ascii::equals_ignoring_case(attribute_text(storage_, element, Name::type), "hidden")
                 ? no_box
                 : usual;
    default: return usual;
  }
}

Box Boxes::box_with_options(NodeId element) const {
  return is_removed(element) ? no_box : unless_removed(element);
}

bool Boxes::is_laid_out_by_parent(NodeId text) const {
  const NodeRecord& parent = storage_.nodes[storage_.nodes[text].parent];
  switch (parent.type.ns()) {
    case Namespace::svg:
      return is_svg_text_content(parent) || storage_.names[parent.type.name()] == "tspan" ||
             (parent.type.name() == Name::a && is_svg_text_content(storage_.nodes[parent.parent]));
    case Namespace::mathml: {
      constexpr dom::NameSet tokens = {Name::mi, Name::mn, Name::mo, Name::ms, Name::mtext};
      return styles_ == nullptr || tokens.contains(parent.type.name());
    }
    default: return !is_folded_away(text);
  }
}

// Each child asks, and the attributes may be many.
bool Boxes::is_open(NodeId details) const {
  static constexpr char question = 0;
  if (const auto known = memo_.fact(&question, details)) return *known;
  return memo_.set_fact(&question, details, storage_.attribute(details, Name::open).has_value());
}

// A closed `details` shows only its first `summary`.
bool Boxes::is_folded_away(NodeId id) const {
  const NodeId parent = storage_.nodes[id].parent;
  if (!storage_.nodes[parent].is(Name::details) || is_open(parent)) return false;
  if (!storage_.nodes[id].is(Name::summary)) return true;
  while ((id = storage_.previous_sibling(id)) != no_node) {
    if (storage_.nodes[id].is(Name::summary)) return true;
  }
  return false;
}

}  // namespace hornbeam::extract
