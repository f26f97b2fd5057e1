// Text that stays text on a terminal and in a spreadsheet.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace hornbeam::cli {

/// UTF-8 with each control character but tab and line ends replaced by a visible one, such as ␛.
[[nodiscard]] std::string terminal_safe(std::string_view text);

/// As `terminal_safe`, and on one line: a tab becomes a space, and a line end is made visible.
[[nodiscard]] std::string terminal_safe_line(std::string_view text);

/// Each run of line ends inside `text` becomes one space.
[[nodiscard]] std::string join_lines(std::string_view text);

/// Two indented lines: the line of `text` that holds `offset`, cut down if it is long, and a caret
/// under that place. Takes constant time.
[[nodiscard]] std::string excerpt_with_caret(std::string_view text, std::size_t offset);

/// Appends one field of CSV (RFC 4180). What a spreadsheet would run as a formula gets a leading
/// apostrophe; a plain number does not.
void append_csv_field(std::string& out, std::string_view field);

/// `text` in the style that these SGR parameters give, such as "1;31", if `color` is set.
[[nodiscard]] std::string styled(std::string_view text, std::string_view style, bool color);

}  // namespace hornbeam::cli
