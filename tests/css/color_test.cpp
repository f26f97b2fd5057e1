#include "css/color.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "css/parser.hpp"
#include "support/shared.hpp"

namespace hornbeam::css {
namespace {

/// The suite gives sRGB channels unrounded, and leaves lightness and chroma unclamped.
std::optional<AbsoluteColor> parse_as_suite_does(std::string_view text) {
  Arena arena;
  Parser parser(text, arena);
  TokenStream tokens = parser.consume_component_values();
  auto color = parse_absolute_color(tokens.next(), {&arena, text});
  if (!color || !tokens.at_end()) return std::nullopt;
  if (color->space > ColorSpace::hwb) return color;
  return convert(*color, ColorSpace::rgb);
}

/// Splits "rgb(1, 2, 3)" into its words, with a `#` for each number, and its numbers.
std::pair<std::string, std::vector<double>> take_apart(const std::string& text) {
  std::pair<std::string, std::vector<double>> parts;
  Arena arena;
  Tokenizer tokenizer(text, arena);
  for (Token token; (token = tokenizer.next()).type != TokenType::end;) {
    const bool is_number = token.type == TokenType::number;
    parts.first += is_number ? "#" : text.substr(token.begin, token.end - token.begin);
    if (is_number) parts.second.push_back(token.number);
  }
  return parts;
}

std::string write_unrounded(const AbsoluteColor& color) {
  std::string text;
  if (color.space != ColorSpace::rgb) {
    serialize(text, color);
    return text;
  }
  const auto number = [](double value) { return std::to_string(std::isnan(value) ? 0 : value); };
  text = color.alpha == 1 ? "rgb(" : "rgba(";
  for (const double channel : color.channels) text += number(channel * 255) + ',';
  if (color.alpha != 1) text += number(color.alpha) + ',';
  text.back() = ')';
  return text;
}

TEST(CssColor, PassesTheParsingSuite) {
  SKIP_WITHOUT_SHARED();
  std::size_t count = 0;
  for (const auto& path : test::shared_files("suites/css-parsing-tests", ".json")) {
    const std::string name = path.stem();
    if (!name.starts_with("color_") || name.ends_with("_5")) continue;
    const auto cases = nlohmann::json::parse(test::read_bytes(path));
    for (std::size_t i = 0; i < cases.size(); i += 2, ++count) {
      const std::string input = cases[i];
      const auto color = parse_as_suite_does(input);
      ASSERT_EQ(color.has_value(), !cases[i + 1].is_null()) << input;
      if (!color) continue;
      const auto [words, numbers] = take_apart(write_unrounded(*color));
      const auto [wanted_words, wanted_numbers] = take_apart(cases[i + 1]);
      ASSERT_EQ(words, wanted_words) << input;
      for (std::size_t n = 0; n < numbers.size(); ++n) {
        ASSERT_NEAR(numbers[n], wanted_numbers[n], 1e-3) << input;
      }
    }
  }
  EXPECT_GT(count, 7000U);
}

TEST(CssColor, ConvertsToEverySpaceAndBack) {
  const Rgba teal{10, 128, 150, 255};
  for (int space = 0; space <= static_cast<int>(ColorSpace::xyz_d65); ++space) {
    EXPECT_EQ(to_rgba(convert(from_rgba(teal), static_cast<ColorSpace>(space))), teal) << space;
  }
}

TEST(CssColor, FindsTheNearestInSrgb) {
  constexpr struct {
    std::string_view input;
    Rgba nearest;
  } cases[] = {
      {"lab(54.29 80.8 69.89)", {255, 0, 0}},
      {"oklch(0.452 0.313 264.05)", {0, 0, 255}},
      {"color(display-p3 0.4584 0.9853 0.2983)", {0, 255, 0}},
      {"color(srgb-linear 0.2159 0.2159 0.2159)", {128, 128, 128}},
      {"color(srgb 2 -1 0.5 / 50%)", {255, 0, 128, 128}},
  };
  for (const auto& c : cases) {
    const auto color = parse_as_suite_does(c.input);
    EXPECT_EQ(to_rgba(color.value_or(AbsoluteColor{})), c.nearest) << c.input;
  }
}

}  // namespace
}  // namespace hornbeam::css
