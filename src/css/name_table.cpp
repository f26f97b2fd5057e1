#include "css/name_table.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/words.hpp"
#include "css/token.hpp"

namespace hornbeam::css {

namespace {

std::uint64_t to_lower_case(std::uint64_t word) noexcept {
  constexpr std::uint64_t ones = 0x0101010101010101;
  const std::uint64_t low_bits = word & ones * 0x7F;
  const std::uint64_t upper = (low_bits + ones * (0x80 - 'A')) & ~(low_bits + ones * (0x7F - 'Z'));
  return word | (upper & ~word & ones * 0x80) >> 2;
}

}  // namespace

inline NameTable::Key::Key(std::string_view name) noexcept : size(name.size()) {
  if (size >= sizeof head) {
    head = load_word<std::uint64_t>(name.data());
    tail = to_lower_case(load_word<std::uint64_t>(name.data() + size - sizeof tail));
  } else {
    head = load_up_to_word(name);
  }
  head = to_lower_case(head);
}

inline std::size_t NameTable::home_of(const Key& key) const noexcept {
  return (key.head + std::rotl(key.tail, 29) + key.size) * 0x9E3779B97F4A7C15 >> shift_;
}

NameTable::NameTable(std::vector<std::string> names)
    : names_(std::move(names)),
      slots_(std::bit_ceil(names_.size() * 6 + 2), vacant),
      shift_(std::countl_zero<std::uint64_t>(slots_.size()) + 1) {
  keys_.reserve(names_.size());
  for (const std::string& name : names_) {
    std::size_t i = home_of(keys_.emplace_back(name));
    while (slots_[i] != vacant) i = (i + 1) & (slots_.size() - 1);
    slots_[i] = static_cast<std::uint16_t>(keys_.size() - 1);
  }
}

std::uint16_t NameTable::look_up(std::string_view name) const noexcept {
  const Key key(name);
  for (std::size_t i = home_of(key);; i = (i + 1) & (slots_.size() - 1)) {
    const std::uint16_t index = slots_[i];
    if (index == vacant) return vacant;
    if (keys_[index] == key && (name.size() <= 16 || name == names_[index] ||
                                ascii::equals_ignoring_case(name, names_[index])))
      return index;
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
