#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "hornbeam/document.hpp"

namespace hornbeam {

/// The absolute URL that a browser makes of `url` on a page at `base`.
///
///     resolve_url("../a b.png", "https://example.com/x/y/")  // https://example.com/x/a%20b.png
///
/// Gives `nullopt` if `url` is invalid, or is relative and `base` is not absolute. A host is put in
/// lower case but otherwise left as written: there is no Punycode, and no IP address is respelt.
[[nodiscard]] std::optional<std::string> resolve_url(std::string_view url,
                                                     std::string_view base = {});

/// What the document's relative URLs resolve against: its first `<base href>`, itself resolved
/// against `ParseOptions::base_url`, or else that option. Empty if neither gives an absolute URL.
[[nodiscard]] std::string base_url(const Document& document);

}  // namespace hornbeam
