#include "errors.hpp"

#include "hornbeam/error.hpp"
#include "lock.hpp"
#include "module.hpp"

namespace hornbeam::python {
namespace {

template <class... Arguments>
nb::object new_error(const char* name, const Arguments&... arguments) {
  return call_user(nb::module_::import_("hornbeam.errors").attr(name), arguments...);
}

/// Throws what is not the library's own.
nb::object translate(const std::exception_ptr& thrown) {
  const auto message = [](const Error& error) { return std::string_view(error.what()); };
  try {
    std::rethrow_exception(thrown);
  } catch (const FileError& error) {
    return new_error("FileError", error.code().value(), error.code().message(),
                     from_path(error.path()));
  } catch (const SyntaxError& error) {
    const nb::object before = nb::cast(std::string_view(error.query()).substr(0, error.offset()));
    return new_error("QuerySyntaxError", message(error), error.query(), nb::len(before));
  } catch (const crawl::Fault& fault) {
    return to_exception(fault);
  } catch (const LimitError& error) {
    return new_error("LimitError", message(error));
  } catch (const EncodingError& error) {
    return new_error("EncodingError", message(error));
  } catch (const EditError& error) {
    return new_error("EditError", message(error));
  } catch (const Error& error) {
    return new_error("Error", message(error));
  }
}

void translate_or_restore(const std::exception_ptr& thrown, void* /*payload*/) {
  if (!thrown) sleep_until_exit();  // It is no C++ exception, so the thread is being ended.
  try {
    const nb::object error = translate(thrown);
    PyErr_SetObject(error.type().ptr(), error.ptr());
  } catch (nb::python_error& error) {
    error.restore();
  }
}

}  // namespace

nb::object to_exception(const crawl::Fault& fault) {
  return new_error("Fault", std::string_view(fault.what()), from_path(fault.file()),
                   fault.offset());
}

void set_python_error(const std::exception_ptr& thrown) noexcept {
  try {
    translate_or_restore(thrown, nullptr);
  } catch (const nb::builtin_exception& error) {
    PyErr_SetString(PyExc_TypeError, error.what());  // The only kind that accessors throw.
  } catch (const std::bad_alloc&) {
    PyErr_NoMemory();
  } catch (const std::exception& error) {
    PyErr_SetString(PyExc_RuntimeError, error.what());
  }
}

void bind_errors() { nb::register_exception_translator(translate_or_restore); }

}  // namespace hornbeam::python
