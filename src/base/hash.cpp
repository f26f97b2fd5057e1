#include "base/hash.hpp"

#include <array>
#include <random>

#include "base/words.hpp"

namespace hornbeam {
namespace {

std::uint64_t folded_product(std::uint64_t a, std::uint64_t b) noexcept {
  const auto product = static_cast<__uint128_t>(a) * b;
  return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64);
}

std::array<std::uint64_t, 3> draw_key() {
  std::random_device device;
  std::uniform_int_distribution<std::uint64_t> any;
  return {any(device), any(device), any(device)};
}

}  // namespace

std::uint64_t keyed_hash(std::string_view text) noexcept {
  static const auto key = draw_key();
  std::uint64_t state = key[0] + text.size() * key[2];
  const auto mix = [&](std::uint64_t a, std::uint64_t b) {
    state = folded_product(a ^ key[1], b ^ state);
  };
  const char* at = text.data();
  const char* const end = at + text.size();
  // Two chains of products, so that a long text does not wait for each in turn.
  if (text.size() > 64) {
    std::uint64_t other = key[2];
    for (; end - at > 32; at += 32) {
      mix(load_word<std::uint64_t>(at), load_word<std::uint64_t>(at + 8));
      other = folded_product(load_word<std::uint64_t>(at + 16) ^ key[0],
                             load_word<std::uint64_t>(at + 24) ^ other);
    }
    state ^= other;
  }
  for (; end - at > 16; at += 16) {
    mix(load_word<std::uint64_t>(at), load_word<std::uint64_t>(at + 8));
  }
  // The last loads may overlap each other and what came before.
  if (text.size() >= 8) {
    mix(load_word<std::uint64_t>(text.size() > 16 ? end - 16 : at),
        load_word<std::uint64_t>(end - 8));
  } else {
    mix(load_up_to_word(text), 0);
  }
  return folded_product(state, key[2]);
}

}  // namespace hornbeam
