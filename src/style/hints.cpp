#include "style/hints.hpp"

#include <optional>

#include "base/ascii.hpp"
#include "base/microsyntaxes.hpp"
#include "css/serialize.hpp"
#include "style/hint_values.hpp"

namespace hornbeam::style {
namespace {

using dom::Name;
using dom::NameSet;
using dom::NodeId;

/// What `text` is paired with in a list of pairs of words, without regard to case.
std::string_view look_up(std::string_view text, std::string_view pairs) {
  while (!pairs.empty()) {
    const std::string_view key = ascii::take_word(pairs);
    const std::string_view value = ascii::take_word(pairs);
    if (ascii::equals_ignoring_case(text, key)) return value;
  }
  return {};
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

  void write_own() {
    const Namespace ns = storage_.nodes[element_].type.ns();
    const bool is_svg = ns == Namespace::svg || tag_ == Name::svg || tag_ == Name::path;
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

  void write_for_cells() {
    const auto padding = storage_.attribute(element_, Name::cellpadding).value_or("");
    const auto pixels =
        padding.empty() ? 1 : microsyntax::parse_non_negative_integer(padding).value_or(0);
    if (pixels != 0) write_pixels("padding", pixels);
    const auto border = storage_.attribute(element_, Name::border);
    if (border && microsyntax::parse_non_negative_integer(*border) != 0) {
      css_ += "border-width:1px;border-style:inset;border-color:inherit;";
    }
  }

  void write_for_links() {
    if (const auto color = storage_.attribute(element_, Name::link)) write_color("color", *color);
  }

 private:
  void write(std::string_view property, std::string_view value) {
    if (!value.empty()) css_.append(property).append(":").append(value).append(";");
  }
  void write_as_written(std::string_view property) {
    if (is_self_contained(value_)) write(property, value_);
  }
  void write_pixels(std::string_view property, std::optional<std::int64_t> pixels) {
    if (pixels) write(property, std::to_string(*pixels) + "px");
  }
  void write_zero_size() { css_ += "width:0;height:0;"; }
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

  void write_svg_attribute(Name name) {
    const std::string_view text = storage_.names[name];
    const bool is_size = (name == Name::width || name == Name::height) &&
                         storage_.nodes[element_].type.name() == Name::svg;
    if (is_size || is_presentation_attribute(text)) write_as_written(text);
  }

  void write_html_attribute(Name name) {
    const bool has_background = tag_ == Name::body || tag_ == Name::table ||
                                tag_ == Name::marquee || table_parts.contains(tag_);
    switch (name) {
      case Name::hidden:
        if (tag_ == Name::embed) return write_zero_size();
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
      if (name == Name::valign) write_as_written("vertical-align");
      if (name == Name::nowrap && cells.contains(tag_)) write("white-space", "nowrap");
      return;
    }
    switch (tag_) {
      case Name::table:
        if (name == Name::cellspacing) write_pixels("border-spacing", number());
        if (name == Name::valign) write_as_written("vertical-align");
        if (storage_.names[name] == "bordercolor") write_color("border-color", value_);
        if (storage_.names[name] == "rules") write("border-collapse", "collapse");
        return;
      case Name::font:
        if (name == Name::color) write_color("color", value_);
        if (name == Name::face) write_as_written("font-family");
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

  std::string& css_;
  const dom::Storage& storage_;
  NodeId element_;
  Name tag_;
  std::string_view value_;
};

}  // namespace

[[gnu::noinline]] std::string_view PresentationalHints::of(NodeId element) {
  const Name tag = storage_.nodes[element].html_name();
  css_.clear();
  if (tag == Name::body) {
    for_links_.clear();
    HintWriter(for_links_, storage_, element).write_for_links();
  } else if (tag == Name::table) {
    tables_.push_back({element, {}});
    HintWriter(tables_.back().for_cells, storage_, element).write_for_cells();
  } else if (cells.contains(tag)) {
    css_ += for_cell(element);
  } else if (tag == Name::a && !for_links_.empty() && storage_.attribute(element, Name::href)) {
    css_ += for_links_;
  }
  HintWriter(css_, storage_, element).write_own();
  return css_;
}

std::string_view PresentationalHints::for_cell(NodeId cell) {
  NodeId table = storage_.nodes[cell].parent;
  for (int step = 0; step < 2 && !storage_.nodes[table].is(Name::table); ++step) {
    table = storage_.nodes[table].parent;
  }
  if (!storage_.nodes[table].is(Name::table)) return {};
  while (tables_.back().id != table) tables_.pop_back();
  return tables_.back().for_cells;
}

}  // namespace hornbeam::style
