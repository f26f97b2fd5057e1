#include "dom/attribute_sieve.hpp"

#include <algorithm>
#include <array>

#include "dom/attribute_search.hpp"
#include "dom/type_scan.hpp"
#include "scan/may_contain.hpp"

namespace hornbeam::dom {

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
    const std::uint32_t index = find_in_run(all, run, wanted);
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
