#include "style/hints.hpp"

#include <algorithm>
#include <optional>

#include "base/microsyntaxes.hpp"
#include "base/utf8.hpp"
#include "css/color.hpp"
#include "css/name_table.hpp"
#include "css/serialize.hpp"

namespace hornbeam::style {
namespace {

using dom::Name;
using dom::NameSet;
using dom::NodeId;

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

/// What `text` is paired with in a list of pairs of words, without regard to case.
std::string_view look_up(std::string_view text, std::string_view pairs) {
  while (!pairs.empty()) {
    const std::string_view key = ascii::take_word(pairs);
    const std::string_view value = ascii::take_word(pairs);
    if (ascii::equals_ignoring_case(text, key)) return value;
  }
  return {};
}

/// Whether `value` stays within one declaration: it ends none, and leaves nothing open.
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

constexpr NameSet cells = {Name::td, Name::th};
constexpr NameSet table_parts =
    cells | NameSet{Name::thead, Name::tbody, Name::tfoot, Name::tr, Name::col, Name::colgroup};
constexpr NameSet embedded = {Name::img,    Name::embed, Name::iframe,
                              Name::object, Name::video, Name::marquee};

class HintWriter {
 public:
  HintWriter(std::string& css, const dom::Storage& storage, NodeId element) noexcept
      : css_(css), storage_(storage), element_(element), tag_(storage.nodes[element].html_name()) {}

  void write_all(std::string_view link_color) {
    const Namespace ns = storage_.nodes[element_].type.ns();
    const bool is_svg = ns == Namespace::svg || tag_ == Name::svg || tag_ == Name::path;
    if (cells.contains(tag_)) write_from_table();
    if (tag_ == Name::a && !link_color.empty() && storage_.attribute(element_, Name::href)) {
      write_color("color", link_color);
    }
    if (tag_ == Name::noscript && storage_.options.scripting) write("display", "none");
    for (const dom::AttributeRecord& attribute : storage_.attributes(element_)) {
      if (attribute.name == Name::class_ || attribute.name == Name::href) continue;
      value_ = storage_.strings[attribute.value];
      if (is_svg) {
        write_svg_attribute(attribute.name);
      } else if (ns == Namespace::html) {
        write_html_attribute(attribute.name);
      }
    }
  }

 private:
  void write(std::string_view property, std::string_view value) {
    if (!value.empty()) css_.append(property).append(":").append(value).append(";");
  }
  void write_pixels(std::string_view property, std::optional<std::int64_t> pixels) {
    if (pixels) write(property, std::to_string(*pixels) + "px");
  }
  void write_color(std::string_view property, std::string_view text) {
    if (const auto color = parse_legacy_color(text)) write(property, Color(*color).to_string());
  }
  void write_dimension(std::string_view property, bool ignore_zero = false) {
    const auto size = microsyntax::parse_dimension(value_);
    if (!size || (ignore_zero && size->value == 0)) return;
    css::serialize_number(css_.append(property).append(":"), size->value);
    css_ += size->is_percentage ? "%;" : "px;";
  }

  [[nodiscard]] bool is_embedded() const {
    if (tag_ != Name::input) return embedded.contains(tag_);
    return ascii::equals_ignoring_case(storage_.attribute(element_, Name::type).value_or(""),
                                       "image");
  }

  // https://svgwg.org/svg2-draft/styling.html#PresentationAttributes
  void write_svg_attribute(Name name) {
    static const css::NameTable presentation_attributes(css::NameTable::names_of(
        "alignment_baseline baseline_shift clip_path clip_rule color color_interpolation "
        "color_interpolation_filters cursor direction display dominant_baseline fill fill_opacity "
        "fill_rule filter flood_color flood_opacity font_family font_size font_stretch font_style "
        "font_variant font_weight image_rendering letter_spacing marker_end marker_mid "
        "marker_start mask mask_type opacity overflow paint_order pointer_events shape_rendering "
        "stop_color stop_opacity stroke stroke_dasharray stroke_dashoffset stroke_linecap "
        "stroke_linejoin stroke_miterlimit stroke_opacity stroke_width text_anchor text_decoration "
        "text_rendering unicode_bidi vector_effect visibility word_spacing writing_mode"));
    const std::string_view text = storage_.names[name];
    const bool is_size = (name == Name::width || name == Name::height) &&
                         storage_.nodes[element_].type.name() == Name::svg;
    if ((is_size || presentation_attributes.find(text)) && is_self_contained(value_)) {
      write(text, value_);
    }
  }

  void write_html_attribute(Name name) {
    const bool has_background = tag_ == Name::body || tag_ == Name::table ||
                                tag_ == Name::marquee || table_parts.contains(tag_);
    switch (name) {
      case Name::hidden:
        if (tag_ == Name::embed) return write("width:0;height", "0");
        if (ascii::equals_ignoring_case(value_, "until-found")) {
          return write("content-visibility", "hidden");
        }
        return write("display", "none");
      case Name::contenteditable:
        if (!ascii::equals_ignoring_case(value_, "false")) write("overflow-wrap", "break-word");
        return;
      case Name::draggable: return write("user-select", look_up(value_, "true none"));
      case Name::align: return write_alignment();
      case Name::width:
      case Name::height: return write_size(name);
      case Name::border: return write_border();
      case Name::hspace:
      case Name::vspace:
        if (is_embedded() || tag_ == Name::table) {
          write_dimension(name == Name::hspace ? "margin-inline" : "margin-block");
        }
        return;
      case Name::bgcolor:
        if (has_background) write_color("background-color", value_);
        return;
      case Name::background:
        if (!has_background || ascii::is_all_whitespace(value_)) return;
        css::serialize_string(css_.append("background-image:url("), ascii::trim(value_));
        css_ += ");";
        return;
      default: return write_element_attribute(name);
    }
  }

  /// The attributes that mean something on just one or a few elements.
  void write_element_attribute(Name name) {
    const auto number = [&] { return microsyntax::parse_non_negative_integer(value_); };
    if (table_parts.contains(tag_)) {
      if (name == Name::valign && is_self_contained(value_)) write("vertical-align", value_);
      if (name == Name::nowrap && cells.contains(tag_)) write("white-space", "nowrap");
      return;
    }
    switch (tag_) {
      case Name::table:
        if (name == Name::cellspacing) write_pixels("border-spacing", number());
        if (name == Name::valign && is_self_contained(value_)) write("vertical-align", value_);
        if (storage_.names[name] == "bordercolor") write_color("border-color", value_);
        if (storage_.names[name] == "rules") write("border-collapse", "collapse");
        return;
      case Name::font:
        if (name == Name::color) write_color("color", value_);
        if (name == Name::face && is_self_contained(value_)) write("font-family", value_);
        if (name == Name::size) write("font-size", parse_legacy_font_size(value_));
        return;
      case Name::body: return write_body_attribute(name);
      case Name::hr: return write_rule_attribute(name);
      case Name::br:
        if (name == Name::clear)
          write("clear", look_up(value_, "left left right right all both both both"));
        return;
      case Name::iframe:
        if (name == Name::frameborder && number().value_or(0) == 0) write("border-width", "0");
        return;
      case Name::textarea:
        if (name == Name::wrap) write("white-space", look_up(value_, "off pre"));
        return;
      case Name::pre:
        if (name == Name::wrap) write("white-space", "pre-wrap");
        return;
      case Name::ol:
      case Name::ul:
      case Name::li:
        if (name == Name::type) write("list-style-type", list_style_type());
        return;
      default: return;
    }
  }

  [[nodiscard]] std::string_view list_style_type() const {
    constexpr std::string_view counters[] = {"decimal", "lower-alpha", "upper-alpha", "lower-roman",
                                             "upper-roman"};
    const std::size_t counter = std::string_view("1aAiI").find(value_);
    if (value_.size() == 1 && counter != std::string_view::npos) {
      return tag_ == Name::ul ? "" : counters[counter];
    }
    return tag_ == Name::ol ? ""
                            : look_up(value_, "none none disc disc circle circle square square");
  }

  void write_body_attribute(Name name) {
    if (name == Name::text) return write_color("color", value_);
    const std::string_view margin = look_up(storage_.names[name],
                                            "marginheight margin-block topmargin margin-block "
                                            "marginwidth margin-inline leftmargin margin-inline");
    if (!margin.empty()) write_pixels(margin, microsyntax::parse_non_negative_integer(value_));
  }

  void write_rule_attribute(Name name) {
    if (name == Name::color || name == Name::noshade) write("border-style", "solid");
    if (name == Name::color) {
      write_color("border-color", value_);
      write_color("background-color", value_);
    } else if (name == Name::noshade && !storage_.attribute(element_, Name::color)) {
      write("background-color", "gray");
    } else if (name == Name::size) {
      const auto size = microsyntax::parse_non_negative_integer(value_).value_or(0);
      size <= 1 ? write("border-bottom-width", "0") : write_pixels("height", size - 2);
    }
  }

  void write_alignment() {
    const std::string_view side = look_up(value_, "left left right right");
    const bool is_center = !look_up(value_, "center yes middle yes").empty();
    if (tag_ == Name::table) {
      write("float", side);
      if (is_center) write("margin-inline", "auto");
    } else if (tag_ == Name::hr) {
      if (!side.empty()) write(side == "left" ? "margin-left" : "margin-right", "0");
    } else if (tag_ == Name::caption) {
      write("caption-side", look_up(value_, "top top bottom bottom"));
    } else if (is_embedded()) {
      write("float", side);
      write("vertical-align",
            look_up(
                value_,
                "left top right top top top texttop text-top middle -webkit-baseline-middle "
                "center -webkit-baseline-middle absmiddle middle abscenter middle absbottom bottom "
                "bottom baseline baseline baseline"));
    } else if (tag_ != Name::input && tag_ != Name::button && tag_ != Name::select) {
      const bool aligns_blocks = tag_ == Name::div || tag_ == Name::p || table_parts.contains(tag_);
      const std::string word(is_center ? "center" : side);
      if (word.empty())
        return write("text-align", look_up(value_, "justify justify start start end end"));
      write("text-align", aligns_blocks ? "-webkit-" + word : word);
    }
  }

  void write_size(Name name) {
    const std::string_view property = storage_.names[name];
    if (is_embedded() || (tag_ == Name::hr && name == Name::width)) {
      write_dimension(property);
    } else if (tag_ == Name::table || table_parts.contains(tag_)) {
      write_dimension(property,
                      cells.contains(tag_) || (tag_ == Name::table && name == Name::width));
    }
  }

  void write_border() {
    const auto width = microsyntax::parse_non_negative_integer(value_);
    if (tag_ == Name::table) {
      write_pixels("border-width", width.value_or(1));
      if (width != 0) write("border-style", "outset");
    } else if (is_embedded() && tag_ != Name::iframe) {
      write_pixels("border-width", width.value_or(0));
      write("border-style", "solid");
    }
  }

  void write_from_table() {
    NodeId table = storage_.nodes[element_].parent;
    for (int step = 0; step < 2 && !storage_.nodes[table].is(Name::table); ++step) {
      table = storage_.nodes[table].parent;
    }
    if (!storage_.nodes[table].is(Name::table)) return;
    const auto padding = storage_.attribute(table, Name::cellpadding).value_or("");
    const auto pixels =
        padding.empty() ? 1 : microsyntax::parse_non_negative_integer(padding).value_or(0);
    if (pixels != 0) write_pixels("padding", pixels);
    const auto border = storage_.attribute(table, Name::border);
    if (border && microsyntax::parse_non_negative_integer(*border) != 0) {
      css_ += "border-width:1px;border-style:inset;border-color:inherit;";
    }
  }

  std::string& css_;
  const dom::Storage& storage_;
  NodeId element_;
  Name tag_;
  std::string_view value_;
};

}  // namespace

void write_presentational_hints(std::string& css, const dom::Storage& storage, NodeId element,
                                std::string_view link_color) {
  HintWriter(css, storage, element).write_all(link_color);
}

}  // namespace hornbeam::style
