#include "style/hint_values.hpp"

#include <algorithm>
#include <string>

#include "base/ascii.hpp"
#include "base/microsyntaxes.hpp"
#include "base/utf8.hpp"
#include "css/color.hpp"
#include "css/name_table.hpp"

namespace hornbeam::style {

// https://html.spec.whatwg.org/multipage/common-microsyntaxes.html#rules-for-parsing-a-legacy-colour-value
std::optional<Rgba> parse_legacy_color(std::string_view text) {
  if (text.empty()) return std::nullopt;
  text = ascii::trim(text);
  if (ascii::equals_ignoring_case(text, "transparent")) return std::nullopt;
  if (const auto named = css::find_named_color(text)) return named;
  if (text.size() == 4 && text[0] == '#') {
    if (const auto color = css::parse_hex_color(text.substr(1))) return color;
  }
  const bool has_hash = text.starts_with('#');
  std::string digits;
  while (!text.empty() && digits.size() < 128) {
    const char32_t c = utf8::take(text);
    const bool is_digit = c < 0x80 && ascii::is_hex_digit(static_cast<char>(c));
    digits.append(c > 0xFFFF ? 2 : 1, is_digit ? static_cast<char>(c) : '0');
  }
  digits = digits.substr(0, 128).substr(has_hash ? 1 : 0);
  const std::size_t width = std::max<std::size_t>((digits.size() + 2) / 3, 1);
  digits.resize(width * 3, '0');
  std::size_t start = width > 8 ? width - 8 : 0;
  const auto is_zero = [&](std::size_t part) { return digits[part * width + start] == '0'; };
  while (width - start > 2 && is_zero(0) && is_zero(1) && is_zero(2)) ++start;
  const auto channel = [&](std::size_t part) -> std::uint8_t {
    const char* at = &digits[part * width + start];
    return width == 1 ? ascii::digit_value(at[0])
                      : ascii::digit_value(at[0]) * 16 + ascii::digit_value(at[1]);
  };
  return Rgba{channel(0), channel(1), channel(2)};
}

// https://html.spec.whatwg.org/multipage/rendering.html#rules-for-parsing-a-legacy-font-size
std::string_view parse_legacy_font_size(std::string_view text) {
  constexpr std::string_view sizes[] = {"x-small", "small",    "medium",   "large",
                                        "x-large", "xx-large", "xxx-large"};
  text = ascii::trim_start(text);
  const auto number = microsyntax::parse_integer(text);
  if (!number) return {};
  const std::int64_t base = ascii::is_digit(text[0]) ? 0 : 3;
  return sizes[std::clamp<std::int64_t>(*number, 1 - base, 7 - base) + base - 1];
}

// https://svgwg.org/svg2-draft/styling.html#PresentationAttributes
bool is_presentation_attribute(std::string_view name) {
  static const css::NameTable presentation_attributes(css::NameTable::names_of(
      "alignment_baseline baseline_shift clip_path clip_rule color color_interpolation "
      "color_interpolation_filters cursor direction display dominant_baseline fill fill_opacity "
      "fill_rule filter flood_color flood_opacity font_family font_size font_stretch font_style "
      "font_variant font_weight image_rendering letter_spacing marker_end marker_mid "
      "marker_start mask mask_type opacity overflow paint_order pointer_events shape_rendering "
      "stop_color stop_opacity stroke stroke_dasharray stroke_dashoffset stroke_linecap "
      "stroke_linejoin stroke_miterlimit stroke_opacity stroke_width text_anchor text_decoration "
      "text_rendering unicode_bidi vector_effect visibility word_spacing writing_mode"));
  return presentation_attributes.find(name).has_value();
}

bool is_self_contained(std::string_view value) {
  int depth = 0;
  char quote = 0;
  for (const char c : value) {
    if (c == '\\' || (quote != 0 && static_cast<unsigned char>(c) < ' ')) return false;
    if (c == '"' || c == '\'') quote = quote == 0 ? c : quote == c ? '\0' : quote;
    if (quote != 0) continue;
    depth += static_cast<int>(c == '(') - static_cast<int>(c == ')');
    if (depth < 0 || c == ';' || c == '!' || c == '*' || (c | 0x20) == '{' || (c | 0x20) == '}') {
      return false;
    }
  }
  return depth == 0 && quote == 0;
}

}  // namespace hornbeam::style
