#pragma once

#include <memory>

#include "hornbeam/cascade.hpp"
#include "objects.hpp"

namespace hornbeam::python {

/// What Python calls `Stylesheet`: one that remembers how it was parsed, so that it can pickle.
struct ParsedSheet : Stylesheet {
  bool quirks = false;
};

/// What Python calls `Styles`: a cascade with its latest result.
struct DocumentStyles {
  nb::object document;
  nb::object load_stylesheet;
  std::unique_ptr<Cascade> cascade;
  std::optional<Styles> styles;
  Lock lock;
};

/// The latest result, if `source` is for the document of `node`. Otherwise it throws `ValueError`.
Styles styles_for(DocumentStyles& source, NodeRef node);

/// What Python calls `ComputedStyle`.
struct NodeStyle {
  Styles holder;
  const ComputedStyle* style;
};

}  // namespace hornbeam::python
