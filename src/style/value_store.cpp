#include "style/value_store.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace hornbeam::style {

const Interned* Interner::text(std::string_view bytes) {
  return texts_.get(bytes, [&] {
    const std::size_t words = (bytes.size() + sizeof(Interned) - 1) / sizeof(Interned);
    auto* record = store_->arena.allocate<Interned>(1 + words);
    record->size = bytes.size();
    std::copy(bytes.begin(), bytes.end(), reinterpret_cast<char*>(record + 1));
    return std::pair<std::string_view, const Interned*>(record->text(), record);
  });
}

[[gnu::noinline]] CustomProperty Interner::custom_property(std::string_view name,
                                                           CustomProperty model) {
  TextTable<CustomProperty>& table = store_->custom_properties;
  return table.get(name, [&] {
    model.key = longhand_count + static_cast<TextKey>(table.entries().size());
    if (model.initial != nullptr) store_->with_initial_value.push_back(model.key);
    return std::pair(store_->arena.copy_text(name), model);
  });
}

namespace text_map {
namespace {

constexpr unsigned bits_per_level = 5;
constexpr unsigned fan_out = 1U << bits_per_level;

/// Stored only up to its last child. The children of level 0 are the texts.
struct TrieNode {
  std::uint32_t present = 0;
  std::uint32_t shift = 0;
  std::array<const Interned*, fan_out> children{};

  [[nodiscard]] const Interned* child(unsigned digit) const noexcept {
    if ((present >> digit & 1) == 0) return nullptr;
    return children[std::popcount(present & ((1U << digit) - 1))];
  }
};

const TrieNode& node_of(const Interned* map) noexcept {
  return *reinterpret_cast<const TrieNode*>(map + 1);
}

const Interned* intern_node(const TrieNode& node, Interner& interner) {
  if (node.present == 0) return nullptr;
  const std::size_t unused = fan_out - std::popcount(node.present);
  const std::string_view bytes = bytes_of(&node);
  return interner.text(bytes.substr(0, bytes.size() - unused * sizeof(void*)));
}

const Interned* change_level(const Interned* map, unsigned shift, std::span<const Change> changes,
                             Interner& interner) {
  const auto digit_of = [&](const Change& change) { return change.key >> shift & (fan_out - 1); };
  const std::uint32_t old_digits = map != nullptr ? node_of(map).present : 0;
  std::uint32_t digits = old_digits;
  for (const Change& change : changes) digits |= 1U << digit_of(change);
  TrieNode node{.shift = shift};
  std::size_t old_count = 0;
  for (std::size_t count = 0; digits != 0; digits &= digits - 1) {
    const auto digit = static_cast<unsigned>(std::countr_zero(digits));
    const Interned* child =
        (old_digits >> digit & 1) != 0 ? node_of(map).children[old_count++] : nullptr;
    std::size_t taken = 0;
    while (taken < changes.size() && digit_of(changes[taken]) == digit) ++taken;
    if (taken > 0) {
      child = shift == 0
                  ? changes[0].text
                  : change_level(child, shift - bits_per_level, changes.first(taken), interner);
      changes = changes.subspan(taken);
    }
    if (child == nullptr) continue;
    node.present |= 1U << digit;
    node.children[count++] = child;
  }
  return intern_node(node, interner);
}

void append_keys_of(const TrieNode& node, TextKey prefix, std::vector<TextKey>& keys) {
  for (std::uint32_t digits = node.present; digits != 0; digits &= digits - 1) {
    const auto digit = static_cast<unsigned>(std::countr_zero(digits));
    const TextKey key = prefix | digit << node.shift;
    node.shift == 0 ? keys.push_back(key) : append_keys_of(node_of(node.child(digit)), key, keys);
  }
}

}  // namespace

void append_keys(const Interned* map, std::vector<TextKey>& keys) {
  if (map != nullptr) append_keys_of(node_of(map), 0, keys);
}

const Interned* find(const Interned* map, TextKey key) noexcept {
  if (map == nullptr || key >> node_of(map).shift >= fan_out) return nullptr;
  while (true) {
    const TrieNode& node = node_of(map);
    map = node.child(key >> node.shift & (fan_out - 1));
    if (map == nullptr || node.shift == 0) return map;
  }
}

const Interned* changed(const Interned* map, std::span<Change> changes, Interner& interner) {
  const auto is_idle = [&](const Change& change) { return find(map, change.key) == change.text; };
  changes = {changes.begin(), std::remove_if(changes.begin(), changes.end(), is_idle)};
  if (changes.empty()) return map;
  std::sort(changes.begin(), changes.end(), [](Change a, Change b) { return a.key < b.key; });
  unsigned shift = map != nullptr ? node_of(map).shift : 0;
  while (changes.back().key >> shift >= fan_out) {
    shift += bits_per_level;
    if (map != nullptr)
      map = intern_node({.present = 1, .shift = shift, .children = {map}}, interner);
  }
  return change_level(map, shift, changes, interner);
}

}  // namespace text_map
}  // namespace hornbeam::style
