#pragma once

#include <span>
#include <vector>

#include "serialize/spelling.hpp"
#include "serialize/steps.hpp"
#include "tokenizer/token.hpp"

namespace hornbeam::serialize {

/// How the source has one step of the tree that was parsed from it.
struct Origin {
  /// Its tag, text or comment. Empty if the step was implied, or is displaced.
  Range token;
  /// What lies between this step and the next, and is no part of either: stray tags, white space
  /// that the parser ignores, and the tokens of displaced steps.
  Range filler;
  Step previous;
  Step next_written;  ///< The next one that has a token.
  bool was_parsed = false;
  /// Its token is out of order, as that of content which is moved in front of a table.
  bool is_displaced = false;
  bool closes_itself = false;  ///< Its element was ended by `/>`.
};

/// Divides a document's source among the steps of the tree as it was before any edit. Each token
/// and filler, taken in that tree's order, gives back the source.
class SourceMap {
 public:
  /// Parses the source again.
  explicit SourceMap(const dom::Storage& edited);

  /// The tree before any edit; its nodes have the same ids.
  [[nodiscard]] const dom::Storage& original() const noexcept {
    return detail::Access::storage(original_);
  }
  const Origin& operator[](Step step) const noexcept { return origins_[step.index()]; }

 private:
  [[nodiscard]] bool is_space_after_body(const TreeSteps& tree, std::size_t position) const;
  void mark_displaced(const TreeSteps& tree);
  void assign_tokens(const TreeSteps& tree);
  void assign_token(Step step, std::uint32_t limit);
  void assign_end_tags(std::span<const Step> steps, std::uint32_t limit);
  void link(const TreeSteps& tree);
  [[nodiscard]] dom::Name closing_name(Step step) const noexcept;

  std::vector<tokenizer::Token> tokens_;
  std::size_t next_token_ = 0;
  std::vector<std::uint32_t> unclosed_;  // By name, how many elements still want an end tag.
  Document original_;
  std::vector<Origin> origins_;
};

}  // namespace hornbeam::serialize
