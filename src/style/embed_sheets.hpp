#pragma once

#include "hornbeam/inline_css.hpp"

namespace hornbeam::style {

/// Makes `style` elements of the linked, the imported and the further sheets.
void embed_sheets(Document& document, const InlineOptions& options);

}  // namespace hornbeam::style
