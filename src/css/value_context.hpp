#pragma once

#include <string_view>

#include "css/arena.hpp"
#include "css/numeric.hpp"
#include "hornbeam/css_color.hpp"

namespace hornbeam::css {

/// What values can depend on, once it is known which element they are for.
struct ElementContext {
  UnitSizes sizes{};
  Color color = Rgba{};
  bool dark = false;
};

/// What parsing a value needs beside its tokens.
struct ValueContext {
  Arena* arena;
  std::string_view source;  ///< The text that the tokens came from.
  bool quirks = false;
  const ElementContext* element = nullptr;  ///< Null for a specified value.

  [[nodiscard]] UnitSizes sizes() const noexcept {
    return element != nullptr ? element->sizes : UnitSizes();
  }
};

}  // namespace hornbeam::css
