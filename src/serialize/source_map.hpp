#pragma once

#include <vector>

#include "serialize/spelling.hpp"
#include "serialize/steps.hpp"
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
  /// Its tag holds every attribute that the element was given, and no edit has removed one.
  bool has_its_attributes = false;
};

/// Divides a document's source among the steps of the tree as it was before any edit. Each token
/// and filler, taken in that tree's order, gives back the source.
class SourceMap {
 public:
  /// Parses the source again.
  explicit SourceMap(const dom::Storage& edited);

  const Origin& operator[](Step step) const noexcept { return origins_[step.index()]; }

 private:
  std::vector<Origin> origins_;
};

}  // namespace hornbeam::serialize
