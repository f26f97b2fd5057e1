// https://drafts.csswg.org/css-values/#calc-syntax and #calc-type-checking
#include <algorithm>
#include <array>
#include <numbers>
#include <vector>

#include "css/name_table.hpp"
#include "css/numeric.hpp"

namespace hornbeam::css {
namespace {

/// A category to some power: `1px * 1px` is a length squared, and a number has the power 0.
struct Dimension {
  std::uint8_t category = category::number;
  int power = 0;

  friend bool operator==(const Dimension&, const Dimension&) = default;
};

constexpr Dimension plain_number{};
constexpr Dimension plain_angle{category::angle, 1};

struct Term {
  Calculation node;
  Dimension dimension;
};

Unit canonical_unit(Dimension dimension) noexcept {
  if (dimension.power == 0) return Unit::number;
  if (dimension.power != 1) return Unit::calc;
  switch (dimension.category) {
    case category::percentage: return Unit::percent;
    case category::length: return Unit::px;
    case category::angle: return Unit::deg;
    case category::time: return Unit::s;
    default: return Unit::dppx;
  }
}

std::optional<Dimension> multiply(Dimension a, Dimension b) noexcept {
  if (a.power != 0 && b.power != 0 && a.category != b.category) return std::nullopt;
  const int power = a.power + b.power;
  return power == 0 ? plain_number : Dimension{a.power != 0 ? a.category : b.category, power};
}

/// The type of a function's result, given how many arguments it has and their common type.
std::optional<Dimension> result_of(Operation function, std::size_t count, Dimension arguments) {
  using enum Operation;
  const auto provided = [](bool valid, Dimension result) {
    return valid ? std::optional(result) : std::nullopt;
  };
  const bool numbers = arguments == plain_number;
  // clang-format off
  switch (function) {
    case min: case max: case hypot: return arguments;
    case clamp: return provided(count == 3, arguments);
    case mod: case rem: return provided(count == 2, arguments);
    case abs: return provided(count == 1, arguments);
    case sign: return provided(count == 1, plain_number);
    case sin: case cos: case tan:
      return provided(count == 1 && (numbers || arguments == plain_angle), plain_number);
    case asin: case acos: case atan: return provided(count == 1 && numbers, plain_angle);
    case atan2: return provided(count == 2, plain_angle);
    case pow: return provided(count == 2 && numbers, plain_number);
    case sqrt: case exp: return provided(count == 1 && numbers, plain_number);
    case log: return provided(count <= 2 && numbers, plain_number);
    default: return provided(count == 2 || (count == 1 && numbers), arguments);  // Rounding.
  }
  // clang-format on
}

class MathParser {
 public:
  MathParser(bool percentages_are_lengths, Arena& arena)
      : percentages_are_lengths_(percentages_are_lengths), arena_(&arena) {}

  std::optional<Term> parse_function(const Token& function) {
    TokenStream tokens = TokenStream::inside(function);
    if (function.is_function("calc") || function.is_function("-webkit-calc")) {
      return parse_sum(tokens);
    }
    auto operation = find_keyword<Operation>(function.value);
    if (operation < Operation::round) return std::nullopt;
    if (operation == Operation::round) operation = consume_rounding_strategy(tokens);

    std::vector<Calculation> operands;
    Dimension common;
    do {
      const auto argument = parse_sum(tokens.take_until_comma());
      if (!argument || (!operands.empty() && argument->dimension != common)) return std::nullopt;
      common = argument->dimension;
      operands.push_back(argument->node);
    } while (tokens.accept(TokenType::comma));
    const auto result = result_of(*operation, operands.size(), common);
    if (!result) return std::nullopt;
    return combine(*operation, operands, *result);
  }

 private:
  static Operation consume_rounding_strategy(TokenStream& tokens) {
    constexpr std::pair<std::string_view, Operation> strategies[] = {
        {"nearest", Operation::round},
        {"up", Operation::round_up},
        {"down", Operation::round_down},
        {"to-zero", Operation::round_to_zero}};
    for (const auto& [name, operation] : strategies) {
      TokenStream rest = tokens;
      if (!rest.accept_ident(name) || !rest.accept(TokenType::comma)) continue;
      tokens = rest;
      return operation;
    }
    return Operation::round;
  }

  Term combine(Operation operation, std::span<const Calculation> operands, Dimension dimension) {
    const bool has_percentage = std::any_of(operands.begin(), operands.end(),
                                            [](const auto& node) { return node.has_percentage; });
    return {{.operation = operation,
             .unit = canonical_unit(dimension),
             .has_percentage = has_percentage,
             .operands = arena_->copy(operands)},
            dimension};
  }

  std::optional<Term> parse_sum(TokenStream tokens) {
    const auto first = consume_product(tokens);
    if (!first || tokens.at_end()) return first;
    std::vector<Calculation> operands{first->node};
    while (!tokens.at_end()) {
      const Token& sign = tokens.next();
      const bool spaced = sign.after_whitespace && tokens.peek().after_whitespace;
      if (!spaced || (sign.delim != '+' && sign.delim != '-')) return std::nullopt;
      auto term = consume_product(tokens);
      if (!term || term->dimension != first->dimension) return std::nullopt;
      if (sign.delim == '-') term = combine(Operation::negate, {&term->node, 1}, term->dimension);
      operands.push_back(term->node);
    }
    return combine(Operation::sum, operands, first->dimension);
  }

  std::optional<Term> consume_product(TokenStream& tokens) {
    const auto continues = [&] { return tokens.peek().delim == '*' || tokens.peek().delim == '/'; };
    const auto first = parse_value(tokens.next());
    if (!first || !continues()) return first;
    std::vector<Calculation> operands{first->node};
    Dimension dimension = first->dimension;
    while (continues()) {
      const bool divides = tokens.next().delim == '/';
      auto factor = parse_value(tokens.next());
      if (!factor) return std::nullopt;
      if (divides) {
        const Dimension inverse{factor->dimension.category, -factor->dimension.power};
        factor = combine(Operation::invert, {&factor->node, 1}, inverse);
      }
      const auto product = multiply(dimension, factor->dimension);
      if (!product) return std::nullopt;
      dimension = *product;
      operands.push_back(factor->node);
    }
    return combine(Operation::product, operands, dimension);
  }

  std::optional<Term> parse_value(const Token& token) {
    if (token.type == TokenType::open_paren) return parse_sum(TokenStream::inside(token));
    if (token.type == TokenType::function) return parse_function(token);
    if (token.type == TokenType::ident) return parse_constant(token);
    const auto unit = unit_of(token);
    if (!unit || unit == Unit::fr) return std::nullopt;
    const bool is_percentage = unit == Unit::percent;
    const auto category =
        is_percentage && percentages_are_lengths_ ? category::length : category_of(*unit);
    return Term{{.unit = *unit, .has_percentage = is_percentage, .value = token.number},
                {category, unit == Unit::number ? 0 : 1}};
  }

  static std::optional<Term> parse_constant(const Token& token) {
    using Limits = std::numeric_limits<double>;
    constexpr std::pair<std::string_view, double> constants[] = {{"e", std::numbers::e},
                                                                 {"pi", std::numbers::pi},
                                                                 {"infinity", Limits::infinity()},
                                                                 {"-infinity", -Limits::infinity()},
                                                                 {"nan", Limits::quiet_NaN()}};
    for (const auto& [name, value] : constants) {
      if (token.is_ident(name)) return Term{{.value = value}, plain_number};
    }
    return std::nullopt;
  }

  bool percentages_are_lengths_;
  Arena* arena_;
};

}  // namespace

const Calculation* parse_math_function(const Token& function, NumericType type, Arena& arena) {
  const auto takes = [&](std::uint8_t categories) { return (type.categories & categories) != 0; };
  const bool percentages_are_lengths = takes(category::length) && takes(category::percentage);
  auto term = MathParser(percentages_are_lengths, arena).parse_function(function);
  if (!term) return nullptr;
  const auto [category, power] = term->dimension;
  if (power == 0 ? !takes(category::number | category::integer) : power != 1 || !takes(category)) {
    return nullptr;
  }
  if (power == 0 && !takes(category::number)) {
    term->node = {.operation = Operation::round, .operands = arena.copy(std::array{term->node})};
  }
  term->node.minimum = type.minimum;
  return arena.make(term->node);
}

}  // namespace hornbeam::css
