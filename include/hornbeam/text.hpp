#pragma once

#include <string>

#include "hornbeam/document.hpp"
#include "hornbeam/extract_options.hpp"

namespace hornbeam {

/// The text as a reader sees it, by the standard's `innerText`: blocks break lines, white space
/// collapses except in `pre`, tabs part cells, and scripts, styles and templates are left out.
///
/// Asked of an element that is never shown, such as `script` or `title`, it gives its
/// `text_content()`; of one that `options` hide or remove, nothing. Linear in the subtree.
[[nodiscard]] std::string inner_text(Node node, const ExtractOptions& options = {});

[[nodiscard]] inline std::string inner_text(const Document& document,
                                            const ExtractOptions& options = {}) {
  return inner_text(document.root(), options);
}

}  // namespace hornbeam
