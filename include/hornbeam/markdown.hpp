#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "hornbeam/document.hpp"
#include "hornbeam/extract_options.hpp"

namespace hornbeam {

/// The node and all below it as CommonMark, with GitHub's tables, strikethrough and task lists.
/// See docs/markdown.md.
///
/// Unless it is empty, the result ends with a line feed. Links are absolute if the document has a
/// base URL. Throws `LimitError` if tables have too many cells.
[[nodiscard]] std::string to_markdown(Node node, const ExtractOptions& options = {});

[[nodiscard]] inline std::string to_markdown(const Document& document,
                                             const ExtractOptions& options = {}) {
  return to_markdown(document.root(), options);
}

/// A heading and what follows it, up to the next heading of any level.
struct Section {
  /// 1 to 6, or 0 for what comes before the first heading.
  int level = 0;
  /// Plain text.
  std::string heading;
  /// The headings above this one, outermost first, and then its own. Each is cut at 500 bytes.
  std::vector<std::string> path;
  /// The fragment that leads to the heading, without `#`; empty if the page gives it none.
  std::string anchor;
  /// The heading's line in the source, from 1; 0 if it has none.
  std::size_t line = 0;
  /// Complete in itself, and starting with the heading.
  std::string markdown;
};

/// The same Markdown cut at each heading, as for a search index.
[[nodiscard]] std::vector<Section> to_sections(Node node, const ExtractOptions& options = {});

[[nodiscard]] inline std::vector<Section> to_sections(const Document& document,
                                                      const ExtractOptions& options = {}) {
  return to_sections(document.root(), options);
}

}  // namespace hornbeam
