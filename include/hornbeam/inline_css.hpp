#pragma once

#include <cstddef>
#include <vector>

#include "hornbeam/cascade.hpp"
#include "hornbeam/document.hpp"

namespace hornbeam {

struct InlineOptions {
  /// Sheets to treat as if they were `<style>` elements after the document's own.
  std::vector<Stylesheet> stylesheets{};
  /// A `<link>` that it finds a sheet for is treated so too, and removed. `@import`s stay.
  StylesheetLoader load_stylesheet{};
  /// Also drop the rules that match nothing. Most such rules in an e-mail are meant for markup that
  /// a mail program adds, such as `#outlook a`.
  bool remove_unmatched = false;
  std::size_t max_nesting = 256;                                      ///< As in `StyleOptions`.
  std::size_t max_value_size = StyleOptions::default_max_value_size;  ///< As in `StyleOptions`.
};

/// Moves the rules of `<style>` elements into `style` attributes, for e-mail, with each `var()`
/// resolved. Returns how many attributes it changed. `to_source` then writes every other byte as
/// it was.
///
/// What no attribute can express stays in its `<style>`: `@media`, `@font-face`, `:hover`,
/// `:checked`, pseudo-elements, nested rules. `!important` is added where one of those would
/// otherwise lose to a rule that has moved. A `<style data-embed>` is not moved at all. Throws
/// `LimitError`.
std::size_t inline_css(Document& document, const InlineOptions& options = {});

}  // namespace hornbeam
