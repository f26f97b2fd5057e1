#pragma once

#include <string>
#include <vector>

#include "hornbeam/document.hpp"
#include "hornbeam/extract_options.hpp"

namespace hornbeam {

/// A hyperlink: an `a` or `area` with an `href`. For every other kind of URL, see `visit_urls`.
struct Link {
  Node element;
  /// Absolute if the document has a base URL, and otherwise as written.
  std::string url;
  /// On one line. For a link without text, its `aria-label`, its image's `alt`, or its `title`.
  std::string text;
  std::string rel;
};

/// The links at and below `node`, in document order, but for `javascript:` ones.
[[nodiscard]] std::vector<Link> find_links(Node node, const ExtractOptions& options = {});

[[nodiscard]] inline std::vector<Link> find_links(const Document& document,
                                                  const ExtractOptions& options = {}) {
  return find_links(document.root(), options);
}
std::vector<Link> find_links(const Document&& document,
                             const ExtractOptions& options = {}) = delete;

}  // namespace hornbeam
