// What one element's declarations compute to.
#include <gtest/gtest.h>

#include "hornbeam/hornbeam.hpp"

namespace hornbeam {
namespace {

TEST(ComputedValues, AreWrittenAsABrowserWritesThem) {
  constexpr std::string_view cases[][3] = {
      // Lengths. The parent has a 20px font, red text and a bold weight.
      {"margin-top: 2em", "margin-top", "40px"},
      {"font-size: 2em; margin-top: 2em", "margin-top", "80px"},
      {"margin-top: 2rem", "margin-top", "32px"},
      {"margin: 10vw 10vh 1in 12pt", "margin", "128px 72px 96px 16px"},
      {"font-size: 150%; line-height: 1.5", "line-height", "45px"},
      {"line-height: 2em; max-height: 3lh", "max-height", "120px"},
      {"font-size: smaller", "font-size", "16.6667px"},
      {"font-size: x-large", "font-size", "24px"},
      {"font-size: initial; font-family: monospace", "font-size", "13px"},
      {"max-width: calc(100% - 2 * (1em + 5px))", "max-width", "calc(100% - 50px)"},
      {"max-width: min(50%, 10em)", "max-width", "min(50%, 200px)"},
      {"max-width: clamp(1px, 1vw, 1em)", "max-width", "12.8px"},
      {"max-width: calc(1px - 1em)", "max-width", "0px"},
      {"max-width: calc(1px * (pow(2, 3) + sqrt(4) + sin(90deg) + mod(-1, 3)))", "max-width",
       "13px"},
      {"max-width: round(up, 11px, 5px)", "max-width", "15px"},
      {"max-width: calc(1px * (100vw / 2px))", "max-width", "640px"},
      {"z-index: calc(5 / 2)", "z-index", "3"},
      {"border: 2.7px solid", "border", "2px solid rgb(255, 0, 0)"},
      {"border-width: thick", "border-top-width", "0px"},
      {"border-radius: 1em 2px / 50%", "border-radius", "20px 2px / 50%"},
      // Colours.
      {"color: hsl(120deg 100% 25% / 0.7)", "color", "rgba(0, 128, 0, 0.7)"},
      {"color: hwb(240 20% 20%)", "color", "rgb(51, 51, 204)"},
      {"color: oklch(150% 0.1 -20)", "color", "oklch(1 0.1 340)"},
      {"color: currentcolor", "color", "rgb(255, 0, 0)"},
      {"background-color: currentcolor; color: blue", "background-color", "rgb(0, 0, 255)"},
      {"color: color-mix(in srgb, currentcolor 25%, blue)", "color", "color(srgb 0.25 0 0.75)"},
      {"color: color-mix(in srgb, red 40%, transparent)", "color", "color(srgb 1 0 0 / 0.4)"},
      {"color: color-mix(in hsl longer hue, red, lime)", "color", "color(srgb 0 0 1)"},
      {"color-scheme: dark; color: light-dark(red, lime)", "color", "rgb(0, 255, 0)"},
      {"fill: url(#a)", "fill", "url(\"#a\")"},
      // Keywords.
      {"font-weight: bolder", "font-weight", "900"},
      {"font-weight: lighter", "font-weight", "400"},
      {"display: inline flex", "display", "inline-flex"},
      {"display: -webkit-flex", "display", "flex"},
      {"display: inline-flex; float: left", "display", "flex"},
      {"display: table-cell; position: absolute", "display", "block"},
      {"float: left; position: fixed", "float", "none"},
      {"overflow-x: hidden", "overflow", "hidden auto"},
      {"align-items: safe center", "align-items", "safe center"},
      {"grid-auto-flow: dense column", "grid-auto-flow", "column dense"},
      {"text-decoration: line-through underline", "text-decoration-line", "underline line-through"},
      // Shorthands and text.
      {"font: small-caps 700 1em/2 'A b', \"c\", SERIF", "font",
       "small-caps 700 20px / 40px \"A b\", c, serif"},
      {"font: 1em a", "font-weight", "400"},
      {"flex: none", "flex", "0 0 auto"},
      {"flex: 10px 2", "flex", "2 1 10px"},
      {"list-style: none inside", "list-style", "inside none none"},
      {"background: blue right top / cover", "background",
       "rgb(0, 0, 255) none repeat scroll 100% 0% / cover padding-box border-box"},
      {"background: none no-repeat, blue", "background-repeat", "no-repeat, repeat"},
      {"background-position: top", "background-position", "50% 0%"},
      {"box-shadow: inset 1em 0 blue", "box-shadow", "rgb(0, 0, 255) 20px 0px 0px 0px inset"},
      {"transition: opacity 200ms linear, top 1s 2s", "transition",
       "opacity 0.2s linear, top 1s 2s"},
      {"animation: 1s infinite spin", "animation-name", "spin"},
      {"grid-area: a / 2", "grid-area", "a / 2"},
      {"grid-template: [x] 'a b' 1em [y] [z] 'c d' / 1fr 1fr", "grid-template-rows",
       "[x] 20px [y z] auto"},
      {"grid: auto-flow dense 1em / 1fr", "grid-auto-rows", "20px"},
      {"place-items: center end", "justify-items", "end"},
      {"border-image: url(a) 30 / 1em round", "border-image-width", "20px"},
      {"outline: thin dotted", "outline", "rgb(255, 0, 0) dotted 1px"},
      {"text-decoration: dotted underline", "text-decoration", "underline dotted"},
      {"text-shadow: 0 1px", "text-shadow", "rgb(255, 0, 0) 0px 1px 0px"},
      {"clip: rect(0 0 0 0)", "clip", "rect(0px, 0px, 0px, 0px)"},
      {"grid-area: a / 2", "grid-row-end", "a"},
      // Logical properties.
      {"margin-inline: 1px 2px; direction: rtl", "margin-left", "2px"},
      {"margin-left: 1px; margin-inline-start: 2px", "margin-left", "2px"},
      {"margin-inline-start: 2px; margin-left: 1px", "margin-left", "1px"},
      {"writing-mode: vertical-lr; padding-block-start: 3px", "padding-left", "3px"},
      {"writing-mode: vertical-rl; max-inline-size: 3px", "max-height", "3px"},
      {"direction: rtl; border-start-end-radius: 3px", "border-top-left-radius", "3px"},
      // Defaulting.
      {"padding: inherit", "padding-top", "7px"},
      {"all: initial", "color", "rgb(0, 0, 0)"},
      {"all: initial", "font-size", "16px"},
      {"color: blue; color: unset", "color", "rgb(255, 0, 0)"},
      {"display: flex; all: revert", "display", "block"},
      // Variables. The parent has `--p: 3px`.
      {"--a: var(--b) 1px; --b: var(--p); margin: var(--a)", "margin", "3px 1px"},
      {"margin-top: var(--P, var(--q, 2px))", "margin-top", "2px"},
      {"margin-top: 1px; margin-top: var(--missing)", "margin-top", "0px"},
      {"color: blue; color: var(--p)", "color", "rgb(255, 0, 0)"},
      {"--n: 5; margin-top: var(--n)px", "margin-top", "0px"},
      {"--n: 5; margin-top: calc(var(--n)*1px)", "margin-top", "5px"},
      {"--a: var(--b, 1px); --b: var(--a, 2px); margin-top: var(--a, 4px)", "margin-top", "4px"},
      {"--a: var(--a); --c: var(--a, 5px)", "--c", "5px"},
      {"--p: initial; margin-top: var(--p, 6px)", "margin-top", "6px"},
      {"--e: ; margin-top: var(--e) 1px", "margin-top", "1px"},
      {"margin: var(--p); margin-left: 1px", "margin", "3px 3px 3px 1px"},
      {"padding: var(--missing, inherit)", "padding-top", "7px"},
      {"padding-top: env(safe-area-inset-top, 1px)", "padding-top", "0px"},
  };
  for (const auto& [declarations, property, value] : cases) {
    const Document page = parse(
        "<!doctype html><div style='font: bold 20px a; color: red; padding: 7px; --p: 3px'><div "
        "id=x>");
    const Node element = page.get_element_by_id("x");
    element.set_attribute("style", declarations);
    EXPECT_EQ(compute_styles(page)[element].get(property).value_or("(none)"), value)
        << declarations;
  }
}

TEST(ComputedValues, AreTyped) {
  const Document page = parse(
      "<div style='display: grid; color: red; fill: currentcolor; font-size: 10px'>"
      "<a style='color: oklch(0.452 0.313 264.05); width: calc(50% + 1em); cursor: url(a), move; "
      "grid-template-rows: 2em; align-self: safe center; --v: 1'>text");
  const Styles styles = compute_styles(page);
  const Node link = page.query_selector("a");
  const ComputedStyle& style = styles[link];
  EXPECT_EQ(style.display, Display::block);
  EXPECT_EQ(style.width.resolve(100), 60);
  EXPECT_EQ(style.fill.rgba(), (Rgba{0, 0, 255}));
  EXPECT_TRUE(style.fill.is_current_color());
  EXPECT_EQ(style.cursor, Cursor::move);
  EXPECT_EQ(style.align_self, Alignment::center);
  EXPECT_EQ(style.grid_template_rows.tracks().at(0).max, Length::px(20));
  EXPECT_EQ(style.custom_properties().at(0).second, "1");
  EXPECT_EQ(style.get("bogus"), std::nullopt);

  const ComputedStyle& text = styles[link.first_child()];
  EXPECT_EQ(text.color, style.color);
  EXPECT_TRUE(text.width.is_auto());
  EXPECT_EQ(styles[Node()].font_size, Length::px(16));
}

std::string variable_chain(int length, std::string_view link) {
  std::string html = "<p style='--v0: 1px; top: var(--v" + std::to_string(length) + ");";
  for (int i = length; i > 0; --i) {
    html += "--v" + std::to_string(i) + ':';
    for (const char c : link)
      html += c == '*' ? "var(--v" + std::to_string(i - 1) + ')' : std::string(1, c);
    html += ';';
  }
  return html + "'>";
}

TEST(ComputedValues, FollowAChainOfAnyLengthButRefuseOneThatSwells) {
  const Document page = parse(variable_chain(20'000, "*"));
  EXPECT_EQ(compute_styles(page)[page.query_selector("p")].top, Length::px(1));
  EXPECT_THROW((void)compute_styles(parse(variable_chain(64, "* *"))), LimitError);
  EXPECT_THROW((void)compute_styles(parse(variable_chain(4, "* *")), {.max_value_size = 16}),
               LimitError);
  EXPECT_THROW((void)compute_styles(parse(variable_chain(300, "calc(*)"))), LimitError);
  EXPECT_THROW((void)compute_styles(parse(variable_chain(2000, "* " + std::string(400, 'x')))),
               LimitError);
}

}  // namespace
}  // namespace hornbeam
