#include "style/inline_plan.hpp"

#include <algorithm>

#include "css/serialize.hpp"
#include "style/css_rewriter.hpp"

namespace hornbeam::style {
namespace {

/// A user who is everywhere at once, so that rules for `:hover` show what they compete with.
selector::UserState everywhere(const RuleSet& rules) {
  const auto is_interactive = [](const ActiveRule& active) {
    return std::ranges::any_of(active.rule->selectors, &selector::Complex::depends_on_user_action);
  };
  if (std::ranges::none_of(rules.index.rules(), is_interactive)) return {};
  std::vector<dom::NodeId> elements;
  dom::for_each_descendant(rules.storage, dom::root_node, [&](dom::NodeId id) {
    if (rules.storage.nodes[id].is_element()) elements.push_back(id);
  });
  return {elements, elements, elements};
}

/// Whether a template language may leave out or repeat some of the rules.
bool has_template_logic(std::string_view css) noexcept {
  for (std::size_t at = 0; (at = css.find('{', at)) != std::string_view::npos; ++at) {
    const std::string_view rest = css.substr(at);
    if (rest.starts_with("{%") || rest.starts_with("{{#") || rest.starts_with("{{^")) return true;
  }
  return css.find("<?php") != std::string_view::npos || css.find("<%") != std::string_view::npos;
}

bool is_shown(const dom::NodeRecord& element) noexcept {
  using enum dom::Name;
  static constexpr dom::NameSet unseen = {base, head, link, meta, script, style, template_, title};
  return !unseen.contains(element.html_name());
}

/// Whether a declaration that is written after these would be read: they leave nothing open.
bool can_be_followed(std::string_view declarations) {
  const std::string text = std::string(declarations) + " ;";
  css::Arena arena;
  TextValueReader reader(arena);
  const auto tokens = reader.tokenize(text).tokens();
  return !tokens.empty() && tokens.back().type == css::TokenType::semicolon &&
         tokens.back().end == text.size() && !declarations.ends_with('\\');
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
      matcher_(rules, everywhere(rules), false),
      substituter_(rules.options.max_value_size) {
  for (const DocumentSheet& own : rules.document_sheets) {
    if (is_any_screen(own.media) && !has_template_logic(own.sheet->text) &&
        !detail::Access::node(rules.storage, own.owner).has_attribute("data-embed")) {
      movable_sheets_.insert(own.sheet.get());
    }
  }
  std::vector<std::pair<dom::NodeId, std::uint32_t>> uses;
  const auto enter = [&](dom::NodeId id) {
    if (!rules.storage.nodes[id].is_element()) return;
    const auto matches = matcher_.enter(id);
    const dom::NodeRecord& element = rules.storage.nodes[id];
    if (matches.empty() || !is_shown(element)) return;
    if (is_partial && (element.is(dom::Name::html) || element.is(dom::Name::body)))
      return pin(matches);
    uses.emplace_back(id, recipe_for(id, matches));
  };
  walk_styled_nodes(rules.storage, enter, [&] { matcher_.leave(); });

  // One promotion can call for another, on a different element. Real sheets settle at once.
  constexpr int most_rounds = 8;
  bool changed = true;
  for (int round = 0; changed && round < most_rounds; ++round) {
    changed = false;
    for (const Recipe& recipe : recipes_) changed = promote(recipe) || changed;
  }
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
         !selector.has_pseudo_element && movable_sheets_.contains(&sheet);
}

void InlinePlan::pin(std::span<const Match> matches) {
  const auto is_custom = [](const Declared& declared) { return declared.id == custom_property; };
  for (const Match& match : matches) {
    if (match.candidate == nullptr) continue;
    read_block(match);
    const bool only_defines = std::ranges::all_of(match.block->declarations, is_custom);
    const ActiveRule& active = *match.candidate->active;
    const selector::Complex& selector = *match.candidate->selector;
    (only_defines && can_move(*active.sheet, *active.rule, selector) ? moved_ : pinned_)
        .insert(&selector);
  }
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
    recipes_.push_back(make_recipe(matches, style));
    return std::pair(arena_.copy_text(key), static_cast<std::uint32_t>(recipes_.size() - 1));
  });
}

InlinePlan::Recipe InlinePlan::make_recipe(std::span<const Match> matches,
                                           const ComputedStyle* style) {
  Recipe recipe{.entries = {}, .attribute = {}, .style = style};
  std::vector<Match> stand_ins(matches.begin(), matches.end());
  std::vector<std::pair<SourceBlock*, Role>> sources;
  for (Match& match : stand_ins) {
    Role role = Role::in_attribute;
    if (const Candidate* found = match.candidate) {
      const bool moves = can_move(*found->active->sheet, *found->active->rule, *found->selector);
      if (moves) moved_.insert(found->selector);
      role = moves ? Role::moves : Role::stays;
    } else {
      recipe.attribute = match.source();
    }
    match.block = &sources.emplace_back(&read_block(match), role).first->stand_in_block;
  }
  for_each_in_cascade_order(stand_ins, [&](const Declared& stand_in, const Match& match) {
    const auto [block, role] = sources[static_cast<std::size_t>(&match - stand_ins.data())];
    recipe.entries.push_back({&block->declarations[stand_in.offset], block, role});
  });
  drop_overridden(recipe.entries);
  std::reverse(recipe.entries.begin(), recipe.entries.end());
  return recipe;
}

SourceBlock& InlinePlan::read_block(const Match& match) {
  const auto [found, is_new] = blocks_.try_emplace(match.block);
  SourceBlock& block = found->second;
  if (!is_new) return block;
  const Rule* rule = match.candidate != nullptr ? match.candidate->active->rule : nullptr;
  const std::uint32_t start = rule != nullptr ? rule->block_begin : 0;
  parser_.reset(match.source().substr(start));
  if (rule != nullptr) parser_.enter_block();
  auto parsed = match.block->declarations;
  for (css::Item item; (item = parser_.consume_block_item()).kind != css::Item::Kind::end;) {
    if ((item.has_block || item.kind == css::Item::Kind::at_rule) && rule != nullptr)
      break;  // What follows is a rule of its own.
    if (item.has_block) parser_.skip_block();
    const auto tokens = item.tokens.tokens();
    const auto is_broken = [](const css::Token& token) {
      return token.type == css::TokenType::bad_string;
    };
    if (item.kind != css::Item::Kind::declaration || tokens.empty() ||
        std::ranges::any_of(tokens, is_broken)) {
      continue;
    }
    block.stand_ins.push_back({.important = item.important,
                               .offset = static_cast<std::uint32_t>(block.declarations.size())});
    block.stand_in_block.has_important |= item.important;
    SourceDeclaration& declaration = block.declarations.emplace_back();
    declaration.name = item.name;
    declaration.value = item.tokens.text(parser_.source());
    declaration.begin = start + item.begin;
    declaration.value_begin = start + tokens.front().begin;
    declaration.value_end = start + tokens.back().end;
    declaration.important = item.important;
    declaration.has_variables = std::ranges::any_of(
        tokens, [](const css::Token& token) { return token.is_function("var"); });
    while (!parsed.empty() && parsed[0].offset < declaration.begin) parsed = parsed.subspan(1);
    declaration.is_valid = !parsed.empty() && parsed[0].offset == declaration.begin;
    if (rule != nullptr) {
      css::serialize_identifier(declaration.text, item.name);
      write_attribute_value(declaration.text += ": ", item.tokens, parser_.source());
    }
    if (const auto id = properties().find(item.name)) {
      for (const PropertyId longhand : properties().expand(*id)) {
        declaration.longhands.set(longhand);
        declaration.physical.set(to_physical(longhand, WritingMode::horizontal_tb, Direction::ltr));
      }
    }
  }
  block.stand_in_block.declarations = block.stand_ins;
  return block;
}

// `entries` run from the strongest down. Within one rule nothing is dropped, as a repeated property
// is a fallback for programs that do not know the later value; nor does a prefixed name drop
// another.
void InlinePlan::drop_overridden(std::vector<Entry>& entries) {
  LonghandSet covered;
  LonghandSet covered_by_block;
  const SourceBlock* block = nullptr;
  std::unordered_map<std::string_view, const SourceBlock*, KeyedHash> other_names;
  std::unordered_set<const SourceDeclaration*> seen;
  const auto is_overridden = [&](const Entry& entry) {
    const SourceDeclaration& declaration = *entry.declaration;
    if (entry.role == Role::stays) return false;
    if (std::exchange(block, entry.block) != entry.block) covered = covered_by_block;
    bool overridden = is_custom_name(declaration.name) || !seen.insert(&declaration).second;
    if (declaration.longhands.none() || declaration.name.starts_with('-')) {
      overridden |= other_names.try_emplace(declaration.name, block).first->second != block;
    } else {
      overridden |= (declaration.longhands & ~covered).none();
      if (declaration.is_valid) covered_by_block |= declaration.longhands;
    }
    return overridden && entry.role == Role::moves;
  };
  std::size_t kept = 0;
  for (const Entry& entry : entries) {
    if (!is_overridden(entry)) entries[kept++] = entry;
  }
  entries.resize(kept);
}

/// A rule that stays needs `!important` to go on beating what is now in an attribute.
bool InlinePlan::promote(const Recipe& recipe) {
  bool changed = false;
  LonghandSet raised;
  for (const auto& [declaration, block, role] : recipe.entries) {
    if (!declaration->is_valid) continue;
    if (role == Role::stays && !declaration->important && !declaration->is_promoted &&
        (declaration->physical & raised).any()) {
      changed = declaration->is_promoted = true;
    }
    if (role == Role::moves || declaration->is_promoted) raised |= declaration->physical;
  }
  return changed;
}

// What moves goes before the attribute's own text, or after it if it has to beat that. It is
// `!important` only where it must be: no rule that stays could beat it then, and some mail programs
// ignore such declarations.
void InlinePlan::write(Recipe& recipe) {
  LonghandSet important;
  LonghandSet to_follow;
  std::vector<TextEdit> attribute_edits;
  std::string after;
  for (const auto& [declaration, block, role] : recipe.entries) {
    const LonghandSet physical = declaration->is_valid ? declaration->physical : LonghandSet();
    const bool resolves =
        declaration->has_variables && declaration->is_valid && recipe.style != nullptr;
    const std::string value = resolves ? resolve(*declaration, *recipe.style) : "";
    bool is_important = (physical & important).any();
    if (role == Role::stays) {
      is_important = declaration->important || declaration->is_promoted;
    } else if (role == Role::moves) {
      const bool follows = (physical & to_follow).any();
      is_important |= follows && !can_be_followed(recipe.attribute);
      const std::string_view text = declaration->text;
      std::string& out = follows && !is_important ? after : recipe.result;
      out.append(resolves ? text.substr(0, text.find(": ") + 2) : text).append(value);
      out += is_important ? " !important; " : "; ";
      if (follows) to_follow |= physical;
    } else {
      const std::uint32_t end = declaration->value_end;
      if (resolves) attribute_edits.push_back({declaration->value_begin, end, value});
      if (is_important && !declaration->important)
        attribute_edits.push_back({end, end, " !important"});
      is_important |= declaration->important;
      to_follow |= physical;
    }
    if (is_important) important |= physical;
  }
  recipe.result += apply_edits(recipe.attribute, std::move(attribute_edits));
  if (!after.empty()) {
    recipe.result.append(ascii::trim_end(recipe.attribute).ends_with(';') ? " " : "; ")
        .append(after);
  }
  if (!recipe.result.empty() && (recipe.attribute.empty() || !after.empty()))
    recipe.result.pop_back();
}

std::string InlinePlan::resolve(const SourceDeclaration& declaration, const ComputedStyle& style) {
  ComputedScope scope(style);
  const auto value = substituter_.substitute(declaration.value, scope);
  if (!value) return is_custom_name(declaration.name) ? "initial" : "unset";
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
