#include "selector/signatures.hpp"

#include "base/ascii.hpp"
#include "dom/type_scan.hpp"

namespace hornbeam::selector {

Signatures::Signatures(const dom::Storage& storage) : by_node_(storage.nodes.size()) {
  dom::TypeScan scan(storage, dom::root_node, dom::TypeFilter::of(NodeKind::element));
  for (auto batch = scan.next(); !batch.empty(); batch = scan.next()) {
    for (const dom::NodeId id : batch) {
      for (const dom::AttributeRecord& attribute : storage.attributes(id)) {
        if (attribute.name == dom::Name::id)
          by_node_[id] |= bits_of(storage.strings[attribute.value]);
        if (attribute.name != dom::Name::class_) continue;
        std::string_view rest = storage.strings[attribute.value];
        while (!rest.empty()) by_node_[id] |= bits_of(ascii::take_word(rest));
      }
    }
  }
}

const Signatures* Signatures::if_worthwhile(const dom::Storage& storage) {
  constexpr std::size_t reads_per_node = 2;
  const bool is_due = storage.work_without<Signatures>() >= reads_per_node * storage.nodes.size();
  return is_due ? &storage.index<Signatures>() : nullptr;
}

void Signatures::count_reads(const dom::Storage& storage, std::size_t elements) {
  storage.work_without<Signatures>() += elements;
}

// Input can make words collide, which costs no more than having no signatures.
std::uint32_t Signatures::bits_of(std::string_view word) noexcept {
  if (word.empty()) return 0;
  const std::size_t last = word.size() - 1;
  const auto byte = [&](std::size_t at) -> std::uint64_t {
    return static_cast<unsigned char>(word[at]);
  };
  const std::uint64_t sample =
      byte(0) << 24 | byte(last / 2) << 16 | byte(last - last / 4) << 8 | byte(last) | 0x20202020;
  const std::uint64_t hash = (sample << 8 ^ last) * 0x9E3779B97F4A7C15;
  return 1U << (hash >> 59) | 1U << (hash >> 54 & 31) | 1U << (hash >> 49 & 31);
}

std::span<dom::NodeId> Signatures::keep(std::uint32_t bits,
                                        std::span<dom::NodeId> elements) const noexcept {
  std::size_t kept = 0;
  for (const dom::NodeId id : elements) {
    if ((by_node_[id] & bits) == bits) elements[kept++] = id;
  }
  return elements.first(kept);
}

}  // namespace hornbeam::selector
