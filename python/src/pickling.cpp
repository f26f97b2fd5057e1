#include "pickling.hpp"

#include "hornbeam/error.hpp"
#include "hornbeam/format.hpp"
#include "hornbeam/order.hpp"
#include "hornbeam/selector.hpp"
#include "module.hpp"
#include "options.hpp"

namespace hornbeam::python {
namespace {

/// A pickle is a call of `parse` or `parse_fragment` on the source, with any edits written into it.
Reduction reduce_document(DocumentRef self) {
  const Reading reading(self.lock());
  const Document& document = self.document();
  const bool is_as_parsed =
      self.owner->is_parsed && !self.owner->is_unfinished && self.lock().version() == 0;
  const bool is_text = document.encoding().source == EncodingSource::given_as_text;
  ParseOptions options = document.options();
  if (!is_as_parsed && !is_text) options.encoding = document.encoding().name;

  const std::string bytes = reading.run(is_large(self.node), [&] {
    return self.owner->is_parsed ? document.to_source() : format(self.node, Format::html);
  });
  const nb::object markup = is_text ? nb::cast(bytes) : nb::bytes(bytes.data(), bytes.size());
  std::optional<std::string_view> context;
  if (!document.fragment_context().empty()) context = document.fragment_context();
  if (!is_as_parsed &&
      parse_input(Input(markup), context, options).to_html() != document.to_html()) {
    throw EditError(
        "this document cannot be pickled or copied: no HTML parses to its tree, as "
        "when an edit has put a div in a p");
  }

  return reduction("restore_document", nb::make_tuple(markup, context, to_keywords(options)));
}

const std::vector<Node>& elements_of(DocumentObject& owner) {
  owner.lock.wait_to_read();
  if (owner.elements.empty() || owner.elements_version != owner.lock.version()) {
    owner.elements = owner.document->query_selector_all("*");
    owner.elements_version = owner.lock.version();
  }
  return owner.elements;
}

/// Its number counts only elements, as neighbouring text nodes come back as one.
Reduction reduce_element(NodeRef self) {
  const std::vector<Node>& elements = elements_of(*self.owner);
  const auto found = std::ranges::lower_bound(elements, self.node, precedes);
  if (found == elements.end() || *found != self.node) {
    throw nb::type_error("of nodes, only elements in their document's tree can be pickled");
  }
  const std::ptrdiff_t number = found - elements.begin();
  return reduction("restore_element", nb::make_tuple(self.owner->root.ref, number));
}

}  // namespace

Reduction reduction(const char* function, const nb::tuple& arguments) {
  return {nb::make_tuple(nb::module_::import_("hornbeam._pickling").attr(function), arguments)};
}

void bind_pickling(Methods& node, Methods& document) {
  node.def("__reduce__", reduce_element).def("__copy__", [](nb::handle self) {
    return Annotated<"hornbeam._core.Node">{self.attr("clone")()};
  });
  document.def("_element", [](DocumentRef self, std::size_t number) {
    return self.at(elements_of(*self.owner).at(number));
  });
  document.def("__reduce__", reduce_document).def("__copy__", [](DocumentRef self) {
    const nb::object recipe = reduce_document(self).object;
    return DocumentResult{recipe[0](*recipe[1])};
  });
}

}  // namespace hornbeam::python
