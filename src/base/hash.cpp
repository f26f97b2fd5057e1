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
  // Four chains of products, so that a long text does not wait for each in turn.
  if (text.size() > 128) {
    std::array<std::uint64_t, 4> chains = {state, state + key[0], state + key[1], state + key[2]};
    while (end - at > 64) {
      for (std::uint64_t& chain : chains) {
        chain = folded_product(load_word<std::uint64_t>(at) ^ key[1],
                               load_word<std::uint64_t>(at + 8) ^ chain);
        at += 16;
      }
    }
    mix(chains[0], chains[1]);
    mix(chains[2], chains[3]);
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
