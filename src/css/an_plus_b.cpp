#include "css/an_plus_b.hpp"

#include <algorithm>
#include <limits>

namespace hornbeam::css {
namespace {

std::int32_t clamp_to_32_bits(double number) {
  using Limits = std::numeric_limits<std::int32_t>;
  return static_cast<std::int32_t>(std::clamp<double>(number, Limits::min(), Limits::max()));
}

std::optional<double> consume_signless_integer(TokenStream& tokens, int sign) {
  const Token& token = tokens.next();
  if (token.type != TokenType::number || !token.is_integer || token.has_sign) return {};
  return sign * token.number;
}

// `suffix` is what followed the `n` within its token: nothing, `-`, or `-` and digits.
std::optional<double> consume_b(std::string_view suffix, TokenStream& tokens) {
  if (suffix.empty()) {
    if (tokens.accept_delim('+')) return consume_signless_integer(tokens, 1);
    if (tokens.accept_delim('-')) return consume_signless_integer(tokens, -1);
    const Token& token = tokens.peek();
    const bool is_signed = token.type == TokenType::number && token.is_integer && token.has_sign;
    return is_signed ? tokens.next().number : 0;
  }
  if (suffix == "-") return consume_signless_integer(tokens, -1);
  if (suffix.front() != '-') return {};
  double b = 0;
  for (const char digit : suffix.substr(1)) {
    if (!ascii::is_digit(digit)) return {};
    b = b * 10 - ascii::digit_value(digit);
  }
  return b;
}

}  // namespace

std::optional<AnPlusB> consume_an_plus_b(TokenStream& tokens) {
  if (tokens.accept_ident("odd")) return AnPlusB{2, 1};
  if (tokens.accept_ident("even")) return AnPlusB{2, 0};

  const bool has_plus = tokens.accept_delim('+');
  const Token& token = tokens.next();
  if (has_plus && (token.type != TokenType::ident || token.after_whitespace)) return {};
  if (token.type == TokenType::number && token.is_integer) {
    return AnPlusB{0, clamp_to_32_bits(token.number)};
  }

  std::string_view name = token.value;
  std::int32_t a = 1;
  if (token.type == TokenType::dimension && token.is_integer) {
    a = clamp_to_32_bits(token.number);
  } else if (token.type != TokenType::ident) {
    return {};
  } else if (!has_plus && name.starts_with('-')) {
    a = -1;
    name.remove_prefix(1);
  }
  if (!ascii::starts_with_ignoring_case(name, "n")) return {};
  const auto b = consume_b(name.substr(1), tokens);
  if (!b) return {};
  return AnPlusB{a, clamp_to_32_bits(*b)};
}

}  // namespace hornbeam::css
