#pragma once

#include <cstddef>
#include <string_view>

#include "dom/storage.hpp"

namespace hornbeam::dom {

/// Gives the attribute at `index` of `element` a new value, or throws `EditError`.
void set_attribute_value(Storage& storage, NodeId element, std::size_t index,
                         std::string_view value);

}  // namespace hornbeam::dom
