// Sets of HTML elements that more than one module needs.
#pragma once

#include "dom/names.hpp"

namespace hornbeam::dom {

/// https://html.spec.whatwg.org/multipage/syntax.html#void-elements, and `param`.
inline constexpr NameSet void_elements = [] {
  using enum Name;
  return NameSet{area, base, br, col, embed, hr, img, input, link, meta, param, source, track, wbr};
}();

/// https://html.spec.whatwg.org/multipage/parsing.html#serializes-as-void
inline constexpr NameSet serializes_as_void =
    void_elements | NameSet{Name::basefont, Name::bgsound, Name::frame, Name::keygen};

inline constexpr NameSet headings = {Name::h1, Name::h2, Name::h3, Name::h4, Name::h5, Name::h6};

/// The elements that the default styles lay out as blocks, list items or parts of a table.
inline constexpr NameSet block_elements = [] {
  using enum Name;
  return headings | NameSet{address, article,  aside,    blockquote, body,   caption,   center,
                            col,     colgroup, dd,       details,    dialog, dir,       div,
                            dl,      dt,       fieldset, figcaption, figure, footer,    form,
                            header,  hgroup,   hr,       html,       legend, li,        listing,
                            main,    menu,     nav,      ol,         p,      plaintext, pre,
                            search,  section,  summary,  table,      tbody,  td,        tfoot,
                            th,      thead,    tr,       ul,         xmp};
}();

/// The elements after whose start tag the standard's parser drops one line feed.
inline constexpr NameSet drops_leading_newline = {Name::pre, Name::listing, Name::textarea};

}  // namespace hornbeam::dom
