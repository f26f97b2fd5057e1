// Creating, moving and removing nodes.
#include "module.hpp"

namespace hornbeam::python {
namespace {

using ContentArgument = Annotated<"hornbeam._core.Node | str">;
using Insertion = Node (Node::*)(Node) const;

NodeRef insert_node(NodeRef self, Insertion insert, NodeRef content) {
  const Writing writing(self.edit_lock(), &content.lock());
  return self.at((self.node.*insert)(content.node));
}

NodeRef insert_content(NodeRef self, Insertion insert, nb::handle content) {
  if (NodeRef node; nb::try_cast(content, node)) return insert_node(self, insert, node);
  std::string text;
  if (!nb::try_cast(content, text)) {
    nb::raise_type_error("expected Node or str, not %s", Py_TYPE(content.ptr())->tp_name);
  }
  const Writing writing(self.edit_lock());
  return self.at((self.node.*insert)(self.owner->document->create_text(text)));
}

void bind_insertion(Methods& node, const char* name, Insertion insert, const std::string& doc) {
  node.def(
      name,
      [insert](NodeRef self, const ContentArgument& content) {
        return insert_content(self, insert, content.object);
      },
      "content"_a,
      (doc + ", and returns it.\n\nA str is text, never markup. A node leaves its old place, or is "
             "copied from another document.")
          .c_str());
}

void bind_removal(Methods& node, const char* name, void (Node::*edit)() const, const char* doc) {
  node.def(
      name,
      [edit](NodeRef self) {
        const Writing writing(self.edit_lock());
        (self.node.*edit)();
      },
      doc);
}

void bind_creation(Methods& document, const char* name, Node (Document::*create)(std::string_view),
                   const char* doc) {
  document.def(
      name,
      [create](DocumentRef self, std::string_view text) {
        const Writing writing(self.edit_lock());
        return self.at((self.document().*create)(text));
      },
      "text"_a, doc);
}

using AttributesArgument = Annotated<"collections.abc.Mapping[str, str]">;

NodeRef create_element(DocumentRef self, std::string_view name, const AttributesArgument& attrs,
                       std::optional<std::string_view> text, Namespace ns) {
  std::vector<std::pair<std::string, std::string>> attributes;
  if (!attrs.object.is_none() &&
      !nb::try_cast(nb::list(attrs.object.attr("items")()), attributes)) {
    throw nb::type_error("the names and values of attributes must be str");
  }
  const Writing writing(self.edit_lock());
  const Node element = self.document().create_element(name, ns);
  for (const auto& [key, value] : attributes) element.set_attribute(key, value);
  if (text) element.set_text(*text);
  return self.at(element);
}

}  // namespace

void bind_edits(Methods& node, Methods& document) {
  bind_insertion(node, "append", &Node::append, "Makes `content` the last child");
  bind_insertion(node, "prepend", &Node::prepend, "Makes `content` the first child");
  bind_insertion(node, "before", &Node::before, "Puts `content` before this node");
  bind_insertion(node, "after", &Node::after, "Puts `content` after this node");
  bind_insertion(node, "replace_with", &Node::replace_with, "Puts `content` in this node's place");
  bind_removal(node, "remove", &Node::remove,
               "Detaches the node, which stays readable and can be inserted again.");
  bind_removal(node, "unwrap", &Node::unwrap, "Replaces the element with its children.");
  node.def(
          "wrap",
          [](NodeRef self, NodeRef wrapper) { return insert_node(self, &Node::wrap, wrapper); },
          "wrapper"_a,
          "Puts `wrapper` in this node's place and this node last in it, and returns it.")
      .def(
          "clone",
          [](NodeRef self) {
            const Writing writing(self.edit_lock());
            return self.at(self.node.clone());
          },
          "A detached copy of the node and all below it.");

  document
      .def("create_element", create_element, "name"_a, "attrs"_a = nb::none(), nb::kw_only(),
           "text"_a = nb::none(), "namespace"_a = "html",
           "A new element, detached until it is inserted.")
      .def(
          "import_node",
          [](DocumentRef self, NodeRef source) {
            const Writing writing(self.edit_lock(), &source.lock());
            return self.at(self.document().import_node(source.node));
          },
          "node"_a, "A detached deep copy of a node of any document.");
  bind_creation(document, "create_text", &Document::create_text, "A new, detached text node.");
  bind_creation(document, "create_comment", &Document::create_comment, "A new, detached comment.");
}

}  // namespace hornbeam::python
