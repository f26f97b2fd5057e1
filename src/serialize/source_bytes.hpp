// From edited markup to bytes that are read as that markup.
#pragma once

#include <string>
#include <string_view>

#include "serialize/patchwork.hpp"

namespace hornbeam::serialize {

/// In the document's encoding, with the original bytes for all that was kept. If an edit made the
/// document declare another encoding, then in that one; if none, in UTF-8 with a byte order mark.
/// Throws `EncodingError` for a character that cannot be written.
[[nodiscard]] std::string to_bytes(Patchwork markup);

/// What a file of these bytes is read in. It takes a parse, as a `meta` anywhere counts.
[[nodiscard]] Encoding encoding_read_in(std::string_view bytes);

}  // namespace hornbeam::serialize
