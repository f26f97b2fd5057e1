#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "css/arena.hpp"
#include "css/token.hpp"
#include "scan/css_names.hpp"

namespace hornbeam::css {

/// Splits UTF-8 text into tokens. Input needs no preprocessing: CR, FF and NUL are dealt with where
/// they are met. https://drafts.csswg.org/css-syntax/#tokenizer-algorithms
class Tokenizer {
 public:
  /// `arena` receives the values that hold escapes. Throws `LimitError` for 4 GiB of text or more.
  Tokenizer(std::string_view source, Arena& arena) : arena_(&arena) { reset(source); }

  void reset(std::string_view source);

  /// Calls `on_token(token, type)` for one token after another, until it returns null. Otherwise
  /// it returns where the next token is to be written. At the end of the input come `end` tokens.
  template <class OnToken>
  [[gnu::always_inline]] void consume_tokens(Token* token, OnToken&& on_token) {
    const char* at = at_;  // In a register, it does not have to wait for memory.
    while (token != nullptr) token = on_token(*token, consume_token(at, *token));
    at_ = at;
  }

  [[nodiscard]] Token next();

  void rewind(std::uint32_t offset) noexcept { at_ = begin_ + offset; }
  [[nodiscard]] std::uint32_t offset() const noexcept { return offset_of(at_); }

 private:
  /// What a byte starts whatever follows it, a point before a digit apart; otherwise `end`.
  static const std::array<TokenType, 256> type_by_first_byte;

  static constexpr bool is_punctuation(TokenType type) noexcept { return type >= TokenType::colon; }

  /// The byte at `at`, or a line feed past the end, which continues no token.
  [[nodiscard]] char byte(const char* at) const noexcept {
    if (at < end_) [[likely]] {
      return *at;
    }
    return '\n';
  }
  [[nodiscard]] std::uint32_t offset_of(const char* at) const noexcept {
    return static_cast<std::uint32_t>(at - begin_);
  }

  // https://drafts.csswg.org/css-syntax/#consume-token
  [[gnu::always_inline]] TokenType consume_token(const char*& at, Token& token) {
    token = {};
    char first = byte(at);
    if (first == ' ') {  // Most white space is a single space.
      token.after_whitespace = true;
      first = byte(++at);
    }
    // Most tokens are punctuation or names, so each test asks about those first.
    TokenType type = type_by_first_byte[static_cast<unsigned char>(first)];
    if (!is_punctuation(type) && type != TokenType::ident &&
        (static_cast<unsigned char>(first) <= ' ' || first == '/')) {
      at = skip_whitespace_and_comments(at, token);
      first = byte(at);
      if (at == end_) {
        token.begin = token.end = offset_of(at);
        return TokenType::end;
      }
      type = type_by_first_byte[static_cast<unsigned char>(first)];
    }
    token.begin = offset_of(at);
    if (is_punctuation(type)) {
      ++at;
    } else if (type == TokenType::ident ||
               (first == '-' && byte(at + 1) == '-' && byte(at + 2) != '>')) {
      at = consume_ident_like(at, token, type);
    } else if (type == TokenType::number || (first == '.' && ascii::is_digit(byte(at + 1)))) {
      at = consume_numeric(at, token);
      type = token.type;
    } else if (type == TokenType::end) {
      at_ = at;
      type = consume_other(token);
      at = at_;
    } else {
      token.delim = first;
      ++at;
    }
    token.end = offset_of(at);
    return token.type = type;
  }

  // https://drafts.csswg.org/css-syntax/#consume-name
  [[gnu::always_inline]] const char* consume_ident_sequence(const char* start, Token& token) {
    const char* at = scan::skip_css_name(start, end_);
    token.value = {start, static_cast<std::size_t>(at - start)};
    return byte(at) == '\\' || byte(at) == '\0' ? consume_escaped_name(at, token) : at;
  }

  // https://drafts.csswg.org/css-syntax/#consume-ident-like-token
  [[gnu::always_inline]] const char* consume_ident_like(const char* at, Token& token,
                                                        TokenType& type) {
    at = consume_ident_sequence(at, token);
    type = TokenType::ident;
    if (byte(at) != '(') return at;
    type = TokenType::function;
    if (!ascii::equals_ignoring_case(token.value, "url")) [[likely]] {
      return at + 1;
    }
    at_ = at + 1;
    type = consume_url(token);
    return at_;
  }

  [[nodiscard]] const char* skip(const char* at, std::uint8_t byte_class) const noexcept;
  const char* skip_whitespace_and_comments(const char* at, Token& token) const noexcept;

  [[nodiscard]] bool starts_escape(const char* at) const noexcept;
  [[nodiscard]] bool starts_ident(const char* at) const noexcept;
  [[nodiscard]] bool starts_number(const char* at) const noexcept;

  TokenType consume_other(Token& token);
  const char* consume_numeric(const char* at, Token& token);
  TokenType consume_string(Token& token);
  TokenType consume_url(Token& token);
  void consume_bad_url_remnants() noexcept;
  const char* consume_number(const char* at, Token& token) const noexcept;
  const char* consume_escaped_name(const char* at, Token& token);
  std::string_view consume_run(std::uint8_t byte_class);
  std::string_view consume_escaped_run(const char* start, std::uint8_t byte_class);
  char* consume_escaped_code_point(char* out) noexcept;
  void consume_one_whitespace() noexcept;

  const char* begin_ = nullptr;
  const char* at_ = nullptr;
  const char* end_ = nullptr;
  Arena* arena_;
  std::string decoded_;  // Only ever grows.
};

}  // namespace hornbeam::css
