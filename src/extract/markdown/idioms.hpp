// What pages commonly mean by their markup, where no standard says so.
#pragma once

#include <string_view>

#include "extract/boxes.hpp"
#include "extract/table_model.hpp"

namespace hornbeam::extract::markdown {

/// 1 to 6.
inline int heading_level(const Storage& storage, NodeId heading) noexcept {
  return static_cast<int>(index_of(storage.nodes[heading].type.name()) - index_of(Name::h1)) + 1;
}

/// Whether one of the first few nodes below `element` is among `names`.
[[nodiscard]] bool starts_with_one_of(const Storage& storage, NodeId element,
                                      const dom::NameSet& names);

/// The fragment that leads to a heading, without its `#`; or "".
[[nodiscard]] std::string_view anchor_of(const Storage& storage, NodeId heading);

/// Whether a link is a `#`, `¶` or the like, for copying the address of the place where it stands.
[[nodiscard]] bool is_permalink_sign(const Storage& storage, NodeId link, std::string_view href);

/// Whether a link leads to the heading that it is in, around or just after. `heading` is the one
/// that it is in, or `no_node`.
[[nodiscard]] bool leads_to_own_heading(const Storage& storage, NodeId link, std::string_view href,
                                        NodeId heading);

/// What a link holds, since in Markdown it can hold only part of one block.
struct LinkContent {
  NodeId heading = no_node;  ///< The first.
  bool fits_on_a_line = true;
};
[[nodiscard]] LinkContent content_of_link(const Storage& storage, NodeId link);

/// Whether an element's text is the name of a picture in an icon font.
[[nodiscard]] bool is_icon_ligature(const Storage& storage, NodeId element);

/// The URL that an image has once a lazy loader has run; or "" for a spacer, a tracking pixel, a
/// placeholder or a small image without a description.
[[nodiscard]] std::string_view source_of_image(const Storage& storage, NodeId image);

/// Whether `sup` or `sub` holds an exponent or index, which changes meaning if it joins the line.
[[nodiscard]] bool is_exponent_or_index(const Storage& storage, NodeId element);

/// The language that highlighters name on, in or around a `pre`; or "".
[[nodiscard]] std::string_view language_of_code(const Storage& storage, NodeId pre);

/// Whether an element in or beside a code block is a button or a line number.
[[nodiscard]] bool is_code_decoration(const Storage& storage, NodeId element);

/// Whether a table arranges the page and holds no data.
[[nodiscard]] bool is_layout_table(const Storage& storage, NodeId table);

/// Whether a table with no header cells has bold text in their place.
[[nodiscard]] bool has_bold_first_row(const Storage& storage, const Grid& grid);

}  // namespace hornbeam::extract::markdown
