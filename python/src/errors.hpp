#pragma once

#include <exception>

#include "convert.hpp"
#include "hornbeam/crawl.hpp"

namespace hornbeam::python {

nb::object to_exception(const crawl::Fault& fault);

/// Sets the Python exception that stands for `thrown`.
void set_python_error(const std::exception_ptr& thrown) noexcept;

/// What `call` returns, or null with a Python exception set.
template <class Call>
PyObject* guarded(const Call& call) noexcept {
  try {
    return call();
  } catch (...) {
    set_python_error(std::current_exception());
    return nullptr;
  }
}

}  // namespace hornbeam::python
