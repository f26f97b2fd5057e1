#pragma once

#include <string_view>

#include "base/ascii.hpp"
#include "dom/storage.hpp"

namespace hornbeam::extract {

/// The value of an attribute, or "" if it is missing.
inline std::string_view attribute_text(const dom::Storage& storage, dom::NodeId element,
                                       dom::Name name) noexcept {
  return storage.attribute(element, name).value_or(std::string_view());
}

/// Unrolled, so that each comparison is with a constant.
template <class... Words>
constexpr bool is_one_of(std::string_view word, const Words&... words) noexcept {
  return ((word == std::string_view(words)) || ...);
}

/// Whether an `input` is a checkbox or radio button that starts out checked.
inline bool is_ticked(const dom::Storage& storage, dom::NodeId input) {
  const std::string_view type = attribute_text(storage, input, dom::Name::type);
  return (ascii::equals_ignoring_case(type, "checkbox") ||
          ascii::equals_ignoring_case(type, "radio")) &&
         storage.attribute(input, dom::Name::checked);
}

}  // namespace hornbeam::extract
