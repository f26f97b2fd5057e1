#include "style/rule_set.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "css/conditions.hpp"
#include "dom/walk.hpp"
#include "hornbeam/error.hpp"
#include "selector/values.hpp"
#include "style/access.hpp"
#include "style/longhands.hpp"

namespace hornbeam::style {
namespace {

using dom::Name;

/// The cascade layers of one origin; layer 0 is what lies in no layer.
/// https://drafts.csswg.org/css-cascade-5/#layer-ordering
class LayerTree {
 public:
  /// `name` may be dotted; an empty one makes a new, anonymous layer.
  std::uint32_t sublayer(std::uint32_t layer, std::string_view name) {
    if (name.empty()) return add_child(layer);
    while (!name.empty()) {
      const std::string_view part = name.substr(0, name.find('.'));
      name.remove_prefix(std::min(name.size(), part.size() + 1));
      const auto [entry, is_new] = by_name_.try_emplace({layer, part}, 0);
      if (is_new) entry->second = add_child(layer);
      layer = entry->second;
    }
    return layer;
  }

  [[nodiscard]] bool empty() const noexcept { return parents_.size() == 1; }

  /// Each layer's place in the cascade: after its earlier siblings, and after its own sublayers.
  [[nodiscard]] std::vector<std::uint32_t> ranks() const {
    std::vector<std::uint32_t> sizes(parents_.size(), 1);
    for (std::size_t i = parents_.size() - 1; i > 0; --i) sizes[parents_[i]] += sizes[i];
    std::vector<std::uint32_t> next_free(parents_.size());
    std::vector<std::uint32_t> result(parents_.size(), sizes[0] - 1);
    for (std::size_t i = 1; i < parents_.size(); ++i) {
      next_free[i] = next_free[parents_[i]];
      next_free[parents_[i]] += sizes[i];
      result[i] = next_free[i] + sizes[i] - 1;
    }
    return result;
  }

 private:
  std::uint32_t add_child(std::uint32_t parent) {
    parents_.push_back(parent);
    return static_cast<std::uint32_t>(parents_.size() - 1);
  }

  std::vector<std::uint32_t> parents_{0};
  std::map<std::pair<std::uint32_t, std::string_view>, std::uint32_t> by_name_;
};

/// Lists the rules whose conditions hold, in order, with imported ones in their places.
class RuleCollector {
 public:
  RuleCollector(RuleSet& set, MediaPolicy policy)
      : set_(set),
        policy_(policy),
        environment_{.width = set.options.viewport.width,
                     .height = set.options.viewport.height,
                     .pixel_ratio = set.options.device_pixel_ratio,
                     .print = set.options.media_type == MediaType::print,
                     .dark = set.options.color_scheme == ColorScheme::dark,
                     .scripting = set.storage.options.scripting} {}

  bool matches_media(std::string_view queries) {
    if (policy_ != MediaPolicy::evaluate) {
      return policy_ == MediaPolicy::all_hold || is_any_screen(queries);
    }
    return media_results_.get(queries, [&] {
      parser_.reset(queries);
      return std::pair(queries,
                       matches_media_queries(parser_.consume_component_values(), environment_));
    });
  }

  void add_sheet(const Sheet& sheet, StyleOrigin origin, std::uint32_t layer = 0,
                 dom::NodeId owner = dom::no_node) {
    if (std::find(importers_.begin(), importers_.end(), &sheet) != importers_.end()) return;
    importers_.push_back(&sheet);
    std::vector<std::uint32_t> layers(sheet.groups.size(), layer);
    for (std::size_t i = 1; i < sheet.groups.size(); ++i) {
      const Group& group = sheet.groups[i];
      const std::uint32_t outer = layers[group.parent];
      layers[i] = outer == inactive ? inactive : enter_group(sheet, group, origin, outer);
    }
    for (const Rule& rule : sheet.rules) {
      if (layers[rule.group] == inactive) continue;
      // The built-in rules have the numbers below these.
      const auto order = static_cast<std::uint32_t>(rules.size()) + (1U << 16);
      rules.push_back({&sheet, &rule, layers[rule.group], order, origin, owner});
    }
    for (const Registration& registration : sheet.registrations) {
      if (layers[registration.group] != inactive) set_.registrations.push_back(&registration);
    }
    importers_.pop_back();
  }

  /// Gives the rules that were added since the last call the final numbers of their layers.
  void finish_origin() {
    const auto added = std::span(rules).subspan(std::exchange(finished_, rules.size()));
    if (layers_.empty()) return;
    const std::vector<std::uint32_t> ranks = std::exchange(layers_, {}).ranks();
    for (ActiveRule& rule : added) rule.layer = ranks[rule.layer];
  }

  std::vector<ActiveRule> rules;

 private:
  static constexpr std::uint32_t inactive = UINT32_MAX;

  std::uint32_t enter_group(const Sheet& sheet, const Group& group, StyleOrigin origin,
                            std::uint32_t layer) {
    switch (group.kind) {
      case Group::Kind::always: return layer;
      case Group::Kind::media: return matches_media(group.prelude) ? layer : inactive;
      case Group::Kind::layer: return layers_.sublayer(layer, group.prelude);
      case Group::Kind::import:
        if (const auto imported = set_.load_import(sheet, group.prelude)) {
          check_import_count(++imports_);
          add_sheet(*imported, origin, layer);
        }
        return layer;
      default: return inactive;
    }
  }

  RuleSet& set_;
  MediaPolicy policy_;
  css::MediaEnvironment environment_;
  css::Arena scratch_;
  css::Parser parser_{{}, scratch_, set_.options.max_nesting};
  TextTable<bool> media_results_;
  LayerTree layers_;
  std::vector<const Sheet*> importers_;
  std::size_t imports_ = 0;
  std::size_t finished_ = 0;
};

/// Which sheets a later use overrides in full. Layers are ordered by their first mention, so a
/// sheet that may have one is needed each time.
std::vector<bool> find_repeated(const std::vector<DocumentSheet>& sheets) {
  const auto may_have_layer = [](const Group& group) {
    return group.kind == Group::Kind::layer || group.kind == Group::Kind::import;
  };
  std::vector<bool> is_repeated(sheets.size());
  std::set<std::pair<const Sheet*, std::string_view>> later;
  for (std::size_t i = sheets.size(); i-- > 0;) {
    const DocumentSheet& own = sheets[i];
    is_repeated[i] = !later.emplace(own.sheet.get(), own.media).second &&
                     std::ranges::none_of(own.sheet->groups, may_have_layer);
  }
  return is_repeated;
}

}  // namespace

bool is_any_screen(std::string_view queries) noexcept {
  queries = ascii::trim(queries);
  return queries.empty() || ascii::equals_ignoring_case(queries, "all") ||
         ascii::equals_ignoring_case(queries, "screen");
}

RuleSet::RuleSet(const dom::Storage& document, StyleOptions style_options, MediaPolicy policy)
    : storage(document), options(std::move(style_options)) {
  const auto visit = [&](dom::NodeId id) {
    const dom::NodeRecord& node = storage.nodes[id];
    if (node.is(Name::style) || node.is(Name::link) || node.is(Name::style, Namespace::svg)) {
      add_sheet_of(id);
    } else if (node.is(Name::meta) && page_color_scheme.empty() &&
               ascii::equals_ignoring_case(storage.attribute(id, Name::name).value_or(""),
                                           "color-scheme")) {
      page_color_scheme = ascii::to_lower(storage.attribute(id, Name::content).value_or(""));
    }
  };
  if (storage.options.dialect == Dialect::ui) {  // Its templates hold their content as children.
    const auto enter = [&](dom::NodeId id) {
      return visit(id), !storage.nodes[id].is(Name::template_);
    };
    dom::walk(storage, dom::root_node, enter, [](dom::NodeId) {});
  } else {
    dom::for_each_descendant(storage, dom::root_node, visit);
  }
  index_rules(policy);
}

// https://html.spec.whatwg.org/multipage/semantics.html#update-a-style-block
// https://html.spec.whatwg.org/multipage/links.html#link-type-stylesheet
void RuleSet::add_sheet_of(dom::NodeId element) {
  const auto attribute = [&](Name name) { return storage.attribute(element, name).value_or(""); };
  const dom::NodeRecord& node = storage.nodes[element];
  std::string_view type = attribute(Name::type);
  if (node.is(Name::link)) type = ascii::trim(type.substr(0, type.find(';')));
  if (!type.empty() && !ascii::equals_ignoring_case(type, "text/css")) return;

  std::shared_ptr<const Sheet> sheet;
  if (node.is(Name::link)) {
    const auto relation = storage.attribute(element, Name::rel);
    if (!options.load_stylesheet || !relation ||
        !selector::has_word(*relation, "stylesheet", true) ||
        selector::has_word(*relation, "alternate", true) ||
        storage.attribute(element, Name::disabled) || !is_in_preferred_set(element)) {
      return;
    }
    sheet = load(std::string(ascii::trim(attribute(Name::href))));
  } else if (is_in_preferred_set(element) && node.first_child != dom::no_node) {
    const dom::NodeRecord& child = storage.nodes[node.first_child];
    // Inlining treats a sheet that has `data-embed` differently from its twins.
    const bool can_be_shared = child.is_text() && child.next == dom::no_node &&
                               !storage.attribute(element, storage.names.find("data-embed"));
    sheet = can_be_shared
                ? parse_once(storage.data(node.first_child), attribute(Name::media))
                : parse_sheet(detail::Access::node(storage, element).text_content(), css_options());
  }
  if (sheet) document_sheets.push_back({element, sheet, std::string(attribute(Name::media))});
}

// Pages that are made of components repeat a component's sheet for each use.
std::shared_ptr<const Sheet> RuleSet::parse_once(std::string_view text, std::string_view media) {
  std::shared_ptr<const Sheet>& sheet = parsed_[{text.size(), text, media}];
  if (!sheet) sheet = parse_sheet(text, css_options(), TextLifetime::outlives_sheet);
  return sheet;
}

// https://drafts.csswg.org/cssom/#add-a-css-style-sheet
bool RuleSet::is_in_preferred_set(dom::NodeId element) {
  const std::string_view title = storage.attribute(element, Name::title).value_or("");
  if (preferred_title_.empty()) preferred_title_ = title;
  return title.empty() || title == preferred_title_;
}

std::shared_ptr<const Sheet> RuleSet::load(const std::string& url) {
  if (!options.load_stylesheet || url.empty()) return nullptr;
  if (const auto found = loaded_.find(url); found != loaded_.end()) return found->second;
  const bool is_guess = storage.encoding.source == EncodingSource::fallback;
  const auto sheet =
      options.load_stylesheet({url, css_options(url), is_guess ? "" : storage.encoding.name});
  return loaded_[url] = sheet ? Access::sheet(*sheet) : nullptr;
}

std::shared_ptr<const Sheet> RuleSet::load_import(const Sheet& importer, std::string_view url) {
  const auto file = importer.files_imported.find(url);
  if (file != importer.files_imported.end()) return file->second;
  return load(resolve_import(url, importer.url));
}

void RuleSet::index_rules(MediaPolicy policy) {
  registrations.clear();
  RuleCollector collector(*this, policy);
  for (const Stylesheet& sheet : options.default_stylesheets) {
    collector.add_sheet(*Access::sheet(sheet), StyleOrigin::default_sheet);
  }
  collector.finish_origin();
  const std::vector<bool> is_repeated = find_repeated(document_sheets);
  for (std::size_t i = 0; i < document_sheets.size(); ++i) {
    const DocumentSheet& own = document_sheets[i];
    if (!is_repeated[i] && collector.matches_media(own.media)) {
      collector.add_sheet(*own.sheet, StyleOrigin::author_sheet, 0, own.owner);
    }
  }
  for (const Stylesheet& sheet : options.stylesheets) {
    collector.add_sheet(*Access::sheet(sheet), StyleOrigin::author_sheet);
  }
  collector.finish_origin();
  index = RuleIndex(std::move(collector.rules), quirks());
}

}  // namespace hornbeam::style
