#pragma once

#include <cstdint>
#include <string>

namespace hornbeam {

/// A place in the decoded text of a document or stylesheet. All zero for what has no place there,
/// such as an implied `tbody` or a node made by an edit.
struct Position {
  std::uint32_t line = 0;    ///< From 1. A line ends at LF, CR or CRLF.
  std::uint32_t column = 0;  ///< From 1, in code points.
  std::uint32_t offset = 0;  ///< From 0, in bytes of UTF-8, not counting a byte order mark.

  explicit operator bool() const noexcept { return line != 0; }
  friend bool operator==(const Position&, const Position&) = default;
};

/// A fault in the input that the parser recovered from.
struct Diagnostic {
  std::string code;     ///< Stable and hyphenated; the standard's own where it has one.
  std::string message;  ///< In plain words. It may quote the input.
  Position position;

  friend bool operator==(const Diagnostic&, const Diagnostic&) = default;
};

}  // namespace hornbeam
