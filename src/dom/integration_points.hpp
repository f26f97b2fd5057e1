// The foreign elements within which HTML is read as HTML again.
#pragma once

#include <string_view>

#include "base/ascii.hpp"
#include "dom/records.hpp"

namespace hornbeam::dom {

/// https://html.spec.whatwg.org/multipage/parsing.html#mathml-text-integration-point
constexpr bool is_mathml_text_integration_point(NodeType element) noexcept {
  using enum Name;
  const Name local = element.name();
  return element.ns() == Namespace::mathml &&
         (local == mi || local == mo || local == mn || local == ms || local == mtext);
}

// These three make up https://html.spec.whatwg.org/multipage/parsing.html#html-integration-point

constexpr bool is_svg_integration_point(NodeType element) noexcept {
  using enum Name;
  const Name local = element.name();
  return element.ns() == Namespace::svg &&
         (local == foreignObject || local == desc || local == title);
}

constexpr bool is_annotation_xml(NodeType element) noexcept {
  return element.without_flags() == NodeType::element(Name::annotation_xml, Namespace::mathml);
}

/// For the `encoding` attribute of an `annotation-xml`.
constexpr bool is_html_annotation_encoding(std::string_view encoding) noexcept {
  return ascii::equals_ignoring_case(encoding, "text/html") ||
         ascii::equals_ignoring_case(encoding, "application/xhtml+xml");
}

}  // namespace hornbeam::dom
