#include "css/parser.hpp"

#include <string>
#include <utility>

#include "hornbeam/error.hpp"

namespace hornbeam::css {
namespace {

constexpr TokenType mirror_of(TokenType opener) noexcept {
  if (opener == TokenType::open_curly) return TokenType::close_curly;
  return opener == TokenType::open_square ? TokenType::close_square : TokenType::close_paren;
}

}  // namespace

void Parser::reset(std::string_view source) {
  source_ = source;
  tokenizer_ = Tokenizer(source, *arena_);
  open_rules_ = 0;
  at_block_end_ = false;
}

inline Token& Parser::consume_token() {
  if (size_ == tokens_.size()) tokens_.resize(size_ * 2 + 16);
  Token& token = tokens_[size_++];
  tokenizer_.consume_token(token);
  return token;
}

void Parser::check_nesting(std::size_t depth) const {
  if (depth > max_nesting_) {
    throw LimitError("CSS is nested past the limit of " + std::to_string(max_nesting_) + " levels");
  }
}

// https://drafts.csswg.org/css-syntax/#consume-simple-block, and #consume-function.
// While a block is open, its `extent` holds the index of the block around it.
void Parser::consume_simple_block() {
  auto open = static_cast<std::uint32_t>(size_ - 1);
  std::size_t depth = 1;
  check_nesting(open_rules_ + depth);
  while (depth > 0) {
    Token& token = consume_token();
    Token& opener = tokens_[open];
    if (token.opens_block()) {
      token.extent = std::exchange(open, static_cast<std::uint32_t>(size_ - 1));
      check_nesting(open_rules_ + ++depth);
    } else if (token.type == mirror_of(opener.type) || token.type == TokenType::end) {
      token.is_cut_short = token.type == TokenType::end;
      token.type = mirror_of(opener.type);
      open = std::exchange(opener.extent, static_cast<std::uint32_t>(size_ - open));
      --depth;
    }
  }
}

// https://drafts.csswg.org/css-syntax/#consume-list-of-components
TokenStream Parser::consume_component_values() {
  size_ = 0;
  while (consume_token().type != TokenType::end) {
    if (tokens_[size_ - 1].opens_block()) consume_simple_block();
  }
  return stream(0, size_ - 1);
}

std::string_view Parser::skip_block() {
  const std::uint32_t begin = last_end_;
  while (true) {
    size_ = 0;
    const Token& token = consume_token();
    if (token.type == TokenType::close_curly || token.type == TokenType::end) {
      --open_rules_;
      return source_.substr(begin, token.begin - begin);
    }
    if (token.opens_block()) consume_simple_block();
  }
}

inline bool Parser::starts_declaration() const noexcept {
  return size_ > 2 && tokens_[0].type == TokenType::ident && tokens_[1].type == TokenType::colon;
}

// Reads on from the item's first token to the one that ends it, and says whether that opens a
// block. The standard tries a declaration first and then goes back for a rule; as a `{` is valid in
// no value but a custom property's, meeting one settles which it is.
inline bool Parser::consume_prelude(Item& item, bool ends_at_semicolon) {
  for (const Token* token = tokens_.data();; token = &consume_token()) {
    switch (token->type) {
      case TokenType::end: return false;
      case TokenType::semicolon:
        if (ends_at_semicolon) return false;
        break;
      case TokenType::close_curly:
        at_block_end_ = open_rules_ > 0;
        if (at_block_end_) return false;
        break;
      case TokenType::open_curly:
        if (!starts_declaration() || !tokens_[0].value.starts_with("--")) return true;
        if (!ends_at_semicolon) {  // A custom property where only rules may stand.
          item.kind = Item::Kind::invalid;
          return true;
        }
        [[fallthrough]];
      case TokenType::function:
      case TokenType::open_paren:
      case TokenType::open_square: consume_simple_block(); break;
      default: break;
    }
  }
}

// https://drafts.csswg.org/css-syntax/#consume-declaration
inline void Parser::finish_declaration(Item& item) const noexcept {
  const std::size_t last = size_ - 1;
  item.kind = Item::Kind::declaration;
  item.name = tokens_[0].value;
  item.important = tokens_[last - 2].delim == '!' && tokens_[last - 1].is_ident("important");
  item.tokens = stream(2, item.important ? last - 2 : last);
}

// https://drafts.csswg.org/css-syntax/#consume-stylesheet-contents, #consume-block-contents,
// #consume-at-rule and #consume-qualified-rule.
Item Parser::consume_item(bool allow_declarations) {
  Item item;
  if (std::exchange(at_block_end_, false)) {
    --open_rules_;
    item.begin = item.end = last_end_;
    return item;
  }
  const auto is_ignored = [&](TokenType type) {
    if (allow_declarations) return type == TokenType::semicolon;
    return open_rules_ == 0 && (type == TokenType::cdo || type == TokenType::cdc);
  };
  do {
    size_ = 0;
  } while (is_ignored(consume_token().type));

  const TokenType first = tokens_[0].type;
  item.begin = tokens_[0].begin;
  if (first == TokenType::end || (first == TokenType::close_curly && open_rules_ > 0)) {
    if (open_rules_ > 0) --open_rules_;
    item.end = tokens_[0].end;
    return item;
  }

  const bool is_at_rule = first == TokenType::at_keyword;
  item.kind = is_at_rule ? Item::Kind::at_rule : Item::Kind::qualified_rule;
  item.has_block = consume_prelude(item, is_at_rule || allow_declarations);
  last_end_ = tokens_[size_ - 1].end;
  item.end = at_block_end_ ? tokens_[size_ - 1].begin : last_end_;
  item.tokens = stream(is_at_rule ? 1 : 0, size_ - 1);
  if (item.has_block) check_nesting(++open_rules_);
  if (is_at_rule) {
    item.name = tokens_[0].value;
  } else if (!item.has_block) {
    item.kind = Item::Kind::invalid;
    if (allow_declarations && starts_declaration()) finish_declaration(item);
  }
  return item;
}

}  // namespace hornbeam::css
