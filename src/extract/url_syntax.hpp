// Finding the URLs in an attribute's value or a style sheet, and writing others in their place.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "css/urls.hpp"
#include "hornbeam/url.hpp"

namespace hornbeam::extract {

using css::FoundUrl;

/// Appends the URLs of `text`, which is followed by padding. `arena` receives the decoded ones.
void find_urls(std::string_view text, UrlSyntax syntax, css::Arena& arena,
               std::vector<FoundUrl>& found);

/// Appends what must stand for `old.written` to be read as `url`. Throws `EditError` for an empty
/// URL in a list, where nothing could.
void write_url(std::string& out, std::string_view url, const FoundUrl& old, UrlSyntax syntax);

}  // namespace hornbeam::extract
