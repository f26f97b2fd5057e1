#include "module.hpp"

NB_MODULE(_core, module) {
  using namespace hornbeam::python;

  // The node types and the caches live as long as the process.
  nb::set_leak_warnings(false);
  module.attr("__version__") = HORNBEAM_VERSION;
  bind_errors();

  create_node_types();
  Methods node = methods_of(node_type);
  Methods document = methods_of(document_type);
  module.attr("Node") = node;
  module.attr("Document") = document;
  bind_node(node);
  bind_attributes(node);
  bind_document(document);
  bind_pickling(node, document);
  bind_parsing(module);
  bind_tokens(module);
  bind_queries(module, node);
  bind_edits(node, document);
  bind_urls(module, document);
  bind_elements(module, node);
  bind_css(module);
  bind_styles(module, document);
  bind_extraction(node, document);
  bind_crawls(module);
  seal(node_type);
  seal(document_type);
}
