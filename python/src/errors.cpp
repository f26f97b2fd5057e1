#include "errors.hpp"

#include "convert.hpp"
#include "hornbeam/crawl.hpp"
#include "hornbeam/error.hpp"
#include "lock.hpp"
#include "module.hpp"

namespace hornbeam::python {
namespace {

template <class... Arguments>
void raise_error(const char* name, const Arguments&... arguments) {
  const nb::object error =
      call_user(nb::module_::import_("hornbeam.errors").attr(name), arguments...);
  PyErr_SetObject(error.type().ptr(), error.ptr());
}

/// Throws what is not the library's own.
void translate(const std::exception_ptr& thrown, void* /*payload*/) {
  const auto message = [](const Error& error) { return std::string_view(error.what()); };
  try {
    std::rethrow_exception(thrown);
  } catch (const FileError& error) {
    raise_error("FileError", error.code().value(), error.code().message(), from_path(error.path()));
  } catch (const SyntaxError& error) {
    const nb::object before = nb::cast(std::string_view(error.query()).substr(0, error.offset()));
    raise_error("QuerySyntaxError", message(error), error.query(), nb::len(before));
  } catch (const crawl::Fault& error) {
    raise_error("WarcError", message(error), from_path(error.file()), error.offset());
  } catch (const LimitError& error) {
    raise_error("LimitError", message(error));
  } catch (const EncodingError& error) {
    raise_error("EncodingError", message(error));
  } catch (const EditError& error) {
    raise_error("EditError", message(error));
  } catch (const Error& error) {
    raise_error("Error", message(error));
  }
}

void translate_or_restore(const std::exception_ptr& thrown, void* payload) {
  if (!thrown) sleep_until_exit();  // It is no C++ exception, so the thread is being ended.
  try {
    translate(thrown, payload);
  } catch (nb::python_error& error) {
    error.restore();
  }
}

}  // namespace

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
