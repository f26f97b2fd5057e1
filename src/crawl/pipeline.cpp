// There is no reading or writing thread. Each worker takes its turn at the source, works on its
// own, and delivers whichever results are then next in line. So N jobs keep N cores busy, and a
// page stays in the cache of the core that decompressed it.

#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>

#ifdef __linux__
#include <sched.h>
#endif

#include "crawl/page_source.hpp"
#include "hornbeam/crawl.hpp"

namespace hornbeam::crawl::detail {
namespace {

unsigned usable_cores() noexcept {
#ifdef __linux__
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
#endif
  return std::max(1U, std::thread::hardware_concurrency());
}

class Pipeline {
 public:
  Pipeline(const std::vector<std::string>& inputs, const std::function<Delivery(Page&)>& work,
           const Options& options)
      : work_(work),
        options_(options),
        jobs_(options.jobs != 0 ? options.jobs : usable_cores()),
        source_(inputs, options.limits.max_bytes),
        waiting_(results_per_job * jobs_) {}

  Progress run() {
    work_until_done();
    for (std::thread& helper : helpers_) helper.join();
    if (failure_) std::rethrow_exception(failure_);
    return progress_;
  }

 private:
  /// How far the workers may run ahead of a slow page. It bounds the memory.
  static constexpr std::size_t results_per_job = 48;
  /// Pages differ so much in size that workers who took one at a time would wait on each other.
  static constexpr std::size_t pages_per_turn = 32;
  static constexpr std::size_t bytes_per_turn = std::size_t{4} << 20;

  struct Taken {
    PendingPage pending;
    Delivery delivery;
    std::size_t turn;
  };

  void work_until_done() noexcept {
    try {
      while (work_on_next_pages()) {
      }
    } catch (...) {
      const std::scoped_lock lock(mutex_);
      if (!failure_) failure_ = std::current_exception();
      has_room_.notify_all();
    }
  }

  bool work_on_next_pages() {
    std::vector<Taken> taken;
    {
      const std::unique_lock source_lock = wait_for_source();
      if (!wait_for_room()) return false;
      std::size_t bytes = 0;
      while (take_page(taken)) {
        const Page& page = taken.back().pending.page;
        bytes += page.body.size();
        // Only an archive's records are decompressed in turn, and a pipe's may be slow to come.
        const bool may_take_more = jobs_ > 1 && page.offset && page.file != "-";
        if (!may_take_more || taken.size() == pages_per_turn || bytes >= bytes_per_turn) break;
      }
    }
    for (Taken& one : taken) {
      if (!one.delivery)
        one.delivery = catching_faults(one.pending.page, [&] { return work_on(one.pending); });
      deliver_in_turn(one.turn, std::move(one.delivery));
    }
    return !taken.empty();
  }

  std::unique_lock<std::mutex> wait_for_source() {
    std::unique_lock lock(source_mutex_, std::defer_lock);
    while (!lock.try_lock()) {
      if (!source_.work_ahead()) return std::unique_lock(source_mutex_);
    }
    return lock;
  }

  bool take_page(std::vector<Taken>& taken) {
    PendingPage pending;
    bool found = true;
    Delivery fault = catching_faults(pending.page, [&] {
      found = source_.next(pending);
      return Delivery();
    });
    if (!found) return false;
    if (!pending.page.is_only_page && !std::exchange(has_helpers_, true)) start_helpers();
    taken.push_back({std::move(pending), std::move(fault), issued_++});
    return true;
  }

  void start_helpers() {
    while (helpers_.size() + 1 < jobs_) helpers_.emplace_back([this] { work_until_done(); });
  }

  bool wait_for_room() {
    std::unique_lock lock(mutex_);
    has_room_.wait(
        lock, [&] { return failure_ || issued_ + pages_per_turn <= delivered_ + waiting_.size(); });
    return !failure_;
  }

  Delivery work_on(PendingPage& pending) {
    if (pending.is_skipped) return [this] { ++progress_.skipped_files; };
    source_.load(pending);
    return [this, deliver = work_(pending.page)] {
      deliver();
      ++progress_.pages;
    };
  }

  /// What `step` returns, or else the report of its fault.
  template <class Step>
  Delivery catching_faults(const Page& page, const Step& step) {
    try {
      return step();
    } catch (const Fault& fault) {
      return report(fault);
    } catch (const FileError& error) {
      Page file;
      file.file = error.path();
      return report({file, error.code().message()});
    } catch (const Error& error) {
      return report({page, error.what()});
    } catch (const std::bad_alloc&) {
      if (page.file.empty()) throw;  // The source cannot go on.
      return report({page, "out of memory"});
    }
  }

  Delivery report(const Fault& fault) {
    return [this, fault] {
      if (!options_.on_fault) throw Fault(fault);
      ++progress_.faults;
      options_.on_fault(fault);
    };
  }

  void deliver_in_turn(std::size_t turn, Delivery delivery) {
    std::unique_lock lock(mutex_);
    waiting_[turn % waiting_.size()] = std::move(delivery);
    // While one thread delivers, the slot that is next in line is empty, which keeps others out.
    while (!failure_ &&
           (delivery = std::exchange(waiting_[delivered_ % waiting_.size()], nullptr))) {
      lock.unlock();
      std::exchange(delivery, nullptr)();
      progress_.bytes_read = source_.bytes_read();
      if (options_.on_progress) options_.on_progress(progress_);
      lock.lock();
      ++delivered_;
      has_room_.notify_one();
    }
  }

  const std::function<Delivery(Page&)>& work_;
  const Options& options_;
  const std::size_t jobs_;
  std::vector<std::thread> helpers_;
  Progress progress_;  ///< Belongs to the thread that is delivering.

  std::mutex source_mutex_;
  PageSource source_;
  std::size_t issued_ = 0;
  bool has_helpers_ = false;

  std::mutex mutex_;
  std::condition_variable has_room_;
  std::vector<Delivery> waiting_;  ///< A ring, by turn.
  std::size_t delivered_ = 0;
  std::exception_ptr failure_;
};

}  // namespace

Progress run(const std::vector<std::string>& inputs, const std::function<Delivery(Page&)>& work,
             const Options& options) {
  return Pipeline(inputs, work, options).run();
}

}  // namespace hornbeam::crawl::detail
