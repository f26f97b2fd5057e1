#include <algorithm>
#include <map>
#include <ranges>
#include <set>

#include "hornbeam/cascade.hpp"
#include "style/access.hpp"
#include "style/element_matcher.hpp"
#include "style/value_store.hpp"

namespace hornbeam {
namespace style {
namespace {

bool inherits(const ComputedStyle& style, std::string_view custom_name) {
  const ValueStore* store = Access::store(style);
  const auto* property = store != nullptr ? store->custom_properties.find(custom_name) : nullptr;
  return property == nullptr || property->inherits;
}

/// Lists the declarations for each property of an element, or of the ancestor it inherits it from.
class Explainer {
 public:
  /// With no names in `wanted`, every property is.
  Explainer(const RuleSet& rules, const Styles& styles, const std::vector<std::string>& wanted)
      : rules_(rules),
        styles_(styles),
        wanted_(wanted),
        matcher_(rules, user_state_of(rules.options.interaction, rules.storage)) {}

  std::map<std::string, Explanation> explain(Node element) {
    std::vector<Node> path;
    for (Node node = element; node; node = node.parent_element()) path.push_back(node);
    std::map<std::string, Explanation> found;
    for (const Node node : std::views::reverse(path)) {
      for (auto& [name, sources] : sources_of(node, node != element)) {
        found[name] = {name, {}, node != element ? node : Node(), std::move(sources)};
      }
    }
    return found;
  }

 private:
  using Sources = std::map<std::string, std::vector<MatchedDeclaration>>;

  Sources sources_of(Node element, bool only_inherited) {
    const ComputedStyle& style = styles_[element];
    Sources sources;
    std::set<std::pair<std::string_view, const Declared*>>
        seen;  // A rule can match more than once.
    const auto add = [&](std::string_view property, const Declared& declared, const Match& match) {
      if (!wanted_.empty() && std::ranges::find(wanted_, property) == wanted_.end()) return;
      if (!seen.emplace(property, &declared).second) return;
      sources[std::string(property)].push_back(describe(declared, match, element));
    };
    const auto matches = matcher_.enter(detail::Access::id(element));
    for_each_in_cascade_order(matches, [&](const Declared& declared, const Match& match) {
      if (declared.id == custom_property) {
        const std::string_view name = declared.custom().name;
        if (only_inherited && !inherits(style, name)) return;
        return add(name, declared, match);
      }
      for (const PropertyId id : properties().expand(declared.id)) {
        if (only_inherited && !properties()[id].inherited) continue;
        add(properties().name(to_physical(id, style.writing_mode, style.direction)), declared,
            match);
      }
    });
    return sources;
  }

  MatchedDeclaration describe(const Declared& declared, const Match& match, Node element) {
    auto [name, value] = read_declaration(match.source(), declared.offset);
    MatchedDeclaration result{std::move(name), std::move(value), declared.important,
                              match.origin()};
    if (match.candidate == nullptr) {
      result.position = element.position();
      return result;
    }
    const Sheet& sheet = *match.candidate->active->sheet;
    result.selector = sheet.selector_text(*match.candidate->selector);
    result.specificity = match.candidate->selector->specificity.packed();
    result.conditions = sheet.conditions(*match.candidate->active->rule);
    result.url = sheet.url;
    result.position = position_in(*match.candidate->active, declared.offset);
    return result;
  }

  /// In the document if the sheet is the text of a `style` element, and otherwise in the sheet.
  [[nodiscard]] Position position_in(const ActiveRule& rule, std::uint32_t offset) const {
    const dom::Storage& storage = rules_.storage;
    const Position inner = rule.sheet->position(offset);
    if (rule.owner == dom::no_node || storage.nodes[rule.owner].is(dom::Name::link)) return inner;
    const Position start = detail::Access::node(storage, rule.owner).first_child().position();
    if (!start) return {};
    // The parser has turned each CRLF of the source into one byte, so count in lines and columns.
    const Position place{.line = start.line + inner.line - 1,
                         .column = inner.column + (inner.line == 1 ? start.column - 1 : 0)};
    const auto is_before = [&](std::uint32_t at) {
      const Position there = storage.position(at);
      return std::pair(there.line, there.column) <= std::pair(place.line, place.column);
    };
    // No byte of the sheet was more than two.
    const auto candidates = std::views::iota(start.offset, start.offset + 2 * offset + 1);
    const auto after =
        std::ranges::partition_point(candidates.begin() + 1, candidates.end(), is_before);
    return storage.position(after[-1]);
  }

  const RuleSet& rules_;
  const Styles& styles_;
  const std::vector<std::string>& wanted_;
  ElementMatcher matcher_;
};

std::vector<std::string> physical_names(const std::vector<std::string>& names,
                                        const ComputedStyle& style) {
  std::vector<std::string> result;
  for (const std::string& name : names) {
    if (is_custom_name(name)) result.push_back(name);
    for (const Property longhand : longhands_of(name)) {
      const PropertyId id = to_physical(id_of(longhand), style.writing_mode, style.direction);
      result.emplace_back(properties().name(id));
    }
  }
  return result;
}

}  // namespace
}  // namespace style

std::vector<Explanation> Cascade::explain(const Styles& styles, Node element,
                                          const std::vector<std::string>& properties) const {
  if (!element.is_element() || &detail::Access::storage(element) != &rules_->storage) return {};
  std::vector<std::string> names = style::physical_names(properties, styles[element]);
  auto found = style::Explainer(*rules_, styles, names).explain(element);
  if (properties.empty()) {
    for (const auto& entry : found) names.push_back(entry.first);
  }
  std::vector<Explanation> explanations;
  for (const std::string& name : names) {
    Explanation& explanation = explanations.emplace_back(found[name]);
    explanation.property = name;
    explanation.value = styles[element].get(name).value_or("");
  }
  return explanations;
}

}  // namespace hornbeam
