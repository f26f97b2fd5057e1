// The classes of `hornbeam.elements`, from the table in hornbeam/elements.inc.
#include "hornbeam/elements.hpp"

#include "module.hpp"

namespace hornbeam::python {
namespace {

/// What Python gets for the value of an attribute: keywords and targets are strings.
template <class Value>
auto simplified(Value value) {
  if constexpr (std::is_enum_v<Value>) {
    return keyword(value);
  } else if constexpr (requires { value.text; }) {
    return value.text;
  } else {
    return value;
  }
}

template <class Value>
auto simplified(std::optional<Value> value) {
  return value ? std::optional(simplified(*value)) : std::nullopt;
}

/// Is told of each row in turn. An attribute belongs to the class before it.
class ViewClasses {
 public:
  PyTypeObject* add(const char* full_name, const char* base, const char* doc) {
    PyTypeObject* type = create_view_type(full_name, find(base), doc);
    current_ = methods_of(type);
    by_name_[current_.attr("__name__")] = current_;
    return type;
  }

  template <class Value>
  void attribute(const std::string& method, const char* name) {
    const bool is_keyword = nb::cast<bool>(is_keyword_(method));
    current_.def_prop_ro((is_keyword ? method + '_' : method).c_str(),
                         [name](ViewRef self) {
                           const Reading reading(self.lock());
                           auto value = simplified(detail::read_attribute<Value>(self.node, name));
                           return nb::typed<nb::object, decltype(value)>(nb::cast(value));
                         },
                         ("The `" + std::string(name) + "` attribute.").c_str());
  }

  void prefixed(const char* method, const char* prefix) {
    current_.def_prop_ro(
        method,
        [prefix](ViewRef self) {
          const Reading reading(self.lock());
          return to_dict(detail::read_all_prefixed(self.node, prefix));
        },
        ("The `" + std::string(prefix) + "*` attributes, without that prefix.").c_str());
  }

  PyTypeObject* find(const char* name) const {
    return reinterpret_cast<PyTypeObject*>(PyDict_GetItemString(by_name_.ptr(), name));
  }

  /// Seals the classes, and gives them by name.
  nb::dict finish() {
    for (const auto& [name, type] : by_name_) seal(reinterpret_cast<PyTypeObject*>(type.ptr()));
    return by_name_;
  }

 private:
  nb::object is_keyword_ = nb::module_::import_("keyword").attr("iskeyword");
  nb::dict by_name_;
  Methods current_ = methods_of(nullptr);
};

std::array<PyTypeObject*, 256> view_type_by_tag;

void add_view_classes(ViewClasses& classes) {
#define HORNBEAM_ROW_GROUP(View, Parent, ...)                                          \
  classes.add("hornbeam.elements." #View, #Parent, "Attributes that elements share."); \
  __VA_ARGS__
#define HORNBEAM_ROW_ELEMENT(View, tag, Parent, ...)             \
  view_type_by_tag[static_cast<std::uint8_t>(Tag::tag)] =        \
      classes.add("hornbeam.elements." #View, #Parent, nullptr); \
  __VA_ARGS__
#define HORNBEAM_ROW_ATTRIBUTE(Type, method, name) classes.attribute<Type>(#method, name);
#define HORNBEAM_ROW_PREFIXED(method, prefix) classes.prefixed(#method, prefix);
#include "hornbeam/detail/element_rows.inc"
}

using TypedView = Annotated<"hornbeam.elements.Element | None">;

TypedView typed_view(NodeRef self) {
  if (!self.read().is_element()) return {nb::none()};
  PyTypeObject* type = view_type_by_tag[static_cast<std::uint8_t>(self.node.tag())];
  return {nb::steal(new_view(type != nullptr ? type : element_view_type, self.owner, self.node))};
}

}  // namespace

void bind_elements(nb::module_& module, Methods& node) {
  ViewClasses classes;
  add_view_classes(classes);
  element_view_type = classes.find("Element");
  methods_of(element_view_type)
      .def_prop_ro(
          "node", [](ViewRef self) { return NodeRef(self); }, "The element as a node.")
      .def("__repr__", [](nb::handle self) {
        return nb::str("<{} of {!r}>").format(self.type().attr("__name__"), self.attr("node"));
      });
  methods_of(classes.find("Heading"))
      .def_prop_ro(
          "level",
          [](ViewRef self) {
            const auto heading = self.read().as<Heading>();
            if (!heading) throw nb::type_error("not a heading");
            return heading->level();
          },
          "From 1 to 6.");
  module.attr("_element_classes") = classes.finish();

  node.def_prop_ro("typed", typed_view,
                   "The element as a class of `hornbeam.elements`, with parsed attributes.");
}

}  // namespace hornbeam::python
