#pragma once

#include <algorithm>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hornbeam/node.hpp"

namespace hornbeam {

namespace selector {
struct Compiled;
}

/// How strongly a selector binds. https://drafts.csswg.org/selectors/#specificity-rules
struct Specificity {
  std::uint16_t ids = 0;
  std::uint16_t classes = 0;  ///< With attributes and pseudo-classes.
  std::uint16_t types = 0;    ///< With pseudo-elements.

  /// `(ids << 16) | (classes << 8) | types`, each part held to 255.
  [[nodiscard]] constexpr std::uint32_t packed() const noexcept {
    const auto byte = [](std::uint32_t count) { return std::min<std::uint32_t>(count, 255); };
    return byte(ids) << 16 | byte(classes) << 8 | byte(types);
  }

  friend auto operator<=>(const Specificity&, const Specificity&) = default;
};

/// How many matches the first part of a query had.
struct QueryStep {
  std::string text;
  std::size_t count = 0;
};

/// A compiled list of CSS selectors. It belongs to no document, is cheap to copy, and can be used
/// from any number of threads. See docs/selectors.md.
///
///     const Selector links("a[href]");
///     for (Node link : page.query_selector_all(links)) visit(link);
class Selector {
 public:
  static constexpr std::size_t default_max_nesting = 256;

  /// Throws `SyntaxError`, or `LimitError` if brackets nest deeper than `max_nesting` or more than
  /// that many descendant and `~` combinators follow one another.
  Selector(std::string_view text, std::size_t max_nesting = default_max_nesting);
  Selector(const char* text) : Selector(std::string_view(text)) {}
  Selector(const std::string& text) : Selector(std::string_view(text)) {}

  // With no move operations, there is no empty Selector.
  Selector(const Selector&) = default;
  Selector& operator=(const Selector&) = default;
  ~Selector() = default;

  [[nodiscard]] const std::string& text() const noexcept;
  /// The highest among the selectors of the list.
  [[nodiscard]] Specificity specificity() const noexcept;

  /// Whether it ends in `::text`, `::attr(name)` or `@name`. Such a selector is for `strings` and
  /// `first_string`, and any other is for the queries of `Node`; a mix-up throws `SyntaxError`.
  [[nodiscard]] bool gives_strings() const noexcept;
  /// The text nodes or attribute values of the matches, in document order. As in Scrapy, `scope`
  /// itself may match. The views last as long as the Document.
  [[nodiscard]] std::vector<std::string_view> strings(Node scope) const;
  [[nodiscard]] std::optional<std::string_view> first_string(Node scope) const;

  /// Shows why nothing matched: the number of matches in `scope` up to each combinator in turn,
  /// ending with the first step that has none. Of a list, it follows the first selector.
  [[nodiscard]] std::vector<QueryStep> trace(Node scope) const;

 private:
  friend class Node;

  std::shared_ptr<const selector::Compiled> compiled_;
};

}  // namespace hornbeam
