// https://url.spec.whatwg.org/#concept-basic-url-parser, but for the respelling of hosts and the
// drive letters of Windows. Where Chromium departs from it on real pages, this follows Chromium:
// `'` in any query, `|` in a path and a space in a host are percent-encoded.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "dom/storage.hpp"

namespace hornbeam::dom {

/// An absolute URL as it is serialized, and where its parts end.
struct Url {
  std::string text;
  std::size_t scheme_end = 0;  ///< At the colon.
  std::size_t path_start = 0;
  std::size_t path_end = 0;
  std::size_t query_end = 0;
  bool is_special = false;

  [[nodiscard]] std::string_view up_to(std::size_t end) const noexcept {
    return {text.data(), end};
  }
  [[nodiscard]] std::string_view scheme() const noexcept { return up_to(scheme_end); }
  [[nodiscard]] bool has_host() const noexcept { return path_start > scheme_end + 1; }
  [[nodiscard]] bool has_opaque_path() const noexcept {
    return !has_host() && text[path_start] != '/';
  }
};

/// Resolves any number of URLs against one base, and allocates for few of them.
class UrlResolver {
 public:
  /// `encoding` is the static name of the one that queries are written in.
  explicit UrlResolver(std::string_view base, std::string_view encoding = "UTF-8");
  /// Against the document's base URL, in its encoding.
  /// https://html.spec.whatwg.org/multipage/urls-and-fetching.html#document-base-url
  explicit UrlResolver(const Storage& document);

  /// Empty if there is no absolute base.
  [[nodiscard]] std::string_view base() const noexcept { return base_.text; }

  /// `nullopt` if `url` is invalid, or relative with no base. The view lasts until the next call.
  [[nodiscard]] std::optional<std::string_view> resolve(std::string_view url);

 private:
  std::string_view without_whitespace(std::string_view url);
  bool parse_up_to_query(std::string_view input);
  bool parse_absolute(std::string_view input);
  bool parse_relative(std::string_view input);
  bool parse_authority_and_path(std::string_view input);
  bool parse_host_and_port(std::string_view input);
  void parse_path(std::string_view input);
  void parse_query(std::string_view query);
  [[nodiscard]] bool is_slash(std::string_view input, std::size_t index) const noexcept;
  void set_base(std::string_view base);

  Url base_;
  Url url_;
  std::string_view encoding_ = "UTF-8";
  std::string cleaned_;
};

/// Appends `%20` for a space.
void percent_encode_byte(std::string& out, char byte);

/// The scheme that `url` starts with, as written and without its colon; empty if it is relative.
[[nodiscard]] std::string_view scheme_of(std::string_view url) noexcept;

/// Whether a template language has yet to fill in a part of it, as in `img/{{ name }}.png`.
bool holds_placeholder(std::string_view url) noexcept;

}  // namespace hornbeam::dom
