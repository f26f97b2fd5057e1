#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "css/arena.hpp"
#include "selector/syntax.hpp"

namespace hornbeam::selector {

/// What a public Selector holds.
struct Compiled {
  /// Throws `SyntaxError` or `LimitError`.
  Compiled(std::string_view source, std::size_t max_nesting);

  /// The selectors of `list`. Throws `SyntaxError` if they are for strings.
  [[nodiscard]] List for_elements() const;

  std::string text;
  css::Arena arena;
  std::vector<Complex> list;
  /// Empty, or for each of `list` the attribute that it gives; an empty name stands for `::text`.
  std::vector<NameTest> strings;
  std::size_t first_ending = 0;  ///< Where in `text` the first `::text` or the like starts.
  /// Matching one element may search far from it, and finds the same whatever the scope.
  bool has_lasting_answers = false;
};

}  // namespace hornbeam::selector
