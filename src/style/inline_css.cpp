#include "hornbeam/inline_css.hpp"

#include <algorithm>
#include <optional>

#include "css/tokenizer.hpp"
#include "style/cascade.hpp"
#include "style/css_rewriter.hpp"
#include "style/embed_sheets.hpp"
#include "style/inline_plan.hpp"

namespace hornbeam {
namespace style {
namespace {

bool mentions_variables(std::string_view css) noexcept {
  for (std::size_t at = 3; (at = css.find('(', at)) != std::string_view::npos; ++at) {
    if (ascii::equals_ignoring_case(css.substr(at - 3, 3), "var")) return true;
  }
  return false;
}

bool uses_variables(const RuleSet& rules) {
  const auto in_attribute = [&](dom::NodeId id) {
    return rules.storage.nodes[id].is_element() &&
           mentions_variables(rules.storage.attribute(id, dom::Name::style).value_or(""));
  };
  const auto in_sheet = [](const DocumentSheet& own) {
    return mentions_variables(own.sheet->text);
  };
  return std::ranges::any_of(rules.document_sheets, in_sheet) ||
         dom::find_descendant(rules.storage, dom::root_node, in_attribute) != dom::no_node;
}

/// Writes what is left of a sheet.
class SheetTrimmer {
 public:
  SheetTrimmer(const Sheet& sheet, const InlinePlan& plan, bool remove_unmatched)
      : sheet_(sheet), plan_(plan), remove_unmatched_(remove_unmatched) {}

  std::string trim(bool keep_custom_properties) {
    for (const Rule& rule : sheet_.rules) {
      const SourceBlock* source = plan_.source_of(rule);
      const std::string customs = keep_custom_properties ? custom_properties(rule, source) : "";
      std::string staying;
      std::size_t leaving = 0;
      for (const selector::Complex& selector : rule.selectors) {
        const SelectorFate* fate = plan_.fate_of(selector);
        const bool leaves = fate != nullptr
                                ? !fate->is_pinned
                                : remove_unmatched_ && plan_.can_move(sheet_, rule, selector);
        leaving += leaves ? 1 : 0;
        if (!leaves)
          staying.append(staying.empty() ? "" : ", ").append(sheet_.selector_text(selector));
      }
      if (staying.empty()) {
        edits_.push_back(
            {customs.empty() ? start_of_gap(rule.begin) : rule.begin, rule.plain_end, customs});
        continue;
      }
      if (leaving > 0) edits_.push_back({rule.begin, rule.selectors.back().end, customs + staying});
      if (source != nullptr) add_importance(*source);
    }
    drop_late_statements();
    return apply_edits(sheet_.text, std::move(edits_));
  }

 private:
  /// A rule with only the custom properties of `rule`, if it has any.
  std::string custom_properties(const Rule& rule, const SourceBlock* source) const {
    if (source == nullptr) return {};
    std::string body;
    for (const SourceDeclaration& declaration : source->declarations) {
      if (!is_custom_name(declaration.name)) continue;
      body.append(" ").append(
          sheet_.text.substr(declaration.begin, declaration.value_end - declaration.begin));
      body += declaration.important ? " !important;" : ";";
    }
    if (body.empty()) return {};
    return std::string(sheet_.text.substr(rule.begin, rule.block_begin - rule.begin)) + body + " }";
  }

  /// An `@import` or `@namespace` after a rule is ignored, but would count once that rule has gone.
  void drop_late_statements() {
    const auto count = std::ssize(edits_);
    for (const Skipped& skipped : sheet_.skipped) {
      const std::string_view text = sheet_.text.substr(skipped.begin);
      if (!ascii::starts_with_ignoring_case(text, "@import") &&
          !ascii::starts_with_ignoring_case(text, "@namespace")) {
        continue;
      }
      const std::span earlier(edits_.begin(), edits_.begin() + count);
      const auto next = std::ranges::upper_bound(earlier, skipped.begin, {}, &TextEdit::begin);
      const bool follows_edit = next != earlier.begin() && next[-1].end <= skipped.begin;
      if (follows_edit) edits_.push_back({skipped.begin, skipped.end, ""});
    }
  }

  void add_importance(const SourceBlock& source) {
    for (const SourceDeclaration& declaration : source.declarations) {
      const std::uint32_t end = declaration.value_end;
      if (declaration.promotion == Promotion::needed) edits_.push_back({end, end, " !important"});
    }
  }

  /// Where the white space and comments before a rule begin. They go with it, but for a licence.
  std::uint32_t start_of_gap(std::uint32_t rule_begin) {
    std::uint32_t start = token_.end;
    while ((token_ = tokenizer_.next()).begin < rule_begin) start = token_.end;
    const std::string_view gap = sheet_.text.substr(start, rule_begin - start);
    return gap.find("/*!") == std::string_view::npos ? start : rule_begin;
  }

  const Sheet& sheet_;
  const InlinePlan& plan_;
  bool remove_unmatched_;
  std::vector<TextEdit> edits_;
  css::Arena arena_;
  css::Tokenizer tokenizer_{sheet_.text, arena_};
  css::Token token_;
};

std::vector<std::string> trim_sheets(const RuleSet& rules, const InlinePlan& plan,
                                     bool remove_unmatched) {
  const auto trim_all = [&](bool keep_custom_properties) {
    std::vector<std::string> texts;
    texts.reserve(rules.document_sheets.size());
    for (const DocumentSheet& own : rules.document_sheets) {
      texts.push_back(
          SheetTrimmer(*own.sheet, plan, remove_unmatched).trim(keep_custom_properties));
    }
    return texts;
  };
  if (!plan.leaves_variables) {
    std::vector<std::string> texts = trim_all(false);
    if (std::ranges::none_of(texts, mentions_variables)) return texts;
  }
  return trim_all(true);
}

void replace_sheet(Node element, std::string_view old_text, std::string_view text) {
  if (text == old_text) return;
  css::Arena arena;
  const bool is_empty = css::Tokenizer(text, arena).next().type == css::TokenType::end;
  // The first title switches off the sheets that have another.
  if (is_empty && !element.has_attribute("title")) return element.remove();
  // Setting the text node, where there is just one, keeps the line ends of the source.
  (element.first_child() == element.last_child() ? element.first_child() : element).set_text(text);
}

}  // namespace
}  // namespace style

std::size_t inline_css(Document& document, const InlineOptions& options) {
  using namespace style;
  embed_sheets(document, options);
  RuleSet rules(detail::Access::storage(document),
                {.max_nesting = options.max_nesting, .max_value_size = options.max_value_size},
                MediaPolicy::all_hold);
  std::optional<Styles> styles;
  if (uses_variables(rules)) {
    rules.index_rules(MediaPolicy::none_hold);
    styles = style::compute_styles(rules);
    rules.index_rules(MediaPolicy::all_hold);
  }
  const InlinePlan plan(rules, styles ? &*styles : nullptr, document.is_partial());
  const std::vector<std::string> texts = trim_sheets(rules, plan, options.remove_unmatched);

  for (const auto& [element, value] : plan.attributes) {
    detail::Access::node(rules.storage, element).set_attribute("style", value);
  }
  for (std::size_t i = 0; i < texts.size(); ++i) {
    const DocumentSheet& own = rules.document_sheets[i];
    replace_sheet(detail::Access::node(rules.storage, own.owner), own.sheet->text, texts[i]);
  }
  return plan.attributes.size();
}

}  // namespace hornbeam
