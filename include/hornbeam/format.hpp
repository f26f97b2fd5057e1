#pragma once

#include <cstdint>
#include <string>

#include "hornbeam/node.hpp"

namespace hornbeam {

enum class Format : std::uint8_t {
  /// HTML to store. Unlike `to_html` it keeps a doctype's identifiers, a `pre`'s leading newline
  /// and carriage returns, and any charset declaration in it says UTF-8, so it reads back the same.
  html,
  /// As `html`, indented wherever white space does not render under the default styles.
  pretty,
  /// An indented outline for people, with control characters made visible.
  tree,
  /// The same outline with ANSI colours.
  colored_tree,
  /// One JSON value on one line.
  json,
  /// The tree dump of the html5lib tests.
  html5lib,
};

/// Writes `node` and all below it, in UTF-8. All formats but `html` and `json` end in a newline.
[[nodiscard]] std::string format(Node node, Format as);

}  // namespace hornbeam
