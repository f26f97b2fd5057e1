// https://www.w3.org/TR/1999/REC-xpath-19991116/#exprlex
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace hornbeam::xpath {

struct Token {
  enum class Kind : std::uint8_t { end, symbol, name, literal, number, variable };

  Kind kind = Kind::end;
  /// Without quotes or `$`. A name may have a prefix, as in `svg:path` and `svg:*`. Whether a name
  /// or `*` is an operator is for the parser to say.
  std::string_view text;
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  [[nodiscard]] bool is(std::string_view symbol) const noexcept {
    return kind == Kind::symbol && text == symbol;
  }
};

/// The last token is `end`. Throws `SyntaxError`.
std::vector<Token> tokenize(const std::string& source);

}  // namespace hornbeam::xpath
