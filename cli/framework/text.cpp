#include "framework/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "base/ascii.hpp"
#include "base/utf8.hpp"

namespace hornbeam::cli {
namespace {

constexpr bool is_line_end(char c) noexcept { return c == '\n' || c == '\r'; }

std::string with_controls_visible(std::string_view text, bool keep_layout) {
  constexpr char32_t control_pictures = 0x2400;
  std::string visible;
  visible.reserve(text.size());
  while (!text.empty()) {
    const bool is_layout = text[0] == '\t' || text[0] == '\n' || text.starts_with("\r\n");
    char32_t c = utf8::take(text);
    if (c == '\t' && !keep_layout) c = ' ';
    if (c < ' ' && !(is_layout && keep_layout)) c += control_pictures;
    if (c >= 0x7F && c <= 0x9F) c = c == 0x7F ? U'␡' : utf8::replacement_code_point;
    utf8::append(visible, c);
  }
  return visible;
}

/// As tables write them: perhaps with a currency sign, separators and a percent sign.
bool is_signed_number(std::string_view text) noexcept {
  if (!text.starts_with('+') && !text.starts_with('-')) return false;
  text.remove_prefix(1);
  for (const std::string_view sign : {"$", "€", "£", "¥"}) {
    if (text.starts_with(sign)) text.remove_prefix(sign.size());
  }
  if (text.ends_with('%')) text.remove_suffix(1);
  if (text.empty() || !(ascii::is_digit(text.front()) || text.front() == '.')) return false;
  double number = 0;
  return text.find_first_not_of("0123456789.,") == std::string_view::npos ||
         std::from_chars(text.data(), text.data() + text.size(), number).ptr ==
             text.data() + text.size();
}

// https://owasp.org/www-community/attacks/CSV_Injection
bool could_be_formula(std::string_view field) noexcept {
  field = ascii::trim(field);
  return field.size() > 1 &&
         std::string_view("=+-@").find(field.front()) != std::string_view::npos &&
         !is_signed_number(field);
}

}  // namespace

std::string terminal_safe(std::string_view text) { return with_controls_visible(text, true); }

std::string terminal_safe_line(std::string_view text) { return with_controls_visible(text, false); }

std::string join_lines(std::string_view text) {
  std::string line;
  for (const auto* at = text.begin(); at != text.end();) {
    const auto* const end = std::find_if(at, text.end(), is_line_end);
    if (!line.empty()) line += ' ';
    line.append(at, end);
    at = std::find_if_not(end, text.end(), is_line_end);
  }
  return line;
}

std::string excerpt_with_caret(std::string_view text, std::size_t offset) {
  constexpr std::size_t reach = 60;  // Bytes to each side.
  offset = std::min(offset, text.size());
  const auto goes_on_before = [&](std::size_t at) { return at > 0 && !is_line_end(text[at - 1]); };
  const auto goes_on_at = [&](std::size_t at) {
    return at < text.size() && !is_line_end(text[at]);
  };
  const auto is_within_reach = [&](std::size_t at, std::size_t distance) {
    return distance < reach || utf8::is_continuation(text[at]);
  };
  std::size_t start = offset;
  std::size_t end = offset;
  while (goes_on_before(start) && is_within_reach(start, offset - start)) --start;
  while (goes_on_at(end) && is_within_reach(end, end - offset)) ++end;

  const std::string before =
      (goes_on_before(start) ? "…" : "") + terminal_safe_line(text.substr(start, offset - start));
  // fmt pads by display width, so East Asian characters count twice, as on a terminal.
  const std::size_t field = 2 * before.size() + 1;
  const std::size_t width = field - (fmt::formatted_size("{:<{}}", before, field) - before.size());
  return fmt::format("  {}{}{}\n  {}^\n", before,
                     terminal_safe_line(text.substr(offset, end - offset)),
                     goes_on_at(end) ? "…" : "", std::string(width, ' '));
}

void append_csv_field(std::string& out, std::string_view field) {
  // Some spreadsheets split at semicolons and tabs too.
  const bool needs_quotes = field.find_first_of(",\"\r\n;\t") != std::string_view::npos;
  if (needs_quotes) out += '"';
  if (could_be_formula(field)) out += '\'';
  for (const char c : field) {
    if (c == '"') out += '"';
    out += c;
  }
  if (needs_quotes) out += '"';
}

std::string styled(std::string_view text, std::string_view style, bool color) {
  return color ? fmt::format("\x1B[{}m{}\x1B[0m", style, text) : std::string(text);
}

}  // namespace hornbeam::cli
