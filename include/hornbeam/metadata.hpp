#pragma once

#include <string>
#include <utility>
#include <vector>

#include "hornbeam/document.hpp"

namespace hornbeam {

/// An RSS, Atom or JSON feed that a page announces.
struct Feed {
  std::string url;
  std::string type;  ///< Such as "application/rss+xml".
  std::string title;
};

/// What a page says about itself. What it does not say is empty. URLs are absolute if the document
/// has a base URL.
struct Metadata {
  std::string title;        ///< From `<title>`, or else Open Graph.
  std::string description;  ///< From `<meta name=description>`, or else Open Graph.
  std::string language;     ///< From `<html lang>`, or else the `content-language` pragma.
  std::string canonical_url;
  /// Names such as "og:image" and "article:author" with their values. The order is the page's and
  /// names may repeat, since "og:image:width" speaks of the image before it.
  std::vector<std::pair<std::string, std::string>> open_graph;
  std::vector<Feed> feeds;
  /// Each `application/ld+json` script as valid JSON on one line. A comment or CDATA wrapper is
  /// removed, and line breaks in strings are escaped.
  std::vector<std::string> json_ld;
  /// The text of those that are still not JSON.
  std::vector<std::string> invalid_json_ld;
};

[[nodiscard]] Metadata find_metadata(const Document& document);

}  // namespace hornbeam
