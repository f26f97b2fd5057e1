#include "lock.hpp"

#include <memory>
#include <new>
#include <utility>

#include "hornbeam/error.hpp"

namespace hornbeam::python {
namespace {

thread_local int locks_held = 0;

}  // namespace

/// A sleeping thread. It sleeps on one of Python's locks, as a signal such as Ctrl-C interrupts
/// those.
class Lock::Waiter {
 public:
  explicit Waiter(Lock& lock) : lock_(lock) {
    if (!bell_) throw std::bad_alloc();
    PyThread_acquire_lock(bell_.get(), NOWAIT_LOCK);
    lock_.waiters_.push_back(this);
  }
  Waiter(const Waiter&) = delete;
  Waiter& operator=(const Waiter&) = delete;
  ~Waiter() { std::erase(lock_.waiters_, this); }

  void sleep() {
    const ReleasedGil released;
    PyThread_acquire_lock_timed(bell_.get(), /*microseconds=*/-1, /*intr_flag=*/1);
  }
  void wake() noexcept {
    if (!std::exchange(is_woken_, true)) PyThread_release_lock(bell_.get());
  }

 private:
  Lock& lock_;
  std::unique_ptr<void, void (*)(void*)> bell_{PyThread_allocate_lock(), PyThread_free_lock};
  bool is_woken_ = false;
};

void Lock::wait(bool to_write, Lock* source) {
  for (;;) {
    if (has_expired() || (source != nullptr && source->has_expired())) {
      throw Error("this is part of a Parser's unfinished document, and the Parser has moved on");
    }
    const bool is_free = state_ == State::readable && !(to_write && readers_ != 0);
    if (is_free && (source == nullptr || source->state_ == State::readable)) return;
    (is_free ? source : this)->wait_for_release();
  }
}

void Lock::wait_for_release() {
  // A callback would wait for the very call that it serves.
  if (locks_held != 0) throw EditError("the object is in use by a call that has not returned");
  Waiter(*this).sleep();
  if (PyErr_CheckSignals() != 0) nanobind::raise_python_error();
}

Hold::Hold(Lock& lock, bool to_write, Lock* source) : lock_(lock) {
  to_write ? lock.wait_to_write(source) : lock.wait_to_read();
  ++locks_held;
}

Hold::~Hold() {
  --locks_held;
  for (Lock::Waiter* waiter : lock_.waiters_) waiter->wake();
}

}  // namespace hornbeam::python
