#include "selector/input_value.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>

#include "base/ascii.hpp"
#include "hornbeam/url.hpp"

namespace hornbeam::selector {

using dom::Name;

namespace {

struct InputType {
  std::string_view name;
  InputKind kind;
  std::string_view shape{};  // How a valid date or time starts; 0 stands for a digit.
};

constexpr InputType input_types[] = {
    {"text", InputKind::text},
    {"email", InputKind::email},
    {"url", InputKind::url},
    {"number", InputKind::number},
    {"date", InputKind::date_or_time, "0000-00-00"},
    {"month", InputKind::date_or_time, "0000-00"},
    {"week", InputKind::date_or_time, "0000-W00"},
    {"time", InputKind::date_or_time, "00:00"},
    {"datetime-local", InputKind::date_or_time, "0000-00-00T00:00"},
    {"checkbox", InputKind::checkbox},
    {"radio", InputKind::radio},
    {"file", InputKind::file},
    {"range", InputKind::range},
    {"color", InputKind::color},
    {"submit", InputKind::submit},
    {"image", InputKind::image},
    {"reset", InputKind::button},
    {"button", InputKind::button},
    {"hidden", InputKind::hidden},
};

const InputType& find_input_type(std::string_view name) noexcept {
  for (const InputType& type : input_types) {
    if (ascii::equals_ignoring_case(type.name, name)) return type;
  }
  return input_types[0];
}

std::optional<double> parse_input_number(std::string_view text) noexcept {
  double number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  const bool valid = error == std::errc() && end == text.data() + text.size();
  return valid && ascii::is_digit(text.back()) ? std::optional(number) : std::nullopt;
}

/// Dates and times of one shape are ordered as their texts are.
std::optional<std::string_view> if_shaped(std::string_view text, std::string_view shape) noexcept {
  const auto fits = [](char wanted, char c) {
    return wanted == '0' ? ascii::is_digit(c) : c == wanted || (wanted == 'T' && c == ' ');
  };
  const bool valid =
      text.size() >= shape.size() && std::equal(shape.begin(), shape.end(), text.begin(), fits);
  return valid ? std::optional(text) : std::nullopt;
}

template <class Value>
void check_range(InputValue& input, std::optional<Value> value, std::optional<Value> min,
                 std::optional<Value> max) noexcept {
  input.is_empty = !value;
  input.has_range = min || max || !value;  // To Chromium, no value is in range.
  input.is_out_of_range = value && ((min && *value < *min) || (max && *value > *max));
}

bool is_step_mismatch(double distance, std::string_view step_text) noexcept {
  constexpr double tolerance = 1e-7;
  if (ascii::equals_ignoring_case(step_text, "any")) return false;
  const double step = parse_input_number(step_text).value_or(1);
  const double steps = distance / (step > 0 ? step : 1);
  return std::abs(steps - std::round(steps)) > tolerance;
}

// https://html.spec.whatwg.org/multipage/input.html#valid-e-mail-address
bool is_email_address(std::string_view text) noexcept {
  const auto is_made_of = [](std::string_view part, std::string_view marks) {
    return !part.empty() && std::all_of(part.begin(), part.end(), [&](char c) {
      return ascii::is_alphanumeric(c) || marks.find(c) != std::string_view::npos;
    });
  };
  const std::size_t at = text.find('@');
  if (at == std::string_view::npos || !is_made_of(text.substr(0, at), ".!#$%&'*+/=?^_`{|}~-")) {
    return false;
  }
  for (std::size_t start = at + 1; start <= text.size();) {
    const std::string_view label = text.substr(start, text.find('.', start) - start);
    if (!is_made_of(label, "-") || label.front() == '-' || label.back() == '-') return false;
    start += label.size() + 1;
  }
  return true;
}

bool is_email_value(std::string_view text, bool multiple) noexcept {
  for (std::size_t comma = 0; multiple && (comma = text.find(',')) != std::string_view::npos;) {
    if (!is_email_address(ascii::trim(text.substr(0, comma)))) return false;
    text.remove_prefix(comma + 1);
  }
  return is_email_address(ascii::trim(text));
}

}  // namespace

InputValue examine_input(const dom::Storage& storage, dom::NodeId input) {
  const auto attribute = [&](Name name) { return storage.attribute(input, name).value_or(""); };
  const InputType& type = find_input_type(attribute(Name::type));
  const std::string_view value = attribute(Name::value);
  InputValue result{type.kind, value.find_first_not_of("\r\n") == std::string_view::npos};
  switch (type.kind) {
    case InputKind::email:
      result.is_empty = ascii::is_all_whitespace(value);
      result.is_mismatch =
          !result.is_empty &&
          !is_email_value(value, storage.attribute(input, Name::multiple).has_value());
      break;
    case InputKind::url:
      result.is_empty = ascii::is_all_whitespace(value);
      result.is_mismatch = !result.is_empty && !resolve_url(value);
      break;
    case InputKind::number: {
      const auto number = parse_input_number(value);
      const auto min = parse_input_number(attribute(Name::min));
      check_range(result, number, min, parse_input_number(attribute(Name::max)));
      result.is_mismatch =
          number && min && is_step_mismatch(*number - *min, attribute(storage.names.find("step")));
      break;
    }
    case InputKind::date_or_time:
      check_range(result, if_shaped(value, type.shape), if_shaped(attribute(Name::min), type.shape),
                  if_shaped(attribute(Name::max), type.shape));
      break;
    case InputKind::range: result.has_range = true; break;
    default: break;
  }
  return result;
}

}  // namespace hornbeam::selector
