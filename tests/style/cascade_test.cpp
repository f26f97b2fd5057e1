#include <gmock/gmock.h>

#include <map>
#include <thread>

#include "hornbeam/hornbeam.hpp"
#include "support/shared.hpp"

namespace hornbeam {
namespace {

std::string value_of_x(const Document& page, std::string_view property, StyleOptions options = {}) {
  return compute_styles(page, std::move(options))[page.get_element_by_id("x")]
      .get(property)
      .value_or("(none)");
}

/// Whether `order: 1` wins on a paragraph.
bool first_order_wins(std::string_view css, StyleOptions options = {}) {
  const Document page = parse("<!doctype html><style>" + std::string(css) +
                              "</style><main class=m><p id=x class='a b' style='z-index: 1'>");
  return value_of_x(page, "order", std::move(options)) == "1";
}

TEST(Cascade, PicksTheWinner) {
  for (const char* css : {
           "p { order: 2 } p { order: 1 }",
           ".a { order: 1 } main p { order: 2 }",
           "p, #x { order: 1 } .a.b { order: 2 }",
           "p { order: 1 !important } #x { order: 2 }",
           ":where(#x) { order: 2 } * { order: 1 }",
           ":is(.z, .b) { order: 1 } p { order: 2 }",
           "p { order: 1 } .z p, p::before, p:hover { order: 2 }",
           ".m { > p { order: 1 } } .a { order: 2 }",
           "p { & { order: 2 } order: 1 }",
           "p { order: 1 } @layer a { #x { order: 2 } }",
           "@layer a, b; @layer b { p { order: 1 } } @layer a { #x { order: 2 } }",
           "@layer a { p { order: 1 } } @layer a.b { #x { order: 2 } }",
           "@layer a { p { order: 1 !important } } #x { order: 2 !important }",
           "@layer a { p { order: 1 } } p { order: 2 } #x { order: revert-layer }",
           "@supports (display: grid) and (not (a: b)) { p { order: 1 } }",
           "@supports selector(:has(a)) { p { order: 1 } } @supports (top: red) { p { order: 2 } }",
           "@layer a, 1; @layer b { p { order: 2 } } @layer a { p { order: 1 } }",
           "p { order: 1 } @container (width > 0) { p { order: 2 } }",
           "@property --n{syntax:'*';inherits:false;initial-value:1}main{--n:2}p{order:var(--n)}",
       }) {
    EXPECT_TRUE(first_order_wins(css)) << css;
  }
}

TEST(Cascade, FollowsTheConditionsAndLayersOfImports) {
  const Stylesheet one = parse_stylesheet("#x { order: 1 }");
  const StyleOptions options{
      .load_stylesheet = [&](const StylesheetRequest&) { return std::optional(one); }};
  constexpr std::pair<std::string_view, bool> cases[] = {
      {"@import 'a'; p { order: 2 }", true},
      {"@import 'a' layer; p { order: 2 }", false},
      {"@import 'a' supports(display: grid);", true},
      {"@import 'a' supports(not (top: red)) screen;", true},
      {"@import 'a' supports(top: red);", false},
  };
  for (const auto& [css, wins] : cases) EXPECT_EQ(first_order_wins(css, options), wins) << css;
}

TEST(Cascade, InheritsThousandsOfVariables) {
  std::string html;
  for (int i = 0; i < 2000; ++i)
    html += "<div style='--v" + std::to_string(i) + ": " + std::to_string(i) + "'>";
  const Document page = parse(html + "<p id=x style='order: calc(var(--v1) + var(--v1999))'>");
  EXPECT_EQ(value_of_x(page, "order"), "2000");
}

TEST(Cascade, EvaluatesMediaQueries) {
  constexpr std::pair<std::string_view, bool> cases[] = {
      {"", true},
      {"print", false},
      {"not print", true},
      {"only screen and (min-width: 80em)", true},
      {"(max-width: 1279.9px)", false},
      {"(1000px < width <= 1280px)", true},
      {"(height > 720px)", false},
      {"print, (orientation: landscape)", true},
      {"(min-aspect-ratio: 16/9) and (hover)", true},
      {"(prefers-color-scheme: dark) or (monochrome)", false},
      {"(-webkit-min-device-pixel-ratio: 2), (min-resolution: 97dpi)", false},
      {"not (bogus)", false},
      {"not (hover: bogus)", false},
      {"(bogus) or (color)", true},
      {"screen and", false},
      {"screen\\9", false},
  };
  for (const auto& [query, holds] : cases) {
    EXPECT_EQ(first_order_wins("@media " + std::string(query) + " { p { order: 1 } }"), holds)
        << query;
  }
  EXPECT_TRUE(first_order_wins(
      "@media print and (orientation: portrait) and (prefers-color-scheme: dark) { p { order: 1 } "
      "}",
      {.viewport = {390, 844}, .color_scheme = ColorScheme::dark, .media_type = MediaType::print}));
}

TEST(Cascade, OrdersDefaultsAttributesAndSheets) {
  constexpr std::string_view cases[][3] = {
      {"<style>* { margin-top: 0 }</style><p id=x>", "margin-top", "0px"},
      {"<h1 id=x>", "font-size", "32px"},
      {"<style>#x { top: 1px }</style><p id=x style='top: 2px'>", "top", "2px"},
      {"<style>p { top: 1px !important }</style><p id=x style='top: 2px'>", "top", "1px"},
      {"<style>#x { top: 1px !important }</style><p id=x style='top: 2px !important'>", "top",
       "2px"},
      {"<input id=x type=hidden style='display: block !important'>", "display", "none"},
      {"<style media=print>p { top: 1px }</style><p id=x>", "top", "auto"},
      {"<style type=text/less>p { top: 1px }</style><p id=x>", "top", "auto"},
      {"<template><style>p { top: 1px }</style></template><p id=x>", "top", "auto"},
      {"<svg><style>p { top: 1px }</style></svg><p id=x>", "top", "1px"},
      {"<meta name=color-scheme content=dark><p id=x>", "color", "rgb(255, 255, 255)"},
      {"<div style='display: flex'><div style='display: contents'><b id=x>", "display", "block"},
      {"<ul><li><ul id=x>", "list-style-type", "circle"},
      {"<p dir=rtl><b id=x>", "direction", "rtl"},
      // Presentational attributes.
      {"<p id=x hidden>", "display", "none"},
      {"<table id=x bgcolor=chucknorris>", "background-color", "rgb(192, 0, 0)"},
      {"<style>* { background: none }</style><table id=x bgcolor=red>", "background-color",
       "rgba(0, 0, 0, 0)"},
      {"<table cellpadding=5><td id=x>", "padding-top", "5px"},
      {"<table border><td id=x>", "border-top-style", "inset"},
      {"<table><td id=x width=50%>", "width", "50%"},
      {"<table><tr valign=top><td id=x>", "vertical-align", "top"},
      {"<div align=center><p id=x>", "text-align", "-webkit-center"},
      {"<center><table><td id=x>", "text-align", "start"},
      {"<table><th id=x>", "text-align", "center"},
      {"<img id=x align=left>", "float", "left"},
      {"<font id=x size=+2>", "font-size", "24px"},
      {"<ol id=x type=I>", "list-style-type", "upper-roman"},
      {"<body link=lime><a id=x href=a>", "color", "rgb(0, 255, 0)"},
      {"<svg><path id=x stroke-width=3>", "stroke-width", "3px"},
      {"<font id=x face='a; display: none'>", "display", "inline"},
  };
  for (const auto& [html, property, value] : cases) {
    EXPECT_EQ(value_of_x(parse("<!doctype html>" + std::string(html)), property), value) << html;
  }
}

TEST(Cascade, ResolvesRelativeFontSizesAndPassesThemOn) {
  const Document page = parse(
      "<!DOCTYPE html><style>#a{font-size:20px}#b{font-size:1.5em}#d{font-size:50%}</style>"
      "<div id=a><p id=b><span id=c>x<i id=d>y</i></span></p></div>");
  const Styles styles = compute_styles(page);
  for (const auto& [id, size] : {std::pair{"a", 20.0F}, {"b", 30.0F}, {"c", 30.0F}, {"d", 15.0F}}) {
    EXPECT_EQ(styles[page.get_element_by_id(id)].font_size, Length::px(size)) << id;
  }
}

TEST(Cascade, FollowsQuirksMode) {
  EXPECT_EQ(value_of_x(parse("<style>.A { top: 5 }</style><p id=x class=a>"), "top"), "5px");
  EXPECT_EQ(value_of_x(parse("<b><table><td id=x>"), "font-weight"), "400");
}

TEST(Cascade, WorksOnUiMarkupAndFragments) {
  const std::string markup =
      "<style>div > b { top: 1px }</style><template><style>#x { top: 2px "
      "}</style></template><div><b id=x>";
  EXPECT_EQ(value_of_x(parse(markup, {.dialect = Dialect::ui}), "top"), "1px");
  EXPECT_EQ(value_of_x(parse_fragment(markup), "top"), "1px");
}

TEST(Cascade, PlacesTheCallersSheets) {
  const Stylesheet sheet = parse_stylesheet("#x { order: 1 } p { margin: 3px }");
  EXPECT_TRUE(first_order_wins("#x { order: 2 }", {.stylesheets = {sheet}}));
  EXPECT_FALSE(first_order_wins("* { order: 2 }", {.default_stylesheets = {sheet}}));
  EXPECT_EQ(value_of_x(parse("<p id=x>"), "margin", {.default_stylesheets = {sheet}}), "3px");
}

TEST(Cascade, LoadsLinksAndImportsOnce) {
  const std::map<std::string, std::string> files = {
      {"css/a.css", "@import '../b.css' layer(l); @import url(c.css) print; p { top: 1px }"},
      {"b.css", "@import 'css/a.css'; #x { top: 2px; left: 2px }"},
      {"css/c.css", "p { left: 3px }"}};
  std::vector<std::string> asked;
  const auto load = [&](const StylesheetRequest& request) -> std::optional<Stylesheet> {
    asked.push_back(request.url);
    if (!files.contains(request.url)) return std::nullopt;
    return parse_stylesheet(files.at(request.url), request.options);
  };
  const Document page = parse(
      "<link rel=StyleSheet href=css/a.css><link rel=stylesheet href=gone.css>"
      "<link rel='alternate stylesheet' href=z.css><link rel=stylesheet href=css/a.css><p id=x>");
  EXPECT_EQ(value_of_x(page, "inset", {.load_stylesheet = load}), "1px auto auto 2px");
  EXPECT_THAT(asked, testing::ElementsAre("css/a.css", "gone.css", "b.css"));
}

TEST(Cascade, RefusesImportsThatMultiply) {
  const auto load = [](const StylesheetRequest& request) {
    const std::string import = "@import '" + request.url + "x';";
    return parse_stylesheet(request.url.size() < 40 ? import + import : "");
  };
  EXPECT_THROW(first_order_wins("@import 'x';", {.load_stylesheet = load}), LimitError);
}

TEST(Cascade, ComputesAgain) {
  const Document page = parse(
      "<style>div:hover { top: 1px } b:focus { top: 2px } .on { top: 3px }"
      "@media (width < 500px) { b { left: 4px } }</style><div><b>x");
  const Node bold = page.query_selector("b");
  Cascade cascade(page);
  const Styles before = cascade.compute();
  cascade.set_interaction({.hovered = bold.first_child(), .focused = bold});
  EXPECT_EQ(cascade.compute()[bold.parent()].top, Length::px(1));
  EXPECT_EQ(cascade.compute()[bold].top, Length::px(2));
  cascade.set_interaction({});
  cascade.set_viewport({400, 800});
  bold.add_class("on");
  EXPECT_EQ(cascade.compute()[bold].get("inset"), "3px auto auto 4px");
  EXPECT_TRUE(before[bold].top.is_auto());
}

TEST(Cascade, Explains) {
  const Document page = parse(
      "<style>\r\n p { color: red; margin: 0 }\r\n @media all { .a { color: blue } }</style>"
      "<p class=a><b style='margin-top: 1px'>");
  const Cascade cascade(page);
  const Node bold = page.query_selector("b");
  const auto explanations =
      cascade.explain(cascade.compute(), bold, {"color", "margin-block", "top"});
  ASSERT_EQ(explanations.size(), 4U);
  const Explanation& color = explanations[0];
  EXPECT_EQ(color.inherited_from, bold.parent());
  ASSERT_EQ(color.declarations.size(), 2U);
  EXPECT_EQ(color.declarations[0].selector, ".a");
  EXPECT_THAT(color.declarations[0].conditions, testing::ElementsAre("@media all"));
  EXPECT_EQ(color.declarations[0].position, (Position{3, 20, 58}));
  EXPECT_EQ(color.declarations[1].value, "red");
  EXPECT_EQ(explanations[1].declarations.at(0).origin, StyleOrigin::style_attribute);
  EXPECT_TRUE(explanations[3].declarations.empty());
}

TEST(Cascade, ExplainsNoInheritanceWhereAPropertyHasNone) {
  const Document page = parse(
      "<style>@property --a { syntax: '*'; inherits: false } p { --a: 1; --b: 2 }</style><p><b>");
  const Cascade cascade(page);
  const auto found = cascade.explain(cascade.compute(), page.query_selector("b"), {"--a", "--b"});
  EXPECT_FALSE(found.at(0).inherited_from);
  EXPECT_TRUE(found.at(1).inherited_from);
}

TEST(Cascade, FindsRulesByTheValueOfAnAttribute) {
  EXPECT_TRUE(first_order_wins("[id=y] { order: 2 } p[ID=X i] { order: 1 } [id=X] { order: 3 }"));
}

TEST(Cascade, CountsARepeatedSheetInItsLastPlaceAndItsLayersInTheFirst) {
  const auto order_with = [](std::string_view outer, std::string_view inner) {
    std::string html;
    for (const auto css : {outer, outer, inner, outer, outer})
      html.append("<style>").append(css) += "</style>";
    return value_of_x(parse(html + "<p id=x>"), "order");
  };
  EXPECT_EQ(order_with("p { order: 1 }", "p { order: 2 }"), "1");
  EXPECT_EQ(order_with("@layer a { p { order: 1 } }", "@layer b { p { order: 2 } }"), "2");
}

TEST(Cascade, GivesEachCellThePaddingOfItsOwnTable) {
  const Document page =
      parse("<table cellpadding=3><td><table cellpadding=5><td></table><td id=x>");
  EXPECT_EQ(value_of_x(page, "padding"), "3px");
}

TEST(Cascade, SharesEqualStylesAtAnyDepth) {
  std::string html = "<style>section div, div div { top: 1px }</style>";
  for (int i = 0; i < 50'000; ++i) html += "<div>";
  const Document page = parse(html);
  const Styles styles = compute_styles(page);
  EXPECT_LT(styles.distinct_count(), 10U);
  EXPECT_EQ(styles[page.query_selector_all("div").back()].top, Length::px(1));
}

TEST(Cascade, SharesASheetBetweenThreads) {
  const Stylesheet sheet = parse_stylesheet("p { --o: 1; order: var(--o) }");
  std::vector<std::jthread> threads;
  threads.reserve(4);
  for (int i = 0; i < 4; ++i) {
    threads.emplace_back([&] { EXPECT_TRUE(first_order_wins("", {.stylesheets = {sheet}})); });
  }
}

TEST(Cascade, HoldsLittleMemoryForRealPages) {
  SKIP_WITHOUT_SHARED();
  std::size_t bytes = 0;
  std::size_t elements = 0;
  for (const auto& path : test::shared_files("corpus/pages")) {
    const Document page = parse_file(path);
    bytes += compute_styles(page).memory_usage();
    elements += page.query_selector_all("*").size();
  }
  EXPECT_LE(bytes, 100 * elements);
}

}  // namespace
}  // namespace hornbeam
