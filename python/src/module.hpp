// The parts of the extension module, one a file.
#pragma once

#include "objects.hpp"

namespace hornbeam::python {

void bind_errors();
void bind_node(Methods& node);
void bind_attributes(Methods& node);
void bind_document(Methods& document);
void bind_pickling(Methods& node, Methods& document);
void bind_parsing(nb::module_& module);
void bind_tokens(nb::module_& module);
void bind_queries(nb::module_& module, Methods& node);
void bind_edits(Methods& node, Methods& document);
void bind_urls(nb::module_& module, Methods& document);
void bind_elements(nb::module_& module, Methods& node);
void bind_css(nb::module_& module);
void bind_styles(nb::module_& module, Methods& document);
void bind_extraction(Methods& node, Methods& document);
void bind_crawls(nb::module_& module);

}  // namespace hornbeam::python
