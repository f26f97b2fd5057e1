#pragma once

#include <string_view>

#include "base/ascii.hpp"

namespace hornbeam {

/// In the case it was written in. Some servers put a comma or a space where the semicolon belongs.
/// https://mimesniff.spec.whatwg.org/#mime-type-essence
inline std::string_view essence_of(std::string_view type) noexcept {
  type = ascii::trim_start(type);
  return ascii::trim_end(type.substr(0, type.find_first_of(";, ")));
}

}  // namespace hornbeam
