#pragma once

#include <string_view>

namespace hornbeam::encoding {

/// The name of the likeliest encoding of a document that is neither ASCII nor valid UTF-8.
[[nodiscard]] std::string_view detect(std::string_view bytes);

}  // namespace hornbeam::encoding
