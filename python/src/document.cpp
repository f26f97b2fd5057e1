// What a Document has beyond being a node: its parts, its origin and writing.
#include "hornbeam/error.hpp"
#include "hornbeam/file.hpp"
#include "module.hpp"
#include "options.hpp"

HORNBEAM_PYTHON_KEYWORDS(hornbeam::QuirksMode, "no_quirks", "limited_quirks", "quirks");
HORNBEAM_PYTHON_KEYWORDS(hornbeam::EncodingSource, "given_as_text", "byte_order_mark", "caller",
                         "meta", "xml_declaration", "valid_utf8", "detected", "fallback");

namespace hornbeam::python {
namespace {

const Document& read_document(DocumentRef self) {
  self.lock().wait_to_read();
  return self.document();
}

nb::bytes source_bytes(DocumentRef self) {
  const std::string bytes = read_subtree(self, [&](Node) { return self.document().to_source(); });
  return nb::bytes(bytes.data(), bytes.size());
}

void bind_part(Methods& document, const char* name, Node (Document::*get)() const noexcept,
               const char* doc) {
  document.def_prop_ro(
      name, [get](DocumentRef self) { return OptionalNode{self.at((read_document(self).*get)())}; },
      doc);
}

void bind_parts(Methods& document) {
  document.def_prop_ro(
      "root", [](DocumentRef self) { return self; }, "The document itself.");
  bind_part(document, "document_element", &Document::document_element,
            "The first element: `html`, or the UI dialect's root.");
  bind_part(document, "doctype", &Document::doctype, "The doctype.");
  bind_part(document, "head", &Document::head, "The `head`; None in a fragment.");
  bind_part(document, "body", &Document::body, "The `body` or `frameset`; None in a fragment.");
  document
      .def_prop_ro(
          "title", [](DocumentRef self) { return read_document(self).title(); },
          "The text of the first `title`, with its white space collapsed.")
      .def(
          "get_element_by_id",
          [](DocumentRef self, std::string_view id) {
            return OptionalNode{self.at(read_document(self).get_element_by_id(id))};
          },
          "id"_a, "The first element that has this `id`.");
}

void bind_origin(Methods& document) {
  document
      .def_prop_ro(
          "quirks_mode", [](DocumentRef self) { return read_document(self).quirks_mode(); },
          "The mode that the doctype puts a browser in.")
      .def_prop_ro(
          "encoding", [](DocumentRef self) { return read_document(self).encoding().name; },
          "The encoding that the input was read in, such as 'Shift_JIS'.")
      .def_prop_ro(
          "encoding_source", [](DocumentRef self) { return read_document(self).encoding().source; },
          "Why it was read in that encoding.")
      .def_prop_ro(
          "encoding_malformed",
          [](DocumentRef self) { return read_document(self).encoding().malformed; },
          "Whether some bytes are not valid in that encoding, and became U+FFFD.")
      .def_prop_ro(
          "options", [](DocumentRef self) { return to_keywords(read_document(self).options()); },
          "The keywords that it was parsed with, as a new dict.")
      .def_prop_ro(
          "fragment_context",
          [](DocumentRef self) { return read_document(self).fragment_context(); },
          "The context that a fragment was parsed in; empty for a whole document.")
      .def_prop_ro(
          "is_partial", [](DocumentRef self) { return read_document(self).is_partial(); },
          "Whether it is no fragment, yet its source has no doctype, `html`, `head` or `body`.")
      .def_prop_ro(
          "source", [](DocumentRef self) { return read_document(self).source(); },
          "The input as text.")
      .def_prop_ro(
          "diagnostics",
          [](DocumentRef self) {
            const Reading reading(self.lock());
            if (!self.document().options().diagnostics) {
              throw Error("the document was not parsed with diagnostics=True");
            }
            return to_records(self.document().diagnostics());
          },
          "The faults of the input in source order. It needs `diagnostics=True` when parsing.");
}

}  // namespace

void bind_document(Methods& document) {
  bind_parts(document);
  bind_origin(document);
  document
      .def("to_source", source_bytes,
           "The original bytes, in their encoding, with only the edited places rewritten.")
      .def(
          "node_to_html",
          [](DocumentRef self, const std::vector<std::size_t>& path) {
            return read_subtree(self, [&](Node) { return self.document().node_to_html(path); });
          },
          "path"_a, "The markup of the node that these indexes into `child_nodes` lead to.")
      .def(
          "save",
          [](DocumentRef self, const PathArgument& file) {
            const std::filesystem::path path = to_path(file.object);
            Reading(self.lock()).run(true, [&] { self.document().save(path); });
          },
          "path"_a, "Replaces a file, all at once, with `format('html')` in UTF-8.")
      .def(
          "save_source",
          [](DocumentRef self, const PathArgument& file) {
            const std::filesystem::path path = to_path(file.object);
            Reading(self.lock()).run(true, [&] { self.document().save_source(path); });
          },
          "path"_a, "Replaces a file, all at once, with `to_source()`.");
}

}  // namespace hornbeam::python
