// The UI dialect's tree construction, which docs/ui-markup.md specifies.
#pragma once

#include <cstdint>

#include "base/inline_vector.hpp"
#include "dom/storage.hpp"
#include "parser/categories.hpp"
#include "tokenizer/tokenizer.hpp"

namespace hornbeam::parser {

/// A sink for the tokenizer that puts each element where it was written.
class UiBuilder {
 public:
  UiBuilder(dom::Storage& storage, tokenizer::Tokenizer& source);

  /// Builds from all the tokens that are complete.
  void run(tokenizer::Input input);

  tokenizer::State start_tag(const tokenizer::Token& token);
  void end_tag(const tokenizer::Token& token);
  void text(const tokenizer::Token& token);
  void other(const tokenizer::Token& token);
  [[nodiscard]] static bool allows_cdata() noexcept { return false; }

 private:
  struct Open {
    NodeId node;  ///< `no_node` within an unknown element.
    Name name;
    /// Which auto-closing elements are open from here outward, up to the first other element.
    std::uint16_t closable;
    bool keeps_whitespace;
  };
  struct Piece {
    dom::Span characters;
    std::uint32_t begin;
  };
  struct NameState {
    std::uint32_t open_count = 0;
    bool is_custom = false;  ///< It is among the options' further elements.
  };

  NameState& state_of(Name element);
  bool is_phrasing(Name element);
  NodeId insert_element(const tokenizer::Token& token);
  void append_text(dom::Span characters, std::uint32_t begin);
  void settle_whitespace(bool keep);
  void pop();
  Open& current() noexcept { return stack_[stack_.size() - 1]; }
  void gather_under_body();

  dom::Storage& storage_;
  tokenizer::Tokenizer& tokenizer_;
  dom::Buffer<Open> stack_;
  InlineVector<NameState, dom::tag_count> names_;
  /// Whitespace that stays only if text follows, or if it lies between two phrasing elements.
  dom::Buffer<Piece> whitespace_;
  bool has_top_level_html_ = false;
  NodeId top_level_body_ = no_node;
};

}  // namespace hornbeam::parser
