#include "css/name_table.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace hornbeam::css {

NameTable::NameTable(std::vector<std::string> names)
    : names_(std::move(names)),
      slots_(std::bit_ceil(names_.size() * 2 + 2)),
      shift_(std::countl_zero<std::uint64_t>(slots_.size()) + 1) {
  for (std::size_t index = 0; index < names_.size(); ++index) {
    Slot key = key_of(names_[index]);
    key.index = static_cast<std::uint16_t>(index);
    std::size_t i = home_of(key);
    while (slots_[i].size != 0) i = (i + 1) & (slots_.size() - 1);
    slots_[i] = key;
  }
}

std::vector<std::string> NameTable::names_of(std::string_view enumerators) {
  std::vector<std::string> names;
  while (!enumerators.empty()) {
    std::string_view word = ascii::take_word(enumerators);
    if (word.ends_with(',')) word.remove_suffix(1);
    if (word.ends_with('_')) word.remove_suffix(1);
    if (word.empty()) continue;
    const bool prefixed = word.starts_with("webkit_") || word.starts_with("internal_");
    std::string& name = names.emplace_back(prefixed ? "-" : "");
    name += word;
    std::replace(name.begin(), name.end(), '_', '-');
  }
  return names;
}

}  // namespace hornbeam::css
