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

constexpr std::uint32_t openers = set_of(TokenType::function, TokenType::open_paren,
                                         TokenType::open_square, TokenType::open_curly);

}  // namespace

void Parser::reset(std::string_view source) {
  source_ = source;
  tokenizer_.reset(source);
  open_rules_ = 0;
  at_block_end_ = false;
}

void Parser::refuse_nesting() const {
  throw LimitError("CSS is nested past the limit of " + std::to_string(max_nesting_) + " levels");
}

[[gnu::noinline, gnu::cold]] Token* Parser::make_room(const Token* next) {
  const auto size = static_cast<std::size_t>(next - tokens_.data());
  tokens_.resize(size * 2 + 16);
  return &tokens_[size];
}

// Adds component values to the item's tokens, up to and including one of the types in `stops` or
// the end. While a block is open, its `extent` holds the index of the block around it.
// https://drafts.csswg.org/css-syntax/#consume-list-of-components, #consume-simple-block
TokenType Parser::consume_until(std::uint32_t stops) {
  stops |= set_of(TokenType::end);
  std::uint32_t notable = stops | openers;
  std::uint32_t open = 0;
  std::size_t depth = 0;
  TokenType last{};
  const auto room_at = [&](Token* next) {
    if (next == std::to_address(tokens_.end())) next = make_room(next);
    if (next == nullptr) __builtin_unreachable();  // Spares the tokenizer its test.
    return next;
  };
  tokenizer_.consume_tokens(
      room_at(tokens_.data() + size_), [&](Token& token, TokenType type) -> Token* {
        if ((set_of(type) & notable) == 0) return room_at(&token + 1);
        const auto index = static_cast<std::uint32_t>(&token - tokens_.data());
        if (depth == 0 && (set_of(type) & stops) != 0) {
          size_ = index + 1;
          last = type;
          return nullptr;
        }
        if ((set_of(type) & openers) != 0) {
          token.extent = std::exchange(open, index);
          check_nesting(open_rules_ + ++depth);
        } else {
          token.is_cut_short = type == TokenType::end;
          token.type = mirror_of(tokens_[open].type);
          token.extent = 0;
          open = std::exchange(tokens_[open].extent, index + 1 - open);
          --depth;
        }
        notable =
            openers | (depth == 0 ? stops : set_of(TokenType::end, mirror_of(tokens_[open].type)));
        return room_at(&token + 1);
      });
  return last;
}

TokenStream Parser::consume_component_values() {
  size_ = 0;
  consume_until(0);
  return stream(0, size_ - 1);
}

std::string_view Parser::skip_block() {
  const std::uint32_t begin = tokenizer_.offset();
  do {
    size_ = 0;
  } while (consume_until(set_of(TokenType::close_curly, TokenType::semicolon)) ==
           TokenType::semicolon);
  --open_rules_;
  return source_.substr(begin, tokens_[size_ - 1].begin - begin);
}

inline bool Parser::starts_declaration() const noexcept {
  return size_ > 2 && tokens_[0].type == TokenType::ident && tokens_[1].type == TokenType::colon;
}

// https://drafts.csswg.org/css-syntax/#consume-declaration
inline void Parser::finish_declaration(Item& item) const noexcept {
  const std::size_t last = size_ - 1;
  item.kind = Item::Kind::declaration;
  item.name = {tokens_[0].value.data(), tokens_[0].value.size()};
  item.important = tokens_[last - 2].delim == '!' && tokens_[last - 1].is_ident("important");
  item.tokens = stream(2, item.important ? last - 2 : last);
}

// Reads an item's tokens, and returns the type of the one that ends it. The standard tries a
// declaration first and then goes back for a rule; as a `{` is valid in no value but a custom
// property's, meeting one settles which it is.
[[gnu::always_inline]] inline TokenType Parser::consume_item_tokens(bool allow_declarations) {
  using enum TokenType;
  const std::uint32_t closers = open_rules_ > 0 ? set_of(close_curly) : 0;
  while (true) {
    size_ = 0;
    const bool skips_html_comments = !allow_declarations && open_rules_ == 0;
    const std::uint32_t stops = closers | set_of(open_curly, semicolon);
    TokenType last = consume_until(skips_html_comments ? stops | set_of(cdo, cdc) : stops);
    if (size_ == 1 && (allow_declarations ? last == semicolon : last == cdo || last == cdc))
      continue;
    const bool ends_at_semicolon = allow_declarations || tokens_[0].type == at_keyword;
    while (last == cdo || last == cdc || (last == semicolon && !ends_at_semicolon)) {
      last = consume_until(stops);
    }
    if (last != open_curly || !allow_declarations || !starts_custom_property()) return last;
    tokenizer_.rewind(tokens_[0].begin);
    size_ = 0;
    return consume_until(closers | set_of(semicolon));
  }
}

// https://drafts.csswg.org/css-syntax/#consume-stylesheet-contents, #consume-block-contents,
// #consume-at-rule and #consume-qualified-rule.
template <bool AllowDeclarations>
Item Parser::consume_item() {
  const TokenType last = consume_item_tokens(AllowDeclarations);
  Item item;
  item.begin = tokens_[0].begin;
  item.end = tokenizer_.offset();
  if (size_ == 1 && (last == TokenType::end || last == TokenType::close_curly)) {
    if (open_rules_ > 0) --open_rules_;
    return item;
  }
  at_block_end_ = last == TokenType::close_curly;
  if (at_block_end_) --item.end;
  item.has_block = last == TokenType::open_curly;
  if (item.has_block) check_nesting(++open_rules_);

  if (tokens_[0].type == TokenType::at_keyword) {
    item.kind = Item::Kind::at_rule;
    item.name = tokens_[0].value;
    item.tokens = stream(1, size_ - 1);
  } else if (!item.has_block && AllowDeclarations && starts_declaration()) {
    finish_declaration(item);
  } else {
    const bool is_rule = item.has_block && !starts_custom_property();
    item.kind = is_rule ? Item::Kind::qualified_rule : Item::Kind::invalid;
    item.tokens = stream(0, size_ - 1);
  }
  return item;
}

template Item Parser::consume_item<false>();
template Item Parser::consume_item<true>();

}  // namespace hornbeam::css
