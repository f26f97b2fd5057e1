// Numbers as HTML reads them from attributes: white space may come before, and anything after.
// https://html.spec.whatwg.org/multipage/common-microsyntaxes.html#numbers
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace hornbeam::microsyntax {

/// The rules for parsing integers. A value that does not fit gives the nearest one that does.
[[nodiscard]] std::optional<std::int64_t> parse_integer(std::string_view text) noexcept;

/// The rules for parsing non-negative integers.
[[nodiscard]] std::optional<std::int64_t> parse_non_negative_integer(
    std::string_view text) noexcept;

/// The rules for parsing floating-point number values. The result is finite, and never -0.
[[nodiscard]] std::optional<double> parse_floating_point(std::string_view text) noexcept;

struct Dimension {
  double value = 0;
  bool is_percentage = false;
};

/// The rules for parsing dimension values, as in `width="50%"`.
[[nodiscard]] std::optional<Dimension> parse_dimension(std::string_view text) noexcept;

}  // namespace hornbeam::microsyntax
