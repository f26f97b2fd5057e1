// How elements look before any author has a say: https://html.spec.whatwg.org/#rendering, with the
// colours and sizes of form controls as Chromium has them.
#include <string_view>

#include "style/rule_set.hpp"

namespace hornbeam::style {
namespace {

constexpr std::string_view default_css = R"css(
@namespace url(http://www.w3.org/1999/xhtml);
@namespace svg url(http://www.w3.org/2000/svg);
@namespace math url(http://www.w3.org/1998/Math/MathML);

/* Boxes */
area, base, basefont, datalist, head, link, meta, noembed, noframes, param, rp, script, style,
template, title { display: none }
html, body, details, dialog, fieldset, frame, frameset, optgroup, option, listing, plaintext, pre,
xmp { display: block }
address, article, aside, blockquote, center, dd, dir, div, dl, dt, figcaption, figure, footer, form,
h1, h2, h3, h4, h5, h6, header, hgroup, hr, legend, main, menu, nav, ol, p, search, section, summary,
ul { display: block; unicode-bidi: isolate }
slot { display: contents }
body { margin: 8px }
p, dl, dir, menu, ol, ul { margin-block: 1em }
blockquote, figure { margin-block: 1em; margin-inline: 40px }
center { text-align: -webkit-center }
hr { color: gray; border: 1px inset; margin-block: 0.5em; margin-inline: auto; overflow: hidden }
listing, plaintext, pre, xmp {
  font-family: monospace; white-space: pre; margin-block: 1em; unicode-bidi: isolate }
marquee { display: inline-block; white-space: nowrap !important; overflow: hidden !important }
details > summary:first-of-type { display: list-item; list-style: disclosure-closed inside }
details[open] > summary:first-of-type { list-style-type: disclosure-open }
dialog { position: absolute; inset-inline: 0; padding: 1em }
[popover] { position: fixed; inset: 0; padding: 0.25em; overflow: auto }
dialog, [popover] {
  width: fit-content; height: fit-content; margin: auto; border: solid;
  color: canvastext; background-color: canvas }
dialog:not([open]), [popover]:not(dialog[open]) { display: none }

/* Headings */
h1 { font-size: 2em; margin-block: 0.67em }
h2 { font-size: 1.5em; margin-block: 0.83em }
h3 { font-size: 1.17em; margin-block: 1em }
h4 { margin-block: 1.33em }
h5 { font-size: 0.83em; margin-block: 1.67em }
h6 { font-size: 0.67em; margin-block: 2.33em }
h1, h2, h3, h4, h5, h6, th { font-weight: bold }

/* Text */
b, strong, optgroup { font-weight: bolder }
address, cite, dfn, em, i, var { font-style: italic }
code, kbd, samp, tt { font-family: monospace }
big { font-size: larger }
small, sub, sup { font-size: smaller }
sub { vertical-align: sub }
sup { vertical-align: super }
ins, u { text-decoration: underline }
del, s, strike { text-decoration: line-through }
abbr[title], acronym[title] { text-decoration: underline dotted }
mark { background-color: mark; color: marktext }
nobr { white-space: nowrap }
ruby { display: ruby }
ruby > rt { display: ruby-text; font-size: 50%; text-align: start }
rt { line-height: normal }
bdi, output { unicode-bidi: isolate }
bdo { unicode-bidi: isolate-override }
[dir]:dir(ltr), bdi:dir(ltr) { direction: ltr }
[dir]:dir(rtl), bdi:dir(rtl) { direction: rtl }
a:any-link { color: linktext; text-decoration: underline }
a:any-link:active { color: activetext }
a:any-link, area:any-link, svg|a:any-link { cursor: pointer }

/* Lists */
li { display: list-item; text-align: match-parent; unicode-bidi: isolate }
dd { margin-inline-start: 40px }
dir, menu, ol, ul { padding-inline-start: 40px; list-style-type: disc }
ol { list-style-type: decimal }
:is(dir, dl, menu, ol, ul) :is(dir, dl, menu, ol, ul) { margin-block: 0 }
:is(dir, menu, ol, ul) :is(dir, menu, ul) { list-style-type: circle }
:is(dir, menu, ol, ul) :is(dir, menu, ol, ul) :is(dir, menu, ul) { list-style-type: square }

/* Tables */
table {
  display: table; box-sizing: border-box; border-spacing: 2px; border-collapse: separate;
  text-indent: 0 }
caption { display: table-caption; text-align: -webkit-center }
colgroup { display: table-column-group }
col { display: table-column }
thead { display: table-header-group }
tbody { display: table-row-group }
tfoot { display: table-footer-group }
tr { display: table-row }
td, th { display: table-cell }
th { text-align: -internal-center }
:is(table, thead, tbody, tfoot, tr) > form { display: none !important }
thead, tbody, tfoot, table > tr { vertical-align: middle }
:where(tr), td, th { vertical-align: inherit }
thead, tbody, tfoot, tr { border-color: inherit }
table, caption, colgroup, col, thead, tbody, tfoot, tr, td, th { unicode-bidi: isolate }

/* Embedded content */
canvas, img, video { overflow: clip }
embed, iframe, object { overflow: clip !important }
iframe { border: 2px inset }
video { object-fit: contain }
audio:not([controls]) { display: none !important }

/* Forms */
label { cursor: default }
legend { padding-inline: 2px }
fieldset {
  margin-inline: 2px; padding-block: 0.35em 0.625em; padding-inline: 0.75em;
  border: 2px groove buttonface; min-inline-size: min-content }
meter, progress {
  display: inline-block; box-sizing: border-box; block-size: 1em; vertical-align: -0.2em;
  appearance: auto }
meter { inline-size: 5em }
progress { inline-size: 10em }
button, input, select, textarea {
  display: inline-block; margin: 0; font: 10pt Arial; color: fieldtext; letter-spacing: normal;
  word-spacing: normal; text-transform: none; text-indent: 0; text-shadow: none; text-align: start;
  cursor: default; appearance: auto }
input, textarea { cursor: text; background-color: field }
input {
  padding-block: 1px; padding-inline: 2px; border: 2px inset light-dark(#767676, #858585) }
input:not([type=image i], [type=range i], [type=checkbox i], [type=radio i]) {
  overflow: clip !important }
textarea, select { border: 1px solid light-dark(#767676, #858585) }
textarea {
  font-family: monospace; padding: 2px; white-space: pre-wrap; overflow-wrap: break-word;
  overflow: auto; resize: both }
input[type=search i] { box-sizing: border-box }
input:is([type=date i], [type=time i], [type=datetime-local i], [type=month i], [type=week i]) {
  font-family: monospace; cursor: default; padding: 0; padding-inline-start: 1px }
input:is([type=hidden i], [type=image i], [type=file i], [type=checkbox i], [type=radio i],
         [type=range i]) { padding: 0; border: initial; cursor: default }
input:is([type=hidden i], [type=image i], [type=file i], [type=checkbox i], [type=radio i]) {
  background-color: transparent }
input:is([type=hidden i], [type=image i], [type=file i]) { appearance: none }
input[type=hidden i] { display: none !important }
input[type=image i] { cursor: pointer; overflow: clip }
input[type=file i] { color: inherit; white-space: pre; align-items: baseline; text-overflow: ellipsis }
input[type=checkbox i] { margin: 3px 3px 3px 4px; box-sizing: border-box }
input[type=radio i] { margin: 3px 3px 0 5px; box-sizing: border-box; border-radius: 50% }
input[type=range i] { margin: 2px; color: light-dark(#9d968e, white) }
input[type=color i] {
  box-sizing: border-box; border: 1px solid buttonborder; background-color: buttonface;
  cursor: default }
button, input:is([type=button i], [type=reset i], [type=submit i]) {
  box-sizing: border-box; padding-block: 1px; padding-inline: 6px; border: 2px outset buttonborder;
  color: buttontext; background-color: buttonface; text-align: center; cursor: default }
input:is([type=button i], [type=reset i], [type=submit i]) { white-space: pre; user-select: none }
select {
  box-sizing: border-box; align-items: center; white-space: pre; background-color: buttonface;
  line-height: normal !important }
select:not([multiple], [size]:not([size="1"], [size="0"])) { overflow: clip !important }
optgroup { white-space: normal }
select:is([multiple], [size]:not([size="1"], [size="0"])) {
  align-items: flex-start; white-space: nowrap; vertical-align: text-bottom; border-radius: 2px;
  background-color: field; overflow: hidden scroll }
option {
  font-weight: normal; padding-block: 0 1px; padding-inline: 2px; white-space: nowrap;
  min-block-size: 1.2em }
select:not([multiple]) option {
  align-items: center; gap: 0.5em; min-inline-size: 24px; min-block-size: max(24px, 1lh) }
:is(button, input, select, textarea)[disabled] { cursor: default }
:is(input, textarea)[disabled] { color: light-dark(#545454, #aaa) }
select[disabled] { color: graytext; border-color: #7676764d; opacity: 0.7 }
:is(button, input:is([type=button i], [type=reset i], [type=submit i]))[disabled] {
  color: light-dark(#1010104d, #ffffff4d) }
:is(button, textarea, input:not([type=hidden i], [type=image i], [type=file i], [type=checkbox i],
                                [type=radio i]))[disabled] {
  background-color: light-dark(#efefef4d, #3b3b3b4d); border-color: #7676764d }

/* SVG and MathML */
svg|text, svg|foreignObject { display: block }
svg|text { white-space: nowrap }
svg|svg:not(:root), svg|symbol, svg|image, svg|marker, svg|pattern, svg|foreignObject {
  overflow: hidden }
math|* { display: block math }
math|math {
  display: math; font: normal 1em math; direction: ltr; text-indent: 0; letter-spacing: normal;
  font-size: inherit }
math|math[display=block i] { display: block math }
math|mi { text-transform: math-auto }
math|mphantom { visibility: hidden }
math|mtable { display: inline-table }
math|mtr { display: table-row }
math|mtd { display: table-cell; text-align: -webkit-center; padding: 0.5ex 0.4em }
math|semantics > *|*:not(:first-child), math|maction > *|*:not(:first-child) { display: none }
)css";

// https://html.spec.whatwg.org/#rendering says which of its rules are for quirks mode alone.
constexpr std::string_view quirks_css = R"css(
form { margin-block-end: 1em }
table {
  font-weight: normal; font-style: normal; font-variant: normal; font-size: medium;
  line-height: normal; white-space: normal; text-align: start }
input:not([type=image i]), textarea { box-sizing: border-box }
li:not(:is(dir, menu, ol, ul) *) { list-style-position: inside }
img[align=left i] { margin-right: 3px }
img[align=right i] { margin-left: 3px }
)css";

void add_default_sheet(std::vector<ActiveRule>& rules, const Sheet& sheet) {
  for (const Rule& rule : sheet.rules) {
    const auto order = static_cast<std::uint32_t>(rules.size());
    rules.push_back({&sheet, &rule, 0, order, StyleOrigin::default_sheet});
  }
}

RuleIndex index_default_sheets(bool quirks) {
  std::vector<ActiveRule> rules;
  static const auto standard = parse_sheet(default_css, {}, TextLifetime::outlives_sheet);
  add_default_sheet(rules, *standard);
  if (quirks) {
    static const auto extra = parse_sheet(quirks_css, {}, TextLifetime::outlives_sheet);
    add_default_sheet(rules, *extra);
  }
  return {std::move(rules), quirks};
}

}  // namespace

const RuleIndex& default_rules(bool quirks) {
  if (quirks) {
    static const RuleIndex with_quirks = index_default_sheets(true);
    return with_quirks;
  }
  static const RuleIndex standard = index_default_sheets(false);
  return standard;
}

}  // namespace hornbeam::style
