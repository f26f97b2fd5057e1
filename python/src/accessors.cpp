#include "accessors.hpp"

#include <structmember.h>

#include "errors.hpp"
#include "objects.hpp"

namespace hornbeam::python {
namespace {

template <PyObject* (*get)(const NodeRef&)>
PyObject* getter(PyObject* self, void* /*closure*/) noexcept {
  return guarded([&] { return get(ref_of(self)); });
}

PyObject* get_children(const NodeRef& self) {
  nb::object list = checked(PyList_New(0));
  for (const Node child : self.read().children()) {
    const nb::object item = nb::steal(new_view(node_type, self.owner, child));
    if (PyList_Append(list.ptr(), item.ptr()) != 0) return nullptr;
  }
  return list.release().ptr();
}

PyObject* get_text_content(const NodeRef& self) {
  if (!is_large(self.read())) return new_str(self.node.text_content());
  return new_str(read_subtree(self, [](Node node) { return node.text_content(); }));
}

[[gnu::noinline]] std::string_view encoded_name(PyObject* name) {
  Py_ssize_t size = 0;
  const char* text = PyUnicode_AsUTF8AndSize(name, &size);
  if (text != nullptr) return {text, static_cast<std::size_t>(size)};
  if (PyUnicode_Check(name)) nb::raise_python_error();
  PyErr_Clear();
  throw nb::type_error("an attribute's name must be a str");
}

std::string_view attribute_name(PyObject* name) {
  const bool is_ascii = PyUnicode_Check(name) && PyUnicode_IS_COMPACT_ASCII(name);
  return is_ascii ? view_of_ascii(name) : encoded_name(name);
}

PyObject* get_item(PyObject* self, PyObject* key) noexcept {
  return guarded([&]() -> PyObject* {
    const std::string_view name = attribute_name(key);
    if (const auto value = ref_of(self).read().get_attribute(name)) return shared_str(*value);
    PyErr_SetObject(PyExc_KeyError, key);
    return nullptr;
  });
}

PyObject* get_or_default(PyObject* self, PyObject* const* arguments, Py_ssize_t positional,
                         PyObject* keywords) noexcept {
  return guarded([&] {
    const Py_ssize_t count = positional + (keywords != nullptr ? PyTuple_GET_SIZE(keywords) : 0);
    if (positional < 1 || count > 2 ||
        (count > positional &&
         PyUnicode_CompareWithASCIIString(PyTuple_GET_ITEM(keywords, 0), "default") != 0)) {
      throw nb::type_error("the arguments are get(name, /, default=None)");
    }
    const std::string_view name = attribute_name(arguments[0]);
    const auto value = ref_of(self).read().get_attribute(name);
    return value ? shared_str(*value) : Py_NewRef(count == 2 ? arguments[1] : Py_None);
  });
}

PyMethodDef node_methods[] = {
    {"get", reinterpret_cast<PyCFunction>(reinterpret_cast<void*>(get_or_default)),
     METH_FASTCALL | METH_KEYWORDS,
     "get($self, name, /, default=None)\n--\n\n"
     "The value of an attribute, or `default`. A bare attribute such as `disabled` gives ''."},
    {},
};

PyMemberDef node_fields[] = {
    {"tag_name", T_OBJECT_EX, offsetof(NodeObject, tag_name), READONLY,
     "An element's name, in lower case for HTML. Empty for other nodes."},
    {},
};

PyGetSetDef node_getters[] = {
    {"children", getter<get_children>, nullptr, "The child elements.", nullptr},
    {"text_content", getter<get_text_content>, nullptr,
     "All the text below this node run together, scripts and styles included.", nullptr},
    {},
};

}  // namespace

std::vector<PyType_Slot> node_accessor_slots() {
  return {{Py_tp_members, node_fields},
          {Py_tp_getset, node_getters},
          {Py_tp_methods, node_methods},
          {Py_mp_subscript, reinterpret_cast<void*>(get_item)}};
}

}  // namespace hornbeam::python
