#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

namespace hornbeam {

/// A colour in sRGB, with alpha that is not premultiplied.
struct Rgba {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;

  friend bool operator==(const Rgba&, const Rgba&) = default;
};

/// A CSS colour. `rgba()` is all that most renderers need: in a `ComputedStyle` it is final, with
/// `currentcolor`, `light-dark()`, `color-mix()` and system colours worked out.
///
/// It is eight bytes, cheap to copy. Like a view, one that has `text()` lasts as long as the
/// `Style` or `Styles` that it came from.
class Color {
 public:
  /// A value that four bytes cannot hold.
  struct Detail {
    std::string_view text;
    Rgba nearest;
    bool depends_on_element = false;  ///< On its `color` or its `color-scheme`.
  };

  constexpr Color() noexcept = default;  ///< `transparent`
  constexpr Color(Rgba rgba) noexcept    // NOLINT(google-explicit-constructor)
      : bits_(std::uint64_t{std::bit_cast<std::uint32_t>(rgba)} << 32 | packed_bit) {}
  explicit Color(const Detail* detail) noexcept : bits_(reinterpret_cast<std::uintptr_t>(detail)) {}

  /// `currentcolor`, standing for `color` for now.
  [[nodiscard]] static constexpr Color current(Color color = Rgba{}) noexcept {
    color.bits_ |= current_bit;
    return color;
  }

  /// Colours outside sRGB are clipped to it. `none` and `url()` paints are transparent.
  [[nodiscard]] Rgba rgba() const noexcept {
    const Detail* more = detail();
    return more != nullptr ? more->nearest
                           : std::bit_cast<Rgba>(static_cast<std::uint32_t>(bits_ >> 32));
  }

  /// Whether it was written as `currentcolor`, and so follows `color` where it is inherited.
  [[nodiscard]] constexpr bool is_current_color() const noexcept {
    return (bits_ & current_bit) != 0;
  }

  /// Empty for names, hex, `rgb()`, `hsl()` and `hwb()`. Otherwise the exact value as CSS:
  /// "oklch(0.7 0.1 200)", or for `fill` and `stroke` also "none" or "url(#id)".
  [[nodiscard]] std::string_view text() const noexcept {
    return detail() != nullptr ? detail()->text : std::string_view();
  }

  [[nodiscard]] const Detail* detail() const noexcept {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return (bits_ & packed_bit) != 0 ? nullptr : reinterpret_cast<Detail*>(bits_ & ~current_bit);
  }

  /// As `getComputedStyle` writes it: "rgb(255, 0, 0)", "rgba(0, 0, 0, 0.5)", or `text()`.
  [[nodiscard]] std::string to_string() const;

  friend bool operator==(const Color& a, const Color& b) noexcept {
    return a.rgba() == b.rgba() && a.text() == b.text();
  }

 private:
  // An address of a Detail has neither bit.
  static constexpr std::uint64_t packed_bit = 1;
  static constexpr std::uint64_t current_bit = 2;

  std::uint64_t bits_ = packed_bit;
};

}  // namespace hornbeam
