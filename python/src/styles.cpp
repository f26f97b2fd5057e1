// The cascade.
#include "styles.hpp"

#include "hornbeam/inline_css.hpp"
#include "module.hpp"
#include "options.hpp"

HORNBEAM_PYTHON_KEYWORDS(hornbeam::ColorScheme, "light", "dark");
HORNBEAM_PYTHON_KEYWORDS(hornbeam::MediaType, "screen", "print");
HORNBEAM_PYTHON_KEYWORDS(hornbeam::StyleOrigin, "default_sheet", "presentational_attribute",
                         "author_sheet", "style_attribute");

namespace hornbeam::python {
namespace {

using Size = std::pair<float, float>;
using NodeArgument = std::optional<NodeRef>;
using SheetsArgument = Annotated<"collections.abc.Iterable[hornbeam._core.Stylesheet | str]">;
using LoaderArgument = Annotated<"hornbeam.records.StylesheetSource">;

Stylesheet to_stylesheet(nb::handle css, const StylesheetRequest& request) {
  if (ParsedSheet* sheet = nullptr; nb::try_cast(css, sheet) && sheet != nullptr) return *sheet;
  const Input input(css);
  return input.is_text()
             ? parse_stylesheet(input.bytes(), request.options)
             : parse_stylesheet_bytes(input.bytes(), request.options, {}, request.encoding);
}

std::vector<Stylesheet> to_stylesheets(const SheetsArgument& sheets, std::size_t max_nesting) {
  if (PyUnicode_Check(sheets.object.ptr())) throw nb::type_error("stylesheets must be in a list");
  std::vector<Stylesheet> parsed;
  const StylesheetRequest request{{}, {.max_nesting = checked_nesting(max_nesting)}, {}};
  for (const nb::handle css : sheets.object) parsed.push_back(to_stylesheet(css, request));
  return parsed;
}

/// The caller keeps `source` alive.
StylesheetLoader to_loader(nb::handle source) {
  if (source.is_none()) return {};
  if (PyCallable_Check(source.ptr()) == 0) return load_from_folder(to_path(source));
  return [source](const StylesheetRequest& request) {
    return with_gil([&]() -> std::optional<Stylesheet> {
      const nb::object css = call_user(source, request.url);
      return css.is_none() ? std::nullopt : std::optional(to_stylesheet(css, request));
    });
  };
}

Interaction to_interaction(NodeRef document, NodeArgument hovered, NodeArgument focused,
                           NodeArgument active) {
  const auto node = [&](NodeArgument given) { return given ? given->within(document) : Node(); };
  return {node(hovered), node(focused), node(active)};
}

DocumentStyles compute_document_styles(DocumentRef self, Size viewport, ColorScheme color_scheme,
                                       MediaType media_type, float device_pixel_ratio,
                                       NodeArgument hovered, NodeArgument focused,
                                       NodeArgument active, const SheetsArgument& stylesheets,
                                       const SheetsArgument& default_stylesheets,
                                       const LoaderArgument& load_stylesheet,
                                       std::size_t max_nesting, std::size_t max_value_size) {
  StyleOptions options{.viewport = {viewport.first, viewport.second},
                       .color_scheme = color_scheme,
                       .media_type = media_type,
                       .device_pixel_ratio = device_pixel_ratio,
                       .interaction = to_interaction(self, hovered, focused, active),
                       .stylesheets = to_stylesheets(stylesheets, max_nesting),
                       .default_stylesheets = to_stylesheets(default_stylesheets, max_nesting),
                       .load_stylesheet = to_loader(load_stylesheet.object),
                       .max_nesting = checked_nesting(max_nesting),
                       .max_value_size = max_value_size};
  DocumentStyles result{nb::cast(self), load_stylesheet.object, {}, {}, {}};
  Reading(self.lock()).run(true, [&] {
    result.cascade = std::make_unique<Cascade>(self.document(), std::move(options));
    result.styles = result.cascade->compute();
  });
  return result;
}

void update_styles(DocumentStyles& self, std::optional<Size> viewport, NodeArgument hovered,
                   NodeArgument focused, NodeArgument active) {
  const NodeRef document = ref_of(self.document);
  const Interaction interaction = to_interaction(document, hovered, focused, active);
  const Writing writing(self.lock, &document.lock());
  const Reading reading(document.lock());
  reading.run(!self.lock.is_awaited(), [&] {
    if (viewport) self.cascade->set_viewport({viewport->first, viewport->second});
    self.cascade->set_interaction(interaction);
    self.styles = self.cascade->compute();
  });
}

auto to_explanation_record(NodeRef context, const Explanation& explanation) {
  const auto declarations = to_list(explanation.declarations, [](const MatchedDeclaration& each) {
    return record<"hornbeam.records.MatchedDeclaration">(
        each.name, each.value, each.important, each.origin, each.selector, each.specificity,
        each.conditions, each.url, to_record(each.position));
  });
  return record<"hornbeam.records.Explanation">(explanation.property, explanation.value,
                                                context.at(explanation.inherited_from),
                                                declarations);
}

auto explain_style(DocumentStyles& self, NodeRef element,
                   const std::vector<std::string>& properties) {
  const Node node = element.within(ref_of(self.document));
  const auto explanations = [&] {
    const Writing writing(self.lock, &element.lock());
    return self.cascade->explain(*self.styles, node, properties);
  }();
  return to_list(explanations,
                 [&](const Explanation& each) { return to_explanation_record(element, each); });
}

const Styles& latest(DocumentStyles& self) {
  self.lock.wait_to_read();
  return *self.styles;
}

NodeStyle style_of_node(DocumentStyles& self, NodeRef node) {
  const Styles styles = styles_for(self, node);
  return {styles, &styles[node.read()]};
}

std::size_t inline_document_css(DocumentRef self, const SheetsArgument& stylesheets,
                                const LoaderArgument& load_stylesheet, bool remove_unmatched,
                                std::size_t max_nesting, std::size_t max_value_size) {
  const InlineOptions options{.stylesheets = to_stylesheets(stylesheets, max_nesting),
                              .load_stylesheet = to_loader(load_stylesheet.object),
                              .remove_unmatched = remove_unmatched,
                              .max_nesting = checked_nesting(max_nesting),
                              .max_value_size = max_value_size};
  return Writing(self.edit_lock()).run(true, [&] { return inline_css(self.document(), options); });
}

// A loader may well refer back to the styles. Whatever else is in such a cycle can be cleared.
int traverse_styles(PyObject* self, visitproc visit, void* arg) {
  Py_VISIT(Py_TYPE(self));
  if (nb::inst_ready(self)) Py_VISIT(nb::inst_ptr<DocumentStyles>(self)->load_stylesheet.ptr());
  return 0;
}

}  // namespace

Styles styles_for(DocumentStyles& source, NodeRef node) {
  if (ref_of(source.document).owner != node.owner) {
    throw nb::value_error("the styles belong to another document");
  }
  return latest(source);
}

void bind_styles(nb::module_& module, Methods& document) {
  static PyType_Slot slots[] = {{Py_tp_traverse, reinterpret_cast<void*>(traverse_styles)}, {}};
  nb::class_<DocumentStyles>(module, "Styles", nb::is_final(), nb::type_slots(slots),
                             "The computed style of every node of a document: `styles[node]`.")
      .def("__getitem__", style_of_node)
      .def_prop_ro(
          "distinct_count", [](DocumentStyles& self) { return latest(self).distinct_count(); },
          "How many different styles the nodes share.")
      .def_prop_ro(
          "memory_usage", [](DocumentStyles& self) { return latest(self).memory_usage(); },
          "The bytes that they take.")
      .def("update", update_styles, nb::kw_only(), "viewport"_a = nb::none(),
           "hovered"_a = nb::none(), "focused"_a = nb::none(), "active"_a = nb::none(),
           "Computes them again, after edits or for these states, without parsing any CSS twice.\n"
           "A change to `<style>` or `<link>` needs a new `compute_styles`.")
      .def("explain", explain_style, "element"_a, "properties"_a = nb::tuple(),
           "Which declaration won and which lost, for these properties or all that are declared.");

  document.def("compute_styles", compute_document_styles, nb::kw_only(),
               "viewport"_a = nb::make_tuple(Viewport().width, Viewport().height),
               "color_scheme"_a = "light", "media_type"_a = "screen", "device_pixel_ratio"_a = 1.0,
               "hovered"_a = nb::none(), "focused"_a = nb::none(), "active"_a = nb::none(),
               "stylesheets"_a = nb::tuple(), "default_stylesheets"_a = nb::tuple(),
               "load_stylesheet"_a = nb::none(), "max_nesting"_a = CssOptions().max_nesting,
               "max_value_size"_a = StyleOptions::default_max_value_size,
               R"(Runs the cascade.

`stylesheets` come after the document's own, and any author rule beats `default_stylesheets`.
Nothing is fetched: links and imports are skipped unless `load_stylesheet` is a folder to read
them from, or a function from a URL to CSS or None. CSS nested deeper than `max_nesting`, or
a value longer than `max_value_size` bytes once its `var()`s are resolved, raises `LimitError`.)");
  document.def(
      "inline_css", inline_document_css, nb::kw_only(), "stylesheets"_a = nb::tuple(),
      "load_stylesheet"_a = nb::none(), "remove_unmatched"_a = false,
      "max_nesting"_a = CssOptions().max_nesting,
      "max_value_size"_a = StyleOptions::default_max_value_size,
      "Moves CSS rules into `style` attributes, for e-mail, and returns how many changed.\n"
      "What no attribute can express stays, as do unmatched rules unless `remove_unmatched`.");
}

}  // namespace hornbeam::python
