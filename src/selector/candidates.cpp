#include "selector/candidates.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace hornbeam::selector {

using dom::AttributeSieve;
using dom::Name;
using dom::NodeId;
using dom::TypeFilter;

namespace {

std::optional<AttributeSieve> sieve_for(const Simple& simple, const dom::NameTable& names) {
  using enum AttributeSieve::Place;
  if (simple.kind == Simple::Kind::id) return AttributeSieve{Name::id, simple.text, whole_value};
  if (simple.kind == Simple::Kind::class_name) return AttributeSieve{Name::class_, simple.text};
  if (simple.kind != Simple::Kind::attribute) return std::nullopt;
  const AttributeTest& test = *simple.attribute;
  const std::optional<Name> name = test.name.only_name(names);
  if (!name || test.any_namespace || !test.namespace_uri.empty()) return std::nullopt;
  return AttributeSieve{*name, test.value,
                        test.op == AttributeTest::Operator::equals ? whole_value : anywhere};
}

/// Long texts are rare, and a whole value is rarer still.
bool is_rarer(const AttributeSieve& a, const AttributeSieve& b) noexcept {
  return a.place != b.place ? a.place > b.place : a.text.size() > b.text.size();
}

}  // namespace

Candidates::Candidates(const dom::Storage& storage, List list) : storage_(storage) {
  for (const Complex& complex : list) add(*complex.subject);
}

Candidates::Candidates(const dom::Storage& storage, const Compound& compound) : storage_(storage) {
  add(compound);
}

void Candidates::add(const Compound& compound) {
  if (compound.tag.text.empty() && compound.simples.size() == 1 &&
      compound.simples[0].kind == Simple::Kind::any_of) {
    for (const Complex& complex : *compound.simples[0].list) add(*complex.subject);
    return;
  }
  Sieve sieve{TypeFilter::of(NodeKind::element), {}};
  if (const auto tag =
          compound.tag.text.empty() ? std::nullopt : compound.tag.only_name(storage_.names)) {
    if (*tag == Name::none) return;
    sieve.type =
        TypeFilter::of(dom::NodeType::element(*tag), TypeFilter::kind_bits | TypeFilter::name_bits);
  }
  for (const Simple& simple : compound.simples) {
    const std::optional<AttributeSieve> attribute = sieve_for(simple, storage_.names);
    if (!attribute) continue;
    if (attribute->name == Name::none) return;
    if (simple.kind != Simple::Kind::attribute) {
      sieve.signature |= Signatures::bits_of(simple.text);
      has_signature_ = true;
    }
    if (sieve.attribute.name == Name::none || is_rarer(*attribute, sieve.attribute)) {
      sieve.attribute = *attribute;
    }
  }
  any_type_ = is_empty() ? sieve.type : any_type_ | sieve.type;
  (is_empty() ? first_ : others_.emplace_back()) = sieve;
}

std::span<NodeId> Candidates::apply(const Sieve& sieve, std::span<NodeId> batch) const noexcept {
  if (signatures_ != nullptr && sieve.signature != 0)
    batch = signatures_->keep(sieve.signature, batch);
  return sieve.attribute.apply(storage_, batch);
}

std::span<NodeId> Candidates::thin_out(std::span<NodeId> batch) const noexcept {
  if (others_.empty()) return apply(first_, batch);

  std::array<bool, dom::TypeScan::max_batch> wanted;
  std::fill_n(wanted.begin(), batch.size(), false);
  std::array<NodeId, dom::TypeScan::max_batch> copy;
  const auto mark = [&](const Sieve& sieve) {
    std::size_t size = 0;
    for (const NodeId id : batch) {
      copy[size] = id;
      size += static_cast<std::size_t>(sieve.type.passes(storage_.nodes[id].type));
    }
    const std::span<NodeId> passed = apply(sieve, {copy.data(), size});
    for (std::size_t index = 0, next = 0; next < passed.size(); ++index) {
      const bool is_next = batch[index] == passed[next];
      wanted[index] |= is_next;
      next += static_cast<std::size_t>(is_next);
    }
  };
  mark(first_);
  std::for_each(others_.begin(), others_.end(), mark);

  std::size_t kept = 0;
  for (std::size_t index = 0; index < batch.size(); ++index) {
    batch[kept] = batch[index];
    kept += static_cast<std::size_t>(wanted[index]);
  }
  return batch.first(kept);
}

}  // namespace hornbeam::selector
