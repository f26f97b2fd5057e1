#include "style/rule_index.hpp"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace hornbeam::style {
namespace {

using selector::Key;

/// Adds keys of which a match of `compound` has at least one, and says whether there are such.
/// `budget` bounds the search through `:is()`, `:where()` and `&`.
bool add_subject_keys(const selector::Compound& compound, std::vector<Key>& keys, int& budget) {
  const Key own = selector::rarest_key(compound);
  const bool is_rare = own.kind == Key::Kind::id || own.kind == Key::Kind::class_name;
  const std::size_t size = keys.size();
  for (const selector::Simple& simple : compound.simples) {
    if (is_rare || simple.kind != selector::Simple::Kind::any_of) continue;
    const auto has_keys = [&](const selector::Complex& alternative) {
      return --budget >= 0 && add_subject_keys(*alternative.subject, keys, budget);
    };
    if (std::all_of(simple.list->begin(), simple.list->end(), has_keys)) return true;
    keys.resize(size);
  }
  if (own.kind != Key::Kind::none) keys.push_back(own);
  return own.kind != Key::Kind::none;
}

AncestorFilter::Needs needs_of(const selector::Complex& complex, const KeyHasher& hash) {
  AncestorFilter::Needs needs{};
  std::size_t count = 0;
  // Ids and classes reject more than names do, so they push names out.
  selector::for_each_ancestor_key(complex, [&](Key key) {
    if (count < needs.size()) {
      needs[count++] = AncestorFilter::slot_of(hash(key));
    } else if (key.kind < Key::Kind::attribute) {
      needs.back() = AncestorFilter::slot_of(hash(key));
    }
  });
  return needs;
}

/// A test such as `[data-row="7"]`, if `subject` has one and nothing rarer.
const selector::AttributeTest* value_test_of(const selector::Compound& subject) {
  if (selector::rarest_key(subject).kind != Key::Kind::attribute) return nullptr;
  for (const selector::Simple& simple : subject.simples) {
    if (simple.kind != selector::Simple::Kind::attribute) continue;
    const selector::AttributeTest& test = *simple.attribute;
    if (test.op == selector::AttributeTest::Operator::equals && !test.any_namespace &&
        test.namespace_uri.empty()) {
      return &test;
    }
  }
  return nullptr;
}

dom::Name bare_name_of(const selector::Compound& subject) {
  const auto is_html = [](const selector::Simple& simple) {
    return simple.kind == selector::Simple::Kind::in_namespace && simple.ns == Namespace::html;
  };
  const bool is_bare = subject.next == nullptr && std::ranges::all_of(subject.simples, is_html);
  return is_bare ? subject.tag.standard : dom::Name::none;
}

}  // namespace

RuleIndex::RuleIndex(std::vector<ActiveRule> rules, bool quirks) : rules_(std::move(rules)) {
  const KeyHasher hash(quirks);
  std::vector<std::pair<std::uint32_t, Candidate>> placed;
  placed.reserve(rules_.size());
  const auto place = [&](std::uint64_t key, const Candidate& candidate) {
    const std::uint32_t found = find(key);
    placed.emplace_back(found != HashIndex::absent ? found : buckets_.add(key), candidate);
  };
  std::vector<Key> keys;
  for (const ActiveRule& active : rules_) {
    for (const selector::Complex& complex : active.rule->selectors) {
      if (complex.has_pseudo_element) continue;
      const Candidate candidate{needs_of(complex, hash), bare_name_of(*complex.subject), &complex,
                                &active};
      const auto* test = value_test_of(*complex.subject);
      if (test != nullptr && active.origin != StyleOrigin::default_sheet) {
        const std::uint64_t name = hash({Key::Kind::attribute, test->name.text});
        if (!asks_for_value(name)) valued_attributes_.add(name);
        place(KeyHasher::of_value(name, test->value), candidate);
        continue;
      }
      keys.clear();
      int budget = 32;
      if (!add_subject_keys(*complex.subject, keys, budget)) place(universal, candidate);
      for (const Key key : keys) place(hash(key), candidate);
    }
  }

  // A counting sort by bucket, which leaves each start where it belongs.
  starts_.resize(buckets_.size() + 1);
  for (const auto& entry : placed) ++starts_[entry.first];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  candidates_.resize(placed.size());
  for (const auto& [bucket, candidate] : std::views::reverse(placed)) {
    candidates_[--starts_[bucket]] = candidate;
  }
}

}  // namespace hornbeam::style
