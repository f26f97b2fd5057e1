// How values cross between C++ and Python, and what the stubs call their types.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <iterator>
#include <string>
#include <string_view>

#include "hornbeam/diagnostic.hpp"
#include "hornbeam/node_kind.hpp"
#include "utf8.hpp"

namespace hornbeam::python {

namespace nb = nanobind;
using namespace nb::literals;

/// Takes over a new reference from Python's C API, or throws the error that came in its place.
inline nb::object checked(PyObject* result) {
  if (result == nullptr) nb::raise_python_error();
  return nb::steal(result);
}

inline std::string_view view_of_bytes(nb::handle bytes) noexcept {
  return {PyBytes_AS_STRING(bytes.ptr()), static_cast<std::size_t>(PyBytes_GET_SIZE(bytes.ptr()))};
}

template <std::size_t size>
struct Literal {
  char text[size]{};

  constexpr Literal(const char (&from)[size]) { std::copy_n(from, size, text); }
};

/// Any object. It is not checked; `annotation` is its type in signatures and stubs.
template <Literal annotation>
struct Annotated {
  nb::object object;
};

using Any = Annotated<"typing.Any">;
using PathArgument = Annotated<"str | os.PathLike[str]">;

std::filesystem::path to_path(nb::handle path);
nb::object from_path(const std::filesystem::path& path);

/// A class of `hornbeam.records` or `hornbeam.errors`, by its full name. It is never freed.
nb::handle import_class(std::string_view name);

/// The same, imported once.
template <Literal name>
nb::handle imported() {
  static nb::handle type;  // A guarded initializer could deadlock with the GIL.
  if (!type.is_valid()) type = import_class(name.text);
  return type;
}

template <class Item>
using List = nb::typed<nb::list, Item>;

/// While it lasts, allocating starts no collection. One would find nothing to free in a list that
/// is being built, and yet go over it again and again.
class PausedCollector {
 public:
  PausedCollector() = default;
  PausedCollector(const PausedCollector&) = delete;
  PausedCollector& operator=(const PausedCollector&) = delete;
  ~PausedCollector() {
    if (was_enabled_) PyGC_Enable();
  }

 private:
  bool was_enabled_ = PyGC_Disable() != 0;
};

template <class Range, class Convert>
auto to_list(const Range& items, const Convert& convert) {
  const PausedCollector paused;
  using Result = List<decltype(convert(*std::begin(items)))>;
  nb::object list = checked(PyList_New(0));
  for (const auto& item : items) {
    if (PyList_Append(list.ptr(), nb::cast(convert(item)).ptr()) != 0) nb::raise_python_error();
  }
  return nb::steal<Result>(list.release());
}

/// A dict of names and their values.
template <class Range>
auto to_dict(const Range& pairs) {
  nb::typed<nb::dict, nb::str, nb::str> dict;
  for (const auto& [name, value] : pairs) dict[checked(shared_str(name))] = value;
  return dict;
}

nb::object make_named_tuple(nb::handle type, const nb::tuple& fields);

/// An instance of the named tuple `name`.
template <Literal name, class... Fields>
Annotated<name> record(const Fields&... fields) {
  return {make_named_tuple(imported<name>(), nb::make_tuple(fields...))};
}

using PositionRecord = std::optional<Annotated<"hornbeam.records.Position">>;
PositionRecord to_record(Position position);
List<Annotated<"hornbeam.records.Diagnostic">> to_records(const std::vector<Diagnostic>& faults);

/// The parsers of queries and CSS recurse, so a higher limit could overflow a thread's stack.
inline constexpr std::size_t highest_max_nesting = 1024;

/// Gives `max_nesting`, or throws `ValueError` if it is too high.
std::size_t checked_nesting(std::size_t max_nesting);

/// The index of `word` in `words`. Throws a `ValueError` that lists them.
std::size_t find_keyword(std::string_view word, const char* const* words, std::size_t count);

}  // namespace hornbeam::python

namespace nanobind::detail {

template <hornbeam::python::Literal annotation>
struct type_caster<hornbeam::python::Annotated<annotation>> {
  NB_TYPE_CASTER(hornbeam::python::Annotated<annotation>, const_name(annotation.text))

  bool from_python(handle source, std::uint8_t, cleanup_list*) noexcept {
    value.object = borrow(source);
    return true;
  }
  static handle from_cpp(const Value& from, rv_policy, cleanup_list*) noexcept {
    return from.object.inc_ref();
  }
};

// These take the place of nanobind's own, which refuse surrogates and invalid bytes.
template <class String>
  requires std::is_same_v<String, std::string> || std::is_same_v<String, std::string_view>
struct type_caster<String> {
  NB_TYPE_CASTER(String, const_name("str"))

  bool from_python(handle source, std::uint8_t, cleanup_list* cleanup) noexcept {
    if (!PyUnicode_Check(source.ptr())) return false;
    Py_ssize_t size = 0;
    if (const char* text = PyUnicode_AsUTF8AndSize(source.ptr(), &size)) {
      value = String(text, size);
      return true;
    }
    PyErr_Clear();
    if (cleanup == nullptr) return false;
    PyObject* repaired = hornbeam::python::new_utf8_bytes(source.ptr());
    if (repaired == nullptr) return false;
    cleanup->append(repaired);
    value = hornbeam::python::view_of_bytes(repaired);
    return true;
  }
  static handle from_cpp(std::string_view text, rv_policy, cleanup_list*) noexcept {
    return hornbeam::python::new_str(text);
  }
};

template <class Enum, class Derived>
struct KeywordCaster {
  using Value = Enum;
  template <class>
  using Cast = Enum;
  template <class>
  static constexpr bool can_cast() {
    return true;
  }

  bool from_python(handle source, std::uint8_t flags, cleanup_list* cleanup) noexcept {
    return word.from_python(source, flags, cleanup);
  }
  static handle from_cpp(Enum value, rv_policy, cleanup_list*) noexcept {
    return hornbeam::python::shared_str(Derived::words[static_cast<std::size_t>(value)]);
  }
  explicit operator Enum() const {
    return Enum(
        hornbeam::python::find_keyword(word.value, Derived::words.data(), Derived::words.size()));
  }

  make_caster<std::string_view> word;
};

}  // namespace nanobind::detail

/// Makes an enumeration a string in Python. The words are in the order of its enumerators.
#define HORNBEAM_PYTHON_KEYWORDS(Enum, ...)                                             \
  template <>                                                                           \
  struct nanobind::detail::type_caster<Enum> : KeywordCaster<Enum, type_caster<Enum>> { \
    static constexpr std::array words{__VA_ARGS__};                                     \
    static constexpr auto Name = const_name("typing.Literal[" #__VA_ARGS__ "]");        \
  }

HORNBEAM_PYTHON_KEYWORDS(hornbeam::Namespace, "html", "svg", "mathml");
