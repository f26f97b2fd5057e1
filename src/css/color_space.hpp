// Colours as coordinates. https://drafts.csswg.org/css-color-4/
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "hornbeam/css_color.hpp"
#include "hornbeam/css_keywords.hpp"

namespace hornbeam::css {

/// `rgb` is sRGB as the legacy notations give it. Those from `srgb` on are written with `color()`.
HORNBEAM_KEYWORDS(ColorSpace, rgb, hsl, hwb, lab, lch, oklab, oklch, srgb, srgb_linear, display_p3,
                  a98_rgb, prophoto_rgb, rec2020, xyz_d50, xyz_d65)

HORNBEAM_KEYWORDS(HueMethod, shorter, longer, increasing, decreasing)

using Channels = std::array<double, 3>;

/// RGB channels run from 0 to 1, and the others as CSS writes them. NaN stands for `none`.
struct AbsoluteColor {
  ColorSpace space = ColorSpace::rgb;
  Channels channels{};
  double alpha = 1;
};

/// Which channel is an angle, or -1.
[[nodiscard]] int hue_channel(ColorSpace space) noexcept;
[[nodiscard]] double normalize_hue(double degrees) noexcept;

[[nodiscard]] AbsoluteColor convert(const AbsoluteColor& color, ColorSpace space) noexcept;
[[nodiscard]] AbsoluteColor from_rgba(Rgba color) noexcept;
[[nodiscard]] Rgba to_rgba(const AbsoluteColor& color) noexcept;

/// The colour that lies `progress` of the way from `from` to `to`, both being in one space.
[[nodiscard]] AbsoluteColor interpolate(AbsoluteColor from, AbsoluteColor to, double progress,
                                        HueMethod method) noexcept;

void serialize(std::string& out, Rgba color);
/// For the spaces from `lab` on; the legacy ones are written as an `Rgba`.
void serialize(std::string& out, const AbsoluteColor& color);

}  // namespace hornbeam::css
