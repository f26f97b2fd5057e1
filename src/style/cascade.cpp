#include "style/cascade.hpp"

#include <cstring>
#include <vector>

#include "style/access.hpp"
#include "style/element_matcher.hpp"
#include "style/style_builder.hpp"

namespace hornbeam {
namespace style {

struct StyleTable {
  const dom::Storage* document = nullptr;  ///< Only ever compared.
  ValueStore store;
  std::vector<const ComputedStyle*> distinct;
  std::vector<std::uint32_t>
      by_node;  ///< Indexes into `distinct`, whose first is the initial style.
};

namespace {

/// Styles a tree. Elements that match the same declarations under equal parents get their style
/// from a cache, and styles that come out equal are stored once.
class TreeStyler {
 public:
  TreeStyler(const RuleSet& rules, StyleTable& table)
      : storage_(rules.storage),
        table_(table),
        matcher_(rules, user_state_of(rules.options.interaction, storage_)),
        builder_(interner_, &rules) {}

  void run() {
    table_.by_node.resize(storage_.nodes.size());
    table_.distinct.reserve(HashIndex::first_capacity);
    text_styles_.reserve(HashIndex::first_capacity);
    key_.reserve(HashIndex::first_capacity);
    share(builder_.build(initial_style(), {}, {ElementTraits::Kind::text}), 0);
    walk_styled_nodes(
        storage_,
        [&](dom::NodeId id) {
          const dom::NodeRecord& node = storage_.nodes[id];
          const std::uint32_t parent = table_.by_node[node.parent];
          table_.by_node[id] = node.is_element() ? style_element(id, parent) : style_text(parent);
        },
        [&] { matcher_.leave(); });
    table_.distinct.shrink_to_fit();
  }

 private:
  static constexpr std::uint32_t not_built = UINT32_MAX;

  /// The style of text within an element. Most elements change nothing that is inherited, and so
  /// leave it to an ancestor's style, the source.
  struct TextStyle {
    std::uint32_t source;
    std::uint32_t style = not_built;
  };

  std::uint32_t style_element(dom::NodeId element, std::uint32_t parent) {
    const std::span<const Match> matches = matcher_.enter(element);
    const ElementTraits traits = ElementTraits::of(storage_, element);
    key_.clear();
    key_.push_back(std::uintptr_t{parent} << 8 | static_cast<std::uintptr_t>(traits.kind) << 1 |
                   (traits.is_root ? 1 : 0));
    for (const Match& match : matches) {
      const void* identity = match.block;
      if (match.candidate != nullptr) identity = match.candidate->active;
      key_.push_back(reinterpret_cast<std::uintptr_t>(identity));
    }
    const std::string_view key = bytes_of(key_.data(), key_.size());
    return by_matches_.get(key, [&] {
      const ComputedStyle& style = builder_.build(*table_.distinct[parent], matches, traits);
      return std::pair(keys_.copy_text(key), share(style, parent));
    });
  }

  std::uint32_t style_text(std::uint32_t parent) {
    parent = text_styles_[parent].source;
    if (text_styles_[parent].style == not_built) {
      const std::uint32_t style =
          share(builder_.build(*table_.distinct[parent], {}, {ElementTraits::Kind::text}), parent);
      text_styles_[parent].style = style;
    }
    return text_styles_[parent].style;
  }

  std::uint32_t share(const ComputedStyle& style, std::uint32_t parent) {
    return by_value_.get(bytes_of(&style), [&] {
      auto* copy = table_.store.arena.allocate<ComputedStyle>(1);
      std::memcpy(copy, &style, sizeof style);  // With its padding, which is part of the key.
      const auto index = static_cast<std::uint32_t>(table_.distinct.size());
      const bool is_like_parent = index != 0 && passes_on_the_same(style, *table_.distinct[parent]);
      text_styles_.push_back({is_like_parent ? text_styles_[parent].source : index});
      table_.distinct.push_back(copy);
      return std::pair(bytes_of(copy), index);
    });
  }

  const dom::Storage& storage_;
  StyleTable& table_;
  Interner interner_{table_.store};
  ElementMatcher matcher_;
  StyleBuilder builder_;
  TextTable<std::uint32_t> by_matches_;
  TextTable<std::uint32_t> by_value_;
  std::vector<TextStyle> text_styles_;  // For each distinct style.
  std::vector<std::uintptr_t> key_;
  css::Arena keys_;
};

}  // namespace

Styles compute_styles(const RuleSet& rules) {
  auto table = std::make_shared<StyleTable>();
  table->document = &rules.storage;
  table->store.sizes.viewport_width = rules.options.viewport.width;
  table->store.sizes.viewport_height = rules.options.viewport.height;
  TreeStyler(rules, *table).run();
  return Access::styles(std::move(table));
}

Styles compute_styles(const dom::Storage& storage, StyleOptions options) {
  return compute_styles(RuleSet(storage, std::move(options)));
}

}  // namespace style

Styles::Styles(std::shared_ptr<const style::StyleTable> table) noexcept
    : table_(std::move(table)) {}

const ComputedStyle& Styles::operator[](Node node) const noexcept {
  const dom::NodeId id = detail::Access::id(node);
  const bool is_styled =
      node && &detail::Access::storage(node) == table_->document && id < table_->by_node.size();
  return *table_->distinct[is_styled ? table_->by_node[id] : 0];
}

std::size_t Styles::distinct_count() const noexcept { return table_->distinct.size(); }

std::size_t Styles::memory_usage() const noexcept {
  const style::StyleTable& table = *table_;
  return sizeof table + table.store.arena.capacity() +
         table.store.custom_properties.memory_usage() + table.distinct.capacity() * sizeof(void*) +
         table.by_node.capacity() * sizeof(std::uint32_t);
}

Cascade::Cascade(const Document& document, StyleOptions options)
    : rules_(std::make_unique<style::RuleSet>(detail::Access::storage(document),
                                              std::move(options))) {}
Cascade::Cascade(Cascade&&) noexcept = default;
Cascade& Cascade::operator=(Cascade&&) noexcept = default;
Cascade::~Cascade() = default;

Styles Cascade::compute() const { return style::compute_styles(*rules_); }

void Cascade::set_interaction(const Interaction& interaction) {
  rules_->options.interaction = interaction;
}

void Cascade::set_viewport(Viewport viewport) {
  rules_->options.viewport = viewport;
  rules_->index_rules();
}

Styles compute_styles(const Document& document, StyleOptions options) {
  return style::compute_styles(detail::Access::storage(document), std::move(options));
}

}  // namespace hornbeam
