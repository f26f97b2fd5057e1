#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace hornbeam {

enum class Dialect : std::uint8_t {
  standard,  ///< The tree that a browser builds.
  ui,        ///< The tree that the author typed, for GUI engines. See docs/ui-markup.md.
};

/// Input past a limit is refused with a `LimitError`. Depth has no limit.
struct Limits {
  /// The size of one document, before and after decoding. Values over 2 GiB act as 2 GiB.
  std::size_t max_bytes = std::size_t{1} << 30;
  /// How many nodes a document may have beyond one per byte of input. The standard lets a small
  /// input demand quadratically many.
  std::size_t max_extra_nodes = 1'000'000;
};

// Every member has an initializer, so that `{.scripting = true}` draws no warning.
// NOLINTBEGIN(readability-redundant-member-init)
struct ParseOptions {
  Dialect dialect = Dialect::standard;
  /// Parse as a browser that runs scripts would: `noscript` holds text. Nothing is ever run.
  bool scripting = false;
  /// Collect the faults of the input in `Document::diagnostics()`.
  bool diagnostics = false;
  /// For bytes: the label of their encoding, as from an HTTP header. Only a byte order mark
  /// overrides it. Empty means unknown; a label that does not exist is an `EncodingError`.
  std::string encoding{};
  /// Where the document came from. Relative links resolve against it; it is never fetched.
  std::string base_url{};
  /// For the UI dialect: the names of further elements to keep.
  std::vector<std::string> custom_elements{};
  Limits limits{};
};
// NOLINTEND(readability-redundant-member-init)

}  // namespace hornbeam
