// Stylesheets, and the values of declared and computed styles.
#include "hornbeam/style.hpp"
#include "hornbeam/stylesheet.hpp"
#include "module.hpp"
#include "options.hpp"
#include "pickling.hpp"
#include "styles.hpp"

namespace hornbeam::python {
namespace {

using LengthRecord = Annotated<"hornbeam.records.Length">;
using ColorRecord = Annotated<"hornbeam.records.Color">;

std::string_view unit_name(Unit unit) {
  std::string_view names = enumerators(unit);
  for (int i = 0; i < static_cast<int>(unit); ++i) names.remove_prefix(names.find(' ') + 1);
  return names.substr(0, names.find(','));
}

LengthRecord to_css_value(const Length& length) {
  return record<"hornbeam.records.Length">(length.value(), unit_name(length.unit()),
                                           length.to_string());
}

ColorRecord to_css_value(const Color& color) {
  const Rgba rgba = color.rgba();
  return record<"hornbeam.records.Color">(rgba.red, rgba.green, rgba.blue, rgba.alpha);
}

template <class Number>
  requires std::is_arithmetic_v<Number>
Number to_css_value(Number number) {
  return number;
}

/// Defines a property on both classes. One with no type in Python gives its CSS text.
class PropertyBinder {
 public:
  nb::class_<Style> declared;
  nb::class_<NodeStyle> computed;

  template <class Value>
  void bind(const char* name, Property property, std::optional<Value> Style::*declared_field,
            Value ComputedStyle::*computed_field) {
    if constexpr (requires(Value value) { to_css_value(value); }) {
      const std::string doc = doc_of(property);
      declared.def_prop_ro(
          name,
          [declared_field](const Style& self) {
            const std::optional<Value>& value = self.*declared_field;
            return value ? std::optional(to_css_value(*value)) : std::nullopt;
          },
          doc.c_str());
      computed.def_prop_ro(
          name,
          [computed_field](const NodeStyle& self) {
            return to_css_value(self.style->*computed_field);
          },
          doc.c_str());
    } else {
      bind_text(name, property);
    }
  }

 private:
  static std::string doc_of(Property property) {
    return '`' + std::string(property_name(property)) + '`';
  }

  void bind_text(const char* name, Property property) {
    const std::string doc = doc_of(property);
    declared.def_prop_ro(
        name, [property](const Style& self) { return self.get(property); }, doc.c_str());
    computed.def_prop_ro(
        name, [property](const NodeStyle& self) { return self.style->get(property); }, doc.c_str());
  }
};

auto to_declaration_records(const std::vector<Declaration>& declarations) {
  return to_list(declarations, [](const Declaration& declaration) {
    return record<"hornbeam.records.Declaration">(declaration.name, declaration.value,
                                                  declaration.important,
                                                  to_record(declaration.position));
  });
}

std::optional<std::string> property_text(const Style& style, std::string_view name) {
  return style.get(name);
}

std::optional<std::string> property_text(const NodeStyle& style, std::string_view name) {
  return style.style->get(name);
}

template <class Values>
void bind_lookup(nb::class_<Values>& type) {
  type.def(
          "get",
          [](const Values& self, std::string_view name) { return property_text(self, name); },
          "name"_a, "The CSS text of any longhand, shorthand or custom property, or None.")
      .def("__contains__",
           [](const Values& self, std::string_view name) {
             return property_text(self, name).has_value();
           })
      .def("__getitem__", [](const Values& self, std::string_view name) {
        std::optional<std::string> text = property_text(self, name);
        if (!text) throw nb::key_error(std::string(name).c_str());
        return *text;
      });
}

void bind_style_values(nb::module_& module) {
  PropertyBinder binder{
      {module, "Style", nb::is_final(), "Values as they were written: `2em` stays `2em`."},
      {module, "ComputedStyle", nb::is_final(),
       "A node's values after the cascade and inheritance."}};
#define HORNBEAM_BIND(name, ...) \
  binder.bind(#name, Property::name, &Style::name, &ComputedStyle::name);
  HORNBEAM_TYPED_PROPERTIES(HORNBEAM_BIND)
#undef HORNBEAM_BIND
  bind_lookup(binder.declared);
  bind_lookup(binder.computed);

  binder.declared
      .def_prop_ro(
          "declarations",
          [](const Style& self) { return to_declaration_records(self.declarations()); },
          "The declarations that took effect, in the order they were written.")
      .def("__repr__", [](const Style& self) {
        std::string text;
        for (const Declaration& each : self.declarations())
          text += ' ' + each.name + ": " + each.value + ';';
        return "<Style" + text + '>';
      });
  binder.computed
      .def_prop_ro(
          "custom_properties",
          [](const NodeStyle& self) { return to_dict(self.style->custom_properties()); },
          "The custom properties, inherited ones too.")
      .def_prop_ro(
          "uses_dark_scheme", [](const NodeStyle& self) { return self.style->uses_dark_scheme(); },
          "Whether `color-scheme` and the user's preference make it dark.")
      .def(
          "to_dict",
          [](const NodeStyle& self) {
            nb::typed<nb::dict, nb::str, nb::str> values;
            for (const Property property : computed_properties()) {
              values[nb::cast(property_name(property))] = self.style->get(property);
            }
            return values;
          },
          "The CSS text of every longhand.")
      .def("__repr__", [](const NodeStyle& self) {
        return nb::str("<ComputedStyle display: {}; font-size: {}; color: {}; ...>")
            .format(self.style->get(Property::display), self.style->get(Property::font_size),
                    self.style->get(Property::color));
      });
}

auto rule_records(const ParsedSheet& sheet) {
  return to_list(sheet.rules(), [](const StyleRule& rule) {
    const auto selectors = to_list(rule.selectors, [](const RuleSelector& selector) {
      return record<"hornbeam.records.RuleSelector">(selector.text, selector.specificity);
    });
    return record<"hornbeam.records.StyleRule">(selectors,
                                                to_declaration_records(rule.declarations),
                                                rule.conditions, to_record(rule.position));
  });
}

auto at_rule_records(const ParsedSheet& sheet) {
  return to_list(sheet.at_rules(), [](const AtRule& rule) {
    return record<"hornbeam.records.AtRule">(rule.name, rule.prelude, rule.block,
                                             to_record(rule.position));
  });
}

void bind_stylesheet(nb::module_& module) {
  nb::class_<ParsedSheet>(module, "Stylesheet", nb::is_final(),
                          "Parsed CSS, which any number of documents and threads can share.")
      .def_prop_ro("rules", rule_records, "The style rules; a nested one follows its parent.")
      .def_prop_ro("at_rules", at_rule_records, "The at-rules that hold no style rules.")
      .def_prop_ro(
          "diagnostics", [](const ParsedSheet& self) { return to_records(self.diagnostics()); },
          "What was skipped, and why.")
      .def_prop_ro("url", &Stylesheet::url,
                   "What explanations call it, and imports resolve against.")
      .def_prop_ro("text", &Stylesheet::text, "The CSS as text.")
      .def_prop_ro("rule_count", &Stylesheet::rule_count, "The length of `rules`, at no cost.")
      .def("__reduce__",
           [](const ParsedSheet& self) {
             return reduction(
                 "restore_stylesheet",
                 nb::make_tuple(self.text(), self.url(), self.quirks, highest_max_nesting));
           })
      .def("__repr__", [](const ParsedSheet& self) {
        return nb::str("<Stylesheet {!r}, {} rules>").format(self.url(), self.rule_count());
      });
}

/// Defines `name` as `work(Leading..., CssOptions)`. `extra` describes the leading arguments, and
/// starts the keywords.
template <class... Leading, class Work, class... Extra>
void def_with_css_options(nb::module_& module, const char* name, Work work, const Extra&... extra) {
  module.def(
      name,
      [work](Leading... leading, bool quirks, std::size_t max_nesting) {
        return work(leading..., CssOptions{quirks, checked_nesting(max_nesting)});
      },
      extra..., "quirks"_a = false, "max_nesting"_a = CssOptions().max_nesting);
}

using Label = std::optional<std::string_view>;

ParsedSheet parse_css(const MarkupArgument& css, std::string_view url, Label encoding,
                      Label fallback_encoding, CssOptions options) {
  options.url = url;
  const Input input(css.object);
  const std::string label = to_label(encoding);
  const std::string fallback_label = to_label(fallback_encoding);
  const ReleasedGil released(input.is_long());
  if (input.is_text()) return {parse_stylesheet(input.bytes(), options), options.quirks};
  return {parse_stylesheet_bytes(input.bytes(), options, label, fallback_label), options.quirks};
}

ParsedSheet parse_css_file(const PathArgument& file, const CssOptions& options) {
  const std::filesystem::path path = to_path(file.object);
  const ReleasedGil released;
  return {parse_stylesheet_file(path, options), options.quirks};
}

auto declarations_record(std::string_view text, const CssOptions& options) {
  const Declarations all = parse_declarations(text, options);
  return record<"hornbeam.records.Declarations">(
      all.normal, all.important, to_declaration_records(all.list), to_records(all.diagnostics));
}

void bind_css_parsing(nb::module_& module) {
  def_with_css_options<const MarkupArgument&, std::string_view, Label, Label>(
      module, "parse_stylesheet", parse_css, "css"_a, nb::kw_only(), "url"_a = "",
      "encoding"_a = nb::none(), "fallback_encoding"_a = nb::none(),
      R"(Parses CSS as a browser does. With `quirks`, as for a document without a doctype.

For bytes, `encoding` is the label from an HTTP header, and `fallback_encoding` that of the page
that links to them. Blocks nested deeper than `max_nesting` raise `LimitError`.)");
  def_with_css_options<const PathArgument&>(module, "parse_stylesheet_file", parse_css_file,
                                            "path"_a, nb::kw_only(),
                                            "As `parse_stylesheet`, with the path as its URL.");
  def_with_css_options<std::string_view>(
      module, "parse_inline_style", parse_inline_style, "text"_a, nb::kw_only(),
      "Reads a `style` attribute. Later values win, `!important` ones most; invalid ones are "
      "skipped.");
  def_with_css_options<std::string_view>(
      module, "parse_declarations", declarations_record, "text"_a, nb::kw_only(),
      "Reads a declaration list, keeping normal and `!important` values apart.");
}

}  // namespace

void bind_css(nb::module_& module) {
  bind_style_values(module);
  bind_stylesheet(module);
  bind_css_parsing(module);
}

}  // namespace hornbeam::python
