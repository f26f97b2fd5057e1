#include <algorithm>
#include <stdexcept>
#include <string>

#include "style/property_table.hpp"

namespace hornbeam::style {
namespace {

class ShorthandDefiner {
 public:
  explicit ShorthandDefiner(const css::NameTable& longhands) : longhands_(longhands) {}

  /// In `parts`, a word that starts with `+` continues the shorthand's name, and those after `|`
  /// can only be reset.
  void define(const std::string& name, Shorthand::Form form, std::string_view parts) {
    Shorthand shorthand{form, {}, SIZE_MAX};
    for (auto word = ascii::take_word(parts); !word.empty(); word = ascii::take_word(parts)) {
      if (word == "|") {
        shorthand.settable = shorthand.longhands.size();
        continue;
      }
      const std::string longhand =
          word.starts_with('+') ? name + '-' + std::string(word.substr(1)) : std::string(word);
      const auto id = longhands_.find(longhand);
      if (!id) throw std::logic_error("a shorthand refers to the unknown property " + longhand);
      shorthand.longhands.push_back(*id);
    }
    shorthand.settable = std::min(shorthand.settable, shorthand.longhands.size());
    shorthands.push_back({name, std::move(shorthand)});
  }

  /// `pattern` once for each word of `words`, which replaces its stars.
  static std::string each(std::string_view pattern, std::string_view words) {
    std::string result;
    for (auto word = ascii::take_word(words); !word.empty(); word = ascii::take_word(words)) {
      for (const char& c : pattern) result += c == '*' ? word : std::string_view(&c, 1);
      result += ' ';
    }
    return result;
  }

  void define_boxes() {
    using enum Shorthand::Form;
    constexpr std::string_view four = "top right bottom left";
    constexpr std::string_view line = "border-*-width border-*-style border-*-color";
    for (const std::string box :
         {"margin", "padding", "inset", "scroll-margin", "scroll-padding"}) {
      define(box, sides, each(box == "inset" ? "*" : "+*", four));
      define(box + "-block", sides, "+start +end");
      define(box + "-inline", sides, "+start +end");
    }
    for (const std::string aspect : {"-width", "-style", "-color"}) {
      define("border" + aspect, sides, each("border-*" + aspect, four));
      define("border-block" + aspect, sides, each("border-block-*" + aspect, "start end"));
      define("border-inline" + aspect, sides, each("border-inline-*" + aspect, "start end"));
    }
    for (const std::string side : {"top", "right", "bottom", "left", "block-start", "block-end",
                                   "inline-start", "inline-end"}) {
      define("border-" + side, border, each(line, side));
    }
    define("border-block", border, each(line, "block-start block-end"));
    define("border-inline", border, each(line, "inline-start inline-end"));
    define("border", border,
           each(line, four) + "| " + each("border-image-*", "source slice width outset repeat"));
    define("border-radius", border_radius,
           each("border-*-radius", "top-left top-right bottom-right bottom-left"));
  }

  void define_all() {
    Shorthand all{Shorthand::Form::keywords_only, {}, 0};
    for (PropertyId id = 0; id < physical_count; ++id) {
      const bool exempt = id == id_of(Property::direction) || id == id_of(Property::unicode_bidi);
      if (!exempt) all.longhands.push_back(id);
    }
    shorthands.push_back({"all", std::move(all)});
  }

  std::vector<NamedShorthand> shorthands;

 private:
  const css::NameTable& longhands_;
};

}  // namespace

std::vector<NamedShorthand> define_shorthands(const css::NameTable& longhands) {
  using enum Shorthand::Form;
  static constexpr struct {
    const char* name;
    Shorthand::Form form;
    const char* parts;
  } rows[] = {
      {"animation", layers,
       "+duration +timing-function +delay +iteration-count +direction +fill-mode +play-state +name"
       " | +timeline"},
      {"background", background,
       "+color +image +repeat +attachment +position +size +origin +clip | +position-x +position-y"},
      {"border-image", border_image, "+source +slice +width +outset +repeat"},
      {"column-rule", any_order, "+width +style +color"},
      {"columns", any_order, "column-width column-count"},
      {"container", slashed, "+name +type"},
      {"flex", flex, "+grow +shrink +basis"},
      {"flex-flow", any_order, "flex-direction flex-wrap"},
      {"font", font,
       "+style +variant +weight +stretch +size line-height +family | +feature-settings +kerning "
       "+optical-sizing +size-adjust +variant-caps +variant-east-asian +variant-ligatures "
       "+variant-numeric +variant-position +variation-settings"},
      {"gap", sides, "row-gap column-gap"},
      {"grid", grid,
       "+template-rows +template-columns +template-areas +auto-flow +auto-rows +auto-columns"},
      {"grid-area", grid_lines, "grid-row-start grid-column-start grid-row-end grid-column-end"},
      {"grid-column", grid_lines, "+start +end"},
      {"grid-row", grid_lines, "+start +end"},
      {"grid-template", grid_template, "+rows +columns +areas"},
      {"list-style", list_style, "+position +image +type"},
      {"marker", same, "+start +mid +end"},
      {"mask", background, "+image +repeat +position +size +origin +clip +composite +mode"},
      {"outline", any_order, "+color +style +width"},
      {"overflow", sides, "+x +y"},
      {"overscroll-behavior", sides, "+x +y"},
      {"page-break-after", page_break, "break-after"},
      {"page-break-before", page_break, "break-before"},
      {"place-content", sides, "align-content justify-content"},
      {"place-items", sides, "align-items justify-items"},
      {"place-self", sides, "align-self justify-self"},
      {"text-decoration", any_order, "+line +thickness +style +color"},
      {"text-emphasis", any_order, "+style +color"},
      {"transition", layers, "+duration +timing-function +delay +behavior +property"},
      {"-webkit-text-stroke", any_order, "+width +color"},
  };
  ShorthandDefiner definer(longhands);
  definer.define_all();
  definer.define_boxes();
  for (const auto& row : rows) definer.define(row.name, row.form, row.parts);
  return std::move(definer.shorthands);
}

}  // namespace hornbeam::style
