#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "hornbeam/document.hpp"

namespace hornbeam {

namespace extract {
class LazyUrlResolver;
}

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

/// What a URL is written in.
enum class UrlSyntax : std::uint8_t {
  attribute,  ///< It is the whole value, as of `href`, `src`, `poster` or `action`.
  srcset,
  list,     ///< URLs between white space, as in `ping`.
  refresh,  ///< The `content` of `<meta http-equiv=refresh>`.
  css,      ///< `url()`, `@import` or `image-set()`, in a `style` element or attribute.
};

/// A URL in a document. It and its views last until the callback that it is given to returns.
class UrlReference {
 public:
  Node element;
  std::string_view attribute;  ///< Empty for the text of a `style` element.
  UrlSyntax syntax;
  std::string_view url;  ///< As written, but decoded and without the white space around it.

  UrlReference(Node holder, std::string_view attribute_name, UrlSyntax written_in,
               extract::LazyUrlResolver& resolver) noexcept
      : element(holder), attribute(attribute_name), syntax(written_in), resolver_(&resolver) {}

  /// `url` resolved against `base_url(document)`; `nullopt` where `resolve_url` gives that.
  [[nodiscard]] std::optional<std::string_view> absolute() const;

 private:
  extract::LazyUrlResolver* resolver_;
};

/// Calls `visitor` for every URL of the document in order, those in templates included.
/// docs/editing.md lists where it looks.
void visit_urls(const Document& document, const std::function<void(const UrlReference&)>& visitor);

/// The same, replacing each URL for which `rewrite` returns one, with the quoting that its place
/// needs. Returns how many changed. If anything throws, none has.
///
///     rewrite_urls(page, [](const UrlReference& link) -> std::optional<std::string> {
///       if (!link.url.starts_with("/old/")) return std::nullopt;
///       return "/new/" + std::string(link.url.substr(5));
///     });
std::size_t rewrite_urls(
    Document& document,
    const std::function<std::optional<std::string>(const UrlReference&)>& rewrite);

/// Replaces each relative URL with its absolute form, and returns how many there were. It leaves
/// those that hold a template's placeholder, such as `{{ url }}`, and `#id` in CSS and SVG, which
/// names a part of the page whatever the base. Throws `EditError` if `base_url` is empty.
std::size_t make_urls_absolute(Document& document);

}  // namespace hornbeam
