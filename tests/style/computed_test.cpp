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
      {"page-break-before: ALWAYS", "break-before", "page"},
      {"page-break-after: always", "page-break-after", "always"},
      {"break-after: Left; page-break-after: column", "page-break-after", "left"},
      {"break-before: always", "break-before", "auto"},
      {"break-before: column", "page-break-before", ""},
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

// The values are Chromium's.
TEST(ComputedValues, OfRarerFunctionsUnitsAndShorthands) {
  constexpr struct {
    std::string_view parent, own, property, value;
  } cases[] = {
      {"", "text-indent: hypot(30px, 40px)", "text-indent", "50px"},
      {"", "text-indent: round(down, 17px, 5px)", "text-indent", "15px"},
      {"", "text-indent: round(to-zero, -17px, 5px)", "text-indent", "-15px"},
      {"", "text-indent: round(17px, 5px)", "text-indent", "15px"},
      {"", "text-indent: round(up, 11px, 5px)", "text-indent", "15px"},
      {"", "text-indent: rem(-18px, 5px)", "text-indent", "-3px"},
      {"", "text-indent: mod(-18px, 5px)", "text-indent", "2px"},
      {"", "text-indent: abs(-3px)", "text-indent", "3px"},
      {"", "text-indent: calc(sign(-2px) * 4px)", "text-indent", "-4px"},
      {"", "text-indent: calc(cos(60deg) * 10px)", "text-indent", "5px"},
      {"", "text-indent: calc(tan(0.125turn) * 10px)", "text-indent", "10px"},
      {"", "text-indent: calc(sin(100grad) * 10px)", "text-indent", "10px"},
      {"", "text-indent: calc(cos(pi) * 10px)", "text-indent", "-10px"},
      {"", "text-indent: calc(cos(3.14159265rad) * 2px)", "text-indent", "-2px"},
      {"", "text-indent: calc(asin(1) / 1deg * 1px)", "text-indent", "90px"},
      {"", "text-indent: calc(exp(2) * 1px)", "text-indent", "7.38906px"},
      {"", "text-indent: calc(log(e) * 3px)", "text-indent", "3px"},
      {"", "text-indent: calc(log(8, 2) * 1px)", "text-indent", "3px"},
      {"", "text-indent: calc(pow(2, 3) * sqrt(4) * 1px)", "text-indent", "16px"},
      {"", "text-indent: min(5px, infinity * 1px)", "text-indent", "5px"},
      {"", "text-indent: max(5px, -infinity * 1px)", "text-indent", "5px"},
      {"", "text-indent: calc(nan * 1px)", "text-indent", "0px"},
      {"", "text-indent: calc(bogus * 1px)", "text-indent", "0px"},
      {"", "text-indent: 10mm", "text-indent", "37.7953px"},
      {"", "text-indent: 40q", "text-indent", "37.7953px"},
      {"", "text-indent: 2pc", "text-indent", "32px"},
      {"", "text-indent: 10vmin", "text-indent", "72px"},
      {"", "text-indent: 10vmax", "text-indent", "128px"},
      {"", "text-indent: round(down, 10% + 1px, 3px)", "text-indent",
       "round(down, 10% + 1px, 3px)"},
      {"", "text-indent: calc(1px - (10% + 2px))", "text-indent", "calc(-10% - 1px)"},
      {"", "text-indent: calc(2 * min(10%, 3px))", "text-indent", "calc(2 * min(10%, 3px))"},
      {"", "text-indent: clamp(1px, 10%, 2em)", "text-indent", "clamp(1px, 10%, 32px)"},
      {"", "rotate: asin(1)", "rotate", "90deg"},
      {"", "rotate: acos(0.5)", "rotate", "60deg"},
      {"", "rotate: atan(1)", "rotate", "45deg"},
      {"", "rotate: atan2(1px, -1px)", "rotate", "135deg"},
      {"", "rotate: calc(0.25turn + 10deg)", "rotate", "100deg"},
      {"", "rotate: 1rad", "rotate", "57.2958deg"},
      {"", "color: color-mix(in hsl shorter hue, red, blue)", "color", "color(srgb 1 0 1)"},
      {"", "color: color-mix(in hsl shorter hue, blue, lime)", "color", "color(srgb 0 1 1)"},
      {"", "color: color-mix(in hsl longer hue, red, blue)", "color", "color(srgb 0 1 0)"},
      {"", "color: color-mix(in hsl longer hue, blue, lime)", "color", "color(srgb 1 0 0)"},
      {"", "color: color-mix(in hsl increasing hue, red, blue)", "color", "color(srgb 0 1 0)"},
      {"", "color: color-mix(in hsl increasing hue, blue, lime)", "color", "color(srgb 1 0 0)"},
      {"", "color: color-mix(in hsl decreasing hue, red, blue)", "color", "color(srgb 1 0 1)"},
      {"", "color: color-mix(in hsl decreasing hue, blue, lime)", "color", "color(srgb 0 1 1)"},
      {"", "opacity: calc(20% + 30%)", "opacity", "0.5"},
      {"display: flex", "display: inline-grid", "display", "grid"},
      {"display: flex", "display: inline-table", "display", "table"},
      {"", "float: left; display: math", "display", "block"},
      {"display: flex", "display: -webkit-inline-box", "display", "-webkit-box"},
      {"", "display: math", "display", "inline"},
      {"", "overflow-x: overlay", "overflow-x", "auto"},
      {"", "letter-spacing: 0", "letter-spacing", "normal"},
      {"", "container: card / inline-size", "container", "card / inline-size"},
      {"", "container: card", "container-type", "normal"},
      {"", "marker: none", "marker", "none"},
      {"", "grid-template: 10px 1fr / 2fr", "grid-template", "10px 1fr / 2fr"},
      {"", "grid-template: 10px 1fr / 2fr", "grid-template-columns", "2fr"},
      {"", "grid: 10px / auto-flow dense 20px", "grid-auto-flow", "column dense"},
      {"", "grid: 10px / auto-flow dense 20px", "grid-auto-columns", "20px"},
      {"", "grid: 10px / auto-flow dense 20px", "grid",
       "10px / none / none / column dense / auto / 20px"},
      {"", "grid: auto-flow 30px / 1fr", "grid", "none / 1fr / none / row / 30px / auto"},
      {"", R"(grid-template: "a b" 10px "c d" 20px / 1fr 2fr)", "grid-template",
       R"("a b" 10px "c d" 20px / 1fr 2fr)"},
      {"", "grid-template-columns: repeat(auto-fit, 10px)", "grid-template-columns",
       "repeat(auto-fit, 10px)"},
      {"", "list-style: square; list-style: disc circle", "list-style-type", "square"},
      {"", "background-size: 1px; background: 0 0 / bogus", "background-size", "1px auto"},
      {"", "white-space: pre-wrap", "white-space", "pre-wrap"},
      {"", "text-wrap: nowrap", "white-space", "nowrap"},
      {"", "white-space: pre; text-wrap: balance", "white-space", "pre-wrap"},
      {"", "text-wrap: nowrap; white-space: pre-wrap", "white-space", "pre-wrap"},
      {"white-space: nowrap", "text-wrap: wrap", "white-space", "normal"},
      {"white-space: nowrap", "text-wrap: inherit", "white-space", "nowrap"},
      {"", "column-count: 1000000", "column-count", "1000000"},
      {"", "counter-reset: a 123456789", "counter-reset", "a 123456789"},
      {"", "orphans: calc(0)", "orphans", "1"},
      {"", "transition-timing-function: steps(1000000)", "transition", "steps(1000000)"},
      {"", "animation-timing-function: steps(calc(0))", "animation-timing-function", "steps(1)"},
      {"font-size: 32px", "opacity: calc(1em / 100px)", "opacity", "0.32"},
      {"font-size: 32px", "z-index: calc(1em / 1px)", "z-index", "32"},
      {"font-size: 32px", "flex: calc(1em / 8px) 1 0", "flex-grow", "4"},
      {"", R"(grid-template: [x] "a b" [y] "c d" 20px)", "grid-template",
       R"([x] "a b" [y] "c d" 20px)"},
      {"", R"(grid-template-areas: "a" "b"; grid-template-rows: 1px)", "grid-template", ""},
  };
  for (const auto& c : cases) {
    const Document page = parse("<!doctype html><div><p>");
    page.query_selector("div").set_attribute("style", c.parent);
    const Node element = page.query_selector("p");
    element.set_attribute("style", c.own);
    EXPECT_EQ(compute_styles(page)[element].get(c.property), c.value) << c.own;
  }
}

TEST(ComputedValues, SurviveBeingDeclaredAgain) {
  const Document page = parse("<!doctype html><p>");
  const Node element = page.query_selector("p");
  const auto compute = [&](Property property, std::string_view value) {
    element.set_attribute("style", std::string(property_name(property)).append(":").append(value));
    return compute_styles(page)[element].get(property);
  };
  for (const Property property : computed_properties()) {
    for (const char* value : {"calc(0)", "calc(-1)", "12345678", "a 12345678", "span calc(0)",
                              "1e9px", "calc(NaN)", "steps(calc(0))", "repeat(calc(0), 1px)"}) {
      const std::string computed = compute(property, value);
      ASSERT_NE(computed, "") << property_name(property) << ": " << value;
      EXPECT_EQ(compute(property, computed), computed) << property_name(property) << ": " << value;
    }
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
