#include "dom/names.hpp"

#include "base/ascii.hpp"
#include "base/hash.hpp"
#include "hornbeam/error.hpp"

namespace hornbeam::dom {
namespace {

constexpr std::string_view spellings[] = {
#include "dom/standard_names.inc"
};
static_assert(std::size(spellings) == standard_name_count);

constexpr std::size_t max_names = std::size_t{1} << 24;  // What a NodeType has room for.

[[gnu::always_inline]] inline Name standard_name_of(const NameKey& name) noexcept {
  const Name candidate{standard_name_tables.by_hash[name.hash()]};
  return candidate != Name::none && NameKey(standard_name_text(candidate)) == name ? candidate
                                                                                   : Name::none;
}

}  // namespace

constinit const StandardNameTables standard_name_tables = [] {
  StandardNameTables tables{};
  for (std::size_t size = 1; size <= short_name_size; ++size) {
    tables.masks[size] = tables.masks[size - 1] << 8 | 0xFF;
  }
  for (std::uint32_t name = 1; name < standard_name_count; ++name) {
    const std::string_view text = spellings[name];
    const std::uint64_t low = name_word(text, 0);
    tables.short_names[name] = text.size() <= short_name_size ? low : 0;
    tables.by_hash[perfect_name_hash(low, name_word(text, short_name_size))] =
        static_cast<std::uint16_t>(name);
    tables.has_capitals[name] = std::ranges::any_of(text, ascii::is_upper);
    StandardName& entry = tables.names[name];
    entry.size = static_cast<std::uint8_t>(text.copy(entry.text, sizeof entry.text));
  }
  return tables;
}();

Name find_standard_name(std::string_view name) noexcept {
  if (name.size() > short_name_size) return standard_name_of(NameKey::of_unpadded(name));
  Name found = Name::none;
  return is_short_standard_name(load_up_to_word(name), found) &&
                 standard_name_text(found).size() == name.size()
             ? found
             : Name::none;
}

Name NameTable::find(std::string_view name) const noexcept {
  const Name standard = find_standard_name(name);
  if (standard != Name::none || slots_.size() == 0) return standard;
  return slots_[probe(name, static_cast<std::uint32_t>(keyed_hash(name)))].name;
}

Name NameTable::intern(std::string_view name) {
  const Name standard = find_standard_name(name);
  return standard != Name::none ? standard : intern_custom(name);
}

Name NameTable::intern_and_remember(const NameKey& name) {
  Name interned = standard_name_of(name);
  if (interned == Name::none) interned = intern_custom(name.text);
  // In a small document the table would cost more than it saves.
  if (strings_.source().size() < 4096) return interned;
  if (recent_.empty()) recent_.resize(recent_count);
  recent_[recent_index(name)] = {NameKey((*this)[interned]), interned};
  return interned;
}

Name NameTable::intern_custom(std::string_view name) {
  if (custom_.size() * 2 >= slots_.size()) grow();
  const auto hash = static_cast<std::uint32_t>(keyed_hash(name));
  Slot& slot = slots_[probe(name, hash)];
  if (slot.name == Name::none) {
    if (size() == max_names) {
      throw LimitError("the document is over the limit of 16,777,216 different names");
    }
    const std::string_view kept = strings_[strings_.add(name)];
    custom_.emplace_back() = kept;
    slot = {hash, static_cast<Name>(size() - 1)};
  }
  return slot.name;
}

std::size_t NameTable::probe(std::string_view name, std::uint32_t hash) const noexcept {
  for (std::size_t index = hash;; ++index) {
    index &= slots_.size() - 1;
    const Slot& slot = slots_[index];
    if (slot.name == Name::none || (slot.hash == hash && (*this)[slot.name] == name)) return index;
  }
}

void NameTable::grow() {
  const std::vector<Slot> old(slots_.data(), slots_.data() + slots_.size());
  // Small tables grow fast; large ones stay dense, so that they miss the cache less.
  slots_.resize(std::max(first_slot_count, (old.size() < 1024 ? 4 : 2) * old.size()));
  std::fill_n(slots_.data(), slots_.size(), Slot{});
  for (const Slot& slot : old) {
    if (slot.name == Name::none) continue;
    std::size_t index = slot.hash;
    while (slots_[index &= slots_.size() - 1].name != Name::none) ++index;
    slots_[index] = slot;
  }
}

}  // namespace hornbeam::dom
