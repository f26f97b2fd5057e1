#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace hornbeam {

/// Why a document was read in the encoding it was.
enum class EncodingSource : std::uint8_t {
  given_as_text,  ///< It came as UTF-8 text, not as bytes, so nothing was sniffed.
  byte_order_mark,
  caller,  ///< `ParseOptions::encoding`, such as an HTTP header's charset.
  meta,
  xml_declaration,
  valid_utf8,  ///< Nothing was declared, and the bytes are UTF-8.
  detected,    ///< Nothing was declared; this is a guess from the bytes, and can be wrong.
  fallback,    ///< Nothing was declared, and the bytes are ASCII: windows-1252.
};

/// The encoding that a document was read in.
struct Encoding {
  std::string_view name = "UTF-8";  ///< As the Encoding standard spells it: "Shift_JIS". Static.
  EncodingSource source = EncodingSource::given_as_text;
  bool malformed = false;  ///< Some bytes are not valid in this encoding and became U+FFFD.
};

/// The name of the encoding that `label` stands for in the Encoding standard, in any case and with
/// any white space around it: "latin1" gives "windows-1252". The name is static.
[[nodiscard]] std::optional<std::string_view> find_encoding(std::string_view label);

/// As `find_encoding`, but an unknown label throws an `EncodingError` that names it.
[[nodiscard]] std::string_view get_encoding(std::string_view label);

/// What `bytes` are if they are plainly not HTML: "a PDF file", "a PNG image", "binary data".
/// Looks at the first kilobyte only. The parser itself accepts any bytes.
[[nodiscard]] std::optional<std::string_view> detect_binary_format(std::string_view bytes) noexcept;

}  // namespace hornbeam
