#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "dom/storage.hpp"

namespace hornbeam::selector {

/// For each element, a Bloom filter of its id and classes. It spares a document that is searched
/// again and again from reading their text each time.
class Signatures {
 public:
  explicit Signatures(const dom::Storage& storage);

  /// Null until searches without them have cost about as much as they will. An edit starts the
  /// count again.
  static const Signatures* if_worthwhile(const dom::Storage& storage);
  /// Counts elements whose id or class a search had to read.
  static void count_reads(const dom::Storage& storage, std::size_t elements);

  /// The bits of an id or a class, in any ASCII case.
  static std::uint32_t bits_of(std::string_view word) noexcept;

  /// Moves the elements that have all of `bits` to the front, and returns them.
  [[nodiscard]] std::span<dom::NodeId> keep(std::uint32_t bits,
                                            std::span<dom::NodeId> elements) const noexcept;

 private:
  std::vector<std::uint32_t> by_node_;
};

}  // namespace hornbeam::selector
