#pragma once

#include <cstdint>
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
  detected,    ///< Nothing was declared; this is a guess from the frequency of the bytes.
  fallback,    ///< Nothing was declared or detected, as in pure ASCII: windows-1252.
};

/// The encoding that a document was read in.
struct Encoding {
  std::string_view name = "UTF-8";  ///< As the Encoding standard spells it: "Shift_JIS". Static.
  EncodingSource source = EncodingSource::given_as_text;
  bool malformed = false;  ///< Some bytes are not valid in this encoding and became U+FFFD.
};

}  // namespace hornbeam
