#pragma once

#include <functional>

#include "dom/storage.hpp"
#include "hornbeam/tokens.hpp"
#include "tokenizer/token.hpp"

namespace hornbeam::parser {

/// Turns the tokenizer's tokens into public ones, joining neighbouring text.
class TokenConverter {
 public:
  /// `visit` may move from the token that it is given.
  TokenConverter(const dom::Storage& storage, std::function<void(hornbeam::Token&)> visit) noexcept
      : storage_(storage), visit_(std::move(visit)) {}

  /// Call it for each token in order, the end of the file too.
  void add(const tokenizer::Token& token);

 private:
  void begin(TokenKind kind, const tokenizer::Token& token);

  const dom::Storage& storage_;
  std::function<void(hornbeam::Token&)> visit_;
  hornbeam::Token owned_;  // Used again and again, so that its strings keep their memory.
  Position position_{.line = 1, .column = 1, .offset = 0};
  bool is_in_text_ = false;
};

}  // namespace hornbeam::parser
