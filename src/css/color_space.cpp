// https://drafts.csswg.org/css-color-4/#color-conversion
#include "css/color_space.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "css/name_table.hpp"
#include "css/serialize.hpp"

namespace hornbeam::css {
namespace {

using Matrix = std::array<Channels, 3>;

constexpr Channels transform(const Matrix& m, const Channels& v) noexcept {
  Channels result{};
  for (int row = 0; row < 3; ++row) {
    result[row] = m[row][0] * v[0] + m[row][1] * v[1] + m[row][2] * v[2];
  }
  return result;
}

constexpr Matrix inverse(const Matrix& m) noexcept {
  const auto cofactor = [&](int row, int column) {
    const auto at = [&](int down, int right) { return m[(row + down) % 3][(column + right) % 3]; };
    return at(1, 1) * at(2, 2) - at(1, 2) * at(2, 1);
  };
  const double determinant =
      m[0][0] * cofactor(0, 0) + m[0][1] * cofactor(0, 1) + m[0][2] * cofactor(0, 2);
  Matrix result{};
  for (int i = 0; i < 9; ++i) result[i / 3][i % 3] = cofactor(i % 3, i / 3) / determinant;
  return result;
}

constexpr Channels chromaticity(double x, double y) noexcept { return {x / y, 1, (1 - x - y) / y}; }
constexpr Channels d50_white = chromaticity(0.3457, 0.3585);
constexpr Channels d65_white = chromaticity(0.3127, 0.3290);

/// From linear light to XYZ, given the x and y of the red, green and blue primaries.
constexpr Matrix primaries(const std::array<double, 6>& xy, const Channels& white) noexcept {
  Matrix m{};
  for (std::size_t i = 0; i < 9; ++i) {
    m[i / 3][i % 3] = chromaticity(xy[i % 3 * 2], xy[i % 3 * 2 + 1])[i / 3];
  }
  const Channels scale = transform(inverse(m), white);
  for (std::size_t i = 0; i < 9; ++i) m[i / 3][i % 3] *= scale[i % 3];
  return m;
}

constexpr Matrix srgb_to_xyz = primaries({0.64, 0.33, 0.30, 0.60, 0.15, 0.06}, d65_white);
constexpr Matrix p3_to_xyz = primaries({0.68, 0.32, 0.265, 0.69, 0.15, 0.06}, d65_white);
constexpr Matrix a98_to_xyz = primaries({0.64, 0.33, 0.21, 0.71, 0.15, 0.06}, d65_white);
constexpr Matrix rec2020_to_xyz = primaries({0.708, 0.292, 0.17, 0.797, 0.131, 0.046}, d65_white);
constexpr Matrix prophoto_to_d50 =
    primaries({0.734699, 0.265301, 0.159597, 0.840403, 0.036598, 0.000105}, d50_white);
constexpr Matrix d50_to_d65{{{0.955473421488075, -0.02309845494876471, 0.06325924320057072},
                             {-0.0283697093338637, 1.0099953980813041, 0.021041441191917323},
                             {0.012314014864481998, -0.020507649298898964, 1.330365926242124}}};
constexpr Matrix xyz_to_cones{{{0.8190224379967030, 0.3619062600528904, -0.1288737815209879},
                               {0.0329836539323885, 0.9292868615863434, 0.0361446663506424},
                               {0.0481771893596242, 0.2642395317527308, 0.6335478284694309}}};
constexpr Matrix cones_to_oklab{{{0.2104542683093140, 0.7936177747023054, -0.0040720430116193},
                                 {1.9779985324311684, -2.4285922420485799, 0.4505937096174110},
                                 {0.0259040424655478, 0.7827717124575296, -0.8086757549230774}}};

/// A transfer function: a straight part near black, then a power.
struct Curve {
  double gamma;
  double offset = 0;
  double slope = 1;
  double threshold = 0;

  [[nodiscard]] Channels decode(Channels c) const noexcept {
    for (double& v : c) {
      const double curved = std::pow((std::abs(v) + offset) / (1 + offset), gamma);
      v = std::abs(v) <= threshold ? v / slope : std::copysign(curved, v);
    }
    return c;
  }
  [[nodiscard]] Channels encode(Channels c) const noexcept {
    for (double& v : c) {
      const double curved = (1 + offset) * std::pow(std::abs(v), 1 / gamma) - offset;
      v = std::abs(v) * slope <= threshold ? v * slope : std::copysign(curved, v);
    }
    return c;
  }
};

constexpr Curve srgb_curve{2.4, 0.055, 12.92, 0.04045};
constexpr Curve cube{3};

/// The spaces form a tree with XYZ at its root. Most differ from their base by a curve and a
/// matrix.
struct SpaceDefinition {
  ColorSpace base;
  const Matrix* matrix = nullptr;
  Curve curve{1};
};

SpaceDefinition definition_of(ColorSpace space) noexcept {
  using enum ColorSpace;
  switch (space) {
    case lab: return {xyz_d50};
    case lch: return {lab};
    case oklab: return {xyz_d65};
    case oklch: return {oklab};
    case srgb: return {xyz_d65, &srgb_to_xyz, srgb_curve};
    case srgb_linear: return {xyz_d65, &srgb_to_xyz};
    case display_p3: return {xyz_d65, &p3_to_xyz, srgb_curve};
    case a98_rgb: return {xyz_d65, &a98_to_xyz, {563.0 / 256}};
    case prophoto_rgb: return {xyz_d50, &prophoto_to_d50, {1.8, 0, 16, 1.0 / 32}};
    case rec2020: return {xyz_d65, &rec2020_to_xyz, {1 / 0.45, 0.0992968268, 4.5, 0.0812428583}};
    case xyz_d50: return {xyz_d65, &d50_to_d65};
    default: return {srgb};
  }
}

constexpr double lab_kappa = 24389.0 / 27;
constexpr double lab_epsilon = 216.0 / 24389;
constexpr double radians_per_degree = std::numbers::pi / 180;
constexpr double missing = std::numeric_limits<double>::quiet_NaN();

Channels hsl_to_srgb(double hue, double saturation, double lightness) noexcept {
  const auto channel = [&](double n) {
    const double k = std::fmod(n + hue / 30, 12);
    const double amplitude = saturation * std::min(lightness, 1 - lightness);
    return lightness - amplitude * std::clamp(std::min(k - 3, 9 - k), -1.0, 1.0);
  };
  return {channel(0), channel(8), channel(4)};
}

Channels hwb_to_srgb(double hue, double white, double black) noexcept {
  Channels c = hsl_to_srgb(hue, 1, 0.5);
  for (double& v : c) {
    v = white + black >= 1 ? white / (white + black) : v * (1 - white - black) + white;
  }
  return c;
}

Channels srgb_to_cylinder(const Channels& c, ColorSpace space) noexcept {
  const auto [low, high] = std::minmax({c[0], c[1], c[2]});
  const double range = high - low;
  const auto top = static_cast<std::size_t>(std::max_element(c.begin(), c.end()) - c.begin());
  const double sector =
      static_cast<double>(top) * 2 + (c[(top + 1) % 3] - c[(top + 2) % 3]) / range;
  const double hue = range < 1e-9 ? missing : normalize_hue(sector * 60);
  if (space == ColorSpace::hwb) return {hue, low * 100, (1 - high) * 100};
  const double room = 1 - std::abs(low + high - 1);
  return {hue, room < 1e-9 ? 0 : range / room * 100, (low + high) * 50};
}

Channels to_base(ColorSpace space, Channels c) noexcept {
  switch (space) {
    case ColorSpace::rgb: return c;
    case ColorSpace::hsl: return hsl_to_srgb(c[0], c[1] / 100, c[2] / 100);
    case ColorSpace::hwb: return hwb_to_srgb(c[0], c[1] / 100, c[2] / 100);
    case ColorSpace::lch:
    case ColorSpace::oklch:
      return {c[0], c[1] * std::cos(c[2] * radians_per_degree),
              c[1] * std::sin(c[2] * radians_per_degree)};
    case ColorSpace::oklab:
      return transform(inverse(xyz_to_cones), cube.decode(transform(inverse(cones_to_oklab), c)));
    case ColorSpace::lab: {
      const double y = (c[0] + 16) / 116;
      c = {y + c[1] / 500, y, y - c[2] / 200};
      for (std::size_t i = 0; i < 3; ++i) {
        const double cubed = c[i] * c[i] * c[i];
        c[i] = d50_white[i] * (cubed > lab_epsilon ? cubed : (116 * c[i] - 16) / lab_kappa);
      }
      return c;
    }
    default: return transform(*definition_of(space).matrix, definition_of(space).curve.decode(c));
  }
}

Channels from_base(ColorSpace space, Channels c) noexcept {
  switch (space) {
    case ColorSpace::rgb: return c;
    case ColorSpace::hsl:
    case ColorSpace::hwb: return srgb_to_cylinder(c, space);
    case ColorSpace::lch:
    case ColorSpace::oklch: {
      const double chroma = std::hypot(c[1], c[2]);
      const double hue = normalize_hue(std::atan2(c[2], c[1]) / radians_per_degree);
      return {c[0], chroma, chroma < 1e-4 ? missing : hue};
    }
    case ColorSpace::oklab:
      return transform(cones_to_oklab, cube.encode(transform(xyz_to_cones, c)));
    case ColorSpace::lab:
      for (std::size_t i = 0; i < 3; ++i) {
        const double v = c[i] / d50_white[i];
        c[i] = v > lab_epsilon ? std::cbrt(v) : (lab_kappa * v + 16) / 116;
      }
      return {116 * c[1] - 16, 500 * (c[0] - c[1]), 200 * (c[1] - c[2])};
    default:
      return definition_of(space).curve.encode(transform(inverse(*definition_of(space).matrix), c));
  }
}

bool derives_from(ColorSpace space, ColorSpace ancestor) noexcept {
  while (space != ancestor && space != ColorSpace::xyz_d65) space = definition_of(space).base;
  return space == ancestor;
}

Channels convert_channels(const Channels& c, ColorSpace from, ColorSpace to) noexcept {
  if (from == to) return c;
  if (derives_from(to, from))
    return from_base(to, convert_channels(c, from, definition_of(to).base));
  return convert_channels(to_base(from, c), definition_of(from).base, to);
}

double or_zero(double channel) noexcept { return std::isnan(channel) ? 0 : channel; }

// https://drafts.csswg.org/css-color-4/#hue-interpolation
double hue_distance(double from, double to, HueMethod method) noexcept {
  const double forward = normalize_hue(to - from);
  const bool forward_is_shorter = forward < 180 || (forward == 180 && to > from);
  switch (method) {
    case HueMethod::shorter: return forward_is_shorter ? forward : forward - 360;
    case HueMethod::longer: return forward_is_shorter ? forward - 360 : forward;
    case HueMethod::increasing: return forward;
    default: return forward == 0 ? 0 : forward - 360;
  }
}

}  // namespace

int hue_channel(ColorSpace space) noexcept {
  if (space == ColorSpace::hsl || space == ColorSpace::hwb) return 0;
  return space == ColorSpace::lch || space == ColorSpace::oklch ? 2 : -1;
}

double normalize_hue(double degrees) noexcept { return degrees - std::floor(degrees / 360) * 360; }

AbsoluteColor convert(const AbsoluteColor& color, ColorSpace space) noexcept {
  if (color.space == space) return color;
  const auto& [a, b, c] = color.channels;
  return {space, convert_channels({or_zero(a), or_zero(b), or_zero(c)}, color.space, space),
          color.alpha};
}

AbsoluteColor from_rgba(Rgba color) noexcept {
  constexpr double step = 1.0 / 255;
  return {ColorSpace::rgb,
          {color.red * step, color.green * step, color.blue * step},
          color.alpha * step};
}

Rgba to_rgba(const AbsoluteColor& color) noexcept {
  const auto byte = [](double channel) {
    constexpr double half = 0.5 + 1e-4;  // So that rounding errors leave 127.5 a half.
    return static_cast<std::uint8_t>(std::clamp(or_zero(channel), 0.0, 1.0) * 255 + half);
  };
  const Channels c = convert(color, ColorSpace::rgb).channels;
  return {byte(c[0]), byte(c[1]), byte(c[2]), byte(color.alpha)};
}

// https://drafts.csswg.org/css-color-4/#interpolation
AbsoluteColor interpolate(AbsoluteColor from, AbsoluteColor to, double progress,
                          HueMethod method) noexcept {
  const auto fill_in = [](double& a, double& b) {
    if (std::isnan(a)) a = b;
    if (std::isnan(b)) b = a;
  };
  fill_in(from.alpha, to.alpha);
  AbsoluteColor result{from.space, {}, std::lerp(from.alpha, to.alpha, progress)};
  const double weight = result.alpha > 0 ? to.alpha * progress / result.alpha : progress;
  for (int i = 0; i < 3; ++i) {
    double& a = from.channels[i];
    double& b = to.channels[i];
    fill_in(a, b);
    result.channels[i] = i == hue_channel(from.space)
                             ? normalize_hue(a + hue_distance(a, b, method) * progress)
                             : std::lerp(a, b, weight);
  }
  return result;
}

// https://drafts.csswg.org/css-color-4/#serializing-sRGB-values
void serialize(std::string& out, Rgba color) {
  out += color.alpha == 255 ? "rgb(" : "rgba(";
  out.append(std::to_string(color.red)).append(", ").append(std::to_string(color.green));
  out.append(", ").append(std::to_string(color.blue));
  if (color.alpha != 255) {
    const double hundredths = std::round(color.alpha / 2.55);
    const bool two_digits_suffice = std::round(hundredths * 255 / 100) == color.alpha;
    out += ", ";
    serialize_number(
        out, two_digits_suffice ? hundredths / 100 : std::round(color.alpha / 0.255) / 1000);
  }
  out += ')';
}

void serialize(std::string& out, const AbsoluteColor& color) {
  const auto write = [&](double channel) {
    if (std::isnan(channel)) {
      out += "none";
    } else {
      serialize_number(out, std::abs(channel) < 1e-9 ? 0 : channel);
    }
  };
  if (color.space >= ColorSpace::srgb) out += "color(";
  out += keyword_name(color.space);
  for (std::size_t i = 0; i < 3; ++i) {
    out += i == 0 && color.space < ColorSpace::srgb ? '(' : ' ';
    write(color.channels[i]);
  }
  if (color.alpha != 1) {
    out += " / ";
    write(color.alpha);
  }
  out += ')';
}

}  // namespace hornbeam::css
