#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "hornbeam/document.hpp"
#include "hornbeam/options.hpp"

namespace hornbeam {

// Malformed HTML is never an error. Each function copies its input, returns a complete tree, and
// throws `LimitError` for input past `ParseOptions::limits`.

/// Parses UTF-8 text, whatever encoding it declares. A byte order mark is skipped, and invalid
/// bytes become U+FFFD.
[[nodiscard]] Document parse(std::string_view utf8, const ParseOptions& options = {});

/// Parses bytes in any encoding, which it finds as a browser does; see `Document::encoding()`.
[[nodiscard]] Document parse_bytes(std::string_view bytes, const ParseOptions& options = {});

/// As `parse_bytes`. Throws `FileError` if the file cannot be read.
[[nodiscard]] Document parse_file(const std::filesystem::path& path,
                                  const ParseOptions& options = {});

/// Parses UTF-8 text as the content of a `context` element, as setting `innerHTML` does. The
/// context is a tag name, with "svg " or "math " before a foreign one. The default takes any
/// content, table parts too, and adds no `html` or `body`.
[[nodiscard]] Document parse_fragment(std::string_view utf8, std::string_view context = "template",
                                      const ParseOptions& options = {});

/// As `parse_fragment`, for bytes in any encoding.
[[nodiscard]] Document parse_fragment_bytes(std::string_view bytes,
                                            std::string_view context = "template",
                                            const ParseOptions& options = {});

/// Parses a document as its bytes arrive. The result is that of `parse_bytes`, wherever the input
/// was split.
///
///     Parser parser;
///     while (!parser.document().body() && more()) parser.feed(next_chunk());
///     std::string title = parser.document().title();
class Parser {
 public:
  explicit Parser(const ParseOptions& options = {});
  Parser(Parser&& other) noexcept;
  Parser& operator=(Parser&& other) noexcept;
  ~Parser();

  /// If it throws, the input so far is dropped and the Parser starts afresh.
  void feed(std::string_view bytes);

  /// The tree so far, to read but not to edit. Its nodes and views last until the next call of
  /// `feed` or `finish`. Its encoding may be a guess that later bytes correct, and it has no
  /// diagnostics yet.
  [[nodiscard]] const Document& document() const;

  /// Ends the input and gives up the document. The Parser is then ready for another.
  [[nodiscard]] Document finish();

 private:
  class Stream;

  Stream& stream() const;

  ParseOptions options_;
  mutable std::unique_ptr<Stream> stream_;
};

}  // namespace hornbeam
