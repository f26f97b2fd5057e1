#pragma once

#include <cstdint>

namespace hornbeam {

enum class NodeKind : std::uint8_t {
  none,  ///< The null Node.
  element,
  text,
  comment,
  processing_instruction,
  doctype,
  document,
  fragment,  ///< The root of a parsed fragment, or the contents of a `template`.
};

/// The namespace of an element.
enum class Namespace : std::uint8_t { html, svg, mathml };

}  // namespace hornbeam
