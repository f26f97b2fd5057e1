// https://drafts.csswg.org/cssom/#serialize-a-css-value
#include <algorithm>
#include <vector>

#include "style/longhands.hpp"
#include "style/shorthands.hpp"

namespace hornbeam::style {
namespace {

using Words = std::span<const std::string>;

std::string join(Words words, std::string_view separator = " ") {
  std::string text;
  for (const std::string& word : words) {
    if (!word.empty()) text.append(text.empty() ? "" : separator).append(word);
  }
  return text;
}

std::string join_sides(Words sides) {
  std::size_t count = sides.size();
  while (count > 1 && sides[count - 1] == sides[count == 4 ? 1 : 0]) --count;
  return join(sides.first(count));
}

/// The pieces of a value: between its commas, or else its component values.
std::vector<std::string> split_value(std::string_view text, bool at_commas) {
  css::Arena arena;
  TextValueReader reader(arena);
  std::vector<std::string> pieces;
  for (css::TokenStream tokens = reader.tokenize(text); !tokens.at_end();) {
    const css::TokenStream start = tokens;
    at_commas ? void(tokens.take_until_comma()) : void(tokens.next());
    pieces.emplace_back(tokens.since(start).text(text));
    tokens.accept(css::TokenType::comma);
  }
  return pieces;
}

std::string join_radii(Words corners) {
  std::vector<std::string> axes[2];
  for (const std::string& corner : corners) {
    const auto radii = split_value(corner, false);
    axes[0].push_back(radii.front());
    axes[1].push_back(radii.back());
  }
  return join_sides(axes[0]) + (axes[0] == axes[1] ? "" : " / " + join_sides(axes[1]));
}

/// Blanks the values that the shorthand gives anyway when they are left out.
std::vector<std::string> without_initial(const Shorthand& shorthand, Words values) {
  std::vector<std::string> rest(values.begin(), values.end());
  for (std::size_t i = 0; i < rest.size(); ++i) {
    if (rest[i] == properties()[shorthand.longhands[i]].initial) rest[i].clear();
  }
  return rest;
}

std::string join_motion(const Shorthand& shorthand, Words layer) {
  enum Part { duration, easing, delay };
  std::vector<std::string> words = without_initial(shorthand, layer);
  if (!words[delay].empty()) words[duration] = layer[duration];
  if (shorthand.longhands.back() == id_of(Property::transition_property)) {
    std::rotate(words.begin(), words.end() - 1, words.end());
  }
  return join(words).empty() ? layer.back() : join(words);
}

std::string join_layers(const Shorthand& shorthand, Words values) {
  const bool has_color = shorthand.longhands[0] == id_of(Property::background_color);
  std::vector<std::vector<std::string>> lists;
  std::size_t count = 0;
  for (const std::string& value : values) {
    if (lists.emplace_back(split_value(value, true)).empty()) return "";
    count = std::max(count, lists.back().size());
  }
  std::vector<std::string> layers;
  for (std::size_t i = 0; i < count; ++i) {
    std::vector<std::string> layer;
    layer.reserve(lists.size());
    for (const auto& list : lists) layer.push_back(list[i % list.size()]);
    if (has_color && i + 1 < count) layer[0].clear();
    if (shorthand.form == Shorthand::Form::background) layer[has_color ? 5 : 3].insert(0, "/ ");
    layers.push_back(shorthand.form == Shorthand::Form::layers ? join_motion(shorthand, layer)
                                                               : join(layer));
  }
  return join(layers, ", ");
}

std::string join_grid_lines(Words lines) {
  std::size_t count = lines.size();
  for (; count > 1; --count) {
    const std::string& model = lines[count == 4 ? 1 : 0];
    const bool is_name =
        model.find(' ') == std::string::npos && !ascii::is_digit(model[model[0] == '-' ? 1 : 0]);
    if (lines[count - 1] != (is_name ? model : "auto")) break;
  }
  return join(lines.first(count), " / ");
}

/// With areas, each row is its string and then its size, between the names of the lines.
std::string join_grid_template(Words values) {
  enum Part { rows, columns, areas };
  if (values[areas] == "none") return join(values.first(2), " / ");
  const std::vector<std::string> strings = split_value(values[areas], false);
  std::vector<std::string> words;
  std::size_t row = 0;
  for (const std::string& piece : split_value(values[rows], false)) {
    const bool is_size = !piece.starts_with('[');
    if (is_size && (row == strings.size() || piece == "none" || piece.starts_with("repeat(")))
      return "";
    if (is_size) words.push_back(strings[row++]);
    if (piece != "auto") words.push_back(piece);
  }
  if (row != strings.size()) return "";  // The shorthand cannot say this.
  return join(words) + (values[columns] == "none" ? "" : " / " + values[columns]);
}

std::string join_any_order(const Shorthand& shorthand, Words values) {
  const auto first = static_cast<Property>(shorthand.longhands[0]);
  if (first != Property::text_decoration_line && first != Property::column_width)
    return join(values);
  const std::string shortest = join(without_initial(shorthand, values));
  return shortest.empty() ? values[0] : shortest;
}

std::string join_font(const Shorthand& shorthand, Words values) {
  enum Part { style, variant, weight, stretch, size, line_height };
  std::vector<std::string> words = without_initial(shorthand, values);
  if (words[weight] == "400") words[weight].clear();
  if (!words[line_height].empty()) words[line_height].insert(0, "/ ");
  return join(words);
}

}  // namespace

std::string serialize_shorthand(const Shorthand& shorthand, Words values) {
  using enum Shorthand::Form;
  switch (shorthand.form) {
    case sides: return join_sides(values);
    case border_radius: return join_radii(values);
    case layers:
    case background: return join_layers(shorthand, values);
    case font: return join_font(shorthand, values);
    case grid:
    case slashed: return join(values, " / ");
    case grid_lines: return join_grid_lines(values);
    case any_order: return join_any_order(shorthand, values);
    case grid_template: return join_grid_template(values);
    case border_image:
      return join(values.first(2)) + " / " + values[2] + " / " + join(values.last(2));
    case page_break:
      if (values[0] == "page") return "always";
      return is_page_break_keyword(values[0]) ? values[0] : "";
    case border:
    case same: {
      const std::size_t period = shorthand.form == same ? 1 : 3;
      const Words rest = values.subspan(period);
      return std::equal(rest.begin(), rest.end(), values.begin()) ? join(values.first(period)) : "";
    }
    default: return join(values);
  }
}

}  // namespace hornbeam::style
