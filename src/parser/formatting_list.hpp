// https://html.spec.whatwg.org/multipage/parsing.html#the-list-of-active-formatting-elements
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "dom/storage.hpp"
#include "parser/open_elements.hpp"

namespace hornbeam::parser {

/// A linked list, with the entries of each name chained as well, so that no operation searches it.
/// A marker is no entry: each entry knows how many markers come before it.
class FormattingList {
 public:
  /// 0 stands for none.
  using Id = std::uint32_t;

  struct Element {
    NodeId node = no_node;  ///< `no_node` once it has left the list.
    Slot slot = 0;          ///< Where it is on the stack, if it is still open.
  };

  explicit FormattingList(dom::Storage& storage) noexcept : storage_(storage) {
    entries_.emplace_back() = {};
  }

  Element& operator[](Id entry) noexcept { return entries_[entry].element; }
  [[nodiscard]] Id next(Id entry) const noexcept { return entries_[entry].next; }
  [[nodiscard]] bool empty() const noexcept { return entries_[0].previous == 0; }
  /// These three look no further back than the last marker.
  [[nodiscard]] Id last() const noexcept { return after_last_marker(entries_[0].previous); }
  [[nodiscard]] Id previous(Id entry) const noexcept {
    return after_last_marker(entries_[entry].previous);
  }
  [[nodiscard]] Id find(Name element) const noexcept {
    return after_last_marker(last_by_name_[rank_of(element)]);
  }
  [[nodiscard]] bool contains(const OpenElement& element) const noexcept {
    return entries_[element.formatting_entry].element.node == element.node;
  }

  Id push(Name element_name, Element element);
  void remove(Id entry) noexcept;
  void move_after(Id entry, Id bookmark) noexcept;
  void insert_marker() noexcept { ++markers_; }
  void clear_to_last_marker() noexcept {
    while (const Id entry = last()) remove(entry);
    if (markers_ != 0) --markers_;
  }

 private:
  struct Entry {
    Element element;
    Name name = Name::none;
    std::uint32_t markers = 0;
    Id previous = 0;
    Id next = 0;
    Id previous_namesake = 0;
    Id next_namesake = 0;
    bool in_family = false;
  };

  static std::size_t rank_of(Name element) noexcept {
    static constexpr auto ranks = [] {
      std::array<std::uint8_t, dom::tag_count> table{};
      for (std::uint8_t rank = 0; const Name name : formatting_names)
        table[index_of(name)] = rank++;
      return table;
    }();
    return ranks[index_of(element)];
  }
  [[nodiscard]] Id after_last_marker(Id entry) const noexcept {
    return entries_[entry].markers == markers_ ? entry : 0;
  }
  void link_after(Id entry, Id predecessor) noexcept;
  void unlink(Id entry) noexcept;
  [[gnu::noinline]] void apply_noahs_ark_clause(Id newest);
  [[nodiscard]] std::string family_of(Id entry) const;

  dom::Storage& storage_;
  InlineBuffer<Entry, 8> entries_;  // The list is a ring through entry 0.
  std::array<Id, formatting_names.size()> last_by_name_{};
  std::uint32_t markers_ = 0;
  /// Entries with equal names, attributes and markers. Filled only once a name has four entries.
  std::optional<std::map<std::string, std::vector<Id>>> families_;
};

}  // namespace hornbeam::parser
