#include "xpath/lexer.hpp"

#include <algorithm>

#include "base/ascii.hpp"
#include "hornbeam/error.hpp"
#include "xpath/conversions.hpp"

namespace hornbeam::xpath {
namespace {

// All of non-ASCII is let into names, as the HTML parser lets it into tag names.
bool starts_name(char c) noexcept { return ascii::is_alpha(c) || c == '_' || (c & 0x80) != 0; }

bool continues_name(char c) noexcept {
  return starts_name(c) || ascii::is_digit(c) || c == '-' || c == '.';
}

/// Relies on the NUL that ends a `std::string`, which continues no token.
class Lexer {
 public:
  explicit Lexer(const std::string& source) noexcept : source_(source) {}

  Token next() {
    skip(is_space);
    const std::size_t begin = at_;
    const Token::Kind kind = consume();
    std::string_view text = std::string_view(source_).substr(begin, at_ - begin);
    if (kind == Token::Kind::literal) text = text.substr(1, text.size() - 2);
    if (kind == Token::Kind::variable) text.remove_prefix(1);
    return {kind, text, static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(at_)};
  }

 private:
  Token::Kind consume() {
    if (at_ == source_.size()) return Token::Kind::end;
    const char c = source_[at_];
    if (c == '"' || c == '\'') return consume_literal(c);
    if (starts_name(c)) return consume_name();
    if (ascii::is_digit(c) || (c == '.' && ascii::is_digit(source_[at_ + 1]))) {
      skip(ascii::is_digit);
      if (source_[at_] == '.') ++at_;
      skip(ascii::is_digit);
      return Token::Kind::number;
    }
    if (c == '$') {
      if (!starts_name(source_[++at_])) fail("expected the name of a variable");
      consume_name();
      return Token::Kind::variable;
    }
    return consume_symbol();
  }

  Token::Kind consume_literal(char quote) {
    const std::size_t close = source_.find(quote, at_ + 1);
    if (close == std::string::npos) fail("this string is never closed");
    at_ = close + 1;
    return Token::Kind::literal;
  }

  Token::Kind consume_name() {
    skip(continues_name);
    if (source_[at_] == ':' && source_[at_ + 1] == '*') {
      at_ += 2;
    } else if (source_[at_] == ':' && starts_name(source_[at_ + 1])) {
      ++at_;
      skip(continues_name);
    }
    return Token::Kind::name;
  }

  Token::Kind consume_symbol() {
    static constexpr std::string_view symbols[] = {"//", "::", "..", "!=", "<=", ">=", "/",
                                                   "[",  "]",  "(",  ")",  "@",  ",",  ".",
                                                   "*",  "|",  "+",  "-",  "=",  "<",  ">"};
    for (const std::string_view symbol : symbols) {
      if (!std::string_view(source_).substr(at_).starts_with(symbol)) continue;
      at_ += symbol.size();
      return Token::Kind::symbol;
    }
    fail("this cannot be part of an XPath expression");
  }

  void skip(bool (*is_member)(char) noexcept) noexcept {
    while (is_member(source_[at_])) ++at_;
  }
  [[noreturn]] void fail(const char* message) const { throw SyntaxError(message, source_, at_); }

  const std::string& source_;
  std::size_t at_ = 0;
};

}  // namespace

std::vector<Token> tokenize(const std::string& source) {
  if (source.size() >= UINT32_MAX) throw LimitError("the expression is over the limit of 4 GiB");
  std::vector<Token> tokens;
  tokens.reserve(32);
  Lexer lexer(source);
  do {
    tokens.push_back(lexer.next());
  } while (tokens.back().kind != Token::Kind::end);
  return tokens;
}

}  // namespace hornbeam::xpath
