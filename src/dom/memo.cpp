#include "dom/memo.hpp"

#include <algorithm>
#include <bit>

namespace hornbeam::dom {

void Memo::grow() {
  std::vector<Slot> old(std::max<std::size_t>(128, 4 * slots_.size()));
  old.swap(slots_);
  mask_ = slots_.size() - 1;
  shift_ = std::countl_zero(std::uint64_t{mask_});
  for (const Slot& slot : old) {
    if (slot.question != nullptr) slots_[probe(slot.question, slot.node)] = slot;
  }
}

}  // namespace hornbeam::dom
