// The writers behind `format`, other than plain HTML.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include "dom/storage.hpp"

namespace hornbeam::serialize {

std::string to_pretty_html(const dom::Storage& storage, dom::NodeId top);
std::string to_outline(const dom::Storage& storage, dom::NodeId top, bool colored);
std::string to_json(const dom::Storage& storage, dom::NodeId top);
std::string to_html5lib_dump(const dom::Storage& storage, dom::NodeId top);

/// About how long the markup of `top` is.
std::size_t expected_markup_size(const dom::Storage& storage, dom::NodeId top) noexcept;

/// Indenting stops at this depth, so that the output stays linear.
inline constexpr std::size_t max_indent_levels = 64;

inline std::string_view indentation(std::size_t depth) {
  static const std::string spaces(2 * max_indent_levels, ' ');
  return std::string_view(spaces).substr(0, 2 * std::min(depth, max_indent_levels));
}

}  // namespace hornbeam::serialize
