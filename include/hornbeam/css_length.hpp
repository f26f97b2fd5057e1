#pragma once

#include <bit>
#include <cstdint>
#include <limits>
#include <span>
#include <string>

#include "hornbeam/css_keywords.hpp"

namespace hornbeam {

/// `number` is a bare number, as in `line-height: 1.5`. `keyword` and `calc` say that a `Length`
/// has no number of its own. Angles, times and resolutions occur only inside a `Calculation`.
HORNBEAM_KEYWORDS(Unit, keyword, calc, number, percent, px, cm, mm, q, in, pt, pc, em, ex, ch, cap,
                  ic, lh, rem, rex, rch, rlh, vw, vh, vmin, vmax, vi, vb, svw, svh, svmin, svmax,
                  lvw, lvh, lvmin, lvmax, dvw, dvh, dvmin, dvmax, cqw, cqh, cqmin, cqmax, cqi, cqb,
                  deg, grad, rad, turn, s, ms, dppx, x, dpi, dpcm, fr)

/// What a node of a `Calculation` does. `a - b` is the sum of `a` and a negation, and `a / b` the
/// product of `a` and an inversion. The functions have the names they have in CSS.
HORNBEAM_KEYWORDS(Operation, value, sum, product, negate, invert, round_up, round_down,
                  round_to_zero, round, min, max, clamp, mod, rem, abs, hypot, sign, sin, cos, tan,
                  asin, acos, atan, atan2, pow, sqrt, log, exp)

/// A node in the tree of `calc()`, `min()` or another math function.
struct Calculation {
  Operation operation = Operation::value;
  Unit unit = Unit::number;     ///< Of `value`, or else of the result: `px`, `deg`, `number`...
  bool has_percentage = false;  ///< A percentage occurs in it.
  float minimum = -std::numeric_limits<float>::infinity();  ///< At the root: the property's least.
  double value = 0;                                         ///< Of a leaf.
  std::span<const Calculation> operands{};
};

/// A number with a unit, a keyword such as `auto`, or a calculation. In a `ComputedStyle` the only
/// units left are `px` and `percent`, and `number` for a line height.
///
///     float width = style.width.is_auto() ? available : style.width.resolve(available);
///
/// It is eight bytes, cheap to copy. Like a view, one that holds a calculation lasts as long as the
/// `Style` or `Styles` that it came from.
class Length {
 public:
  constexpr Length() noexcept = default;  ///< `0px`
  constexpr Length(float value, Unit unit) noexcept
      : bits_(pack(std::bit_cast<std::uint32_t>(value), unit)) {}
  constexpr Length(LengthKeyword keyword) noexcept  // NOLINT(google-explicit-constructor)
      : bits_(pack(static_cast<std::uint32_t>(keyword), Unit::keyword)) {}
  explicit Length(const Calculation* calculation) noexcept
      : bits_(reinterpret_cast<std::uintptr_t>(calculation)) {}

  [[nodiscard]] static constexpr Length px(float value) noexcept { return {value, Unit::px}; }
  [[nodiscard]] static constexpr Length percent(float value) noexcept {
    return {value, Unit::percent};
  }

  [[nodiscard]] constexpr Unit unit() const noexcept {
    return (bits_ & 1) != 0 ? static_cast<Unit>(bits_ >> 8 & 0xFF) : Unit::calc;
  }
  /// The number before the unit; 0 for a keyword or a calculation.
  [[nodiscard]] constexpr float value() const noexcept {
    return unit() > Unit::calc ? std::bit_cast<float>(payload()) : 0;
  }
  /// Meaningful if the unit is `keyword`. Comparing is shorter: `width == LengthKeyword::auto_`.
  [[nodiscard]] constexpr LengthKeyword keyword() const noexcept {
    return static_cast<LengthKeyword>(payload());
  }
  /// Null unless the unit is `calc`.
  [[nodiscard]] const Calculation* calculation() const noexcept {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return unit() == Unit::calc ? reinterpret_cast<const Calculation*>(bits_) : nullptr;
  }
  [[nodiscard]] constexpr bool is_auto() const noexcept {
    return bits_ == Length(LengthKeyword::auto_).bits_;
  }

  /// Pixels, given what 100% is. A bare number multiplies `basis`, as a line height does the font
  /// size, and a keyword gives 0. Relative units, which only a `Style` has, assume a 16px font and
  /// a 1280x720 viewport.
  [[nodiscard]] float resolve(float basis) const noexcept;

  /// As CSS: "1.5em", "auto", "calc(100% - 8px)".
  [[nodiscard]] std::string to_string() const;

  friend bool operator==(const Length& a, const Length& b) {
    if (a.unit() != b.unit()) return false;
    if (a.unit() == Unit::calc) return a.to_string() == b.to_string();
    return a.unit() == Unit::keyword ? a.keyword() == b.keyword() : a.value() == b.value();
  }

 private:
  // The lowest bit tells a packed value from an address, which is even.
  static constexpr std::uint64_t pack(std::uint32_t payload, Unit unit) noexcept {
    return std::uint64_t{payload} << 32 | static_cast<std::uint64_t>(unit) << 8 | 1;
  }
  [[nodiscard]] constexpr std::uint32_t payload() const noexcept {
    return static_cast<std::uint32_t>(bits_ >> 32);
  }

  std::uint64_t bits_ = pack(0, Unit::px);
};

/// The two radii of one corner of a border.
struct CornerRadius {
  Length horizontal{};
  Length vertical{};

  friend bool operator==(const CornerRadius&, const CornerRadius&) = default;
};

}  // namespace hornbeam
