#pragma once

#include <span>
#include <vector>

#include "dom/attribute_sieve.hpp"
#include "dom/type_scan.hpp"
#include "selector/signatures.hpp"
#include "selector/syntax.hpp"

namespace hornbeam::selector {

/// A quick way to rule out most elements that do not match, by name and by one attribute. Only
/// the Matcher decides about the rest.
class Candidates {
 public:
  Candidates(const dom::Storage& storage, List list);
  Candidates(const dom::Storage& storage, const Compound& compound);

  /// Calls `visit(id)` for the candidates below `scope` in document order, until it returns true.
  /// Returns the last node below `scope`, or `no_node` if it was stopped.
  template <class Visit>
  dom::NodeId scan(dom::NodeId scope, Visit&& visit) {
    if (is_empty()) return scope;
    const bool wants_signatures = has_signature_ && scope == dom::root_node;
    if (wants_signatures) signatures_ = Signatures::if_worthwhile(storage_);
    dom::TypeScan scan(storage_, scope, any_type_);
    for (auto batch = scan.next(); !batch.empty(); batch = scan.next()) {
      if (wants_signatures && signatures_ == nullptr)
        Signatures::count_reads(storage_, batch.size());
      for (const dom::NodeId id : thin_out(batch)) {
        if (visit(id)) return dom::no_node;
      }
    }
    return scan.last();
  }

 private:
  struct Sieve {
    dom::TypeFilter type;
    dom::AttributeSieve attribute;
    std::uint32_t signature = 0;
  };

  /// The document has never used a name that is needed.
  [[nodiscard]] bool is_empty() const noexcept { return first_.type.mask == 0; }
  void add(const Compound& compound);
  [[nodiscard]] std::span<dom::NodeId> thin_out(std::span<dom::NodeId> batch) const noexcept;
  [[nodiscard]] std::span<dom::NodeId> apply(const Sieve& sieve,
                                             std::span<dom::NodeId> batch) const noexcept;

  const dom::Storage& storage_;
  // A candidate passes any of these. Most queries have one, and allocate nothing.
  Sieve first_;
  std::vector<Sieve> others_;
  dom::TypeFilter any_type_;
  const Signatures* signatures_ = nullptr;
  bool has_signature_ = false;
};

}  // namespace hornbeam::selector
