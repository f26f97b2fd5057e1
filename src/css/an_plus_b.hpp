#pragma once

#include <cstdint>
#include <optional>

#include "css/token_stream.hpp"

namespace hornbeam::css {

/// The positions `a * n + b` for every n from 0. Both parts are clamped to 32 bits.
struct AnPlusB {
  std::int32_t a = 0;
  std::int32_t b = 0;

  friend bool operator==(const AnPlusB&, const AnPlusB&) = default;
};

/// Consumes An+B and leaves what follows it, such as `of`. https://drafts.csswg.org/css-syntax/#anb
std::optional<AnPlusB> consume_an_plus_b(TokenStream& tokens);

}  // namespace hornbeam::css
