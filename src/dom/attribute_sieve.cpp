#include "dom/attribute_sieve.hpp"

#include <algorithm>
#include <array>

#include "dom/type_scan.hpp"
#include "scan/fields.hpp"
#include "scan/may_contain.hpp"

namespace hornbeam::dom {
namespace {

/// The index in `run` of the attribute `name`; if there is none, at least the size of `run`.
std::uint32_t index_of_attribute(std::span<const AttributeRecord> all, Span run,
                                 Name name) noexcept {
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

}  // namespace

std::span<NodeId> AttributeSieve::apply(const Storage& storage,
                                        std::span<NodeId> elements) const noexcept {
  if (name == Name::none) return elements;
  const NodeRecord* const nodes = storage.nodes.data();
  const std::span all(storage.attribute_records.data(), storage.attribute_records.size());
  const Name wanted = name;
  std::array<std::uint32_t, TypeScan::max_batch> records;
  std::size_t kept = 0;
  for (const NodeId id : elements) {
    const Span run = nodes[id].payload;
    const std::uint32_t index = index_of_attribute(all, run, wanted);
    elements[kept] = id;
    records[kept] = run.start + index;
    kept += static_cast<std::size_t>(index < run.size);
  }
  if (text.empty()) return elements.first(kept);

  const auto keep_if = [&](auto passes) {
    const std::size_t count = std::exchange(kept, 0);
    for (std::size_t i = 0; i < count; ++i) {
      const bool keep = passes(all[records[i]].value);
      elements[kept] = elements[i];
      records[kept] = records[i];
      kept += static_cast<std::size_t>(keep);
    }
  };
  const std::size_t spare = place == Place::whole_value ? 0 : UINT32_MAX;
  keep_if([&, size = text.size()](Span value) { return value.size - size <= spare; });
  const scan::MayContain part(text);
  keep_if([&](Span value) { return part.in(storage.strings[value]); });
  return elements.first(kept);
}

}  // namespace hornbeam::dom
