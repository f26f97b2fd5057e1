// Reading a node: what it is, its neighbours, its text and its markup.
#include "hornbeam/error.hpp"
#include "hornbeam/format.hpp"
#include "hornbeam/order.hpp"
#include "module.hpp"

HORNBEAM_PYTHON_KEYWORDS(hornbeam::Format, "html", "pretty", "tree", "colored_tree", "json",
                         "html5lib");

namespace hornbeam::python {
namespace {

using KindName = Annotated<R"(typing.Literal["element", "text", "comment", )"
                           R"("processing_instruction", "doctype", "document", "fragment"])">;

KindName kind_name(NodeKind kind) {
  constexpr const char* names[] = {
      "",        "element",  "text",    "comment", "processing_instruction",
      "doctype", "document", "fragment"};
  return {checked(shared_str(names[static_cast<std::size_t>(kind)]))};
}

/// The start of `text`, as a Python literal.
nb::str excerpt(std::string_view text) {
  constexpr Py_ssize_t length = 40;
  nb::object start = nb::cast(text.substr(0, 4 * (length + 1)));
  if (nb::len(start) > length) {
    start = checked(PyUnicode_Substring(start.ptr(), 0, length - 3)) + nb::str("...");
  }
  return nb::repr(start);
}

nb::str describe(NodeRef self) {
  if (self.lock().has_expired()) return nb::str("<Node, expired>");
  const Reading reading(self.lock());
  const Node node = self.node;
  if (node == self.owner->document->root()) {
    const std::string title = self.owner->document->title();
    return title.empty() ? nb::str("<Document>") : nb::str("<Document {}>").format(excerpt(title));
  }
  nb::object words =
      nb::cast(node.kind() == NodeKind::doctype ? std::string_view("#doctype") : node.node_name());
  for (const char* name : {"id", "class", "name", "href", "src"}) {
    if (const auto value = node.get_attribute(name)) {
      words = nb::str("{} {}={}").format(words, name, excerpt(*value));
    }
  }
  if (!node.data().empty()) words = nb::str("{} {}").format(words, excerpt(node.data()));
  return nb::str("<Node {}>").format(words);
}

bool comes_before(NodeRef first, NodeRef second) {
  return precedes(first.read(), second.within(first));
}

void bind_protocols(Methods& node) {
  const auto same = [](NodeRef a, NodeRef b) { return a.owner == b.owner && a.node == b.node; };
  node.def("__repr__", describe)
      .def("__eq__", same, nb::is_operator(), nb::sig("def __eq__(self, other: object, /) -> bool"))
      .def("__hash__", [](NodeRef self) { return std::hash<Node>()(self.node); })
      .def("__lt__", comes_before, nb::is_operator())
      .def(
          "__le__", [](NodeRef a, NodeRef b) { return !comes_before(b, a); }, nb::is_operator())
      .def("__iter__", [](nb::handle self) {
        return nb::typed<nb::iterator, NodeRef>(nb::iter(self.attr("children")));
      });
}

template <class Value>
void bind_value(Methods& node, const char* name, Value (Node::*get)() const noexcept,
                const char* doc) {
  node.def_prop_ro(
      name, [get](NodeRef self) { return (self.read().*get)(); }, doc);
}

void bind_values(Methods& node) {
  node.def_prop_ro(
      "kind", [](NodeRef self) { return kind_name(self.read().kind()); },
      "What sort of node it is.");
  bind_value(node, "is_element", &Node::is_element, "Whether it is an element.");
  bind_value(node, "is_text", &Node::is_text, "Whether it is a text node.");
  bind_value(node, "namespace", &Node::ns, "An element's namespace; 'html' for other nodes.");
  bind_value(node, "node_name", &Node::node_name,
             "A tag name, a doctype's name, an instruction's target, or '#text' and the like.");
  bind_value(node, "data", &Node::data, "The content of a text, comment or instruction.");
  bind_value(node, "public_id", &Node::public_id, "A doctype's public identifier.");
  bind_value(node, "system_id", &Node::system_id, "A doctype's system identifier.");
  node.def_prop_ro(
      "position", [](NodeRef self) { return to_record(self.read().position()); },
      "Where it starts in the source; None for an implied or created node.");
}

template <auto range>
List<NodeRef> list_of(NodeRef self) {
  std::vector<Node> nodes;
  for (const Node node : (self.read().*range)()) nodes.push_back(node);
  return to_list(self, nodes);
}

void bind_neighbours(Methods& node) {
  constexpr struct {
    const char* name;
    Node (Node::*get)() const noexcept;
    const char* doc;
  } neighbours[] = {
      {"parent", &Node::parent, "The node that holds it: for a top-level node, the Document."},
      {"parent_element", &Node::parent_element, "The parent, if that is an element."},
      {"first_child", &Node::first_child, "The first child of any kind."},
      {"last_child", &Node::last_child, "The last child of any kind."},
      {"next_sibling", &Node::next_sibling, "The next sibling of any kind."},
      {"previous_sibling", &Node::previous_sibling, "The previous sibling of any kind."},
      {"first_element_child", &Node::first_element_child, "The first child element."},
      {"last_element_child", &Node::last_element_child, "The last child element."},
      {"next_element_sibling", &Node::next_element_sibling, "The next sibling element."},
      {"previous_element_sibling", &Node::previous_element_sibling,
       "The previous sibling element."},
      {"content", &Node::content, "A template's contents, which walks and queries do not enter."},
  };
  for (const auto& neighbour : neighbours) {
    node.def_prop_ro(
        neighbour.name,
        [get = neighbour.get](NodeRef self) { return OptionalNode{self.at((self.read().*get)())}; },
        neighbour.doc);
  }
  node.def_prop_ro(
          "document", [](NodeRef self) { return DocumentRef{self.owner->root.ref}; },
          "The document that owns it.")
      .def_prop_ro("child_nodes", list_of<&Node::child_nodes>, "The children of every kind.")
      .def_prop_ro("descendants", list_of<&Node::descendants>,
                   "The nodes of every kind below it, in document order.")
      .def_prop_ro("ancestors", list_of<&Node::ancestors>,
                   "The parent, its parent, and so on up to the Document.");
}

void bind_markup(Methods& node) {
  const auto to_html = [](NodeRef self) {
    return read_subtree(self, [](Node top) { return top.to_html(); });
  };
  node.def("to_html", to_html, "The standard's serialization, as `outerHTML` gives it.")
      .def("__str__", to_html)
      .def(
          "format",
          [](NodeRef self, Format as) {
            return read_subtree(self, [as](Node top) { return format(top, as); });
          },
          "kind"_a = "pretty",
          "The node as indented HTML, as HTML to store, as an outline or as JSON.")
      .def_prop_rw(
          "text",
          [](NodeRef self) {
            return read_subtree(self, [](Node top) { return top.inner_text(); });
          },
          [](NodeRef self, std::string_view text) {
            const Writing writing(self.edit_lock());
            self.node.set_text(text);
          },
          "The text as a reader sees it: blocks break lines, white space collapses, and scripts\n"
          "are left out. Setting it replaces the children with one text node.")
      .def_prop_rw(
          "inner_html",
          [](NodeRef self) {
            return read_subtree(self, [](Node top) { return top.inner_html(); });
          },
          [](NodeRef self, std::string_view html) {
            Writing(self.edit_lock()).run(is_long(html.size()), [&] {
              self.node.set_inner_html(html);
            });
          },
          "The markup of the children. Setting it parses a fragment in this element's context.");
}

}  // namespace

void bind_node(Methods& node) {
  bind_protocols(node);
  bind_values(node);
  bind_neighbours(node);
  bind_markup(node);
}

}  // namespace hornbeam::python
