#pragma once

#include <string>

#include "dom/storage.hpp"

namespace hornbeam::style {

/// Appends the declarations that attributes such as `bgcolor` and `width` stand for, as CSS. The
/// value of an attribute never makes more than the declarations that it is for. `link_color` is the
/// `link` attribute of the body.
/// https://html.spec.whatwg.org/multipage/rendering.html#presentational-hints
void write_presentational_hints(std::string& css, const dom::Storage& storage, dom::NodeId element,
                                std::string_view link_color);

}  // namespace hornbeam::style
