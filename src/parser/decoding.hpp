// From input to a parsed document, in the right encoding.
#pragma once

#include <optional>
#include <string_view>

#include "encoding/sniff.hpp"
#include "parser/pipeline.hpp"

namespace hornbeam::parser {

/// UTF-8 input without its byte order mark, ready for a Pipeline.
encoding::Decoded decode_text(std::string_view utf8, const ParseOptions& options);

Document parse_text(std::string_view utf8, std::string_view context, const ParseOptions& options);

/// Parses all of `bytes`. If `begun` has the start of the same text, it goes on from there.
Document parse_encoded(std::string_view bytes, std::string_view context,
                       const ParseOptions& options, Pipeline* begun = nullptr);

/// The encoding declared by the first `meta` element, from the node `first` on, that declares one.
std::optional<std::string_view> find_meta_encoding(const dom::Storage& storage, NodeId first);

}  // namespace hornbeam::parser
