#include "tokenizer/entities.hpp"

#include <array>
#include <cstdint>

namespace hornbeam::tokenizer {
namespace {

constexpr Entity entities[] = {
    {"", ""},  // Marks a vacant slot.
#include "tokenizer/entities.inc"
};

constexpr int entity_hash_bits = 14;
constexpr std::size_t entity_slot_count = std::size_t{1} << entity_hash_bits;

constexpr std::size_t first_entity_slot(std::string_view name) noexcept {
  std::uint32_t hash = 0;
  for (const char c : name) hash = hash * 129 + static_cast<std::uint8_t>(c);
  return hash * 0x9E3779B1U >> (32 - entity_hash_bits);
}

constexpr auto entity_slots = [] {
  std::array<std::uint16_t, entity_slot_count> slots{};
  for (std::size_t index = 1; index < std::size(entities); ++index) {
    std::size_t slot = first_entity_slot(entities[index].name);
    while (slots[slot] != 0) slot = (slot + 1) % entity_slot_count;
    slots[slot] = static_cast<std::uint16_t>(index);
  }
  return slots;
}();

}  // namespace

const Entity* find_entity(std::string_view name) noexcept {
  if (name.size() > Entity::max_name_size) return nullptr;
  for (std::size_t slot = first_entity_slot(name); entity_slots[slot] != 0;
       slot = (slot + 1) % entity_slot_count) {
    const Entity& entity = entities[entity_slots[slot]];
    if (entity.name[name.size()] == '\0' && std::string_view(entity.name, name.size()) == name) {
      return &entity;
    }
  }
  return nullptr;
}

}  // namespace hornbeam::tokenizer
