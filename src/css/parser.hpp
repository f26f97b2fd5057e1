#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "css/arena.hpp"
#include "css/token_stream.hpp"
#include "css/tokenizer.hpp"

namespace hornbeam::css {

inline constexpr std::size_t default_max_nesting = 256;

/// One member of a stylesheet or of a block's contents.
struct Item {
  enum class Kind : std::uint8_t { end, declaration, at_rule, qualified_rule, invalid };

  Kind kind = Kind::end;
  bool important = false;
  /// The parser now stands inside the rule's block: read it to its `end` item, or skip it.
  bool has_block = false;
  std::string_view name;  ///< Of a declaration or an at-rule.
  TokenStream tokens;     ///< The value without `!important`, or the prelude.
  std::uint32_t begin = 0;
  std::uint32_t end = 0;  ///< Just past the `;` or `{`, if there is one.
};

/// Reads rules and declarations one at a time, in one pass and without building a tree. A stream
/// that it returns lasts until its next call; the values of the tokens last as long as the source
/// and the arena. Blocks nested deeper than `max_nesting` throw `LimitError`.
/// https://drafts.csswg.org/css-syntax/#parser-algorithms
class Parser {
 public:
  Parser(std::string_view source, Arena& arena, std::size_t max_nesting = default_max_nesting)
      : source_(source), tokenizer_(source, arena), max_nesting_(max_nesting) {}

  /// Starts on other text, and keeps the memory it has.
  void reset(std::string_view source);

  /// For text that starts inside a block, so that a `}` ends it.
  void enter_block() noexcept { ++open_rules_; }

  /// All that is left, as for a selector or a value on its own.
  TokenStream consume_component_values();

  /// The next rule of a stylesheet, or of a block that holds only rules.
  Item consume_rule() { return next_item<false>(); }

  /// The next declaration or rule of a block's contents, or of a `style` attribute.
  Item consume_block_item() { return next_item<true>(); }

  /// Leaves the block that the parser stands in, and returns the text that was left of it.
  std::string_view skip_block();

  [[nodiscard]] std::string_view source() const noexcept { return source_; }
  /// How much of the source has been read.
  [[nodiscard]] std::uint32_t offset() const noexcept { return tokenizer_.offset(); }

 private:
  template <bool AllowDeclarations>
  Item next_item() {
    if (!std::exchange(at_block_end_, false)) return consume_item<AllowDeclarations>();
    --open_rules_;
    return {.name = {}, .tokens = {}, .begin = offset(), .end = offset()};
  }
  template <bool AllowDeclarations>
  Item consume_item();
  void finish_declaration(Item& item) const noexcept;
  TokenType consume_until(std::uint32_t stops);
  Token* make_room(const Token* next);
  void check_nesting(std::size_t depth) const {
    if (depth > max_nesting_) refuse_nesting();
  }
  [[noreturn]] void refuse_nesting() const;
  TokenType consume_item_tokens(bool allow_declarations);
  [[nodiscard]] bool starts_declaration() const noexcept;
  [[nodiscard]] bool starts_custom_property() const noexcept {
    return starts_declaration() && tokens_[0].value.starts_with("--");
  }
  [[nodiscard]] TokenStream stream(std::size_t from, std::size_t to) const noexcept {
    return {tokens_.data() + from, tokens_.data() + to};
  }

  std::string_view source_;
  Tokenizer tokenizer_;

  std::size_t max_nesting_;
  std::vector<Token> tokens_;  // The first `size_` are those of the current item.
  std::size_t size_ = 0;
  std::size_t open_rules_ = 0;
  bool at_block_end_ = false;  // The last item ran into the `}` of its block.
};

}  // namespace hornbeam::css
