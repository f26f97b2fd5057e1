// The URIs of the namespaces that an HTML document can hold.
#pragma once

#include <optional>
#include <string_view>

#include "dom/records.hpp"

namespace hornbeam::dom {

inline constexpr std::string_view xlink_namespace = "http://www.w3.org/1999/xlink";
inline constexpr std::string_view xml_namespace = "http://www.w3.org/XML/1998/namespace";
inline constexpr std::string_view xmlns_namespace = "http://www.w3.org/2000/xmlns/";

constexpr std::string_view uri_of(Namespace ns) noexcept {
  switch (ns) {
    case Namespace::svg: return "http://www.w3.org/2000/svg";
    case Namespace::mathml: return "http://www.w3.org/1998/Math/MathML";
    default: return "http://www.w3.org/1999/xhtml";
  }
}

constexpr std::optional<Namespace> namespace_of_uri(std::string_view uri) noexcept {
  for (const Namespace ns : {Namespace::html, Namespace::svg, Namespace::mathml}) {
    if (uri == uri_of(ns)) return ns;
  }
  return std::nullopt;
}

/// The namespace of the attribute `name` on an element of `owner`; for nearly all it is empty.
/// https://html.spec.whatwg.org/multipage/parsing.html#adjust-foreign-attributes
constexpr std::string_view attribute_namespace(Name name, Namespace owner) noexcept {
  if (owner == Namespace::html || name < Name::xlink_actuate || name > Name::xmlns_xlink) return {};
  if (name <= Name::xlink_type) return xlink_namespace;
  return name <= Name::xml_space ? xml_namespace : xmlns_namespace;
}

/// What follows the prefix of a name that has a namespace.
constexpr std::string_view local_part(std::string_view name) noexcept {
  return name.substr(name.find(':') + 1);
}

}  // namespace hornbeam::dom
