#include "css/numeric.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "css/name_table.hpp"
#include "css/serialize.hpp"

namespace hornbeam {
namespace css {
namespace {

double size_of(Unit unit, const UnitSizes& sizes) noexcept {
  using enum Unit;
  // No font is loaded, so its metrics are the standard's fallbacks, and a typical cap height.
  constexpr double half_em = 0.5;
  constexpr double cap_height = 0.7;
  const double width = sizes.viewport_width / 100.0;
  const double height = sizes.viewport_height / 100.0;
  // clang-format off
  switch (unit) {
    case cm: return 96 / 2.54;
    case mm: return 96 / 25.4;
    case q: return 96 / 101.6;
    case in: return 96;
    case pt: return 96.0 / 72;
    case pc: return 16;
    case em: case ic: return sizes.font_size;
    case ex: case ch: return sizes.font_size * half_em;
    case cap: return sizes.font_size * cap_height;
    case lh: return sizes.line_height;
    case rem: return sizes.root_font_size;
    case rex: case rch: return sizes.root_font_size * half_em;
    case rlh: return sizes.root_line_height;
    case vw: case vi: case svw: case lvw: case dvw: case cqw: case cqi: return width;
    case vh: case vb: case svh: case lvh: case dvh: case cqh: case cqb: return height;
    case vmin: case svmin: case lvmin: case dvmin: case cqmin: return std::min(width, height);
    case vmax: case svmax: case lvmax: case dvmax: case cqmax: return std::max(width, height);
    case grad: return 0.9;
    case rad: return 180 / std::numbers::pi;
    case turn: return 360;
    case ms: return 0.001;
    case dpi: return 1.0 / 96;
    case dpcm: return 2.54 / 96;
    default: return 1;
  }
  // clang-format on
}

}  // namespace

std::uint8_t category_of(Unit unit) noexcept {
  if (unit == Unit::number) return category::number;
  if (unit == Unit::percent) return category::percentage;
  if (unit < Unit::deg) return category::length;
  if (unit < Unit::s) return category::angle;
  if (unit < Unit::dppx) return category::time;
  return unit == Unit::fr ? category::flex : category::resolution;
}

std::optional<Unit> unit_of(const Token& token) {
  if (token.type == TokenType::number) return Unit::number;
  if (token.type == TokenType::percentage) return Unit::percent;
  if (token.type != TokenType::dimension) return std::nullopt;
  const auto unit = find_keyword<Unit>(token.value);
  return unit >= Unit::px ? unit : std::nullopt;
}

double to_canonical(double value, Unit unit, const UnitSizes& sizes) noexcept {
  return value * size_of(unit, sizes);
}

float to_finite(double value) noexcept {
  constexpr double largest = std::numeric_limits<float>::max();
  return std::isnan(value) ? 0 : static_cast<float>(std::clamp(value, -largest, largest));
}

std::optional<Length> consume_numeric(TokenStream& tokens, NumericType type, Arena& arena) {
  const Token& token = tokens.peek();
  if (token.type == TokenType::function) {
    const Calculation* calculation = parse_math_function(token, type, arena);
    if (calculation == nullptr) return std::nullopt;
    tokens.next();
    return Length(calculation);
  }
  auto unit = unit_of(token);
  if (!unit || token.number < type.minimum) return std::nullopt;
  const bool is_integer = *unit == Unit::number && token.is_integer;
  if ((type.categories & (category_of(*unit) | (is_integer ? category::integer : 0))) == 0) {
    const bool is_zero = *unit == Unit::number && token.number == 0;
    if (!is_zero || (type.categories & (category::length | category::angle)) == 0) {
      return std::nullopt;
    }
    unit = (type.categories & category::length) != 0 ? Unit::px : Unit::deg;
  }
  tokens.next();
  return Length(to_finite(token.number), *unit);
}

int to_integer(const Token& token, Length number, const UnitSizes& sizes) noexcept {
  using Limits = std::numeric_limits<int>;
  const double exact = token.is_integer ? token.number : evaluate(number, sizes, 1);
  return static_cast<int>(std::clamp<double>(exact, Limits::min(), Limits::max()));
}

double evaluate(Length length, const UnitSizes& sizes, double basis) noexcept {
  if (const Calculation* root = length.calculation()) {
    return std::max(to_finite(evaluate(*root, sizes, basis)), root->minimum);
  }
  if (length.unit() == Unit::percent) return length.value() * basis / 100;
  return to_canonical(length.value(), length.unit(), sizes);
}

Length compute(Length length, const UnitSizes& sizes, Arena& arena) {
  if (const Calculation* root = length.calculation()) return simplify(*root, sizes, arena);
  if (length.unit() <= Unit::px) return length;
  const float value = to_finite(to_canonical(length.value(), length.unit(), sizes));
  switch (category_of(length.unit())) {
    case category::length: return Length::px(value);
    case category::angle: return {value, Unit::deg};
    case category::time: return {value, Unit::s};
    default: return length;
  }
}

void serialize(std::string& out, Length length) {
  if (const Calculation* root = length.calculation()) {
    serialize(out, *root);
  } else if (length.unit() == Unit::keyword) {
    out += keyword_name(length.keyword());
  } else {
    serialize_number(out, length.value());
    if (length.unit() == Unit::percent) out += '%';
    if (length.unit() >= Unit::px) out += keyword_name(length.unit());
  }
}

}  // namespace css

float Length::resolve(float basis) const noexcept {
  const bool is_number = (calculation() != nullptr ? calculation()->unit : unit()) == Unit::number;
  return css::to_finite(css::evaluate(*this, {}, basis) * (is_number ? basis : 1));
}

std::string Length::to_string() const {
  std::string text;
  css::serialize(text, *this);
  return text;
}

}  // namespace hornbeam
