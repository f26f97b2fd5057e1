#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "dom/records.hpp"

namespace hornbeam::dom {

/// Answers about nodes. A question is any address, and has either facts or numbers for answers.
/// It takes memory only for what is stored, so a small query in a large document stays cheap.
class Memo {
 public:
  [[nodiscard]] std::optional<bool> fact(const void* question, NodeId node) const noexcept {
    const std::uint64_t bits = number(question, node / facts_per_number) >> fact_shift(node);
    return (bits & known) != 0 ? std::optional((bits & yes) != 0) : std::nullopt;
  }
  bool set_fact(const void* question, NodeId node, bool answer) {
    set_bits(question, node / facts_per_number, (answer ? known | yes : known) << fact_shift(node));
    return answer;
  }

  /// 0 if none was stored.
  [[nodiscard]] std::uint64_t number(const void* question, NodeId node) const noexcept {
    return slots_.empty() ? 0 : slots_[probe(question, node)].bits;
  }
  void set_bits(const void* question, NodeId node, std::uint64_t bits) {
    if (2 * used_ >= slots_.size()) grow();
    Slot& slot = slots_[probe(question, node)];
    used_ += static_cast<std::size_t>(slot.question == nullptr);
    slot = {question, node, slot.bits | bits};
  }

  /// The first node that `accept`s among `from`, `step(from)` and so on, or `no_node`. No node is
  /// tried twice for one question.
  template <class Step, class Accept>
  NodeId find_along(const void* question, NodeId from, Step&& step, Accept&& accept) {
    // A note holds one more than the answer, as 0 stands for no note.
    std::uint64_t note = 0;
    NodeId last = from;
    while (last != no_node && (note = number(question, last)) == 0 && !accept(last)) {
      last = step(last);
    }
    if (note == 0) set_bits(question, last, note = std::uint64_t{last} + 1);
    for (; from != last; from = step(from)) set_bits(question, from, note);
    return static_cast<NodeId>(note - 1);
  }

 private:
  struct Slot {
    const void* question = nullptr;
    NodeId node = no_node;
    std::uint64_t bits = 0;
  };

  static constexpr std::uint64_t known = 1;
  static constexpr std::uint64_t yes = 2;
  static constexpr std::uint32_t facts_per_number = 32;
  static constexpr std::uint32_t fact_shift(NodeId node) noexcept {
    return node % facts_per_number * 2;
  }

  [[nodiscard]] std::size_t probe(const void* question, NodeId node) const noexcept {
    constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    const auto address = reinterpret_cast<std::uintptr_t>(question);
    for (std::size_t index = (address * golden_ratio + node) * golden_ratio >> shift_;; ++index) {
      index &= mask_;
      const Slot& slot = slots_[index];
      if ((slot.question == question && slot.node == node) || slot.question == nullptr)
        return index;
    }
  }
  void grow();

  std::vector<Slot> slots_;
  std::size_t used_ = 0;
  std::size_t mask_ = 0;
  int shift_ = 0;
};

}  // namespace hornbeam::dom
