// Finding the few selectors that can match an element among all that there are.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hornbeam/cascade.hpp"
#include "selector/syntax.hpp"
#include "style/hash_table.hpp"
#include "style/sheet.hpp"

namespace hornbeam::style {

/// Hashes the ids, classes and names that selectors ask for and elements have.
class KeyHasher {
 public:
  explicit KeyHasher(bool quirks) noexcept : quirks_(quirks) {}

  [[nodiscard]] std::uint64_t operator()(selector::Key key) const {
    using enum selector::Key::Kind;
    const bool any_case = quirks_ && (key.kind == id || key.kind == class_name);
    return of_kind(key.kind,
                   any_case ? keyed_hash(ascii::to_lower(key.text)) : keyed_hash(key.text));
  }
  [[nodiscard]] static std::uint64_t of_kind(selector::Key::Kind kind,
                                             std::uint64_t hash) noexcept {
    return hash + static_cast<std::uint64_t>(kind) * 0x9E3779B97F4A7C15;
  }

  /// For an attribute, given by its key, that has this value in any case.
  [[nodiscard]] static std::uint64_t of_value(std::uint64_t attribute, std::string_view value) {
    return attribute ^ keyed_hash(ascii::to_lower(value)) * 3;
  }

 private:
  bool quirks_;
};

/// Counts the keys of an element's ancestors, in a way that can only err towards too many.
class AncestorFilter {
 public:
  /// Some of the keys that a selector needs of ancestors; 0 fills the rest.
  using Needs = std::array<std::uint16_t, 4>;

  [[nodiscard]] static std::uint16_t slot_of(std::uint64_t hash) noexcept {
    return static_cast<std::uint16_t>((hash >> 32) % slot_count + 1);
  }

  AncestorFilter() noexcept { counts_[0] = 1; }

  void add(std::uint64_t hash) noexcept { ++counts_[slot_of(hash)]; }
  void remove(std::uint64_t hash) noexcept { --counts_[slot_of(hash)]; }
  [[nodiscard]] bool may_satisfy(const Needs& needs) const noexcept {
    return counts_[needs[0]] != 0 && counts_[needs[1]] != 0 && counts_[needs[2]] != 0 &&
           counts_[needs[3]] != 0;
  }

 private:
  static constexpr std::size_t slot_count = 1 << 11;

  std::array<std::uint32_t, slot_count + 1> counts_{};
};

/// A rule in its place in the cascade.
struct ActiveRule {
  const Sheet* sheet;
  const Rule* rule;
  std::uint32_t layer;  ///< Later layers have higher numbers.
  std::uint32_t order;
  StyleOrigin origin;
  dom::NodeId owner = dom::no_node;  ///< The element that holds or links to `sheet`, if any.
};

/// One selector of a rule.
struct Candidate {
  AncestorFilter::Needs needs;
  dom::Name bare_name;  ///< Unless it is `none`, every HTML element of this name matches.
  const selector::Complex* selector;
  const ActiveRule* active;
};

/// Selectors in buckets, each under a key that an element must have to match it.
class RuleIndex {
 public:
  RuleIndex() = default;
  RuleIndex(std::vector<ActiveRule> rules, bool quirks);
  RuleIndex(RuleIndex&&) noexcept = default;
  RuleIndex& operator=(RuleIndex&&) noexcept = default;
  ~RuleIndex() = default;

  /// The key of the selectors that any element might match.
  static constexpr std::uint64_t universal = 0;

  [[nodiscard]] std::span<const Candidate> bucket(std::uint64_t key) const {
    const std::uint32_t number = find(key);
    if (number == HashIndex::absent) return {};
    return {candidates_.data() + starts_[number], candidates_.data() + starts_[number + 1]};
  }

  /// Whether some bucket is for a value of the attribute with this key.
  [[nodiscard]] bool asks_for_value(std::uint64_t attribute) const {
    return valued_attributes_.find(attribute, [](std::uint32_t) { return true; }) !=
           HashIndex::absent;
  }

  [[nodiscard]] bool empty() const noexcept { return candidates_.empty(); }

 private:
  [[nodiscard]] std::uint32_t find(std::uint64_t key) const {
    // Keys that share a bucket by accident only cost a failed match.
    return buckets_.find(key, [](std::uint32_t) { return true; });
  }

  std::vector<ActiveRule> rules_;
  HashIndex buckets_;
  HashIndex valued_attributes_;
  std::vector<std::uint32_t> starts_;
  std::vector<Candidate> candidates_;
};

}  // namespace hornbeam::style
