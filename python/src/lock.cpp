#include "lock.hpp"

#include "hornbeam/error.hpp"

namespace hornbeam::python {
namespace {

thread_local int locks_held = 0;

}  // namespace

void Lock::wait(bool to_write, Lock* source) {
  for (;;) {
    if (has_expired() || (source != nullptr && source->has_expired())) {
      throw Error("this is part of a Parser's unfinished document, and the Parser has moved on");
    }
    const bool is_free = state_ == State::readable && !(to_write && readers_ != 0);
    if (is_free && (source == nullptr || source->state_ == State::readable)) return;
    (is_free ? source : this)->wait_a_moment();
  }
}

void Lock::wait_a_moment() {
  // A callback would wait for the very call that it serves.
  if (locks_held != 0) throw EditError("the object is in use by a call that has not returned");
  ++waiters_;
  without_gil(true, [] { usleep(50); });
  --waiters_;
  if (PyErr_CheckSignals() != 0) nanobind::raise_python_error();
}

Hold::Hold(Lock& lock, bool to_write, Lock* source) : lock_(lock) {
  to_write ? lock.wait_to_write(source) : lock.wait_to_read();
  ++locks_held;
}

Hold::~Hold() { --locks_held; }

}  // namespace hornbeam::python
