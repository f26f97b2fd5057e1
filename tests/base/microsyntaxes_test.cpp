#include "base/microsyntaxes.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace hornbeam::microsyntax {
namespace {

constexpr std::nullopt_t error = std::nullopt;

TEST(Microsyntaxes, Numbers) {
  constexpr struct {
    std::string_view text;
    std::optional<std::int64_t> integer, non_negative;
    std::optional<double> floating_point;
  } cases[] = {
      {" \n12px", 12, 12, 12},
      {"+3", 3, 3, 3},
      {"-3.5", -3, error, -3.5},
      {"-0", 0, 0, 0},
      {".5", error, error, 0.5},
      {"1.e2", 1, 1, 100},
      {"1e", 1, 1, 1},
      {"1E-2x", 1, 1, 0.01},
      {"1e999", 1, 1, error},
      {"1e-999", 1, 1, 0},
      {"0x10", 0, 0, 0},
      {"100000000000000000000", INT64_MAX, INT64_MAX, 1e20},
      {"", error, error, error},
      {"+-1", error, error, error},
      {"- 1", error, error, error},
      {"inf", error, error, error},
      {"-.e1", error, error, error},
  };
  for (const auto& c : cases) {
    EXPECT_EQ(parse_integer(c.text), c.integer) << c.text;
    EXPECT_EQ(parse_non_negative_integer(c.text), c.non_negative) << c.text;
    EXPECT_EQ(parse_floating_point(c.text), c.floating_point) << c.text;
  }
  EXPECT_FALSE(std::signbit(parse_floating_point("-0").value_or(-1)));
}

TEST(Microsyntaxes, Dimensions) {
  constexpr struct {
    std::string_view text;
    double value;
    bool is_percentage;
  } cases[] = {{" 50%", 50, true},  {"1.5px", 1.5, false}, {"5.%", 5, true}, {"1e2%", 1, false},
               {"50 %", 50, false}, {"+5", -1, false},     {".5", -1, false}};
  for (const auto& c : cases) {
    const Dimension dimension = parse_dimension(c.text).value_or(Dimension{-1});
    EXPECT_EQ(dimension.value, c.value) << c.text;
    EXPECT_EQ(dimension.is_percentage, c.is_percentage) << c.text;
  }
}

}  // namespace
}  // namespace hornbeam::microsyntax
