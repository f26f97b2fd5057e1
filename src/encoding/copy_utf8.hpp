#pragma once

#include <string_view>

namespace hornbeam::encoding {

/// Copies `bytes` to `out`, and checks them on the way. If they are not valid UTF-8 it may stop
/// early, and gives false.
[[nodiscard]] bool copy_if_valid_utf8(std::string_view bytes, char* out) noexcept;

}  // namespace hornbeam::encoding
