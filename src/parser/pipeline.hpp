#pragma once

#include <functional>
#include <string_view>
#include <variant>

#include "dom/storage.hpp"
#include "parser/tree_builder.hpp"
#include "parser/ui_builder.hpp"
#include "tokenizer/tokenizer.hpp"

namespace hornbeam::parser {

/// A document under construction: its storage, the tokenizer, and the builder of its dialect.
class Pipeline {
 public:
  /// What is not valid UTF-8 in `source` becomes U+FFFD. It makes a fragment if `context` is not
  /// empty.
  Pipeline(const ParseOptions& options, std::string_view context, std::string_view source);

  [[nodiscard]] const Document& document() const noexcept { return document_; }
  [[nodiscard]] dom::Storage& storage() const noexcept {
    return detail::Access::storage(document_);
  }
  /// Null in the other dialect.
  TreeBuilder* standard_builder() noexcept { return std::get_if<TreeBuilder>(&builder_); }
  UiBuilder* ui_builder() noexcept { return std::get_if<UiBuilder>(&builder_); }

  /// Builds from the source so far. Nothing may follow a `complete` input.
  void run(tokenizer::Input input);
  /// Builds from the complete source, showing each token to `tap` before the builder sees it.
  void run_tapped(const std::function<void(const Token&)>& tap);
  /// Gives up the finished document. Its nodes may get new ids here.
  Document finish();

 private:
  using Builder = std::variant<TreeBuilder, UiBuilder>;

  Document document_;
  tokenizer::Tokenizer tokenizer_;
  Builder builder_;
};

}  // namespace hornbeam::parser
