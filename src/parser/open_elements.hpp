// https://html.spec.whatwg.org/multipage/parsing.html#the-stack-of-open-elements
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "base/inline_vector.hpp"
#include "parser/categories.hpp"

namespace hornbeam::parser {

/// A place on the stack. The `html` element has the lowest and the current node the highest, and
/// 0 stands for none.
using Slot = std::uint32_t;

/// The kinds of element at which the standard's searches down the stack stop.
enum class Barrier : std::uint8_t {
  scope,
  special,
  list_item,  ///< Special, but not `address`, `div` or `p`.
  html_element,
};

struct OpenElement {
  NodeId node = no_node;
  /// Where its children go: itself, or a template's contents. None for a `<template for>`.
  NodeId container = no_node;
  NodeType type;
  /// Its entry in the list of active formatting elements, if it ever had one.
  std::uint32_t formatting_entry = 0;

  [[nodiscard]] bool is_html() const noexcept { return type.ns() == Namespace::html; }
  template <class... Names>
  [[nodiscard]] bool is(Names... names) const noexcept {
    return ((type == NodeType::element(names)) || ...);
  }
  [[nodiscard]] bool is_in(const NameSet& names) const noexcept {
    return is_html() && names.contains(type.name());
  }
  [[nodiscard]] bool is_barrier(Barrier barrier) const noexcept;
};

/// The standard searches this stack from the top for almost every token, which would make deep
/// documents quadratic. Here elements of one name are chained and searches remember their answers,
/// so each question takes amortized constant time. Removal from the middle leaves a gap.
class OpenElements {
 public:
  class Listener {
   public:
    /// The element is about to leave the stack.
    virtual void element_closing(const OpenElement& element) = 0;

   protected:
    ~Listener() = default;
  };

  OpenElements() noexcept { entries_[0] = {}; }

  void set_listener(Listener* listener) noexcept { listener_ = listener; }

  [[nodiscard]] Slot top() const noexcept { return top_; }
  [[nodiscard]] bool holds_only_root() const noexcept { return top_ == root; }
  OpenElement& current() noexcept { return current_->element; }
  [[nodiscard]] const OpenElement& current() const noexcept { return current_->element; }
  /// The node is `no_node` once the element has left the stack and until the slot is used again.
  OpenElement& operator[](Slot slot) noexcept { return entries_[slot].element; }
  const OpenElement& operator[](Slot slot) const noexcept { return entries_[slot].element; }
  [[nodiscard]] Slot below(Slot slot) const noexcept { return entries_[slot].below; }
  [[nodiscard]] Slot above(Slot slot) const noexcept {
    return slot == top_ ? 0 : entries_[slot].above;
  }

  /// Whether an element with a `formatting_entry` has left since that was last forgotten.
  [[nodiscard]] bool has_closed_formatting() const noexcept { return closed_formatting_ != 0; }
  void forget_closed_formatting() noexcept { closed_formatting_ = 0; }

  /// The highest HTML element with one of these names.
  template <class... Names>
  [[nodiscard, gnu::always_inline]] Slot find(Names... names) const noexcept {
    Slot highest = 0;
    ((highest = std::max(highest, find_chain(chain_of(NodeType::element(names))))), ...);
    return highest;
  }
  /// The highest foreign element with this name, given in lower case.
  [[nodiscard]] Slot find_foreign(Name lower_case) const noexcept;
  /// The next element further down with the same name as the one at `slot`.
  [[nodiscard]] Slot namesake_below(Slot slot) const noexcept {
    return entries_[slot].namesake_below;
  }
  /// Whether there is an element at `slot`, and no barrier above it.
  [[gnu::always_inline]] bool reaches(Slot slot, Barrier barrier) noexcept {
    return slot != 0 && (slot == top_ || slot >= nearest(barrier));
  }

  // https://html.spec.whatwg.org/multipage/parsing.html#has-an-element-in-the-specific-scope
  template <class... Names>
  bool has_in_scope(Names... names) noexcept {
    return reaches(find(names...), Barrier::scope);
  }
  bool has_in_list_item_scope(Name target) noexcept {
    return has_in_scope(target) && find(target) > find(ol, ul);
  }
  bool has_in_button_scope(Name target) noexcept {
    return has_in_scope(target) && find(target) > find(button);
  }
  template <class... Names>
  [[nodiscard]] bool has_in_table_scope(Names... names) const noexcept {
    return find(names...) >= std::max(find(table, template_), root);
  }

  [[gnu::always_inline]] void push(NodeId node, NodeId container, NodeType element) {
    const std::uint32_t chain = chain_of(element);
    const Slot slot = top_ + 1;
    entries_.reserve(slot + 1);
    chain_tops_.make_room_for(chain);
    const Slot namesake = std::exchange(chain_tops_[chain], slot);
    entries_[namesake].namesake_above = slot;
    entries_[top_].above = slot;
    current_ = &entries_[slot];
    *current_ = {{node, container, element, 0}, top_, 0, namesake, 0, {}};
    top_ = slot;
  }
  [[gnu::always_inline]] void pop() {
    Entry& entry = *current_;
    if (listener_ != nullptr) [[unlikely]] {
      listener_->element_closing(entry.element);
    }
    chain_tops_[chain_of(entry.element.type)] = entry.namesake_below;
    entry.element.node = no_node;
    closed_formatting_ |= entry.element.formatting_entry;
    top_ = entry.below;
    current_ = &entries_[top_];
  }
  /// Pops until the element at `slot` is gone.
  void pop_through(Slot slot) {
    while (top_ >= slot) pop();
  }
  /// Pops until the element at `slot` is the current node.
  void pop_to(Slot slot) { pop_through(slot + 1); }
  void remove(Slot slot);
  /// Moves the formatting element at `slot` one place up, and returns its new slot.
  Slot raise(Slot slot) noexcept;

  static constexpr Slot root = 1;

 private:
  struct Entry {
    OpenElement element;
    Slot below = 0;
    Slot above = 0;
    Slot namesake_below = 0;
    Slot namesake_above = 0;
    /// By barrier: a slot further down with no such barrier in between, or 0 if none is known.
    std::array<Slot, 4> shortcuts{};
  };

  static std::uint32_t chain_of(NodeType element) noexcept {
    return 2 * index_of(element.name()) + static_cast<int>(element.ns() != Namespace::html);
  }
  [[nodiscard]] Slot find_chain(std::uint32_t chain) const noexcept {
    return chain < html_chain_count || chain < chain_tops_.size() ? chain_tops_[chain] : 0;
  }
  Slot nearest(Barrier barrier) noexcept;

  /// What points down at the element at `slot` in the chain of its name.
  Slot& link_from_namesake_above(Slot slot) noexcept;

  static constexpr std::size_t html_chain_count = std::size_t{2} * dom::tag_count;

  InlineBuffer<Entry, 32> entries_;  // Set up to the highest slot so far.
  InlineVector<Slot, html_chain_count> chain_tops_;
  Entry* current_ = &entries_[0];
  Slot top_ = 0;
  std::uint32_t closed_formatting_ = 0;
  Listener* listener_ = nullptr;
};

}  // namespace hornbeam::parser
