// The keywords of CSS properties. An enumerator is the keyword with `_` for `-`, and with a
// trailing
// `_` where C++ has taken the word: `Display::inline_block`, `Overflow::auto_`.
#pragma once

#include <cstdint>
#include <string_view>

/// Declares an enumeration together with the list from which its keywords are read and written.
#define HORNBEAM_KEYWORDS(Type, ...)              \
  enum class Type : std::uint8_t { __VA_ARGS__ }; \
  constexpr std::string_view enumerators(Type) noexcept { return #__VA_ARGS__; }

namespace hornbeam {

/// What every property takes.
HORNBEAM_KEYWORDS(WideKeyword, inherit, initial, unset, revert, revert_layer)

HORNBEAM_KEYWORDS(Display, none, contents, block, inline_, inline_block, flow_root, list_item, flex,
                  inline_flex, grid, inline_grid, table, inline_table, table_row_group,
                  table_header_group, table_footer_group, table_row, table_cell, table_column_group,
                  table_column, table_caption, ruby, ruby_text, math, block_math, webkit_box,
                  webkit_inline_box)
/// The values of `position`.
HORNBEAM_KEYWORDS(Positioning, static_, relative, absolute, fixed, sticky)
HORNBEAM_KEYWORDS(Float, none, left, right, inline_start, inline_end)
HORNBEAM_KEYWORDS(Clear, none, left, right, both, inline_start, inline_end)
HORNBEAM_KEYWORDS(BoxSizing, content_box, border_box)
HORNBEAM_KEYWORDS(Overflow, visible, hidden, clip, scroll, auto_)
HORNBEAM_KEYWORDS(Visibility, visible, hidden, collapse)
HORNBEAM_KEYWORDS(ContentVisibility, visible, auto_, hidden)
/// `auto_` is for outlines alone.
HORNBEAM_KEYWORDS(BorderStyle, none, hidden, solid, dashed, dotted, double_, groove, ridge, inset,
                  outset, auto_)
HORNBEAM_KEYWORDS(BorderCollapse, separate, collapse)
HORNBEAM_KEYWORDS(BackgroundRepeat, repeat, repeat_x, repeat_y, no_repeat, space, round)
HORNBEAM_KEYWORDS(BackgroundClip, border_box, padding_box, content_box, text)
HORNBEAM_KEYWORDS(ObjectFit, fill, contain, cover, none, scale_down)

HORNBEAM_KEYWORDS(FontStyle, normal, italic, oblique)
/// The `webkit_` values, which `<center>` and `align` give, also align child blocks.
HORNBEAM_KEYWORDS(TextAlign, start, end, left, right, center, justify, match_parent, webkit_left,
                  webkit_right, webkit_center, internal_center)
HORNBEAM_KEYWORDS(TextTransform, none, capitalize, uppercase, lowercase, math_auto)
/// A set of three bits; see `has_line`.
HORNBEAM_KEYWORDS(TextDecorationLine, none, underline, overline, underline_overline, line_through,
                  underline_line_through, overline_line_through, underline_overline_line_through)
HORNBEAM_KEYWORDS(TextOverflow, clip, ellipsis)
HORNBEAM_KEYWORDS(WhiteSpace, normal, nowrap, pre, pre_wrap, pre_line, break_spaces)
HORNBEAM_KEYWORDS(WordBreak, normal, break_all, keep_all, break_word, auto_phrase)
HORNBEAM_KEYWORDS(OverflowWrap, normal, break_word, anywhere)
HORNBEAM_KEYWORDS(Direction, ltr, rtl)
HORNBEAM_KEYWORDS(WritingMode, horizontal_tb, vertical_rl, vertical_lr, sideways_rl, sideways_lr)
/// A string or any other counter style reads as `decimal`.
HORNBEAM_KEYWORDS(ListStyleType, decimal, none, disc, circle, square, decimal_leading_zero,
                  lower_alpha, upper_alpha, lower_latin, upper_latin, lower_roman, upper_roman,
                  lower_greek, disclosure_open, disclosure_closed)
HORNBEAM_KEYWORDS(ListStylePosition, outside, inside)

HORNBEAM_KEYWORDS(PointerEvents, auto_, none, all, visible, painted, fill, stroke, visiblepainted,
                  visiblefill, visiblestroke, bounding_box)
HORNBEAM_KEYWORDS(UserSelect, auto_, none, text, all)
HORNBEAM_KEYWORDS(Cursor, auto_, default_, none, pointer, text, vertical_text, move, not_allowed,
                  no_drop, grab, grabbing, crosshair, wait, help, progress, context_menu, cell,
                  alias, copy, all_scroll, zoom_in, zoom_out, col_resize, row_resize, n_resize,
                  e_resize, s_resize, w_resize, ne_resize, nw_resize, se_resize, sw_resize,
                  ew_resize, ns_resize, nesw_resize, nwse_resize)

HORNBEAM_KEYWORDS(FlexDirection, row, row_reverse, column, column_reverse)
HORNBEAM_KEYWORDS(FlexWrap, nowrap, wrap, wrap_reverse)
/// Shared by the six `align-` and `justify-` properties, each of which takes some of these.
HORNBEAM_KEYWORDS(Alignment, normal, auto_, stretch, baseline, last_baseline, center, start, end,
                  flex_start, flex_end, self_start, self_end, left, right, space_between,
                  space_around, space_evenly)
HORNBEAM_KEYWORDS(GridAutoFlow, row, column, dense, column_dense)

/// The keywords that can stand where a `Length` does.
HORNBEAM_KEYWORDS(LengthKeyword, auto_, none, normal, content, min_content, max_content,
                  fit_content, stretch, thin, thick, xx_small, x_small, small, medium, large,
                  x_large, xx_large, xxx_large, smaller, larger, math, baseline, sub, super, top,
                  text_top, middle, bottom, text_bottom, webkit_baseline_middle)

/// Any weight from 1 to 1000. `bolder` and `lighter` do not occur in a computed style.
enum class FontWeight : std::uint16_t { normal = 400, bold = 700, bolder = 1001, lighter = 1002 };

/// Whether `lines` includes `line`, which is `underline`, `overline` or `line_through`.
constexpr bool has_line(TextDecorationLine lines, TextDecorationLine line) noexcept {
  return (static_cast<unsigned>(lines) & static_cast<unsigned>(line)) != 0;
}

}  // namespace hornbeam
