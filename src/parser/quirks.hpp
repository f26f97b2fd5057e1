#pragma once

#include "dom/storage.hpp"
#include "tokenizer/token.hpp"

namespace hornbeam::parser {

// https://html.spec.whatwg.org/multipage/parsing.html#the-initial-insertion-mode

QuirksMode quirks_mode_of(const dom::Storage& storage, const tokenizer::Token& doctype);
bool is_conforming_doctype(const dom::Storage& storage, const tokenizer::Token& doctype);

}  // namespace hornbeam::parser
