// Between `str` and UTF-8.
#pragma once

#include <Python.h>

#include <string>
#include <string_view>

namespace hornbeam::python {

/// Invalid bytes, which an HTTP header may hold, become U+FFFD. Null if memory ran out.
PyObject* new_str(std::string_view text) noexcept;

/// The same for text that is likely to come again, such as a name or a class. Recent short strings
/// are shared, which spares allocating, hashing and freeing them.
PyObject* shared_str(std::string_view text) noexcept;

/// The text of a `str` for which `PyUnicode_IS_ASCII` holds.
inline std::string_view view_of_ascii(PyObject* text) noexcept {
  return {static_cast<const char*>(PyUnicode_DATA(text)),
          static_cast<std::size_t>(PyUnicode_GET_LENGTH(text))};
}

/// The UTF-8 of a `str`, with U+FFFD for lone surrogates. Unlike Python's encoder it needs no GIL,
/// and takes the long runs of ASCII in a page many characters at a time.
std::string to_utf8(PyObject* text);

/// The same as a new `bytes`, or null if memory ran out.
PyObject* new_utf8_bytes(PyObject* text) noexcept;

}  // namespace hornbeam::python
