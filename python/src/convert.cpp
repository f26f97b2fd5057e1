#include "convert.hpp"

#include "lock.hpp"

namespace hornbeam::python {
namespace {

bool is_container(nb::handle value) {
  if (PyTuple_Check(value.ptr())) return PyObject_GC_IsTracked(value.ptr()) != 0;
  return PyType_IS_GC(Py_TYPE(value.ptr()));
}

}  // namespace

std::filesystem::path to_path(nb::handle path) {
  PyObject* bytes = nullptr;
  if (surviving_shutdown([&] { return PyUnicode_FSConverter(path.ptr(), &bytes); }) == 0)
    nb::raise_python_error();
  return view_of_bytes(nb::steal(bytes));
}

nb::object from_path(const std::filesystem::path& path) {
  return checked(PyUnicode_DecodeFSDefault(path.c_str()));
}

nb::handle import_class(std::string_view name) {
  const std::size_t dot = name.rfind('.');
  const nb::module_ module = nb::module_::import_(std::string(name.substr(0, dot)).c_str());
  return nb::getattr(module, std::string(name.substr(dot + 1)).c_str()).release();
}

nb::object make_named_tuple(nb::handle type, const nb::tuple& fields) {
  auto* tuple_type = reinterpret_cast<PyTypeObject*>(type.ptr());
  if (!type.is_type() || PyType_IsSubtype(tuple_type, &PyTuple_Type) == 0) {
    throw nb::type_error("a class of hornbeam.records has been replaced");
  }
  // As `type._make(fields)`, without running Python code.
  nb::object made = checked(PyTuple_Type.tp_new(tuple_type, nb::make_tuple(fields).ptr(), nullptr));
  // The collector would do the same for a plain tuple that can be in no cycle.
  bool holds_container = false;
  for (const nb::handle field : fields) holds_container |= is_container(field);
  if (!holds_container) PyObject_GC_UnTrack(made.ptr());
  return made;
}

PositionRecord to_record(Position position) {
  if (!position) return std::nullopt;
  return record<"hornbeam.records.Position">(position.line, position.column, position.offset);
}

List<Annotated<"hornbeam.records.Diagnostic">> to_records(const std::vector<Diagnostic>& faults) {
  return to_list(faults, [](const Diagnostic& fault) {
    return record<"hornbeam.records.Diagnostic">(fault.code, fault.message,
                                                 to_record(fault.position));
  });
}

std::size_t checked_nesting(std::size_t max_nesting) {
  if (max_nesting <= highest_max_nesting) return max_nesting;
  throw nb::value_error(("max_nesting is at most " + std::to_string(highest_max_nesting)).c_str());
}

std::size_t find_keyword(std::string_view word, const char* const* words, std::size_t count) {
  const auto* found = std::find(words, words + count, word);
  if (found != words + count) return found - words;
  std::string message = "'" + std::string(word) + "' is not one of ";
  for (std::size_t i = 0; i < count; ++i)
    message += (i == 0 ? "'" : ", '") + (words[i] + std::string("'"));
  throw nb::value_error(message.c_str());
}

}  // namespace hornbeam::python
