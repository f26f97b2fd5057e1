#include "tokenizer/entities.hpp"

#include <array>
#include <cstdint>

#include "dom/names.hpp"

namespace hornbeam::tokenizer {
namespace {

constexpr Entity entities[] = {
    {"", "", 0},  // Marks a vacant slot.
#include "tokenizer/entities.inc"
};

constexpr int entity_hash_bits = 14;
constexpr std::size_t entity_slot_count = std::size_t{1} << entity_hash_bits;

// Of the first eight bytes of the name.
constexpr std::size_t first_entity_slot(std::uint64_t word) noexcept {
  return word * 0x9E3779B97F4A7C15U >> (64 - entity_hash_bits);
}

constexpr auto entity_slots = [] {
  std::array<std::uint16_t, entity_slot_count> slots{};
  for (std::size_t index = 1; index < std::size(entities); ++index) {
    std::size_t slot = first_entity_slot(dom::name_word(entities[index].name, 0));
    while (slots[slot] != 0) slot = (slot + 1) % entity_slot_count;
    slots[slot] = static_cast<std::uint16_t>(index);
  }
  return slots;
}();

}  // namespace

const Entity* find_entity(std::string_view name) noexcept {
  const std::uint64_t word =
      dom::load_name_word(name.data(), std::min(name.size(), dom::short_name_size));
  for (std::size_t slot = first_entity_slot(word); entity_slots[slot] != 0;
       slot = (slot + 1) % entity_slot_count) {
    const Entity& entity = entities[entity_slots[slot]];
    if (dom::load_name_word(entity.name, dom::short_name_size) == word &&
        (name.size() < dom::short_name_size || name == entity.name)) {
      return &entity;
    }
  }
  return nullptr;
}

}  // namespace hornbeam::tokenizer
