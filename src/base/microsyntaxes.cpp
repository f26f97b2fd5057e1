#include "base/microsyntaxes.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

#include "base/ascii.hpp"

namespace hornbeam::microsyntax {
namespace {

/// Removes leading white space and a sign, and returns whether that was a minus.
bool take_sign(std::string_view& text) noexcept {
  text = ascii::trim_start(text);
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  return negative;
}

bool starts_with_digit(std::string_view text) noexcept {
  return !text.empty() && ascii::is_digit(text.front());
}

/// For a number that no double holds: whether that is because it is too close to zero.
bool underflows(std::string_view number) noexcept {
  const std::size_t e = std::min(number.find_first_of("eE"), number.size());
  const auto point = static_cast<std::int64_t>(std::min(number.find('.'), e));
  const auto first_digit = static_cast<std::int64_t>(number.find_first_of("123456789"));
  const auto exponent = parse_integer(number.substr(std::min(e + 1, number.size())));
  return exponent.value_or(0) < first_digit - point;
}

/// Removes an unsigned number from the start of `text`.
std::optional<double> take_number(std::string_view& text, std::chars_format format) noexcept {
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, format);
  const std::string_view number(text.data(), end);
  text.remove_prefix(number.size());
  return error == std::errc() || underflows(number) ? std::optional(value) : std::nullopt;
}

}  // namespace

std::optional<std::int64_t> parse_integer(std::string_view text) noexcept {
  const bool negative = take_sign(text);
  if (!starts_with_digit(text)) return std::nullopt;
  std::int64_t value = std::numeric_limits<std::int64_t>::max();  // Stays if it is out of range.
  std::from_chars(text.data(), text.data() + text.size(), value);
  return negative ? -value : value;
}

std::optional<std::int64_t> parse_non_negative_integer(std::string_view text) noexcept {
  const auto value = parse_integer(text);
  return value >= 0 ? value : std::nullopt;
}

std::optional<double> parse_floating_point(std::string_view text) noexcept {
  const bool negative = take_sign(text);
  if (!starts_with_digit(text.substr(text.starts_with('.') ? 1 : 0))) return std::nullopt;
  const auto value = take_number(text, std::chars_format::general);
  return negative && value && *value != 0 ? -*value : value;
}

std::optional<Dimension> parse_dimension(std::string_view text) noexcept {
  text = ascii::trim_start(text);
  if (!starts_with_digit(text)) return std::nullopt;
  const auto value = take_number(text, std::chars_format::fixed);
  if (!value) return std::nullopt;
  return Dimension{*value, text.starts_with('%')};
}

}  // namespace hornbeam::microsyntax
