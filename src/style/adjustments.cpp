#include "style/adjustments.hpp"

#include <algorithm>
#include <cmath>
#include <type_traits>

#include "style/access.hpp"

namespace hornbeam::style {
namespace {

constexpr float default_font_size = 16;
constexpr float default_monospace_size = 13;
constexpr float largest_font_size = 10'000;

bool is_monospace(const ComputedStyle& style) noexcept {
  return style.font_family.text == "monospace";
}

// https://drafts.csswg.org/css-fonts/#absolute-size-mapping
float size_for_keyword(LengthKeyword keyword, bool monospace, bool quirks) noexcept {
  constexpr float sizes[3][8] = {{9, 10, 13, 16, 18, 24, 32, 48},
                                 {9, 10, 12, 13, 16, 20, 26, 39},
                                 {9, 9, 10, 13, 16, 20, 26, 40}};
  const int row = monospace ? 1 + static_cast<int>(quirks) : 0;
  return sizes[row][static_cast<int>(keyword) - static_cast<int>(LengthKeyword::xx_small)];
}

// https://drafts.csswg.org/css-display/#transformations
Display blockify(Display display) noexcept {
  using enum Display;
  switch (display) {
    case inline_flex: return flex;
    case inline_grid: return grid;
    case inline_table: return table;
    case math: return block_math;
    case webkit_inline_box: return webkit_box;
    case inline_:
    case inline_block: return block;
    default: return display >= table_row_group && display <= ruby_text ? block : display;
  }
}

// https://drafts.csswg.org/css-overflow-4/#webkit-line-clamp
bool clamps_lines(const ComputedStyle& style) {
  return style.get(Property::webkit_line_clamp) != "none" &&
         style.get(Property::webkit_box_orient) == "vertical";
}

void adjust_display(ComputedStyle& style, const ComputedStyle& parent, ElementTraits traits) {
  using enum Display;
  using Kind = ElementTraits::Kind;
  Display& display = style.display;
  if (display == contents && traits.is_root) display = block;
  if (display == contents && traits.kind == Kind::replaced) display = none;
  if (traits.kind == Kind::control && (display == inline_ || display == inline_table)) {
    display = inline_block;
  }
  if (traits.kind != Kind::math && (display == math || display == block_math)) {
    display = display == math ? inline_ : block;
  }

  if (display == webkit_box && clamps_lines(style)) display = flow_root;

  const bool is_item = Access::state(parent).blockifies_children;
  const bool is_out_of_flow =
      style.position == Positioning::absolute || style.position == Positioning::fixed;
  if (is_out_of_flow && display != none) style.float_ = Float::none;
  if (traits.is_root || is_item || is_out_of_flow || style.float_ != Float::none) {
    display = blockify(display);
  }
  Access::state(style).is_flex_or_grid_item = is_item && display != none;
  Access::state(style).blockifies_children = (display >= flex && display <= inline_grid) ||
                                             display == math || display == block_math ||
                                             (display == contents && is_item);
}

// https://drafts.csswg.org/css-overflow/#overflow-control
void adjust_overflow(Overflow& axis, Overflow other) noexcept {
  if (other == Overflow::visible || other == Overflow::clip) return;
  if (axis == Overflow::visible) axis = Overflow::auto_;
  if (axis == Overflow::clip) axis = Overflow::hidden;
}

// https://drafts.csswg.org/css-values/#snap-a-length-as-a-border-width
void adjust_border_width(Length& width, BorderStyle line) noexcept {
  const float pixels = line <= BorderStyle::hidden ? 0 : width.value();
  width = Length::px(pixels > 0 ? std::max(std::floor(pixels), 1.0F) : 0);
}

void adjust_text_align(ComputedStyle& style, const ComputedStyle& parent, ElementTraits traits) {
  using enum TextAlign;
  TextAlign& align = style.text_align;
  if (align == internal_center) align = parent.text_align == start ? center : parent.text_align;
  if (align == match_parent) {
    align = parent.text_align;
    if (style.direction != parent.direction && (align == start || align == end)) {
      align = (align == start) == (parent.direction == Direction::ltr) ? left : right;
    }
  }
  // An `align` around a table moves the table, and not the text in its cells.
  if (traits.kind == ElementTraits::Kind::table && align >= webkit_left) align = start;
}

template <class T>
void follow_current_color(T& value, Color color) noexcept {
  if constexpr (std::is_same_v<T, Color>) {
    if (value.is_current_color()) value = Color::current(color);
  }
}

}  // namespace

ElementTraits ElementTraits::of(const dom::Storage& storage, dom::NodeId element) noexcept {
  using enum dom::Name;
  static constexpr dom::NameSet replaced = {audio, br,     canvas,   embed, iframe, img,
                                            meter, object, progress, video, wbr};
  static constexpr dom::NameSet widgets = {button, input, select, textarea};
  const dom::NodeRecord& node = storage.nodes[element];
  Kind kind = node.type.ns() == Namespace::mathml ? Kind::math : Kind::ordinary;
  if (replaced.contains(node.html_name())) kind = Kind::replaced;
  if (widgets.contains(node.html_name())) kind = Kind::control;
  if (node.is(table)) kind = Kind::table;
  return {kind, storage.nodes[node.parent].kind() == NodeKind::document};
}

// https://drafts.csswg.org/css-fonts/#font-size-prop
void set_font_size(ComputedStyle& style, Length specified, const ComputedStyle& parent,
                   const css::UnitSizes& sizes, bool quirks) {
  auto& state = Access::state(style);
  const float inherited = parent.font_size.value();
  double size = inherited;
  state.font_size_keyword = LengthKeyword::none;
  state.font_size_is_absolute = Access::state(parent).font_size_is_absolute;
  if (specified.unit() != Unit::keyword) {
    size = css::evaluate(specified, sizes, inherited);
    const Unit unit = specified.unit();
    state.font_size_is_absolute |= unit != Unit::percent && (unit < Unit::em || unit > Unit::lh);
  } else if (specified.keyword() < LengthKeyword::smaller) {
    state.font_size_keyword = specified.keyword();
    state.font_size_is_absolute = false;
    size = size_for_keyword(specified.keyword(), is_monospace(style), quirks);
  } else if (specified.keyword() != LengthKeyword::math) {
    size = specified.keyword() == LengthKeyword::larger ? size * 1.2 : size / 1.2;
  }
  style.font_size = Length::px(std::min(css::to_finite(size), largest_font_size));
}

void adjust_size_to_family(ComputedStyle& style, const ComputedStyle& parent, bool quirks) {
  const auto& state = Access::state(style);
  if (state.font_size_is_absolute || is_monospace(style) == is_monospace(parent)) return;
  if (state.font_size_keyword != LengthKeyword::none) {
    style.font_size =
        Length::px(size_for_keyword(state.font_size_keyword, is_monospace(style), quirks));
    return;
  }
  constexpr float ratio = default_monospace_size / default_font_size;
  const float size = style.font_size.value();
  style.font_size = Length::px(is_monospace(style) ? size * ratio : size / ratio);
}

// https://drafts.csswg.org/css-fonts/#relative-weights
FontWeight compute_font_weight(FontWeight specified, FontWeight inherited) noexcept {
  const int weight = static_cast<int>(inherited);
  if (specified == FontWeight::bolder) {
    if (weight < 550) return weight < 350 ? FontWeight::normal : FontWeight::bold;
    return static_cast<FontWeight>(std::max(weight, 900));
  }
  if (specified != FontWeight::lighter) return specified;
  if (weight >= 550) return weight < 750 ? FontWeight::normal : FontWeight::bold;
  return static_cast<FontWeight>(std::min(weight, 100));
}

// https://drafts.csswg.org/css-text-4/#white-space-property
void follow_text_wrap(ComputedStyle& style) {
  using enum WhiteSpace;
  const bool wraps = style.get(Property::text_wrap).find("nowrap") == std::string::npos;
  WhiteSpace& spaces = style.white_space;
  if (spaces == normal || spaces == nowrap) spaces = wraps ? normal : nowrap;
  if (spaces == pre || spaces == pre_wrap) spaces = wraps ? pre_wrap : pre;
}

void adjust_style(ComputedStyle& style, const ComputedStyle& parent, ElementTraits traits) {
  if (traits.kind == ElementTraits::Kind::text) {
    Access::state(style).blockifies_children = Access::state(style).is_flex_or_grid_item = false;
  } else {
    adjust_display(style, parent, traits);
  }
  adjust_text_align(style, parent, traits);
  adjust_overflow(style.overflow_x, style.overflow_y);
  adjust_overflow(style.overflow_y, style.overflow_x);
  adjust_border_width(style.border_top_width, style.border_top_style);
  adjust_border_width(style.border_right_width, style.border_right_style);
  adjust_border_width(style.border_bottom_width, style.border_bottom_style);
  adjust_border_width(style.border_left_width, style.border_left_style);
#define HORNBEAM_FOLLOW(name, ...) follow_current_color(style.name, style.color);
  HORNBEAM_TYPED_PROPERTIES(HORNBEAM_FOLLOW)
#undef HORNBEAM_FOLLOW
}

}  // namespace hornbeam::style
