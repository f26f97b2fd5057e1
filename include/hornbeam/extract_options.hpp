#pragma once

#include <cstddef>
#include <optional>

#include "hornbeam/cascade.hpp"
#include "hornbeam/selector.hpp"

namespace hornbeam {

/// Which part of a page text, Markdown, tables and links are taken from. See docs/extraction.md.
///
///     inner_text(page, {.styles = compute_styles(page), .remove = "nav, footer"})
// NOLINTBEGIN(readability-redundant-member-init)
struct ExtractOptions {
  /// The styles of the same document, to keep only what a browser shows. Without them each
  /// element's default display decides, and `hidden` content and closed `<details>` count.
  std::optional<Styles> styles{};
  /// Elements to leave out, with all that they hold. The document is not changed.
  std::optional<Selector> remove{};
  /// How many cells all tables together may have, with their spans expanded, beyond one for each
  /// byte of the document. More is a `LimitError`.
  std::size_t max_extra_cells = 1'000'000;
};
// NOLINTEND(readability-redundant-member-init)

}  // namespace hornbeam
