// Bytes that may or may not be UTF-8.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace hornbeam::encoding {

[[nodiscard]] bool is_valid_utf8(std::string_view bytes) noexcept;

/// How many bytes `bytes` starts with that are ASCII and not ESC. They mean the same in every
/// encoding but UTF-16 and replacement, so they can be parsed before the encoding is known.
[[nodiscard]] std::size_t plain_ascii_length(std::string_view bytes) noexcept;

/// How many bytes at the end, 0 to 3, are the valid start of a character that is cut short.
[[nodiscard]] std::size_t unfinished_utf8_length(std::string_view bytes) noexcept;

/// Appends `bytes` to `out`, with U+FFFD for each maximal part of an ill-formed sequence.
/// Returns whether there was none.
bool append_repaired_utf8(std::string& out, std::string_view bytes);

[[nodiscard]] std::string repair_utf8(std::string_view bytes);

}  // namespace hornbeam::encoding
