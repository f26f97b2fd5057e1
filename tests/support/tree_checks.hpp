// What must hold of any parsed tree. Tests and fuzz targets share it.
#pragma once

#include <string>
#include <string_view>

#include "hornbeam/format.hpp"
#include "hornbeam/parse.hpp"

namespace hornbeam::test {

/// The first fault in the links of a freshly parsed document, or "".
inline std::string find_broken_link(const Document& document) {
  std::vector<Node> tops = {document.root()};
  while (!tops.empty()) {
    const Node top = tops.back();
    tops.pop_back();
    if (top.parent()) return "a root has a parent";
    // The range takes its steps through the array; this takes them by the links.
    Node expected = top.first_child();
    for (const Node node : top.descendants()) {
      if (node != expected) return "descendants() leaves document order";
      const Node parent = node.parent();
      const Node before = node.previous_sibling();
      const Node after = node.next_sibling();
      if ((before ? before.next_sibling() : parent.first_child()) != node) return "bad link back";
      if ((after ? after.previous_sibling() : parent.last_child()) != node) return "bad link on";
      if (after && after.parent() != parent) return "siblings differ in their parent";
      if (node.first_child() && node.first_child().parent() != node) return "bad link up";
      if (!node.is_element() && node.first_child()) return "a leaf has children";
      if (node.is_text() && node.data().empty()) return "an empty text";
      if (node.content()) tops.push_back(node.content());

      Node last = node;
      while (!node.first_child() && last != top && !last.next_sibling()) last = last.parent();
      expected = node.first_child() ? node.first_child() : last.next_sibling();
    }
    if (expected) return "descendants() ends early";
  }
  return "";
}

/// The tree and all else that must not depend on how the input was split.
inline std::string fingerprint(const Document& document) {
  const Encoding encoding = document.encoding();
  std::string print = format(document.root(), Format::json) + std::string(encoding.name);
  for (const int number : {static_cast<int>(encoding.source), static_cast<int>(encoding.malformed),
                           static_cast<int>(document.quirks_mode())}) {
    print += ' ' + std::to_string(number);
  }
  for (const Node node : document.root().descendants()) {
    print += ' ' + std::to_string(node.position().offset);
  }
  return print;
}

inline Document parse_in_chunks(std::string_view bytes, std::size_t size,
                                const ParseOptions& options = {}) {
  Parser parser(options);
  for (std::size_t at = 0; at < bytes.size(); at += size) parser.feed(bytes.substr(at, size));
  return parser.finish();
}

}  // namespace hornbeam::test
