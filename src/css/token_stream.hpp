#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "css/token.hpp"

namespace hornbeam::css {

/// A cursor over component values. It is two pointers: copy it to remember a place.
/// https://drafts.csswg.org/css-syntax/#css-token-stream
class TokenStream {
 public:
  constexpr TokenStream() = default;
  /// Blocks must be balanced and have their `extent`, as `Parser` leaves them.
  constexpr TokenStream(const Token* first, const Token* last) noexcept
      : next_(first), last_(last) {}

  [[nodiscard]] bool at_end() const noexcept { return next_ == last_; }

  /// The next token; past the last, one of type `end` that has no offsets.
  [[nodiscard]] const Token& peek() const noexcept { return at_end() ? end_token : *next_; }

  /// Consumes one component value, which may be a whole block, and returns its first token.
  const Token& next() noexcept {
    if (at_end()) return end_token;
    const Token& token = *next_;
    next_ += token.extent;
    return token;
  }

  /// What lies inside a function or block that came from a stream.
  [[nodiscard]] static TokenStream inside(const Token& opener) noexcept {
    return {&opener + 1, &opener + opener.extent - 1};
  }

  /// Each `accept` consumes the next component value if it is the one named.
  bool accept(TokenType type) noexcept { return accept_if(peek().type == type); }
  bool accept_delim(char c) noexcept { return accept_if(peek().delim == c); }
  bool accept_ident(std::string_view name) noexcept { return accept_if(peek().is_ident(name)); }

  /// Consumes and returns all before the next comma outside blocks. The comma stays.
  TokenStream take_until_comma() noexcept {
    const Token* first = next_;
    while (!at_end() && next_->type != TokenType::comma) next();
    return {first, next_};
  }

  /// What was consumed since this stream was equal to `earlier`.
  [[nodiscard]] TokenStream since(TokenStream earlier) const noexcept {
    return {earlier.next_, next_};
  }

  /// Every remaining token, those inside blocks too.
  [[nodiscard]] std::span<const Token> tokens() const noexcept { return {next_, last_}; }

  /// The part of `source` that the remaining tokens came from.
  [[nodiscard]] std::string_view text(std::string_view source) const noexcept {
    if (at_end()) return {};
    return {source.data() + next_->begin, last_[-1].end - next_->begin};
  }

 private:
  static constexpr Token end_token{};

  bool accept_if(bool wanted) noexcept {
    if (wanted) next();
    return wanted;
  }

  const Token* next_ = nullptr;
  const Token* last_ = nullptr;
};

}  // namespace hornbeam::css
