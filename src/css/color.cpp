#include "css/color.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "css/name_table.hpp"

namespace hornbeam {
namespace css {
namespace {

/// What 100% is in each channel of a space.
Channels percent_references(ColorSpace space) noexcept {
  switch (space) {
    case ColorSpace::rgb: return {255, 255, 255};
    case ColorSpace::hsl:
    case ColorSpace::hwb: return {0, 100, 100};
    case ColorSpace::lab: return {100, 125, 125};
    case ColorSpace::lch: return {100, 150, 0};
    case ColorSpace::oklab: return {1, 0.4, 0.4};
    case ColorSpace::oklch: return {1, 0.4, 0};
    default: return {1, 1, 1};
  }
}

std::optional<ColorSpace> consume_color_space(TokenStream& tokens) {
  const Token& token = tokens.next();
  if (token.type != TokenType::ident) return std::nullopt;
  return token.is_ident("xyz") ? ColorSpace::xyz_d65 : find_keyword<ColorSpace>(token.value);
}

/// Lightness and chroma are held to their ranges; the other channels may leave theirs.
AbsoluteColor clamp_coordinates(AbsoluteColor color) noexcept {
  if (color.space < ColorSpace::lab || color.space > ColorSpace::oklch) return color;
  color.channels[0] = std::clamp(color.channels[0], 0.0, percent_references(color.space)[0]);
  if (hue_channel(color.space) == 2) color.channels[1] = std::max(color.channels[1], 0.0);
  return color;
}

class ColorParser {
 public:
  explicit ColorParser(const ValueContext& context) noexcept
      : arena_(context.arena),
        element_(context.element != nullptr ? context.element : &no_element) {}

  [[nodiscard]] bool depends_on_element() const noexcept { return depends_on_element_; }

  std::optional<AbsoluteColor> parse(const Token& token) {
    if (token.type == TokenType::function) return parse_function(token);
    std::optional<Rgba> rgba;
    if (token.type == TokenType::hash) rgba = parse_hex_color(token.value);
    if (token.type == TokenType::ident) rgba = parse_keyword(token);
    return rgba ? std::optional(from_rgba(*rgba)) : std::nullopt;
  }

 private:
  static constexpr ElementContext no_element{};

  struct Channel {
    double value;
    bool is_percentage;
  };

  std::optional<Rgba> parse_keyword(const Token& token) {
    if (token.is_ident("transparent")) return Rgba{0, 0, 0, 0};
    if (const auto named = find_named_color(token.value)) return named;
    depends_on_element_ = true;
    if (token.is_ident("currentcolor")) return element_->color.rgba();
    return find_system_color(token.value, element_->dark);
  }

  std::optional<AbsoluteColor> parse_function(const Token& function) {
    TokenStream tokens = TokenStream::inside(function);
    if (function.is_function("rgba")) return parse_channels(ColorSpace::rgb, tokens);
    if (function.is_function("hsla")) return parse_channels(ColorSpace::hsl, tokens);
    if (function.is_function("color-mix")) return parse_color_mix(tokens);
    if (function.is_function("light-dark")) return parse_light_dark(tokens);
    const bool is_generic = function.is_function("color");
    const auto space =
        is_generic ? consume_color_space(tokens) : find_keyword<ColorSpace>(function.value);
    if (!space || (*space >= ColorSpace::srgb) != is_generic) return std::nullopt;
    return parse_channels(*space, tokens);
  }

  std::optional<Channel> consume_channel(TokenStream& tokens, std::uint8_t categories,
                                         double reference) {
    if (tokens.accept_ident("none"))
      return Channel{std::numeric_limits<double>::quiet_NaN(), false};
    const auto value = consume_numeric(tokens, {categories}, *arena_);
    if (!value) return std::nullopt;
    const Unit unit = value->calculation() != nullptr ? value->calculation()->unit : value->unit();
    return Channel{evaluate(*value, element_->sizes, reference), unit == Unit::percent};
  }

  std::optional<AbsoluteColor> parse_channels(ColorSpace space, TokenStream tokens) {
    constexpr std::uint8_t amount = category::number | category::percentage;
    constexpr std::uint8_t angle = category::number | category::angle;
    AbsoluteColor color{space};
    bool legacy = false;
    int percentages = 0;
    for (int i = 0; i < 3; ++i) {
      if (i == 1) legacy = space <= ColorSpace::hsl && tokens.accept(TokenType::comma);
      if (i == 2 && legacy && !tokens.accept(TokenType::comma)) return std::nullopt;
      const bool is_hue = i == hue_channel(space);
      const auto channel =
          consume_channel(tokens, is_hue ? angle : amount, percent_references(space)[i]);
      if (!channel) return std::nullopt;
      percentages += static_cast<int>(channel->is_percentage);
      double& value = color.channels[i] = is_hue ? normalize_hue(channel->value) : channel->value;
      if (space == ColorSpace::rgb) value = std::clamp(value / 255, 0.0, 1.0);
      if (space == ColorSpace::hsl && !is_hue) value = std::clamp(value, 0.0, 100.0);
    }
    if (legacy ? tokens.accept(TokenType::comma) : tokens.accept_delim('/')) {
      const auto alpha = consume_channel(tokens, amount, 1);
      if (!alpha) return std::nullopt;
      color.alpha = std::clamp(alpha->value, 0.0, 1.0);
    }
    if (!tokens.at_end() || (legacy && !is_legacy_color(color, percentages))) return std::nullopt;
    return color;
  }

  /// With commas there is no `none`, and numbers do not mix with percentages.
  static bool is_legacy_color(const AbsoluteColor& color, int percentages) noexcept {
    const auto& [a, b, c] = color.channels;
    if (std::isnan(a + b + c + color.alpha)) return false;
    return color.space == ColorSpace::hsl ? percentages == 2 : percentages % 3 == 0;
  }

  // https://drafts.csswg.org/css-color-5/#light-dark
  std::optional<AbsoluteColor> parse_light_dark(TokenStream tokens) {
    depends_on_element_ = true;
    const auto light = parse(tokens.next());
    if (!light || !tokens.accept(TokenType::comma)) return std::nullopt;
    const auto dark = parse(tokens.next());
    if (!dark || !tokens.at_end()) return std::nullopt;
    return element_->dark ? dark : light;
  }

  struct Ingredient {
    AbsoluteColor color;
    std::optional<double> share;
  };

  std::optional<Ingredient> parse_ingredient(TokenStream tokens, ColorSpace space) {
    constexpr NumericType percentage{category::percentage, 0};
    auto share = consume_numeric(tokens, percentage, *arena_);
    const auto color = parse(tokens.next());
    if (!share) share = consume_numeric(tokens, percentage, *arena_);
    if (!color || !tokens.at_end() || (share && share->value() > 100)) return std::nullopt;
    Ingredient result{convert(clamp_coordinates(*color), space), std::nullopt};
    if (share) result.share = std::min(evaluate(*share, element_->sizes, 1), 1.0);
    return result;
  }

  // https://drafts.csswg.org/css-color-5/#color-mix
  std::optional<AbsoluteColor> parse_color_mix(TokenStream tokens) {
    std::optional<ColorSpace> space = ColorSpace::oklab;
    std::optional<HueMethod> method = HueMethod::shorter;
    if (tokens.accept_ident("in")) {
      space = consume_color_space(tokens);
      if (!space || space == ColorSpace::rgb) return std::nullopt;
      if (hue_channel(*space) >= 0 && tokens.peek().type == TokenType::ident) {
        method = find_keyword<HueMethod>(tokens.next().value);
        if (!tokens.accept_ident("hue")) return std::nullopt;
      }
      if (!method || !tokens.accept(TokenType::comma)) return std::nullopt;
    }
    const auto first = parse_ingredient(tokens.take_until_comma(), *space);
    if (!first || !tokens.accept(TokenType::comma)) return std::nullopt;
    const auto second = parse_ingredient(tokens, *space);
    if (!second) return std::nullopt;

    const double first_share = first->share.value_or(1 - second->share.value_or(0.5));
    const double total = first_share + second->share.value_or(1 - first_share);
    const double progress = total == 0 ? 0.5 : 1 - first_share / total;
    AbsoluteColor mix = interpolate(first->color, second->color, progress, *method);
    mix.alpha *= std::min(total, 1.0);
    return *space <= ColorSpace::hwb ? convert(mix, ColorSpace::srgb) : mix;
  }

  Arena* arena_;
  const ElementContext* element_;
  bool depends_on_element_ = false;
};

}  // namespace

std::optional<Rgba> parse_hex_color(std::string_view digits) noexcept {
  const std::size_t size = digits.size();
  if (size != 3 && size != 4 && size != 6 && size != 8) return std::nullopt;
  if (!std::all_of(digits.begin(), digits.end(), ascii::is_hex_digit)) return std::nullopt;
  const std::size_t width = size > 4 ? 2 : 1;
  const auto channel = [&](std::size_t index) -> std::uint8_t {
    const std::size_t at = index * width;
    if (at == size) return 255;
    return ascii::digit_value(digits[at]) * 16 + ascii::digit_value(digits[at + width - 1]);
  };
  return Rgba{channel(0), channel(1), channel(2), channel(3)};
}

std::optional<AbsoluteColor> parse_absolute_color(const Token& token, const ValueContext& context) {
  return ColorParser(context).parse(token);
}

std::optional<Color> consume_color(TokenStream& tokens, const ValueContext& context) {
  if (tokens.accept_ident("currentcolor")) {
    return context.element != nullptr ? Color::current(context.element->color) : Color::current();
  }
  ColorParser parser(context);
  const auto parsed = parser.parse(tokens.peek());
  if (!parsed) return std::nullopt;
  const TokenStream start = tokens;
  tokens.next();

  const AbsoluteColor color = clamp_coordinates(*parsed);
  Color::Detail detail{.text = {}, .nearest = to_rgba(color)};
  if (parser.depends_on_element() && context.element == nullptr) {
    detail.text = tokens.since(start).text(context.source);
    detail.depends_on_element = true;
  } else if (color.space > ColorSpace::hwb) {
    std::string text;
    serialize(text, color);
    detail.text = context.arena->copy_text(text);
  } else {
    return Color(detail.nearest);
  }
  return Color(context.arena->make(detail));
}

}  // namespace css

std::string Color::to_string() const {
  std::string result(text());
  if (result.empty()) css::serialize(result, rgba());
  return result;
}

}  // namespace hornbeam
