#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "base/hash.hpp"

namespace hornbeam::style {

/// Numbers things from 0 in the order they are added, and finds them again by hash. The things
/// themselves are the caller's to keep.
class HashIndex {
 public:
  static constexpr std::uint32_t absent = UINT32_MAX;
  static constexpr std::size_t first_capacity = 32;

  [[nodiscard]] std::uint32_t size() const noexcept { return size_; }
  [[nodiscard]] std::size_t memory_usage() const noexcept { return slots_.size() * sizeof(Slot); }

  /// The number of the thing with this hash for which `equals(number)` holds, or `absent`.
  template <class Equals>
  [[nodiscard]] std::uint32_t find(std::uint64_t hash, Equals&& equals) const {
    if (size_ == 0) return absent;
    const auto tag = static_cast<std::uint32_t>(hash);
    for (std::size_t i = tag & mask_;; i = (i + 1) & mask_) {
      const Slot slot = slots_[i];
      if (slot.number == absent || (slot.tag == tag && equals(slot.number))) return slot.number;
    }
  }

  /// Returns the new thing's number.
  std::uint32_t add(std::uint64_t hash) {
    if (std::size_t{2} * size_ >= slots_.size()) grow();
    place({static_cast<std::uint32_t>(hash), size_});
    return size_++;
  }

 private:
  struct Slot {
    std::uint32_t tag = 0;
    std::uint32_t number = absent;
  };

  void place(Slot slot) noexcept {
    std::size_t i = slot.tag & mask_;
    while (slots_[i].number != absent) i = (i + 1) & mask_;
    slots_[i] = slot;
  }

  void grow() {
    const auto old =
        std::exchange(slots_, std::vector<Slot>(2 * std::max(first_capacity, slots_.size())));
    mask_ = slots_.size() - 1;
    for (const Slot slot : old) {
      if (slot.number != absent) place(slot);
    }
  }

  std::vector<Slot> slots_;
  std::size_t mask_ = 0;
  std::uint32_t size_ = 0;
};

/// A map from text, or any bytes, to `T`.
template <class T>
class TextTable {
 public:
  using Entry = std::pair<std::string_view, T>;

  [[nodiscard]] const T* find(std::string_view key) const {
    const std::uint32_t number = find(key, keyed_hash(key));
    return number != HashIndex::absent ? &entries_[number].second : nullptr;
  }

  /// On a miss, adds the Entry that `make()` returns, whose key is a copy of `key` that lasts.
  template <class Make>
  T get(std::string_view key, Make&& make) {
    const std::uint64_t hash = keyed_hash(key);
    const std::uint32_t number = find(key, hash);
    if (number != HashIndex::absent) return entries_[number].second;
    const Entry entry = make();
    index_.add(hash);
    if (entries_.empty()) entries_.reserve(HashIndex::first_capacity);
    return entries_.emplace_back(entry).second;
  }

  [[nodiscard]] const std::vector<Entry>& entries() const noexcept { return entries_; }
  [[nodiscard]] std::size_t memory_usage() const noexcept {
    return index_.memory_usage() + entries_.capacity() * sizeof(Entry);
  }

 private:
  [[nodiscard]] std::uint32_t find(std::string_view key, std::uint64_t hash) const {
    return index_.find(hash, [&](std::uint32_t number) { return entries_[number].first == key; });
  }

  HashIndex index_;
  std::vector<Entry> entries_;
};

/// The bytes of some objects, as a key.
template <class T>
std::string_view bytes_of(const T* objects, std::size_t count = 1) noexcept {
  return {reinterpret_cast<const char*>(objects), count * sizeof(T)};
}

}  // namespace hornbeam::style
