// The smallest program: parse a fragment and look at its one element.
#include <hornbeam/hornbeam.hpp>
#include <iostream>

int main() {
  const hornbeam::Document fragment = hornbeam::parse_fragment("<h1>Hello World!</h1>");
  const hornbeam::Node root = fragment.root();
  const hornbeam::Node heading = root.first_child();

  std::cout << "children: " << std::ranges::distance(root.child_nodes()) << '\n'
            << "tag name: " << heading.tag_name() << '\n'
            << "text:     " << heading.text_content() << '\n'
            << "parent:   " << heading.parent().node_name() << '\n';
}
