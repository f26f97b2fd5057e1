// What the fuzz targets of the HTML parser share.
#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "hornbeam/error.hpp"
#include "support/tree_checks.hpp"

namespace hornbeam::fuzz {

inline void require(bool holds, std::string_view claim) {
  if (holds) return;
  std::fprintf(stderr, "%.*s\n", static_cast<int>(claim.size()), claim.data());
  std::abort();
}

inline void require_sound(const Document& document) {
  const std::string fault = test::find_broken_link(document);
  require(fault.empty(), fault);
}

/// Calls `check(choice, html, options)`. The input's first byte makes the choices.
template <class Check>
int run_parser_target(const std::uint8_t* data, std::size_t size, Check check) {
  if (size == 0) return 0;
  try {
    check(data[0] >> 2, std::string_view(reinterpret_cast<const char*>(data) + 1, size - 1),
          ParseOptions{.scripting = (data[0] & 1) != 0,
                       .diagnostics = (data[0] & 2) != 0,
                       .limits = {.max_extra_nodes = 20'000}});
  } catch (const LimitError&) {
    return -1;
  }
  return 0;
}

}  // namespace hornbeam::fuzz
