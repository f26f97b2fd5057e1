#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

#include "dom/records.hpp"
#include "scan/fields.hpp"

namespace hornbeam::dom {

/// The index in `run` of the attribute `name`; if there is none, at least the size of `run`.
[[gnu::always_inline]] inline std::uint32_t find_in_run(std::span<const AttributeRecord> all,
                                                        Span run, Name name) noexcept {
  // Looking at a fixed number, a neighbour's too, is quicker than a loop of unpredictable length.
  constexpr std::size_t window = 4;
  const AttributeRecord* const records = all.data() + run.start;
  if (run.size <= window && run.start + window <= all.size()) [[likely]] {
    return std::countr_zero(
        scan::match_fields<window, offsetof(AttributeRecord, name)>(records, ~0U, index_of(name)) |
        1U << window);
  }
  std::uint32_t index = 0;
  while (index < run.size && records[index].name != name) ++index;
  return index;
}

}  // namespace hornbeam::dom
