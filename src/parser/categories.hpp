// The groups of elements that tree construction speaks of.
#pragma once

#include "dom/element_sets.hpp"
#include "dom/integration_points.hpp"
#include "dom/names.hpp"

namespace hornbeam::parser {

using dom::is_annotation_xml;
using dom::is_mathml_text_integration_point;
using dom::is_svg_integration_point;
using dom::Name;
using dom::NameSet;
using dom::no_node;
using dom::NodeId;
using dom::NodeType;
using enum dom::Name;

// clang-format off

/// The HTML elements of https://html.spec.whatwg.org/multipage/parsing.html#special
inline constexpr NameSet special_elements = dom::headings | NameSet{
    address, applet, area, article, aside, base, basefont, bgsound, blockquote, body, br, button,
    caption, center, col, colgroup, dd, details, dir, div, dl, dt, embed, fieldset, figcaption,
    figure, footer, form, frame, frameset, head, header, hgroup, hr, html, iframe, img, input,
    keygen, li, link, listing, main, marquee, menu, meta, nav, noembed, noframes, noscript, object,
    ol, p, param, plaintext, pre, script, search, section, select, source, style, summary, table,
    tbody, td, template_, textarea, tfoot, th, thead, title, tr, track, ul, wbr, xmp};

/// The HTML elements of https://html.spec.whatwg.org/multipage/parsing.html#has-an-element-in-scope
inline constexpr NameSet scope_boundaries = {
    applet, caption, html, marquee, object, select, table, td, template_, th};

/// https://html.spec.whatwg.org/multipage/parsing.html#formatting
inline constexpr std::array formatting_names = {
    a, b, big, code, em, font, i, nobr, s, small, strike, strong, tt, u};
inline constexpr NameSet formatting_elements{std::span(formatting_names)};

/// https://html.spec.whatwg.org/multipage/parsing.html#generate-implied-end-tags
inline constexpr NameSet has_implied_end_tag = {dd, dt, li, optgroup, option, p, rb, rp, rt, rtc};
inline constexpr NameSet has_thoroughly_implied_end_tag = has_implied_end_tag | NameSet{
    caption, colgroup, tbody, td, tfoot, th, thead, tr};

/// What may be left open at the end of the body.
inline constexpr NameSet may_stay_open = has_implied_end_tag | NameSet{
    tbody, td, tfoot, th, thead, tr, body, html};

/// The start tags that "after head", "in body" and "in template" hand to "in head".
inline constexpr NameSet head_content = {
    base, basefont, bgsound, link, meta, noframes, script, style, template_, title};

/// The start tags that in the body do no more than close a `p` and open their element.
inline constexpr NameSet starts_plain_block = {
    address, article, aside, blockquote, center, details, dialog, dir, div, dl, fieldset, figcaption,
    figure, footer, header, hgroup, main, menu, nav, ol, p, search, section, summary, ul};

/// The start tags that have a clause of their own in the body, other than the plain blocks.
inline constexpr NameSet has_particular_start_tag = formatting_elements | head_content | dom::headings | NameSet{
    applet, area, body, br, button, caption, col, colgroup, dd, dt, embed, form, frame, frameset, head,
    hr, html, iframe, image, img, input, keygen, li, listing, marquee, math, noembed, noscript, object,
    optgroup, option, param, plaintext, pre, rb, rp, rt, rtc, select, selectedcontent, source, svg,
    table, tbody, td, textarea, tfoot, th, thead, tr, track, wbr, xmp};

/// The elements whose end tag, in the body or a cell, does more than pop them even when they are
/// the current node.
inline constexpr NameSet has_intricate_end_tag = formatting_elements | NameSet{
    applet, body, form, html, marquee, object, td, template_, th};

/// The start tags that end a caption or a cell.
inline constexpr NameSet table_parts = {caption, col, colgroup, tbody, td, tfoot, th, thead, tr};

/// The elements that can hold nothing but the parts of a table.
inline constexpr NameSet table_structure = {table, tbody, tfoot, thead, tr};

/// The start tags that end foreign content.
inline constexpr NameSet leaves_foreign_content = dom::headings | NameSet{
    b, big, blockquote, body, br, center, code, dd, div, dl, dt, em, embed, head, hr, i, img, li,
    listing, menu, meta, nobr, ol, p, pre, ruby, s, small, span, strike, strong, sub, sup, table,
    tt, u, ul, var};

// clang-format on

/// The same foreign elements are special and bound a scope.
constexpr bool is_foreign_boundary(NodeType element) noexcept {
  return is_mathml_text_integration_point(element) || is_svg_integration_point(element) ||
         is_annotation_xml(element);
}

}  // namespace hornbeam::parser
