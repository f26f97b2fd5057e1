#pragma once

#include <exception>

namespace hornbeam::python {

/// Sets the Python exception that stands for `thrown`.
void set_python_error(const std::exception_ptr& thrown) noexcept;

}  // namespace hornbeam::python
