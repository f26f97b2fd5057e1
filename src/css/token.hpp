// https://drafts.csswg.org/css-syntax/#tokenization
#pragma once

#include <cstdint>
#include <string_view>

#include "base/ascii.hpp"

namespace hornbeam::css {

/// White space makes no token; see `Token::after_whitespace`.
enum class TokenType : std::uint8_t {
  end,
  ident,
  at_keyword,
  hash,
  string,
  bad_string,
  url,  ///< Only `url(unquoted)`. With quotes it is a function that holds a string.
  bad_url,
  delim,
  number,
  percentage,
  dimension,
  cdo,
  cdc,
  colon,
  semicolon,
  comma,
  function,
  open_paren,
  open_square,
  open_curly,
  close_paren,
  close_square,
  close_curly,
};

/// A set of token types, as bits.
template <class... Types>
constexpr std::uint32_t set_of(Types... types) noexcept {
  return ((1U << static_cast<int>(types)) | ...);
}

struct Token {
  TokenType type = TokenType::end;
  char delim = 0;                 ///< The character of a delim, else 0.
  bool after_whitespace = false;  ///< White space, and not just a comment, comes before it.
  bool is_integer : 1 = false;    ///< Numeric, with no point or exponent.
  bool has_sign : 1 = false;      ///< Numeric, and written with `+` or `-`.
  bool is_id : 1 = false;         ///< A hash whose name is an identifier.
  bool is_cut_short : 1 = false;  ///< A string, URL or block that the end of the input closed.
  std::uint32_t begin = 0;        ///< Byte offsets of the token in the source.
  std::uint32_t end = 0;
  /// In a `TokenStream`, the tokens in this component value: 1, or a block with both its ends.
  /// It is 0 for the token that closes a block.
  std::uint32_t extent = 1;
  /// The name, string, URL or unit, with escapes decoded. It points into the source, or into the
  /// tokenizer's arena if there was something to decode.
  std::string_view value;
  double number = 0;  ///< Always finite.

  [[nodiscard]] constexpr bool opens_block() const noexcept {
    return type >= TokenType::function && type <= TokenType::open_curly;
  }
  [[nodiscard]] constexpr bool closes_block() const noexcept {
    return type >= TokenType::close_paren;
  }
  [[nodiscard, gnu::always_inline]] constexpr bool is_ident(std::string_view name) const noexcept {
    return type == TokenType::ident && ascii::equals_ignoring_case(value, name);
  }
  [[nodiscard, gnu::always_inline]] constexpr bool is_function(
      std::string_view name) const noexcept {
    return type == TokenType::function && ascii::equals_ignoring_case(value, name);
  }
};

}  // namespace hornbeam::css
