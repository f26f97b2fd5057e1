#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "css/arena.hpp"
#include "css/token.hpp"

namespace hornbeam::css {

/// Splits UTF-8 text into tokens. Input needs no preprocessing: CR, FF and NUL are dealt with where
/// they are met. https://drafts.csswg.org/css-syntax/#tokenizer-algorithms
class Tokenizer {
 public:
  /// `arena` receives the values that hold escapes. Throws `LimitError` for 4 GiB of text or more.
  Tokenizer(std::string_view source, Arena& arena);

  /// Overwrites `token` with the next one; at the end of the input, with an `end` token.
  void consume_token(Token& token);

  [[nodiscard]] Token next() {
    Token token;
    consume_token(token);
    return token;
  }

  [[nodiscard]] std::uint32_t offset() const noexcept {
    return static_cast<std::uint32_t>(at_ - begin_);
  }

 private:
  /// The byte at `at`, or a line feed past the end, which continues no token.
  [[nodiscard]] char byte(const char* at) const noexcept { return at < end_ ? *at : '\n'; }
  [[nodiscard]] const char* skip(const char* at, std::uint8_t byte_class) const noexcept;

  [[nodiscard]] bool starts_escape(const char* at) const noexcept;
  [[nodiscard]] bool starts_ident(const char* at) const noexcept;
  [[nodiscard]] bool starts_number(const char* at) const noexcept;

  bool consume_whitespace_and_comments() noexcept;
  TokenType consume_other(Token& token);
  TokenType consume_numeric(Token& token);
  TokenType consume_ident_like(Token& token);
  TokenType consume_string(Token& token);
  TokenType consume_url(Token& token);
  void consume_bad_url_remnants() noexcept;
  void consume_number(Token& token) noexcept;
  std::string_view consume_ident_sequence();
  std::string_view consume_run(std::uint8_t byte_class);
  std::string_view consume_escaped_run(const char* start, std::uint8_t byte_class);
  void consume_escaped_code_point();
  void consume_one_whitespace() noexcept;

  const char* begin_;
  const char* at_;
  const char* end_;
  Arena* arena_;
  std::string decoded_;
};

}  // namespace hornbeam::css
