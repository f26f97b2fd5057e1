// https://html.spec.whatwg.org/multipage/parsing.html#determining-the-character-encoding
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "hornbeam/encoding.hpp"

namespace hornbeam::encoding {

/// `sniff_declared` reads no more than this many bytes.
inline constexpr std::size_t prescan_length = 1024;

/// The encoding that is declared for the document that starts with `bytes`: by a byte order mark,
/// the caller's `label` (empty for none), a `meta` tag or an XML declaration, in that order.
/// An unknown `label` throws an `EncodingError`.
[[nodiscard]] std::optional<Encoding> sniff_declared(std::string_view bytes,
                                                     std::string_view label = "");

/// The encoding of a whole document that declares none. If the source is `valid_utf8`, then
/// `malformed` tells whether the last character is cut short, and nothing else is wrong.
[[nodiscard]] Encoding guess(std::string_view bytes);

/// How many bytes at the start of a document in `encoding` are its byte order mark.
[[nodiscard]] std::size_t byte_order_mark_length(const Encoding& encoding) noexcept;

/// Whether the first `meta` element that the tree builder meets may still change `encoding`.
[[nodiscard]] bool is_tentative(const Encoding& encoding) noexcept;

/// A whole document as valid UTF-8, without its byte order mark.
struct Decoded {
  Encoding encoding;
  std::string_view bytes;                ///< The input, past its byte order mark.
  std::optional<std::string> converted;  ///< Absent if `bytes` are that text already.

  [[nodiscard]] std::string_view text() const noexcept { return converted ? *converted : bytes; }
};

/// Reads `bytes` in `encoding`, and sets its `malformed`. UTF-8 and ASCII are not copied.
[[nodiscard]] Decoded decode(std::string_view bytes, Encoding encoding);

/// `guess`, then `decode`; in one pass over UTF-8 or ASCII.
[[nodiscard]] Decoded decode_undeclared(std::string_view bytes);

/// Reads `bytes` in the encoding that `sniff_declared` finds, or else in a guessed one.
[[nodiscard]] Decoded sniff_and_decode(std::string_view bytes, std::string_view label = "");

}  // namespace hornbeam::encoding
