#pragma once

#include <Python.h>

#include <string>

namespace hornbeam::python {

/// The UTF-8 of a `str`, with U+FFFD for lone surrogates. Unlike Python's encoder it needs no GIL,
/// and takes the long runs of ASCII in a page many characters at a time.
std::string to_utf8(PyObject* text);

/// The same as a new `bytes`, or null if memory ran out.
PyObject* new_utf8_bytes(PyObject* text) noexcept;

}  // namespace hornbeam::python
