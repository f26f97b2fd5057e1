// Sharing a document between Python threads.
#pragma once

#include <nanobind/nanobind.h>
#include <unistd.h>

#include <cstdint>
#include <vector>

#ifdef __GLIBCXX__
#include <cxxabi.h>
#endif

namespace hornbeam::python {

/// Once the interpreter is shutting down, Python before 3.14 ends a daemon thread that asks for the
/// GIL by unwinding it. That would abort in C++, so such a thread comes here instead.
[[noreturn]] inline void sleep_until_exit() noexcept {
  for (;;) pause();
}

/// Runs `call`, which may wait for the GIL.
template <class Call>
decltype(auto) surviving_shutdown(const Call& call) {
#ifdef __GLIBCXX__
  try {
    return call();
  } catch (abi::__forced_unwind&) {
    sleep_until_exit();
  }
#else
  return call();
#endif
}

/// Lets other threads run while it lasts, if `wanted`.
class ReleasedGil {
 public:
  explicit ReleasedGil(bool wanted = true) : state_(wanted ? PyEval_SaveThread() : nullptr) {}
  ReleasedGil(const ReleasedGil&) = delete;
  ReleasedGil& operator=(const ReleasedGil&) = delete;
  ~ReleasedGil() {
    if (state_ != nullptr) surviving_shutdown([&] { PyEval_RestoreThread(state_); });
  }

 private:
  PyThreadState* state_;
};

template <class Work>
auto without_gil(bool is_long, const Work& work) {
  const ReleasedGil released(is_long);
  return work();
}

/// Whether work on this many bytes is worth what it costs to get the GIL back.
constexpr bool is_long(std::size_t bytes) noexcept { return bytes >= 4096; }

/// Calls back into Python from the library, with or without the GIL.
template <class Call>
auto with_gil(const Call& call) {
  // With the interpreter gone, there is no making a state for this thread.
  if (Py_IsInitialized() == 0 && PyGILState_GetThisThreadState() == nullptr) sleep_until_exit();
  struct Held {
    PyGILState_STATE state = surviving_shutdown(PyGILState_Ensure);
    ~Held() { PyGILState_Release(state); }
  } held;
  return call();
}

/// Calls the user's code. Unwinding stops here, before it reaches anything that needs the GIL.
template <class... Arguments>
nanobind::object call_user(nanobind::handle function, const Arguments&... arguments) {
  const nanobind::tuple packed = nanobind::make_tuple(arguments...);
  PyObject* result =
      surviving_shutdown([&] { return PyObject_Call(function.ptr(), packed.ptr(), nullptr); });
  if (result == nullptr) nanobind::raise_python_error();
  return nanobind::steal(result);
}

/// A reader-writer lock whose own state is guarded by the GIL, so that a read which keeps the GIL
/// and runs no Python code costs a single test. While a thread waits, nobody who takes the lock
/// lets go of the GIL, so the waiter's turn is sure to come.
class Lock {
 public:
  /// The data may then be read until the GIL is let go or Python code runs.
  void wait_to_read() {
    if (state_ != State::readable) [[unlikely]] {
      wait(false, nullptr);
    }
  }
  /// The same for writing, while the data of `source`, if any, may be read.
  void wait_to_write(Lock* source = nullptr) { wait(true, source); }

  /// Sleeps until one of its holders lets go. Throws `EditError` if this thread holds any lock.
  void wait_for_release();

  /// Makes every later use throw, unless it is held.
  [[nodiscard]] bool try_to_expire() noexcept {
    if (state_ == State::readable && readers_ == 0) state_ = State::expired;
    return has_expired();
  }
  [[nodiscard]] bool has_expired() const noexcept { return state_ == State::expired; }
  [[nodiscard]] bool is_awaited() const noexcept { return !waiters_.empty(); }
  /// How often it has been held for writing.
  [[nodiscard]] std::uint64_t version() const noexcept { return version_; }

 private:
  friend class Hold;
  friend class Reading;
  friend class Writing;

  enum class State : std::uint8_t { readable, being_written, expired };

  class Waiter;

  void wait(bool to_write, Lock* source);

  State state_ = State::readable;
  int readers_ = 0;
  std::vector<Waiter*> waiters_;  ///< Each stays until it has the GIL again.
  std::uint64_t version_ = 0;
};

/// Made and destroyed with the GIL held.
class Hold {
 public:
  Hold(const Hold&) = delete;
  Hold& operator=(const Hold&) = delete;

  /// Does `work`, and lets other threads run meanwhile if it `is_long`.
  template <class Work>
  auto run(bool is_long, const Work& work) const {
    return without_gil(is_long && !lock_.is_awaited(), work);
  }

 protected:
  Hold(Lock& lock, bool to_write, Lock* source);
  ~Hold();

  Lock& lock_;
};

class Reading : public Hold {
 public:
  explicit Reading(Lock& lock) : Hold(lock, false, nullptr) { ++lock_.readers_; }
  ~Reading() { --lock_.readers_; }
};

class Writing : public Hold {
 public:
  /// `source`, if any, may be read for as long as the GIL is kept.
  explicit Writing(Lock& lock, Lock* source = nullptr) : Hold(lock, true, source) {
    lock_.state_ = Lock::State::being_written;
    ++lock_.version_;
  }
  ~Writing() { lock_.state_ = Lock::State::readable; }
};

}  // namespace hornbeam::python
