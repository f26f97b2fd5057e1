// Stylesheets, and the values of declared and computed styles.
#include "hornbeam/style.hpp"
#include "hornbeam/stylesheet.hpp"
#include "module.hpp"
#include "options.hpp"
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

auto rule_records(const Stylesheet& sheet) {
  return to_list(sheet.rules(), [](const StyleRule& rule) {
    const auto selectors = to_list(rule.selectors, [](const RuleSelector& selector) {
      return record<"hornbeam.records.RuleSelector">(selector.text, selector.specificity);
    });
    return record<"hornbeam.records.StyleRule">(selectors,
                                                to_declaration_records(rule.declarations),
                                                rule.conditions, to_record(rule.position));
  });
}

auto at_rule_records(const Stylesheet& sheet) {
  return to_list(sheet.at_rules(), [](const AtRule& rule) {
    return record<"hornbeam.records.AtRule">(rule.name, rule.prelude, rule.block,
                                             to_record(rule.position));
  });
}

void bind_stylesheet(nb::module_& module) {
  nb::class_<Stylesheet>(module, "Stylesheet", nb::is_final(),
                         "Parsed CSS, which any number of documents and threads can share.")
      .def_prop_ro("rules", rule_records, "The style rules; a nested one follows its parent.")
      .def_prop_ro("at_rules", at_rule_records, "The at-rules that hold no style rules.")
      .def_prop_ro(
          "diagnostics", [](const Stylesheet& self) { return to_records(self.diagnostics()); },
          "What was skipped, and why.")
      .def_prop_ro("url", &Stylesheet::url,
                   "What explanations call it, and imports resolve against.")
      .def_prop_ro("text", &Stylesheet::text, "The CSS as text.")
      .def("__repr__", [](const Stylesheet& self) {
        return nb::str("<Stylesheet {!r}, {} rules>").format(self.url(), self.rule_count());
      });
}

void bind_css_parsing(nb::module_& module) {
  module.def(
      "parse_stylesheet",
      [](const MarkupArgument& css, std::string url, std::optional<std::string_view> encoding,
         bool quirks) {
        const Input input(css.object);
        const CssOptions options{.quirks = quirks, .url = std::move(url)};
        const ReleasedGil released(input.is_long());
        return input.is_text()
                   ? parse_stylesheet(input.bytes(), options)
                   : parse_stylesheet_bytes(input.bytes(), options, encoding.value_or(""));
      },
      "css"_a, nb::kw_only(), "url"_a = "", "encoding"_a = nb::none(), "quirks"_a = false,
      "Parses CSS as a browser does. With `quirks`, as for a document without a doctype.");
  module.def(
      "parse_stylesheet_file",
      [](const PathArgument& file, bool quirks) {
        const std::filesystem::path path = to_path(file.object);
        return without_gil(true, [&] { return parse_stylesheet_file(path, {.quirks = quirks}); });
      },
      "path"_a, nb::kw_only(), "quirks"_a = false,
      "As `parse_stylesheet`, with the path as its URL.");
  module.def(
      "parse_inline_style",
      [](std::string_view text, bool quirks) {
        return parse_inline_style(text, {.quirks = quirks});
      },
      "text"_a, nb::kw_only(), "quirks"_a = false,
      "Reads a `style` attribute. Later values win, `!important` ones most; invalid ones are "
      "skipped.");
  module.def(
      "parse_declarations",
      [](std::string_view text, bool quirks) {
        const Declarations all = parse_declarations(text, {.quirks = quirks});
        return record<"hornbeam.records.Declarations">(all.normal, all.important,
                                                       to_declaration_records(all.list),
                                                       to_records(all.diagnostics));
      },
      "text"_a, nb::kw_only(), "quirks"_a = false,
      "Reads a declaration list, keeping normal and `!important` values apart.");
}

}  // namespace

void bind_css(nb::module_& module) {
  bind_style_values(module);
  bind_stylesheet(module);
  bind_css_parsing(module);
}

}  // namespace hornbeam::python
