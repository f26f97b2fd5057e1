// Where computed styles keep what does not fit in their fields. Equal things are stored once, so
// that two styles are equal just if their bytes are.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "css/arena.hpp"
#include "css/numeric.hpp"
#include "style/declared.hpp"
#include "style/hash_table.hpp"

namespace hornbeam::style {

/// Bytes in a store, which follow this header.
struct Interned {
  std::uint64_t size;

  [[nodiscard]] std::string_view text() const noexcept {
    return {reinterpret_cast<const char*>(this + 1), static_cast<std::size_t>(size)};
  }
};

/// A property's id, or from `longhand_count` on a custom property's number in one store.
using TextKey = std::uint32_t;

struct CustomProperty {
  TextKey key;
  bool inherits = true;
  const Interned* initial = nullptr;
};

struct ValueStore {
  css::Arena arena;
  TextTable<CustomProperty> custom_properties;
  std::vector<TextKey> with_initial_value;  ///< Of the custom properties.
  css::UnitSizes sizes;                     ///< Of the viewport and the root element.
};

/// Fills a store, and is not needed afterwards.
class Interner {
 public:
  explicit Interner(ValueStore& store) noexcept : store_(&store) {}

  [[nodiscard]] ValueStore& store() const noexcept { return *store_; }

  const Interned* text(std::string_view bytes);

  /// The one value of a kind that is written as `written`. `make(text, arena)` builds it.
  template <class Make>
  Value value(char kind, std::string_view written, Make&& make) {
    key_.assign(1, kind).append(written);
    return values_.get(key_, [&] {
      const std::string_view key = store_->arena.copy_text(key_);
      return std::pair(key, Value(make(key.substr(1), store_->arena)));
    });
  }

  /// Unless `name` is known already, it is added with the traits of `model`.
  CustomProperty custom_property(std::string_view name, CustomProperty model = {0});

 private:
  ValueStore* store_;
  TextTable<const Interned*> texts_;
  TextTable<Value> values_;
  std::string key_;
};

/// A persistent map from keys to text: a trie of interned nodes, so that a changed map shares the
/// rest with the old one, and equal maps are one pointer. Null is the empty map.
namespace text_map {

struct Change {
  TextKey key;
  const Interned* text;  ///< Null removes the key.
};

[[nodiscard]] const Interned* find(const Interned* map, TextKey key) noexcept;

/// Appends the keys of `map`, in ascending order.
void append_keys(const Interned* map, std::vector<TextKey>& keys);

/// Sorts `changes`, whose keys are distinct.
[[nodiscard]] const Interned* changed(const Interned* map, std::span<Change> changes,
                                      Interner& interner);

}  // namespace text_map

}  // namespace hornbeam::style
