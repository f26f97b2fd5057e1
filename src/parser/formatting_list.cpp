#include "parser/formatting_list.hpp"

#include <algorithm>
#include <utility>

namespace hornbeam::parser {
namespace {

constexpr std::size_t max_family_size = 3;

}  // namespace

// https://html.spec.whatwg.org/multipage/parsing.html#push-onto-the-list-of-active-formatting-elements
FormattingList::Id FormattingList::push(Name element_name, Element element) {
  const auto entry = static_cast<Id>(entries_.size());
  Entry& added = entries_.emplace_back();
  const Id namesake = std::exchange(last_by_name_[rank_of(element_name)], entry);
  added.element = element;
  added.name = element_name;
  added.markers = markers_;
  added.previous_namesake = namesake;
  added.next_namesake = 0;
  added.in_family = false;
  entries_[namesake].next_namesake = entry;
  link_after(entry, entries_[0].previous);
  if (namesake != 0) apply_noahs_ark_clause(entry);
  return entry;
}

[[gnu::flatten]] void FormattingList::remove(Id entry) noexcept {
  Entry& removed = entries_[entry];
  unlink(entry);
  Id& last_of_name = last_by_name_[rank_of(removed.name)];
  (last_of_name == entry ? last_of_name : entries_[removed.next_namesake].previous_namesake) =
      removed.previous_namesake;
  entries_[removed.previous_namesake].next_namesake = removed.next_namesake;
  removed.element.node = no_node;
  if (entry + 1 == entries_.size() && !removed.in_family) entries_.set_size(entry);
}

void FormattingList::move_after(Id entry, Id bookmark) noexcept {
  unlink(entry);
  link_after(entry, bookmark);
}

void FormattingList::link_after(Id entry, Id predecessor) noexcept {
  const Id successor = std::exchange(entries_[predecessor].next, entry);
  entries_[successor].previous = entry;
  entries_[entry].previous = predecessor;
  entries_[entry].next = successor;
}

void FormattingList::unlink(Id entry) noexcept {
  const Entry& unlinked = entries_[entry];
  entries_[unlinked.previous].next = unlinked.next;
  entries_[unlinked.next].previous = unlinked.previous;
}

// At most three equal elements follow the last marker; a fourth pushes out the earliest.
void FormattingList::apply_noahs_ark_clause(Id newest) {
  const auto earlier = [&](Id entry) {
    return after_last_marker(entries_[entry].previous_namesake);
  };
  Id first = newest;
  for (std::size_t count = 0; count < max_family_size; ++count) {
    if ((first = earlier(first)) == 0) return;
  }

  for (first = newest; earlier(first) != 0 && !entries_[earlier(first)].in_family;) {
    first = earlier(first);
  }
  storage_.has_linked_elements = true;
  if (!families_) families_.emplace();
  for (Id entry = first;; entry = entries_[entry].next_namesake) {
    std::vector<Id>& family = (*families_)[family_of(entry)];
    std::erase_if(family, [&](Id member) { return entries_[member].element.node == no_node; });
    if (family.size() == max_family_size) remove(family.front());
    family.push_back(entry);
    entries_[entry].in_family = true;
    if (entry == newest) return;
  }
}

std::string FormattingList::family_of(Id entry) const {
  std::vector<std::pair<Name, std::string_view>> attributes;
  for (const dom::AttributeRecord& attribute : storage_.attributes(entries_[entry].element.node)) {
    attributes.emplace_back(attribute.name, storage_.strings[attribute.value]);
  }
  std::sort(attributes.begin(), attributes.end());

  std::string key;
  const auto add_number = [&](std::uint32_t number) {
    key.append(reinterpret_cast<const char*>(&number), sizeof number);
  };
  add_number(markers_);
  add_number(index_of(entries_[entry].name));
  for (const auto& [attribute, text_value] : attributes) {
    add_number(index_of(attribute));
    key.append(text_value) += '\0';  // The tokenizer leaves no NUL in a value.
  }
  return key;
}

}  // namespace hornbeam::parser
