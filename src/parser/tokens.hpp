#pragma once

#include <vector>

#include "dom/storage.hpp"
#include "hornbeam/tokens.hpp"
#include "tokenizer/token.hpp"

namespace hornbeam::parser {

/// Adds the public form of `token` to `tokens`, joining neighbouring text.
void append_owned_token(std::vector<hornbeam::Token>& tokens, const dom::Storage& storage,
                        const tokenizer::Token& token);

}  // namespace hornbeam::parser
