// Numbers, dimensions and math functions. https://drafts.csswg.org/css-values/
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>

#include "css/arena.hpp"
#include "css/token_stream.hpp"
#include "hornbeam/css_length.hpp"

namespace hornbeam::css {

/// What a number measures. These are bits, so that a grammar can take several.
namespace category {
inline constexpr std::uint8_t number = 1;
inline constexpr std::uint8_t integer = 2;
inline constexpr std::uint8_t percentage = 4;
inline constexpr std::uint8_t length = 8;
inline constexpr std::uint8_t angle = 16;
inline constexpr std::uint8_t time = 32;
inline constexpr std::uint8_t resolution = 64;
inline constexpr std::uint8_t flex = 128;
}  // namespace category

/// The numeric values that one place in a grammar takes.
struct NumericType {
  std::uint8_t categories = 0;
  float minimum = -std::numeric_limits<float>::infinity();
};

/// What the relative units stand for, in pixels.
struct UnitSizes {
  float font_size = 16;
  float line_height = 18;
  float root_font_size = 16;
  float root_line_height = 18;
  float viewport_width = 1280;
  float viewport_height = 720;
};

[[nodiscard]] std::uint8_t category_of(Unit unit) noexcept;

/// The unit of a number, percentage or dimension token, if it is a known one.
[[nodiscard]] std::optional<Unit> unit_of(const Token& token);

/// `value` in the canonical unit of its category: pixels, degrees, seconds or dots per pixel.
[[nodiscard]] double to_canonical(double value, Unit unit, const UnitSizes& sizes) noexcept;

/// The nearest finite float, and 0 for NaN.
[[nodiscard]] float to_finite(double value) noexcept;

/// Consumes a number, percentage, dimension or math function if it is of `type`.
std::optional<Length> consume_numeric(TokenStream& tokens, NumericType type, Arena& arena);

/// The value of an `<integer>` that was consumed at `token`, which has more digits than a Length.
[[nodiscard]] int to_integer(const Token& token, Length number, const UnitSizes& sizes) noexcept;

/// The tree of a math function, or null if it is none or not of `type`.
const Calculation* parse_math_function(const Token& function, NumericType type, Arena& arena);

/// The value in its canonical unit, where 100% is `basis`.
[[nodiscard]] double evaluate(Length length, const UnitSizes& sizes, double basis) noexcept;
[[nodiscard]] double evaluate(const Calculation& node, const UnitSizes& sizes,
                              double basis) noexcept;

/// The computed value: everything in canonical units, and worked out as far as percentages allow.
[[nodiscard]] Length compute(Length length, const UnitSizes& sizes, Arena& arena);
[[nodiscard]] Length simplify(const Calculation& root, const UnitSizes& sizes, Arena& arena);

void serialize(std::string& out, Length length);
void serialize(std::string& out, const Calculation& root);

}  // namespace hornbeam::css
