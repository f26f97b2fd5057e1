// A Storage is too large for the fast lists of `malloc`, which would take a tenth of the time of a
// small parse. So each thread keeps the memory of the last one that it deleted for the next.
#include <new>
#include <utility>

#include "dom/storage.hpp"

// AddressSanitizer finds a node that outlives its document only if the memory is really freed.
extern "C" [[gnu::weak]] void __asan_init();  // NOLINT

namespace hornbeam::dom {
namespace {

// It has no destructor, because static documents are deleted after the thread's objects.
struct Spare {
  void* block = nullptr;
  enum class State : char { unused, open, closed } state = State::unused;
};
constinit thread_local Spare spare;

struct SpareOwner {
  SpareOwner() noexcept {
    spare.state = __asan_init != nullptr ? Spare::State::closed : Spare::State::open;
  }
  ~SpareOwner() { ::operator delete(std::exchange(spare, {nullptr, Spare::State::closed}).block); }
};

}  // namespace

void* Storage::operator new(std::size_t size) {
  void* const block = std::exchange(spare.block, nullptr);
  return block != nullptr ? block : ::operator new(size);
}

void Storage::operator delete(void* block) noexcept {
  if (spare.state == Spare::State::unused) {
    static thread_local const SpareOwner owner;
  }
  if (spare.state == Spare::State::open) std::swap(spare.block, block);
  if (block != nullptr) ::operator delete(block);
}

}  // namespace hornbeam::dom
