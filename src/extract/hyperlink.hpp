// How extraction reads the URL in an attribute.
#pragma once

#include <string_view>

#include "base/ascii.hpp"
#include "dom/url.hpp"

namespace hornbeam::extract {

/// Whether a browser finds the scheme `lower_case` in `url`, whatever controls hide it.
constexpr bool has_scheme(std::string_view url, std::string_view lower_case) noexcept {
  std::size_t matched = 0;
  for (const char c : url) {
    const bool is_ignored =
        matched == 0 ? static_cast<unsigned char>(c) <= ' ' : c == '\t' || c == '\n' || c == '\r';
    if (is_ignored) continue;
    if (matched == lower_case.size()) return c == ':';
    if (ascii::to_lower(c) != lower_case[matched++]) return false;
  }
  return false;
}

constexpr bool is_script_url(std::string_view url) noexcept {
  return has_scheme(url, "javascript") || has_scheme(url, "vbscript");
}

/// Makes URLs absolute if the document has a base, and else leaves them as written.
class LinkResolver {
 public:
  explicit LinkResolver(const dom::Storage& storage) : resolver_(storage) {}

  /// The view lasts until the next call.
  std::string_view resolve(std::string_view url) {
    url = ascii::trim(url);
    return resolver_.base().empty() ? url : resolver_.resolve(url).value_or(url);
  }

 private:
  dom::UrlResolver resolver_;
};

}  // namespace hornbeam::extract
