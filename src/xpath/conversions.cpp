#include "xpath/conversions.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>

#include "base/utf8.hpp"

namespace hornbeam::xpath {
namespace {

/// Removes the first code point of `text` and returns its bytes; empty at the end.
std::string_view take_character(std::string_view& text) noexcept {
  std::size_t size = text.empty() ? 0 : 1;
  while (size < text.size() && utf8::is_continuation(text[size])) ++size;
  const std::string_view character = text.substr(0, size);
  text.remove_prefix(size);
  return character;
}

}  // namespace

double to_number(std::string_view text) noexcept {
  constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  if (text.find_first_not_of("0123456789.-") != std::string_view::npos) return not_a_number;
  double number = not_a_number;
  const char* const end = text.data() + text.size();
  const auto result = std::from_chars(text.data(), end, number, std::chars_format::fixed);
  if (result.ptr != end) return not_a_number;
  if (result.ec != std::errc::result_out_of_range) return number;
  const bool is_tiny = text[text.find_first_not_of("-0")] == '.';
  return std::copysign(is_tiny ? 0 : HUGE_VAL, text.front() == '-' ? -1 : 1);
}

std::string to_string(double number) {
  if (std::isnan(number)) return "NaN";
  if (std::isinf(number)) return number > 0 ? "Infinity" : "-Infinity";
  if (number == 0) return "0";
  std::array<char, 400> digits{};  // The smallest double has 324 zeros.
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number,
                                       std::chars_format::fixed)
                             .ptr};
}

double round_number(double number) noexcept {
  const double below = std::floor(number);
  return std::copysign(number - below >= 0.5 ? below + 1 : below, number);
}

std::string_view substring(std::string_view text, double first, double end) noexcept {
  if (!(first < end)) return {};
  double position = 1;
  for (; position < first && !text.empty(); ++position) take_character(text);
  std::string_view rest = text;
  for (; position < end && !rest.empty(); ++position) take_character(rest);
  return text.substr(0, text.size() - rest.size());
}

void normalize_space(std::string_view text, std::string& out) {
  out.resize(text.size());
  char* const first = out.data();
  char* next = first;
  bool after_space = true;
  for (const char c : text) {
    const bool space = is_space(c);
    *next = space ? ' ' : c;
    next += static_cast<int>(!(space && after_space));
    after_space = space;
  }
  out.resize(next - first - static_cast<int>(after_space && next != first));
}

void translate(std::string_view text, std::string_view from, std::string_view to,
               std::string& out) {
  out.clear();
  while (!text.empty()) {
    std::string_view character = take_character(text);
    if (const std::size_t at = from.find(character); at != std::string_view::npos) {
      const auto position = static_cast<double>(utf8::count_code_points(from.substr(0, at)) + 1);
      character = substring(to, position, position + 1);
    }
    out += character;
  }
}

}  // namespace hornbeam::xpath
