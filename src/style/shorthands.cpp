#include "style/shorthands.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "style/longhands.hpp"

namespace hornbeam::style {
namespace {

using css::Token;
using css::TokenStream;
using css::TokenType;

/// Which earlier value stands in for a missing one: the opposite side's, or else the first.
constexpr std::size_t fallback_side(std::size_t side) noexcept { return side == 3 ? 1 : 0; }

class ShorthandParser {
 public:
  ShorthandParser(TokenStream tokens, const css::ValueContext& context, std::span<Declared> parts)
      : tokens_(tokens), context_(context), parts_(parts) {}

  bool parse(Shorthand::Form form) {
    context_.quirks = context_.quirks && form == Shorthand::Form::sides;
    return consume_form(form) && tokens_.at_end();
  }

 private:
  static constexpr std::size_t most_layer_parts = 8;
  using Layer = std::array<TokenStream, most_layer_parts>;

  bool consume_form(Shorthand::Form form) {
    using enum Shorthand::Form;
    switch (form) {
      case sides: return consume_sides();
      case any_order: return consume_in_any_order(parts_.size());
      case layers: return consume_layers(false);
      case background: return consume_layers(true);
      case border: return consume_in_any_order(3) && repeat_first(3);
      case slashed: return consume(0) && (!tokens_.accept_delim('/') || consume(1));
      case same: return consume(0) && repeat_first(1);
      case border_image: return consume_border_image();
      case border_radius: return consume_border_radius();
      case flex: return consume_flex();
      case font: return consume_font();
      case grid: return consume_grid();
      case grid_lines: return consume_grid_lines();
      case grid_template: return consume_grid_template();
      case list_style: return consume_list_style();
      case page_break: return consume_page_break();
      default: return false;
    }
  }

  [[nodiscard]] const Longhand& longhand(std::size_t part) const { return table_[parts_[part].id]; }
  [[nodiscard]] bool has(std::size_t part) const noexcept {
    return parts_[part].kind != Declared::Kind::omitted;
  }
  bool consume(std::size_t part) {
    return !has(part) && consume_longhand(longhand(part), tokens_, context_, parts_[part]);
  }
  template <class T>
  bool set(std::size_t part, const T& value, Declared::Kind kind = Declared::Kind::typed) {
    parts_[part].kind = kind;
    parts_[part].value.set(value);
    return true;
  }
  bool set_text(std::size_t part, std::string_view text) {
    return set(part, context_.arena->copy_text(text), Declared::Kind::text);
  }
  void copy(std::size_t from, std::size_t to) { set(to, parts_[from].value, parts_[from].kind); }

  bool repeat_first(std::size_t count) {
    for (std::size_t i = count; i < parts_.size(); ++i) copy(i - count, i);
    return true;
  }

  bool consume_sides() {
    std::size_t count = 0;
    while (count < parts_.size() && !tokens_.at_end() && consume(count)) ++count;
    for (std::size_t i = std::max<std::size_t>(count, 1); i < parts_.size(); ++i) {
      copy(fallback_side(i), i);
    }
    return count > 0;
  }

  bool consume_one_of(std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) {
      if (consume(i)) return true;
    }
    return false;
  }

  bool consume_in_any_order(std::size_t count) {
    do {
      if (!consume_one_of(count)) return false;
    } while (!tokens_.at_end());
    return true;
  }

  // https://drafts.csswg.org/css-backgrounds/#border-radius
  bool consume_border_radius() {
    std::array<std::array<Length, 4>, 2> radii{};
    for (std::size_t axis = 0; axis == 0 || (axis == 1 && tokens_.accept_delim('/')); ++axis) {
      for (std::size_t i = 0; i < 4; ++i) {
        const auto radius = consume_length(longhand(0), tokens_, context_);
        if (!radius && i == 0) return false;
        radii[1][i] = radii[axis][i] = radius.value_or(radii[axis][fallback_side(i)]);
      }
    }
    for (std::size_t i = 0; i < 4; ++i) set(i, CornerRadius{radii[0][i], radii[1][i]});
    return true;
  }

  // https://drafts.csswg.org/css-backgrounds/#border-image
  bool consume_border_image() {
    enum Part { source, slice, width, outset, repeat };
    do {
      if (consume(source) || consume(repeat)) continue;
      if (!consume(slice)) return false;
      if (!tokens_.accept_delim('/')) continue;
      const bool has_width = consume(width);
      if (!(tokens_.accept_delim('/') ? consume(outset) : has_width)) return false;
    } while (!tokens_.at_end());
    return true;
  }

  // https://drafts.csswg.org/css-flexbox/#flex-property
  bool consume_flex() {
    enum Part { grow, shrink, basis };
    if (tokens_.accept_ident("none")) return set(shrink, 0.0F);
    do {
      if (consume(grow)) {
        consume(shrink);
      } else if (!consume(basis)) {
        return false;
      }
    } while (!tokens_.at_end());
    if (!has(grow)) set(grow, 1.0F);
    return has(basis) || set(basis, Length::percent(0));
  }

  // https://drafts.csswg.org/css-fonts/#font-prop
  bool consume_font() {
    enum Part { style, variant, weight, stretch, size, line_height, family };
    for (const auto* name :
         {"caption", "icon", "menu", "message-box", "small-caption", "status-bar"}) {
      if (tokens_.accept_ident(name)) return set_text(family, "system-ui");
    }
    for (int count = 0; count < 4; ++count) {
      if (tokens_.accept_ident("normal") || consume(style) || consume(weight)) continue;
      if (!has(variant) && tokens_.accept_ident("small-caps")) {
        set_text(variant, "small-caps");
      } else if (tokens_.peek().type != TokenType::ident || !consume(stretch)) {
        break;
      }
    }
    return consume(size) && (!tokens_.accept_delim('/') || consume(line_height)) && consume(family);
  }

  // https://drafts.csswg.org/css-lists/#list-style-property
  bool consume_list_style() {
    enum Part { position, image, type };
    int nones = 0;
    do {
      if (tokens_.accept_ident("none")) {
        ++nones;
      } else if (!consume_one_of(3)) {
        return false;
      }
    } while (!tokens_.at_end());
    if (nones + static_cast<int>(has(image)) + static_cast<int>(has(type)) > 2) return false;
    return nones == 0 || has(type) || set(type, ListStyleType::none);
  }

  // https://drafts.csswg.org/css-grid/#placement-shorthands
  bool consume_grid_lines() {
    std::array<bool, 4> is_name{};
    for (std::size_t i = 0; i < parts_.size(); ++i) {
      if (i == 0 || tokens_.accept_delim('/')) {
        const TokenStream start = tokens_;
        if (!consume(i)) return false;
        is_name[i] =
            start.peek().type == TokenType::ident && tokens_.since(start).tokens().size() == 1;
      } else if (is_name[fallback_side(i)]) {
        copy(fallback_side(i), i);
        is_name[i] = true;
      }
    }
    return true;
  }

  // https://drafts.csswg.org/css-grid/#explicit-grid-shorthand
  bool consume_grid_template() {
    enum Part { rows, columns, areas };
    const auto all = tokens_.tokens();
    if (all.size() == 1 && tokens_.accept_ident("none")) return true;
    const auto is_string = [](const Token& token) { return token.type == TokenType::string; };
    if (std::none_of(all.begin(), all.end(), is_string)) {
      return consume(rows) && tokens_.accept_delim('/') && consume(columns);
    }
    const css::Grammar& track_size = table_[id_of(Property::grid_auto_rows)].grammar->children[0];
    std::string row_sizes;
    std::string row_areas;
    do {
      TokenStream start = tokens_;
      const auto taken = [&] {
        return tokens_.since(std::exchange(start, tokens_)).text(context_.source);
      };
      tokens_.accept(TokenType::open_square);
      row_sizes.append(taken()).append(" ");
      if (!tokens_.accept(TokenType::string)) return false;
      row_areas.append(row_areas.empty() ? "" : " ").append(taken());
      if (!consume_matching(tokens_, track_size, context_)) row_sizes += "auto ";
      tokens_.accept(TokenType::open_square);
      row_sizes += taken();
      // The names that end one row and those that start the next are of the same line.
      if (row_sizes.ends_with(']') && tokens_.accept(TokenType::open_square)) {
        row_sizes.back() = ' ';
        row_sizes += taken().substr(1);
      }
    } while (!tokens_.at_end() && tokens_.peek().delim != '/');
    set_text(rows, ascii::trim(row_sizes));
    set_text(areas, row_areas);
    return !tokens_.accept_delim('/') || consume(columns);
  }

  // https://drafts.csswg.org/css-grid/#grid-shorthand
  bool consume_grid() {
    enum Part { rows, columns, areas, flow, auto_rows, auto_columns };
    const auto all = tokens_.tokens();
    const auto is_auto_flow = [](const Token& token) { return token.is_ident("auto-flow"); };
    if (std::none_of(all.begin(), all.end(), is_auto_flow)) return consume_grid_template();
    const auto consume_flow = [&](GridAutoFlow sparse, GridAutoFlow dense, Part sizes) {
      const bool dense_first = tokens_.accept_ident("dense");
      if (!tokens_.accept_ident("auto-flow")) return false;
      set(flow, dense_first || tokens_.accept_ident("dense") ? dense : sparse);
      consume(sizes);
      return true;
    };
    if (consume(rows)) {
      return tokens_.accept_delim('/') &&
             consume_flow(GridAutoFlow::column, GridAutoFlow::column_dense, auto_columns);
    }
    return consume_flow(GridAutoFlow::row, GridAutoFlow::dense, auto_rows) &&
           tokens_.accept_delim('/') && consume(columns);
  }

  // https://drafts.csswg.org/css-break/#page-break-properties
  bool consume_page_break() {
    if (tokens_.accept_ident("always")) return set_text(0, "page");
    return is_page_break_keyword(ascii::to_lower(tokens_.peek().value)) && consume(0);
  }

  /// Consumes one item of a longhand whose value is a list.
  bool consume_layer_part(std::size_t part, Layer& layer) {
    const Longhand& list = longhand(part);
    if (list.type == ValueType::color) return consume(part);
    const TokenStream start = tokens_;
    if (!layer[part].at_end() ||
        !consume_matching(tokens_, list.grammar->children[0], context_, {list.keywords})) {
      return false;
    }
    layer[part] = tokens_.since(start);
    return true;
  }

  /// A background or mask has its position, size, origin and clip in that order among its parts.
  bool consume_layer(Layer& layer, bool is_background) {
    const std::size_t count = parts_.size();
    const std::size_t position = !is_background                         ? count
                                 : longhand(0).type == ValueType::color ? 4
                                                                        : 2;
    do {
      std::size_t part = 0;
      while (part < count && (part == position + 1 || !consume_layer_part(part, layer))) ++part;
      if (part == count) return false;
      if (part == position && tokens_.accept_delim('/') && !consume_layer_part(part + 1, layer)) {
        return false;
      }
    } while (!tokens_.at_end() && tokens_.peek().type != TokenType::comma);
    if (is_background && layer[position + 3].at_end()) layer[position + 3] = layer[position + 2];
    return true;
  }

  // https://drafts.csswg.org/css-values/#linked-properties
  bool consume_layers(bool is_background) {
    Layer layer{};
    if (!consume_layer(layer, is_background)) return false;
    if (tokens_.at_end()) {
      for (std::size_t i = 0; i < parts_.size(); ++i) {
        if (!layer[i].at_end()) declare_matched(longhand(i), layer[i], context_.source, parts_[i]);
      }
      return true;
    }
    std::array<std::string, most_layer_parts> lists;
    while (true) {
      for (std::size_t i = 0; i < parts_.size(); ++i) {
        lists[i] += lists[i].empty() ? "" : ", ";
        lists[i] += layer[i].at_end() ? longhand(i).initial : layer[i].text(context_.source);
      }
      if (!tokens_.accept(TokenType::comma)) break;
      layer = {};
      // Only the last layer may have a colour.
      if (has(0) || !consume_layer(layer, is_background)) return false;
    }
    for (std::size_t i = 0; i < parts_.size(); ++i) {
      if (longhand(i).type != ValueType::color) set_text(i, lists[i]);
    }
    return true;
  }

  const PropertyTable& table_ = properties();
  TokenStream tokens_;
  css::ValueContext context_;
  std::span<Declared> parts_;
};

}  // namespace

bool parse_shorthand(const Shorthand& shorthand, TokenStream tokens,
                     const css::ValueContext& context, std::span<Declared> parts) {
  return ShorthandParser(tokens, context, parts.first(shorthand.settable)).parse(shorthand.form);
}

}  // namespace hornbeam::style
