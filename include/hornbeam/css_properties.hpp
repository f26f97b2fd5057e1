// The one table of CSS properties. The fields of `Style` and `ComputedStyle`, the `Property`
// enumeration, parsing, inheritance and writing values back all derive from it.
//
// A name is the CSS name with `_` for `-`. A grammar is in the notation of
// https://drafts.csswg.org/css-values/#value-defs, where `<number 0>` is a number from 0 up,
// `<keyword>` is any of the type's own, and `a='b'` is an `a` that computes to `b`. An empty
// grammar takes every value of the type.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

// clang-format off

/// Properties with a field of their own: X(name, type, initial value, inherited, grammar).
#define HORNBEAM_TYPED_PROPERTIES(X) \
  /* Font and text */ \
  X(font_family, FontFamily, "Times New Roman", true, "<family-name>#") \
  X(font_size, Length, "medium", true, "<size> | <size-keyword>") \
  X(color, Color, "black", true, "") \
  X(line_height, Length, "normal", true, "normal | <number 0> | <size>") \
  X(letter_spacing, Length, "normal", true, "normal | <length-percentage>") \
  X(text_indent, Length, "0", true, "<length-percentage>") \
  X(vertical_align, Length, "baseline", false, "<length-percentage> | <vertical-keyword>") \
  X(text_decoration_color, Color, "currentcolor", false, "") \
  X(font_weight, FontWeight, "normal", true, "") \
  X(font_style, FontStyle, "normal", true, "normal | italic | oblique <angle>?") \
  X(text_align, TextAlign, "start", true, "") \
  X(text_transform, TextTransform, "none", true, "") \
  X(text_decoration_line, TextDecorationLine, "none", false, "none | <decoration-lines>") \
  X(text_overflow, TextOverflow, "clip", false, "") \
  X(white_space, WhiteSpace, "normal", true, "") \
  X(word_break, WordBreak, "normal", true, "") \
  X(overflow_wrap, OverflowWrap, "normal", true, "") \
  X(direction, Direction, "ltr", true, "") \
  X(writing_mode, WritingMode, "horizontal-tb", true, "") \
  X(list_style_type, ListStyleType, "disc", true, "<string> | <ident>") \
  X(list_style_position, ListStylePosition, "outside", true, "") \
  /* Pointer */ \
  X(cursor, Cursor, "auto", true, "[<image> <number>{0,2} ,]* <keyword>") \
  X(pointer_events, PointerEvents, "auto", true, "") \
  X(user_select, UserSelect, "auto", true, "") \
  /* Box */ \
  X(display, Display, "inline", false, "<two-word-display> | <keyword>") \
  X(position, Positioning, "static", false, "") \
  X(float_, Float, "none", false, "") \
  X(clear, Clear, "none", false, "") \
  X(box_sizing, BoxSizing, "content-box", false, "") \
  X(overflow_x, Overflow, "visible", false, "") \
  X(overflow_y, Overflow, "visible", false, "") \
  X(visibility, Visibility, "visible", true, "") \
  X(content_visibility, ContentVisibility, "visible", false, "") \
  X(object_fit, ObjectFit, "fill", false, "") \
  X(z_index, ZIndex, "auto", false, "") \
  X(top, Length, "auto", false, "<offset>") \
  X(right, Length, "auto", false, "<offset>") \
  X(bottom, Length, "auto", false, "<offset>") \
  X(left, Length, "auto", false, "<offset>") \
  X(width, Length, "auto", false, "auto | <box-size>") \
  X(height, Length, "auto", false, "auto | <box-size>") \
  X(min_width, Length, "auto", false, "auto | <box-size>") \
  X(min_height, Length, "auto", false, "auto | <box-size>") \
  X(max_width, Length, "none", false, "none | <box-size>") \
  X(max_height, Length, "none", false, "none | <box-size>") \
  X(margin_top, Length, "0", false, "<offset>") \
  X(margin_right, Length, "0", false, "<offset>") \
  X(margin_bottom, Length, "0", false, "<offset>") \
  X(margin_left, Length, "0", false, "<offset>") \
  X(padding_top, Length, "0", false, "<size>") \
  X(padding_right, Length, "0", false, "<size>") \
  X(padding_bottom, Length, "0", false, "<size>") \
  X(padding_left, Length, "0", false, "<size>") \
  /* Border and background */ \
  X(border_top_width, Length, "medium", false, "<line-width>") \
  X(border_right_width, Length, "medium", false, "<line-width>") \
  X(border_bottom_width, Length, "medium", false, "<line-width>") \
  X(border_left_width, Length, "medium", false, "<line-width>") \
  X(border_top_color, Color, "currentcolor", false, "") \
  X(border_right_color, Color, "currentcolor", false, "") \
  X(border_bottom_color, Color, "currentcolor", false, "") \
  X(border_left_color, Color, "currentcolor", false, "") \
  X(border_top_left_radius, CornerRadius, "0", false, "<size>") \
  X(border_top_right_radius, CornerRadius, "0", false, "<size>") \
  X(border_bottom_right_radius, CornerRadius, "0", false, "<size>") \
  X(border_bottom_left_radius, CornerRadius, "0", false, "<size>") \
  X(background_color, Color, "transparent", false, "") \
  X(background_image, Image, "none", false, "[none | <image>]#") \
  X(background_repeat, BackgroundRepeat, "repeat", false, "<repeat-style>#") \
  X(background_clip, BackgroundClip, "border-box", false, "<keyword>#") \
  X(border_top_style, BorderStyle, "none", false, "<line-style>") \
  X(border_right_style, BorderStyle, "none", false, "<line-style>") \
  X(border_bottom_style, BorderStyle, "none", false, "<line-style>") \
  X(border_left_style, BorderStyle, "none", false, "<line-style>") \
  X(border_collapse, BorderCollapse, "separate", true, "") \
  /* Flex and grid */ \
  X(flex_direction, FlexDirection, "row", false, "") \
  X(flex_wrap, FlexWrap, "nowrap", false, "") \
  X(justify_content, Alignment, "normal", false, "<distribution> | <placement> | <side>") \
  X(align_content, Alignment, "normal", false, "<distribution> | <placement> | <baseline>") \
  X(justify_items, Alignment, "normal", false, "<self-alignment> | <side> | legacy") \
  X(align_items, Alignment, "normal", false, "<self-alignment>") \
  X(justify_self, Alignment, "auto", false, "auto | <self-alignment> | <side>") \
  X(align_self, Alignment, "auto", false, "auto | <self-alignment>") \
  X(grid_auto_flow, GridAutoFlow, "row", false, "[row | column] || dense") \
  X(flex_grow, float, "0", false, "<number 0>") \
  X(flex_shrink, float, "1", false, "<number 0>") \
  X(order, int, "0", false, "<integer>") \
  X(flex_basis, Length, "auto", false, "auto | content | <box-size>") \
  X(row_gap, Length, "normal", false, "normal | <size>") \
  X(column_gap, Length, "normal", false, "normal | <size>") \
  X(grid_template_rows, GridTracks, "none", false, "<track-list>") \
  X(grid_template_columns, GridTracks, "none", false, "<track-list>") \
  X(grid_auto_rows, GridTracks, "auto", false, "<track-size>+") \
  X(grid_auto_columns, GridTracks, "auto", false, "<track-size>+") \
  X(grid_row_start, GridLine, "auto", false, "<grid-line>") \
  X(grid_column_start, GridLine, "auto", false, "<grid-line>") \
  X(grid_row_end, GridLine, "auto", false, "<grid-line>") \
  X(grid_column_end, GridLine, "auto", false, "<grid-line>") \
  /* Painting */ \
  X(fill, Color, "black", true, "<paint>") \
  X(stroke, Color, "none", true, "<paint>") \
  X(stroke_width, Length, "1px", true, "<number 0> | <size>") \
  X(stroke_dashoffset, Length, "0px", true, "<number> | <length-percentage>") \
  X(fill_opacity, float, "1", true, "<alpha>") \
  X(stroke_opacity, float, "1", true, "<alpha>") \
  X(opacity, float, "1", false, "<alpha>")

/// Properties that are checked, cascaded and given as text: X(name, initial, inherited, grammar).
#define HORNBEAM_TEXT_PROPERTIES(X) \
  X(accent_color, "auto", true, "auto | <color>") \
  X(alignment_baseline, "auto", false, "<ident>") \
  X(anchor_name, "none", false, "<ident>#") \
  X(animation_composition, "replace", false, "[replace | add | accumulate]#") \
  X(animation_delay, "0s", false, "<time>#") \
  X(animation_direction, "normal", false, "[normal | reverse | alternate | alternate-reverse]#") \
  X(animation_duration, "0s", false, "[auto | <time 0>]#") \
  X(animation_fill_mode, "none", false, "[none | forwards | backwards | both]#") \
  X(animation_iteration_count, "1", false, "[infinite | <number 0>]#") \
  X(animation_name, "none", false, "[<ident> | <string>]#") \
  X(animation_play_state, "running", false, "[running | paused]#") \
  X(animation_timeline, "auto", false, "<any>") \
  X(animation_timing_function, "ease", false, "<easing>#") \
  X(appearance, "none", false, "<ident>") \
  X(aspect_ratio, "auto", false, "auto || <number 0> [/ <number 0> | []='/ 1']") \
  X(backdrop_filter, "none", false, "<filters>") \
  X(backface_visibility, "visible", false, "visible | hidden") \
  X(background_attachment, "scroll", false, "[scroll | fixed | local]#") \
  X(background_blend_mode, "normal", false, "<ident>#") \
  X(background_origin, "padding-box", false, "<box>#") \
  X(background_position, "0% 0%", false, "<position>#") \
  X(background_position_x, "0%", false, "[[left | center | right] || <length-percentage>]#") \
  X(background_position_y, "0%", false, "[[top | center | bottom] || <length-percentage>]#") \
  X(background_size, "auto", false, "<background-size>#") \
  X(baseline_shift, "0px", false, "baseline | sub | super | <length-percentage>") \
  X(border_image_outset, "0", false, "[<number 0> | <length 0>]{1,4}") \
  X(border_image_repeat, "stretch", false, "[stretch | repeat | round | space]{1,2}") \
  X(border_image_slice, "100%", false, "[<number 0> | <percentage 0>]{1,4} && fill?") \
  X(border_image_source, "none", false, "none | <image>") \
  X(border_image_width, "1", false, "[auto | <number 0> | <size>]{1,4}") \
  X(border_spacing, "0px", true, "<length 0>{1,2}") \
  X(box_decoration_break, "slice", false, "slice | clone") \
  X(box_shadow, "none", false, "none | <box-shadow>#") \
  X(break_after, "auto", false, "<break>") \
  X(break_before, "auto", false, "<break>") \
  X(break_inside, "auto", false, "auto | avoid | avoid-page | avoid-column") \
  X(caption_side, "top", true, "top | bottom") \
  X(caret_color, "auto", true, "auto | <color>") \
  X(clip, "auto", false, "auto | rect([[auto | <length>] [, | []=',']]{3} [auto | <length>])") \
  X(clip_path, "none", false, "none | <url> | <function> || <ident>") \
  X(clip_rule, "nonzero", true, "nonzero | evenodd") \
  X(color_interpolation, "srgb", true, "auto | srgb | linearrgb") \
  X(color_interpolation_filters, "linearrgb", true, "auto | srgb | linearrgb") \
  X(color_scheme, "normal", true, "<ident>+") \
  X(column_count, "auto", false, "auto | <integer 1>") \
  X(column_fill, "balance", false, "auto | balance") \
  X(column_rule_color, "currentcolor", false, "<color>") \
  X(column_rule_style, "none", false, "<line-style>") \
  X(column_rule_width, "medium", false, "<rule-width>") \
  X(column_span, "none", false, "none | all") \
  X(column_width, "auto", false, "auto | <length 0>") \
  X(contain, "none", false, \
    "none | strict | content | [size | inline-size | layout | style | paint]+") \
  X(contain_intrinsic_size, "none", false, "[auto? [none | <length 0>]]{1,2}") \
  X(container_name, "none", false, "<ident>+") \
  X(container_type, "normal", false, "normal | [size | inline-size] || scroll-state") \
  X(content, "normal", false, "<any>") \
  X(counter_increment, "none", false, "<counters>") \
  X(counter_reset, "none", false, "<counters>") \
  X(counter_set, "none", false, "<counters>") \
  X(dominant_baseline, "auto", true, "<ident>") \
  X(empty_cells, "show", true, "show | hide") \
  X(field_sizing, "fixed", false, "fixed | content") \
  X(fill_rule, "nonzero", true, "nonzero | evenodd") \
  X(filter, "none", false, "<filters>") \
  X(flood_color, "black", false, "<color>") \
  X(flood_opacity, "1", false, "<alpha>") \
  X(font_feature_settings, "normal", true, "normal | [<string> [on | off | <integer 0>]?]#") \
  X(font_kerning, "auto", true, "auto | normal | none") \
  X(font_optical_sizing, "auto", true, "auto | none") \
  X(font_size_adjust, "none", true, "<ident>{1,2} <number 0>? | <number 0>") \
  X(font_stretch, "100%", true, "<percentage 0> | normal='100%' | <font-width>") \
  X(font_synthesis, "weight style small-caps", true, "none | weight || style || small-caps") \
  X(font_variant, "normal", true, "[<ident> | <function>]+") \
  X(font_variant_caps, "normal", true, "<ident>") \
  X(font_variant_east_asian, "normal", true, "<ident>+") \
  X(font_variant_ligatures, "normal", true, "<ident>+") \
  X(font_variant_numeric, "normal", true, "<ident>+") \
  X(font_variant_position, "normal", true, "normal | sub | super") \
  X(font_variation_settings, "normal", true, "normal | [<string> <number>]#") \
  X(forced_color_adjust, "auto", true, "auto | none | preserve-parent-color") \
  X(grid_template_areas, "none", false, "none | <string>+") \
  X(hyphenate_character, "auto", true, "auto | <string>") \
  X(hyphens, "manual", true, "none | manual | auto") \
  X(image_orientation, "from-image", true, "from-image | none") \
  X(image_rendering, "auto", true, "<ident>") \
  X(initial_letter, "normal", false, "normal | <number 1> [<integer 1> | drop | raise]?") \
  X(interpolate_size, "numeric-only", true, "numeric-only | allow-keywords") \
  X(isolation, "auto", false, "auto | isolate") \
  X(line_break, "auto", true, "auto | loose | normal | strict | anywhere") \
  X(list_style_image, "none", true, "none | <image>") \
  X(marker_end, "none", true, "none | <url>") \
  X(marker_mid, "none", true, "none | <url>") \
  X(marker_start, "none", true, "none | <url>") \
  X(mask_clip, "border-box", false, "[<geometry-box> | no-clip | text]#") \
  X(mask_composite, "add", false, "[add | subtract | intersect | exclude]#") \
  X(mask_image, "none", false, "[none | <image>]#") \
  X(mask_mode, "match-source", false, "[alpha | luminance | match-source]#") \
  X(mask_origin, "border-box", false, "<geometry-box>#") \
  X(mask_position, "0% 0%", false, "<position>#") \
  X(mask_repeat, "repeat", false, "<repeat-style>#") \
  X(mask_size, "auto", false, "<background-size>#") \
  X(mask_type, "luminance", false, "luminance | alpha") \
  X(mix_blend_mode, "normal", false, "<ident>") \
  X(object_position, "50% 50%", false, "<position>") \
  X(offset_anchor, "auto", false, "auto | <position>") \
  X(offset_distance, "0px", false, "<length-percentage>") \
  X(offset_path, "none", false, "<any>") \
  X(offset_rotate, "auto 0deg", false, "[auto | reverse] || <angle>") \
  X(orphans, "2", true, "<integer 1>") \
  X(outline_color, "currentcolor", false, "<color>") \
  X(outline_offset, "0px", false, "<length>") \
  X(outline_style, "none", false, "auto | <line-style>") \
  X(outline_width, "medium", false, "<rule-width>") \
  X(overflow_anchor, "auto", false, "auto | none") \
  X(overflow_clip_margin, "0px", false, "<box> || <length 0>") \
  X(overscroll_behavior_x, "auto", false, "auto | contain | none") \
  X(overscroll_behavior_y, "auto", false, "auto | contain | none") \
  X(page, "auto", false, "<ident>") \
  X(paint_order, "normal", true, "normal | [fill | stroke | markers]{1,3}") \
  X(perspective, "none", false, "none | <length 0>") \
  X(perspective_origin, "50% 50%", false, "<position>") \
  X(position_anchor, "none", false, "<ident>") \
  X(position_area, "none", false, "<ident>{1,2}") \
  X(print_color_adjust, "economy", true, "economy | exact") \
  X(quotes, "auto", true, "auto | none | [<string> <string>]+") \
  X(resize, "none", false, "none | both | horizontal | vertical | block | inline") \
  X(rotate, "none", false, "none | [x | y | z | <number>{3}]? && <angle>") \
  X(ruby_align, "space-around", true, "start | center | space-between | space-around") \
  X(ruby_position, "over", true, "over | under") \
  X(scale, "none", false, "none | <alpha>{1,3}") \
  X(scroll_behavior, "auto", false, "auto | smooth") \
  X(scroll_margin_top, "0px", false, "<length>") \
  X(scroll_margin_right, "0px", false, "<length>") \
  X(scroll_margin_bottom, "0px", false, "<length>") \
  X(scroll_margin_left, "0px", false, "<length>") \
  X(scroll_padding_top, "auto", false, "auto | <size>") \
  X(scroll_padding_right, "auto", false, "auto | <size>") \
  X(scroll_padding_bottom, "auto", false, "auto | <size>") \
  X(scroll_padding_left, "auto", false, "auto | <size>") \
  X(scroll_snap_align, "none", false, "[none | start | end | center]{1,2}") \
  X(scroll_snap_stop, "normal", false, "normal | always") \
  X(scroll_snap_type, "none", false, \
    "none | [x | y | block | inline | both] [mandatory | proximity]?") \
  X(scrollbar_color, "auto", true, "auto | <color>{2}") \
  X(scrollbar_gutter, "auto", false, "auto | stable && both-edges?") \
  X(scrollbar_width, "auto", false, "auto | thin | none") \
  X(shape_image_threshold, "0", false, "<alpha>") \
  X(shape_margin, "0px", false, "<size>") \
  X(shape_outside, "none", false, "<any>") \
  X(shape_rendering, "auto", true, "auto | optimizespeed | crispedges | geometricprecision") \
  X(speak, "normal", true, "<ident>") \
  X(stop_color, "black", false, "<color>") \
  X(stop_opacity, "1", false, "<alpha>") \
  X(stroke_dasharray, "none", true, "none | [[<number 0> | <size>] ,?]+") \
  X(stroke_linecap, "butt", true, "butt | round | square") \
  X(stroke_linejoin, "miter", true, "miter | round | bevel") \
  X(stroke_miterlimit, "4", true, "<number 0>") \
  X(tab_size, "8", true, "<number 0> | <length 0>") \
  X(table_layout, "auto", false, "auto | fixed") \
  X(text_align_last, "auto", true, "auto | start | end | left | right | center | justify") \
  X(text_anchor, "start", true, "start | middle | end") \
  X(text_combine_upright, "none", true, "none | all") \
  X(text_decoration_skip_ink, "auto", true, "auto | none | all") \
  X(text_decoration_style, "solid", false, "solid | double | dotted | dashed | wavy") \
  X(text_decoration_thickness, "auto", false, "auto | from-font | <length-percentage>") \
  X(text_emphasis_color, "currentcolor", true, "<color>") \
  X(text_emphasis_position, "over", true, "[over | under] && [right | left]?") \
  X(text_emphasis_style, "none", true, "none | <string> | [filled | open] || <emphasis-shape>") \
  X(text_justify, "auto", true, "auto | none | inter-word | inter-character") \
  X(text_orientation, "mixed", true, "mixed | upright | sideways") \
  X(text_rendering, "auto", true, \
    "auto | optimizespeed | optimizelegibility | geometricprecision") \
  X(text_shadow, "none", true, "none | <text-shadow>#") \
  X(text_size_adjust, "auto", true, "auto | none | <percentage 0>") \
  X(text_underline_offset, "auto", true, "auto | <length-percentage>") \
  X(text_underline_position, "auto", true, "auto | [from-font | under] || [left | right]") \
  X(text_wrap, "wrap", true, "[wrap | nowrap] || [auto | balance | stable | pretty]") \
  X(touch_action, "auto", false, "<ident>{1,3}") \
  X(transform, "none", false, "none | <transform-function>+") \
  X(transform_box, "view-box", false, "<geometry-box>") \
  X(transform_origin, "50% 50%", false, "<position> <length>?") \
  X(transform_style, "flat", false, "flat | preserve-3d") \
  X(transition_behavior, "normal", false, "[normal | allow-discrete]#") \
  X(transition_delay, "0s", false, "<time>#") \
  X(transition_duration, "0s", false, "<time 0>#") \
  X(transition_property, "all", false, "<ident>#") \
  X(transition_timing_function, "ease", false, "<easing>#") \
  X(translate, "none", false, "none | <length-percentage>{1,3}") \
  X(unicode_bidi, "normal", false, "normal | embed | isolate | plaintext | bidi-override | " \
    "isolate-override") \
  X(vector_effect, "none", false, "none | non-scaling-stroke") \
  X(view_transition_name, "none", false, "<ident>") \
  X(webkit_box_align, "stretch", false, "start | end | center | baseline | stretch") \
  X(webkit_box_direction, "normal", false, "normal | reverse") \
  X(webkit_box_flex, "0", false, "<number>") \
  X(webkit_box_ordinal_group, "1", false, "<integer 1>") \
  X(webkit_box_orient, "horizontal", false, "horizontal | vertical | inline-axis | block-axis") \
  X(webkit_box_pack, "start", false, "start | end | center | justify") \
  X(webkit_font_smoothing, "auto", true, "auto | none | antialiased | subpixel-antialiased") \
  X(webkit_line_clamp, "none", false, "none | <integer 1>") \
  X(webkit_tap_highlight_color, "rgba(0, 0, 0, 0.18)", true, "<color>") \
  X(webkit_text_fill_color, "currentcolor", true, "<color>") \
  X(webkit_text_stroke_color, "currentcolor", true, "<color>") \
  X(webkit_text_stroke_width, "0px", true, "<rule-width>") \
  X(widows, "2", true, "<integer 1>") \
  X(will_change, "auto", false, "<ident>#") \
  X(word_spacing, "0px", true, "normal='0px' | <length-percentage>") \
  X(zoom, "1", false, "normal | <number 0> | <percentage 0>")

/// Properties that stand for one of a group of physical ones, by `direction` and `writing-mode`:
/// X(name, first of the group, which of them).
#define HORNBEAM_LOGICAL_PROPERTIES(X) \
  X(inset_block_start, top, block_start) \
  X(inset_inline_end, top, inline_end) \
  X(inset_block_end, top, block_end) \
  X(inset_inline_start, top, inline_start) \
  X(margin_block_start, margin_top, block_start) \
  X(margin_inline_end, margin_top, inline_end) \
  X(margin_block_end, margin_top, block_end) \
  X(margin_inline_start, margin_top, inline_start) \
  X(padding_block_start, padding_top, block_start) \
  X(padding_inline_end, padding_top, inline_end) \
  X(padding_block_end, padding_top, block_end) \
  X(padding_inline_start, padding_top, inline_start) \
  X(border_block_start_width, border_top_width, block_start) \
  X(border_inline_end_width, border_top_width, inline_end) \
  X(border_block_end_width, border_top_width, block_end) \
  X(border_inline_start_width, border_top_width, inline_start) \
  X(border_block_start_style, border_top_style, block_start) \
  X(border_inline_end_style, border_top_style, inline_end) \
  X(border_block_end_style, border_top_style, block_end) \
  X(border_inline_start_style, border_top_style, inline_start) \
  X(border_block_start_color, border_top_color, block_start) \
  X(border_inline_end_color, border_top_color, inline_end) \
  X(border_block_end_color, border_top_color, block_end) \
  X(border_inline_start_color, border_top_color, inline_start) \
  X(scroll_margin_block_start, scroll_margin_top, block_start) \
  X(scroll_margin_inline_end, scroll_margin_top, inline_end) \
  X(scroll_margin_block_end, scroll_margin_top, block_end) \
  X(scroll_margin_inline_start, scroll_margin_top, inline_start) \
  X(scroll_padding_block_start, scroll_padding_top, block_start) \
  X(scroll_padding_inline_end, scroll_padding_top, inline_end) \
  X(scroll_padding_block_end, scroll_padding_top, block_end) \
  X(scroll_padding_inline_start, scroll_padding_top, inline_start) \
  X(inline_size, width, inline_size) \
  X(block_size, width, block_size) \
  X(min_inline_size, min_width, inline_size) \
  X(min_block_size, min_width, block_size) \
  X(max_inline_size, max_width, inline_size) \
  X(max_block_size, max_width, block_size) \
  X(border_start_start_radius, border_top_left_radius, start_start) \
  X(border_start_end_radius, border_top_left_radius, start_end) \
  X(border_end_end_radius, border_top_left_radius, end_end) \
  X(border_end_start_radius, border_top_left_radius, end_start)

namespace hornbeam {

/// Every longhand property.
enum class Property : std::uint16_t {
#define HORNBEAM_ENUMERATOR(name, ...) name,
  HORNBEAM_TYPED_PROPERTIES(HORNBEAM_ENUMERATOR)
  HORNBEAM_TEXT_PROPERTIES(HORNBEAM_ENUMERATOR)
  HORNBEAM_LOGICAL_PROPERTIES(HORNBEAM_ENUMERATOR)
#undef HORNBEAM_ENUMERATOR
};

// clang-format on

/// The CSS name, such as "margin-top". Static.
[[nodiscard]] std::string_view property_name(Property property);

/// The longhand called `name`, in any case.
[[nodiscard]] std::optional<Property> find_property(std::string_view name);

/// The longhands that `name` sets: several for a shorthand, itself for a longhand, and none for a
/// custom or unknown property.
[[nodiscard]] std::vector<Property> longhands_of(std::string_view name);

[[nodiscard]] bool is_inherited(Property property);

/// Every longhand that has a computed value of its own, so not the logical ones, in table order.
[[nodiscard]] std::vector<Property> computed_properties();

}  // namespace hornbeam
