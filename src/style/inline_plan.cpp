#include "style/inline_plan.hpp"

#include <algorithm>

#include "style/attribute_writer.hpp"
#include "style/css_rewriter.hpp"
#include "style/longhands.hpp"

namespace hornbeam::style {
namespace {

bool is_shown(const dom::NodeRecord& element) noexcept {
  using enum dom::Name;
  static constexpr dom::NameSet unseen = {base, head, link, meta, script, style, template_, title};
  return !unseen.contains(element.html_name());
}

class ComputedScope final : public Substituter::Scope {
 public:
  explicit ComputedScope(const ComputedStyle& style) noexcept : style_(style) {}

  Substituter::Reference find(std::string_view name) override {
    value_ = style_.get(name);
    if (!value_) return {};
    return {Substituter::Reference::State::known, *value_};
  }

 private:
  const ComputedStyle& style_;
  std::optional<std::string> value_;
};

}  // namespace

InlinePlan::InlinePlan(const RuleSet& rules, const Styles* styles, bool is_partial)
    : rules_(rules),
      styles_(styles),
      matcher_(rules, {.may_do_anything = true}, false),
      template_logic_(rules.storage),
      substituter_(rules.options.max_value_size) {
  for (const DocumentSheet& own : rules.document_sheets) {
    if (!is_any_screen(own.media) || has_template_logic(own.sheet->text) ||
        detail::Access::node(rules.storage, own.owner).has_attribute("data-embed")) {
      fixed_sheets_.insert(own.sheet.get());
    }
  }
  std::vector<std::pair<dom::NodeId, std::uint32_t>> uses;
  const auto enter = [&](dom::NodeId id) {
    if (!rules.storage.nodes[id].is_element()) return;
    const auto matches = matcher_.enter(id);
    const dom::NodeRecord& element = rules.storage.nodes[id];
    if (matches.empty() || !is_shown(element)) return;
    if ((is_partial && (element.is(dom::Name::html) || element.is(dom::Name::body))) ||
        template_logic_.decides_style_of(id)) {
      return leave_alone(matches);
    }
    uses.emplace_back(id, recipe_for(id, matches));
  };
  walk_styled_nodes(rules.storage, enter, [&] { matcher_.leave(); });

  std::vector<std::span<InlineEntry>> entries;
  entries.reserve(recipes_.size());
  for (Recipe& recipe : recipes_) entries.emplace_back(recipe.entries);
  keep_cascade_order(entries);
  for (Recipe& recipe : recipes_) write(recipe);
  for (const auto& [element, number] : uses) {
    const Recipe& recipe = recipes_[number];
    if (recipe.result != recipe.attribute) attributes.emplace_back(element, recipe.result);
  }
}

bool InlinePlan::can_move(const Sheet& sheet, const Rule& rule,
                          const selector::Complex& selector) const {
  std::uint32_t group = rule.group;
  while (sheet.groups[group].kind == Group::Kind::layer) group = sheet.groups[group].parent;
  return group == 0 && rule.plain_end != 0 && !selector.depends_on_user_action &&
         !selector.has_pseudo_element && !fixed_sheets_.contains(&sheet) &&
         !template_logic_.decides_match_of(selector);
}

// The rules of an element that takes no attribute stay, unless they only define variables.
void InlinePlan::leave_alone(std::span<const Match> matches) {
  const auto is_custom = [](const Declared& declared) { return declared.id == custom_property; };
  for (const Match& match : matches) {
    const Candidate* found = match.candidate;
    if (found == nullptr ||
        !can_move(*found->active->sheet, *found->active->rule, *found->selector))
      continue;
    fates_[found->selector].is_pinned |= !std::ranges::all_of(match.block->declarations, is_custom);
  }
  recipes_.push_back(make_recipe(matches, nullptr, false));
}

std::uint32_t InlinePlan::recipe_for(dom::NodeId element, std::span<const Match> matches) {
  const ComputedStyle* style =
      styles_ != nullptr ? &(*styles_)[detail::Access::node(rules_.storage, element)] : nullptr;
  key_.assign(1, style);
  for (const Match& match : matches) {
    key_.push_back(match.candidate != nullptr ? static_cast<const void*>(match.candidate)
                                              : match.block);
  }
  const std::string_view key = bytes_of(key_.data(), key_.size());
  return recipe_numbers_.get(key, [&] {
    recipes_.push_back(make_recipe(matches, style, true));
    return std::pair(arena_.copy_text(key), static_cast<std::uint32_t>(recipes_.size() - 1));
  });
}

InlinePlan::Recipe InlinePlan::make_recipe(std::span<const Match> matches,
                                           const ComputedStyle* style, bool takes_attribute) {
  Recipe recipe{.entries = {}, .attribute = {}};
  std::vector<Match> stand_ins(matches.begin(), matches.end());
  std::vector<InlineEntry> firsts;  // For the first declaration of each match.
  firsts.reserve(matches.size());
  std::uint32_t count = 0;
  for (Match& match : stand_ins) {
    SourceBlock& block = read_block(match);
    InlineEntry first{block.declarations.data(), &block, nullptr, ~match.level() << 32 | count,
                      Role::stays};
    if (const Candidate* found = match.candidate; found == nullptr) {
      first.role = Role::in_attribute;
      recipe.attribute = match.source();
    } else if (takes_attribute &&
               can_move(*found->active->sheet, *found->active->rule, *found->selector)) {
      first.role = Role::moves;
      first.fate = &fates_[found->selector];
    }
    firsts.push_back(first);
    match.block = &block.stand_in_block;
    count += block.declarations.size();
  }
  recipe.entries.reserve(count);
  for_each_in_cascade_order(stand_ins, [&](const Declared& stand_in, const Match& match) {
    InlineEntry& entry =
        recipe.entries.emplace_back(firsts[static_cast<std::size_t>(&match - stand_ins.data())]);
    entry.declaration += stand_in.offset;
    entry.important_rank += stand_in.offset;
  });
  mark_overridden(recipe.entries);
  std::reverse(recipe.entries.begin(), recipe.entries.end());
  if (style != nullptr) resolve_variables(recipe, *style);
  return recipe;
}

SourceBlock& InlinePlan::read_block(const Match& match) {
  const auto [found, is_new] = blocks_.try_emplace(match.block);
  if (is_new) read_source_block(match, parser_, found->second);
  return found->second;
}

// `entries` run from the strongest down. Within one rule nothing is dropped, as a repeated property
// is a fallback for programs that do not know the later value; nor does a prefixed name drop
// another.
void InlinePlan::mark_overridden(std::vector<InlineEntry>& entries) {
  LonghandSet covered;
  LonghandSet covered_by_block;
  const SourceBlock* block = nullptr;
  std::unordered_map<std::string_view, const SourceBlock*, KeyedHash> other_names;
  std::unordered_set<const SourceDeclaration*> seen;
  for (InlineEntry& entry : entries) {
    const SourceDeclaration& declaration = *entry.declaration;
    if (entry.role == Role::stays) continue;
    if (std::exchange(block, entry.block) != entry.block) covered = covered_by_block;
    bool overridden = is_custom_name(declaration.name) || !seen.insert(&declaration).second;
    if (declaration.longhands.none() || declaration.name.starts_with('-')) {
      overridden |= other_names.try_emplace(declaration.name, block).first->second != block;
    } else {
      overridden |= (declaration.longhands & ~covered).none();
      if (declaration.is_valid) covered_by_block |= declaration.longhands;
    }
    entry.is_overridden = overridden && entry.role == Role::moves;
  }
}

// A variable that has no value here may have one under a media query, so what uses it stays.
void InlinePlan::resolve_variables(Recipe& recipe, const ComputedStyle& style) {
  recipe.values.reserve(recipe.entries.size());
  for (InlineEntry& entry : recipe.entries) {
    std::optional<std::string>& value = recipe.values.emplace_back();
    const SourceDeclaration& declaration = *entry.declaration;
    const bool is_malformed = !declaration.is_valid && declaration.longhands.any();
    if (!entry.is_inline() || !declaration.has_variables || is_malformed) continue;
    value = resolve(declaration, style);
    if (!value && entry.role == Role::moves) {
      entry.role = Role::stays;
      entry.fate->is_pinned = true;
    }
  }
}

void InlinePlan::write(Recipe& recipe) {
  AttributeWriter writer(recipe.attribute);
  auto values = std::move(recipe.values);
  for (std::size_t i = 0; i < recipe.entries.size(); ++i) {
    const InlineEntry& entry = recipe.entries[i];
    if (!entry.is_inline()) continue;
    const std::optional<std::string> value = values.empty() ? std::nullopt : std::move(values[i]);
    leaves_variables |= entry.declaration->has_variables && !value;
    writer.add(entry, value);
  }
  recipe.result = std::move(writer).finish();
}

std::optional<std::string> InlinePlan::resolve(const SourceDeclaration& declaration,
                                               const ComputedStyle& style) {
  ComputedScope scope(style);
  const auto value = substituter_.substitute(declaration.value, scope);
  if (!value) return std::nullopt;
  parser_.reset(*value);
  const css::TokenStream tokens = parser_.consume_component_values();
  // A value that turns out invalid still overrides the weaker ones.
  const auto id = properties().find(declaration.name);
  if (id && !DeclarationParser(arena_).add(*id, tokens, {&arena_, *value})) return "unset";
  std::string text;
  write_attribute_value(text, tokens, *value);
  return text;
}

}  // namespace hornbeam::style
