#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace hornbeam::encoding {

/// What to do with a character that an encoding cannot hold.
enum class Unmappable : std::uint8_t {
  numeric_reference,  ///< Write `&#8364;`, which is right in text and in attribute values.
  error,              ///< Throw an `EncodingError` that names it: for scripts, comments and names.
};

/// `text`, which is valid UTF-8, in the encoding `name`, such that `Decoder` reads it back the
/// same. Adds no byte order mark. ISO-2022-JP starts and ends in its ASCII state.
[[nodiscard]] std::string encode(std::string_view text, std::string_view name,
                                 Unmappable unmappable = Unmappable::numeric_reference);

}  // namespace hornbeam::encoding
