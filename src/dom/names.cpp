#include "dom/names.hpp"

#include "base/hash.hpp"
#include "hornbeam/error.hpp"

namespace hornbeam::dom {
namespace {

constexpr std::string_view spellings[] = {
#include "dom/standard_names.inc"
};
static_assert(std::size(spellings) == standard_name_count);

constexpr std::size_t max_names = std::size_t{1} << 24;  // What a NodeType has room for.

Name standard_name_of(const PaddedName& name) noexcept {
  const Name candidate{standard_name_tables.by_hash[name.hash()]};
  return candidate != Name::none && PaddedName(standard_name_text(candidate)) == name ? candidate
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
    StandardName& entry = tables.names[name];
    entry.size = static_cast<std::uint8_t>(text.copy(entry.text, sizeof entry.text));
  }
  return tables;
}();

Name find_standard_name(std::string_view name) noexcept {
  char padded[sizeof(StandardName)] = {};
  if (name.size() > sizeof padded) return Name::none;
  return standard_name_of(PaddedName({padded, name.copy(padded, sizeof padded)}));
}

Name NameTable::find(std::string_view name) const noexcept {
  const Name standard = find_standard_name(name);
  if (standard != Name::none || slots_.empty()) return standard;
  return slots_[probe(name, static_cast<std::uint32_t>(keyed_hash(name)))].name;
}

Name NameTable::intern(std::string_view name) {
  const Name standard = find_standard_name(name);
  return standard != Name::none ? standard : intern_custom(name);
}

Name NameTable::intern_and_remember(const PaddedName& name) {
  Name interned = standard_name_of(name);
  if (interned == Name::none) interned = intern_custom(name.text);
  // In a small document the table would cost more than it saves.
  if (strings_.source().size() < 4096) return interned;
  if (recent_.empty()) recent_.resize(recent_count);
  recent_[recent_index(name)] = {PaddedName((*this)[interned]), interned};
  return interned;
}

Name NameTable::intern_custom(std::string_view name) {
  if (custom_.size() * 4 >= slots_.size()) grow();
  const auto hash = static_cast<std::uint32_t>(keyed_hash(name));
  Slot& slot = slots_[probe(name, hash)];
  if (slot.name == Name::none) {
    if (size() == max_names) {
      throw LimitError("the document is over the limit of 16,777,216 different names");
    }
    custom_.push_back(strings_[strings_.add(name)]);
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
  std::vector<Slot> old(std::max<std::size_t>(32, 4 * slots_.size()));
  custom_.reserve(old.size() / 4);
  old.swap(slots_);
  for (const Slot& slot : old) {
    if (slot.name != Name::none) slots_[probe((*this)[slot.name], slot.hash)] = slot;
  }
}

}  // namespace hornbeam::dom
