#include "style/element_matcher.hpp"

#include <algorithm>
#include <array>

namespace hornbeam::style {

using selector::Key;

namespace {

std::uint64_t hash_of_name(std::string_view name) { return keyed_hash(ascii::to_lower(name)); }

}  // namespace

ElementMatcher::ElementMatcher(const RuleSet& rules, const selector::UserState& user,
                               bool with_defaults)
    : rules_(rules),
      storage_(rules.storage),
      defaults_(with_defaults ? &default_rules(rules.quirks()) : nullptr),
      matcher_(storage_, user),
      hash_(rules.quirks()),
      custom_name_hashes_(storage_.names.size() - dom::standard_name_count),
      parser_({}, arena_, rules.options.max_nesting) {
  constexpr std::size_t usual = 32;
  keys_.reserve(usual);
  key_starts_.reserve(usual);
  matches_.reserve(usual / 2);
}

[[gnu::flatten]] std::span<const Match> ElementMatcher::enter(dom::NodeId element) {
  const std::size_t first_key = key_starts_.emplace_back(keys_.size());
  add_keys(element);
  if (constexpr std::size_t many = 32; keys_.size() - first_key > many) {  // Some may be repeats.
    const auto first = keys_.begin() + static_cast<std::ptrdiff_t>(first_key);
    std::sort(first, keys_.end());
    keys_.erase(std::unique(first, keys_.end()), keys_.end());
  }
  const auto keys = std::span(keys_).subspan(first_key);

  matches_.clear();
  for (const RuleIndex* index : {defaults_, &rules_.index}) {
    if (index == nullptr || index->empty()) continue;
    match_bucket(index->bucket(RuleIndex::universal), element);
    for (const std::uint64_t key : keys) match_bucket(index->bucket(key), element);
  }
  for (const std::uint64_t key : keys) filter_.add(key);

  if (defaults_ != nullptr) {
    add_attribute_block(hints_.of(element), StyleOrigin::presentational_attribute);
  }
  add_attribute_block(storage_.attribute(element, dom::Name::style).value_or(""),
                      StyleOrigin::style_attribute);

  std::sort(matches_.begin(), matches_.end(), [](const Match& a, const Match& b) {
    return a.priority != b.priority ? a.priority < b.priority : a.order < b.order;
  });
  return matches_;
}

void ElementMatcher::leave() noexcept {
  for (; keys_.size() > key_starts_.back(); keys_.pop_back()) filter_.remove(keys_.back());
  key_starts_.pop_back();
}

void ElementMatcher::add_keys(dom::NodeId element) {
  keys_.push_back(name_key(Key::Kind::tag, storage_.nodes[element].type.name()));
  for (const dom::AttributeRecord& attribute : storage_.attributes(element)) {
    keys_.push_back(name_key(Key::Kind::attribute, attribute.name));
    if (rules_.index.empty()) continue;  // The default sheet has no ids or classes.
    std::string_view value = storage_.strings[attribute.value];
    if (const std::uint64_t name = keys_.back(); rules_.index.asks_for_value(name)) {
      keys_.push_back(KeyHasher::of_value(name, value));
    }
    if (attribute.name == dom::Name::id) keys_.push_back(hash_({Key::Kind::id, value}));
    if (attribute.name != dom::Name::class_) continue;
    for (auto word = ascii::take_word(value); !word.empty(); word = ascii::take_word(value)) {
      keys_.push_back(hash_({Key::Kind::class_name, word}));
    }
  }
}

std::uint64_t ElementMatcher::name_key(Key::Kind kind, dom::Name name) {
  static const auto standard = [] {
    std::array<std::uint64_t, dom::standard_name_count> hashes{};
    for (std::uint32_t index = 0; index < hashes.size(); ++index)
      hashes[index] = hash_of_name(dom::standard_name_text(dom::Name{index}));
    return hashes;
  }();
  const std::uint32_t index = dom::index_of(name);
  if (index < standard.size()) return KeyHasher::of_kind(kind, standard[index]);
  std::uint64_t& hash = custom_name_hashes_[index - standard.size()];
  if (hash == 0) hash = hash_of_name(storage_.names[name]);
  return KeyHasher::of_kind(kind, hash);
}

void ElementMatcher::match_bucket(std::span<const Candidate> bucket, dom::NodeId element) {
  for (const Candidate& candidate : bucket) {
    if (!filter_.may_satisfy(candidate.needs)) continue;
    if (!storage_.nodes[element].is(candidate.bare_name) &&
        !matcher_.matches(*candidate.selector, element)) {
      continue;
    }
    const ActiveRule& active = *candidate.active;
    Match& match = matches_.emplace_back();
    match.priority =
        Match::priority_of(active.origin, active.layer, candidate.selector->specificity.packed());
    match.order = active.order;
    match.block = &active.rule->block;
    match.candidate = &candidate;
  }
}

[[gnu::noinline]] void ElementMatcher::add_attribute_block(std::string_view text,
                                                           StyleOrigin origin) {
  if (text.empty()) return;
  const bool is_hint = origin == StyleOrigin::presentational_attribute;
  const AttributeBlock* parsed = (is_hint ? hint_blocks_ : style_attributes_).get(text, [&] {
    const std::string_view lasting = is_hint ? arena_.copy_text(text) : text;
    parser_.reset(lasting);
    // SVG's attributes, like quirks mode, take lengths without units.
    declarations_.add_list(parser_, is_hint || rules_.quirks());
    return std::pair(lasting, arena_.make(AttributeBlock{declarations_.take(), lasting}));
  });
  matches_.push_back({Match::priority_of(origin), 0, &parsed->block, nullptr});
}

selector::UserState user_state_of(const Interaction& interaction, const dom::Storage& storage) {
  const auto ids = [&](Node node) -> std::vector<dom::NodeId> {
    if (!node || &detail::Access::storage(node) != &storage) return {};
    const Node element = node.is_element() ? node : node.parent_element();
    if (!element) return {};
    return {detail::Access::id(element)};
  };
  return {ids(interaction.hovered), ids(interaction.focused), ids(interaction.active)};
}

}  // namespace hornbeam::style
