// Reading and editing attributes.
#include "module.hpp"

namespace hornbeam::python {
namespace {

Annotated<"hornbeam.records.AttributeDict"> attribute_dict(NodeRef self) {
  const nb::object dict = imported<"hornbeam.records.AttributeDict">()();
  nb::setattr(dict, "_element", nb::cast(self));
  for (const Attribute attribute : self.read().attributes()) {
    const nb::object name = checked(shared_str(attribute.name()));
    if (PyDict_SetItem(dict.ptr(), name.ptr(), nb::cast(attribute.value()).ptr()) != 0) {
      nb::raise_python_error();
    }
  }
  return {dict};
}

auto attribute_records(NodeRef self) {
  const Reading reading(self.lock());
  return to_list(self.node.attributes(), [](const Attribute& attribute) {
    return record<"hornbeam.records.Attribute">(attribute.name(), attribute.value(),
                                                attribute.namespace_uri(),
                                                to_record(attribute.position()));
  });
}

void set_attribute(NodeRef self, std::string_view name, std::string_view value) {
  const Writing writing(self.edit_lock());
  self.node.set_attribute(name, value);
}

void bind_edit_by_name(Methods& node, const char* method,
                       void (Node::*edit)(std::string_view) const, const char* doc) {
  node.def(
      method,
      [edit](NodeRef self, std::string_view name) {
        const Writing writing(self.edit_lock());
        (self.node.*edit)(name);
      },
      "name"_a, doc);
}

}  // namespace

void bind_attributes(Methods& node) {
  const auto has = [](NodeRef self, std::string_view name) {
    return self.read().has_attribute(name);
  };
  node.def(
          "get_attribute",
          [](NodeRef self, std::string_view name) { return self.read().get_attribute(name); },
          "name"_a, "The value of an attribute, or None.")
      .def("__setitem__", set_attribute)
      .def("__delitem__",
           [](NodeRef self, std::string_view name) {
             const Writing writing(self.edit_lock());
             if (!self.node.has_attribute(name)) throw nb::key_error(std::string(name).c_str());
             self.node.remove_attribute(name);
           })
      .def("__contains__", has)
      .def("has_attribute", has, "name"_a, "Whether it has the attribute, as `name in node`.")
      .def(
          "has_class",
          [](NodeRef self, std::string_view name) { return self.read().has_class(name); }, "name"_a,
          "Whether `name` is a word of the `class` attribute.")
      .def_prop_ro("attrs", attribute_dict,
                   "The attributes as a new dict, in source order. Changing it edits the element.")
      .def_prop_ro("attributes", attribute_records,
                   "The attributes with their namespaces and positions.")
      .def("set_attribute", set_attribute, "name"_a, "value"_a, "As `node[name] = value`.");
  bind_edit_by_name(node, "remove_attribute", &Node::remove_attribute,
                    "Removes an attribute, if it is there.");
  bind_edit_by_name(node, "add_class", &Node::add_class, "Adds a word to the `class` attribute.");
  bind_edit_by_name(node, "remove_class", &Node::remove_class,
                    "Removes a word from the `class` attribute.");
}

}  // namespace hornbeam::python
