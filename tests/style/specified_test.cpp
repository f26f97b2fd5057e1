#include <gmock/gmock.h>

#include "hornbeam/hornbeam.hpp"

namespace hornbeam {
namespace {

using testing::ElementsAre;

TEST(Style, HoldsTypedValuesAsWritten) {
  const Style style = parse_inline_style(
      "margin: 0 2em; COLOR: #f008; display: inline-flex; z-index: -3; opacity: 50%; "
      "font: italic 600 1.5rem/2 Open Sans, serif; border-radius: 1px 2px / 50%; flex: 2; "
      "background: url('a;b.png') no-repeat; text-decoration: line-through underline");
  EXPECT_EQ(style.margin_top, Length::px(0));
  EXPECT_EQ(style.margin_left, Length(2, Unit::em));
  EXPECT_EQ(style.color, Color(Rgba{255, 0, 0, 0x88}));
  EXPECT_EQ(style.display, Display::inline_flex);
  EXPECT_EQ(style.z_index, ZIndex(-3));
  EXPECT_EQ(style.opacity, 0.5F);
  EXPECT_EQ(style.font_weight, FontWeight{600});
  EXPECT_EQ(style.line_height, Length(2, Unit::number));
  EXPECT_THAT(style.font_family.value().names(), ElementsAre("Open Sans", "serif"));
  EXPECT_EQ(style.border_top_right_radius, (CornerRadius{Length::px(2), Length::percent(50)}));
  EXPECT_EQ(style.flex_basis, Length::percent(0));
  EXPECT_THAT(style.background_image.value().urls(), ElementsAre("a;b.png"));
  EXPECT_EQ(style.background_repeat, BackgroundRepeat::no_repeat);
  EXPECT_EQ(style.background_color, Color());  // Reset by the shorthand.
  EXPECT_TRUE(has_line(style.text_decoration_line.value(), TextDecorationLine::underline));
  EXPECT_FALSE(has_line(style.text_decoration_line.value(), TextDecorationLine::overline));
  EXPECT_EQ(style.width, std::nullopt);
}

TEST(Style, HoldsCalculationsAsTrees) {
  const Style style = parse_inline_style("width: calc(100% - 2 * min(1em, 10px))");
  const Calculation& sum = *style.width.value().calculation();
  EXPECT_EQ(sum.operation, Operation::sum);
  EXPECT_EQ(sum.operands[0].unit, Unit::percent);
  EXPECT_EQ(sum.operands[1].operation, Operation::negate);
  EXPECT_EQ(style.width.value().resolve(200), 180);
  EXPECT_EQ(style.width.value().resolve(5), 0);  // A width is never negative.
}

TEST(Style, HoldsGrids) {
  const Style style = parse_inline_style(
      "grid-template-columns: [a] 10px repeat(2, minmax(1em, 1fr)) repeat(auto-fill, "
      "fit-content(5%)); grid-column: 2 / span 3; grid-row: main");
  const GridTrack flexible{Length(1, Unit::em), Length(1, Unit::fr)};
  const GridTrack fitted{.max = Length::percent(5), .fit_content = true};
  EXPECT_THAT(
      style.grid_template_columns.value().tracks(2),
      ElementsAre(GridTrack{Length::px(10), Length::px(10)}, flexible, flexible, fitted, fitted));
  EXPECT_EQ(style.grid_column_start.value().number(), 2);
  EXPECT_TRUE(style.grid_column_end.value().is_span());
  EXPECT_EQ(style.grid_row_end.value().name(), "main");
  const Style huge = parse_inline_style("grid-template-rows: repeat(999999999, 1px 2px)");
  EXPECT_EQ(huge.grid_template_rows.value().tracks().size(), GridTracks::max_tracks);
}

TEST(Style, GivesEveryPropertyByName) {
  constexpr std::string_view unset = "(unset)";
  constexpr std::string_view cases[][3] = {
      {"box-shadow: 0 0 2px red", "box-shadow", "0 0 2px red"},
      {"width: calc((1px + 2em)*3)", "width", "calc((1px + 2em) * 3)"},
      {"--A: { x; y }; --a: z", "--A", "{ x; y }"},
      {"margin: inherit", "margin-top", "inherit"},
      {"width: var(--w)", "width", "var(--w)"},
      {"margin: var(--m)", "margin-top", ""},
      {"border: 1px solid red", "border", "1px solid red"},
      {"border: 1px solid red; border-top-color: blue", "border", unset},
      {"border: solid", "border-left-width", "medium"},
      {"color: red !important; color: blue", "color", "rgb(255, 0, 0)"},
      {"color: red ! IMPORTANT; /* ; */ top: 0", "top", "0px"},
      {"color: currentColor", "color", "currentcolor"},
      {"color: light-dark(red, blue)", "color", "light-dark(red, blue)"},
      {"-webkit-transform: scale(2)", "transform", "scale(2)"},
      {"transition: a 1s, b 2s 3s", "transition-delay", "0s, 3s"},
      {"\xEF\xBB\xBF"
       "top: 1px",
       "top", "1px"},
      {"content: '\xFF'", "content", "'\xEF\xBF\xBD'"},
      {"mso-hide: all", "mso-hide", unset},
  };
  for (const auto& [input, name, value] : cases) {
    EXPECT_EQ(parse_inline_style(input).get(name).value_or(std::string(unset)), value) << input;
  }
}

TEST(Style, SkipsInvalidValues) {
  for (const char* invalid : {"height: bogus",
                              "height: 1.5",
                              "height: -1px",
                              "height: 1px 2px",
                              "height: 1deg",
                              "height: calc(1px+2px)",
                              "height: calc(1px + 2)",
                              "height: calc(1px * 1px)",
                              "height:",
                              "height: clamp(1px, 2px)",
                              "height: var(x)",
                              "height: 1px !imported",
                              "color: #12345",
                              "color: rgb(1, 2%, 3)",
                              "color: rgb(1 2, 3)",
                              "color: bogus",
                              "display: -moz-box",
                              "margin: 1px 2px 3px 4px 5px",
                              "border: 1px 2px",
                              "font: bold Arial",
                              "font-weight: 1001",
                              "font-family: a, , b",
                              "background: red, url(a)",
                              "background: -moz-linear-gradient(red, blue)",
                              "background: linear-gradient(top, red, blue)",
                              "flex: 1 2 3",
                              "z-index: 1.5",
                              "list-style: none none none",
                              "justify-content: baseline",
                              "box-shadow: 1px",
                              "--a: )",
                              "transition: 1s 2s 3s",
                              "grid-template: 'a' /",
                              "all: red"}) {
    const Declarations parsed = parse_declarations(invalid);
    EXPECT_TRUE(parsed.list.empty()) << invalid;
    EXPECT_EQ(parsed.diagnostics.size(), 1U) << invalid;
  }
  EXPECT_EQ(parse_inline_style("height: 1px; height: bogus").height, Length::px(1));
}

TEST(Style, TakesQuirksOnlyWhenAsked) {
  EXPECT_EQ(parse_inline_style("width: 10; color: 00ff00").declarations().size(), 0U);
  const Style style = parse_inline_style("width: 10; color: 00ff00", {.quirks = true});
  EXPECT_EQ(style.width, Length::px(10));
  EXPECT_EQ(style.color, Color(Rgba{0, 255, 0}));
}

TEST(Style, KeepsImportantDeclarationsApart) {
  const Declarations parsed =
      parse_declarations("top: 1px; gap: unset;\ntop: 2px !important; x: y");
  EXPECT_EQ(parsed.normal.top, Length::px(1));
  EXPECT_EQ(parsed.important.top, Length::px(2));
  EXPECT_EQ(parsed.normal.keyword(Property::row_gap), WideKeyword::unset);
  EXPECT_EQ(parsed.normal.row_gap, std::nullopt);
  ASSERT_EQ(parsed.list.size(), 4U);
  EXPECT_EQ(parsed.list[3], (Declaration{"top", "2px", true, {2, 1, 22}}));
  EXPECT_EQ(parsed.diagnostics.at(0).code, "unknown-property");
}

TEST(Properties, EachTakesItsOwnInitialAndComputedValue) {
  const Document page = parse("<span>");
  const Styles styles = compute_styles(page);
  for (const Property property : computed_properties()) {
    const std::string name(property_name(property));
    EXPECT_EQ(find_property(name), property);
    const std::string value = styles[page.query_selector("span")].get(property);
    EXPECT_TRUE(parse_inline_style(name + ':' + value).get(property)) << name << ": " << value;
  }
  EXPECT_THAT(longhands_of("GAP"), ElementsAre(Property::row_gap, Property::column_gap));
  EXPECT_TRUE(is_inherited(Property::color));
  EXPECT_FALSE(is_inherited(Property::text_decoration_line));
}

}  // namespace
}  // namespace hornbeam
