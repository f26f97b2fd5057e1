// Gives meaning to the rules that css::Parser finds.
#include <algorithm>

#include "css/conditions.hpp"
#include "css/grammar.hpp"
#include "hornbeam/error.hpp"
#include "selector/parser.hpp"
#include "style/sheet.hpp"

namespace hornbeam::style {
namespace {

using css::Item;
using css::Token;
using css::TokenStream;
using css::TokenType;

/// `a` or `a.b.c`.
bool is_layer_name(TokenStream tokens) {
  if (!tokens.accept(TokenType::ident)) return false;
  while (!tokens.peek().after_whitespace && tokens.accept_delim('.')) {
    if (tokens.peek().after_whitespace || !tokens.accept(TokenType::ident)) return false;
  }
  return tokens.at_end();
}

std::optional<std::string_view> consume_url_or_string(TokenStream& tokens) {
  if (tokens.peek().type == TokenType::string) return tokens.next().value;
  return css::consume_url(tokens);
}

/// The at-rules that are valid but take no part in the cascade.
bool is_descriptive_rule(std::string_view name) {
  static const css::NameTable names(css::NameTable::names_of(
      "charset font_face keyframes webkit_keyframes page counter_style font_feature_values "
      "font_palette_values view_transition position_try function"));
  return names.find(name).has_value();
}

class SheetParser {
 public:
  SheetParser(Sheet& sheet, const CssOptions& options)
      : sheet_(sheet),
        quirks_(options.quirks),
        parser_(sheet.text, sheet.arena, options.max_nesting),
        selectors_(sheet.arena, options.max_nesting),
        declarations_(sheet.arena) {}

  void parse() {
    constexpr std::size_t small_rule_size = 48;
    sheet_.rules.reserve(sheet_.text.size() / small_rule_size);
    consume_rules(0);
  }

 private:
  /// What a rule lies in.
  struct Scope {
    const selector::List* selectors;  // Null outside any style rule.
    std::uint32_t group;
  };

  void consume_rules(std::uint32_t group) {
    while (true) {
      const Item item = parser_.consume_rule();
      if (item.kind == Item::Kind::end) return;
      consume_rule(item, {nullptr, group});
    }
  }

  void consume_rule(const Item& item, Scope outer) {
    if (item.kind == Item::Kind::at_rule) return consume_at_rule(item, outer);
    if (item.kind != Item::Kind::qualified_rule) return skip(item, Fault::invalid_rule);
    const selector::List selectors = selectors_.parse(
        item.tokens, {.parent = outer.selectors != nullptr ? *outer.selectors : selector::List(),
                      .namespaces = namespaces_});
    if (selectors.empty()) return skip(item, Fault::invalid_selector);
    past_imports_ = true;
    const std::size_t index = sheet_.rules.size();
    const std::uint32_t end = consume_style_block(item, {&selectors, outer.group});
    if (outer.selectors == nullptr) sheet_.rules[index].plain_end = end;
  }

  /// Returns where the block ends if it holds only declarations, and otherwise 0.
  /// https://drafts.csswg.org/css-nesting/#nested-declarations-rule
  std::uint32_t consume_style_block(const Item& owner, Scope scope) {
    std::uint32_t block_begin = owner.end;
    while (true) {
      const Item item = parser_.consume_block_item();
      if (item.kind == Item::Kind::declaration) {
        if (const auto fault = declarations_.add(item, sheet_.text, quirks_)) skip(item, *fault);
        continue;
      }
      if (item.kind == Item::Kind::invalid) {
        skip(item, Fault::invalid_declaration);
        continue;
      }
      const bool is_first_part = block_begin == owner.end;
      if (!declarations_.empty() || (is_first_part && owner.kind == Item::Kind::qualified_rule)) {
        Rule& rule = sheet_.rules.emplace_back();
        rule.selectors = *scope.selectors;
        rule.block = declarations_.take();
        rule.group = scope.group;
        rule.begin = owner.begin;
        rule.block_begin = block_begin;
      }
      if (item.kind == Item::Kind::end) return is_first_part ? item.end : 0;
      count_repeated_selectors(scope.selectors->size());
      consume_rule(item, scope);
      block_begin = parser_.offset();
    }
  }

  /// Each nested rule stands for all the selectors of its parent once more.
  void count_repeated_selectors(std::size_t count) {
    const std::size_t limit = 1'000'000 + sheet_.text.size();
    repeated_selectors_ += count;
    if (repeated_selectors_ > limit) {
      throw LimitError("nested CSS rules repeat selectors past the limit of " +
                       std::to_string(limit));
    }
  }

  void skip(const Item& item, Fault fault) {
    sheet_.skipped.push_back({fault, item.begin, item.end});
    if (item.has_block) parser_.skip_block();
  }

  std::uint32_t add_group(Group::Kind kind, std::uint32_t parent, std::string_view at_keyword,
                          std::string_view prelude) {
    sheet_.groups.push_back({kind, parent, at_keyword, prelude});
    return static_cast<std::uint32_t>(sheet_.groups.size() - 1);
  }

  void consume_at_rule(const Item& item, Scope outer) {
    const auto is = [&](std::string_view name) {
      return ascii::equals_ignoring_case(item.name, name);
    };
    if (is("media")) return consume_group(item, outer, Group::Kind::media);
    if (is("supports")) return consume_group(item, outer, evaluate_supports(item.tokens));
    if (is("layer")) return consume_layer(item, outer);
    if (is("container") || is("scope") || is("starting-style")) {
      return consume_group(item, outer, Group::Kind::never);
    }
    if (!is("import") && !is("namespace") && !is("property") && !is_descriptive_rule(item.name)) {
      return skip(item, Fault::unknown_at_rule);
    }
    const bool is_statement = is("import") || is("namespace") || is("charset");
    if (outer.selectors != nullptr || item.has_block == is_statement ||
        (is("import") && !add_import(item)) || (is("namespace") && !add_namespace(item.tokens))) {
      return skip(item, Fault::invalid_rule);
    }
    OtherRule rule{item.name, item.tokens.text(sheet_.text), std::nullopt, item.begin};
    const std::string_view first_name = item.tokens.peek().value;
    if (item.has_block) {
      past_imports_ = true;
      rule.block = parser_.skip_block();
      if (is("property")) add_registration(first_name, *rule.block, outer.group);
    }
    sheet_.other_rules.push_back(rule);
  }

  void consume_group(const Item& item, Scope outer, std::optional<Group::Kind> kind) {
    if (!item.has_block || !kind) return skip(item, Fault::invalid_rule);
    past_imports_ = true;
    const auto group = add_group(*kind, outer.group, item.name, item.tokens.text(sheet_.text));
    if (outer.selectors == nullptr) return consume_rules(group);
    consume_style_block(item, {outer.selectors, group});
  }

  // https://drafts.csswg.org/css-cascade-5/#at-layer
  void consume_layer(const Item& item, Scope outer) {
    TokenStream names = item.tokens;
    if (item.has_block) {
      if (!names.at_end() && !is_layer_name(names)) return skip(item, Fault::invalid_rule);
      return consume_group(item, outer, Group::Kind::layer);
    }
    const std::size_t group_count = sheet_.groups.size();
    do {
      const TokenStream name = names.take_until_comma();
      if (!is_layer_name(name)) {
        sheet_.groups.resize(group_count);
        return skip(item, Fault::invalid_rule);
      }
      add_group(Group::Kind::layer, outer.group, item.name, name.text(sheet_.text));
    } while (names.accept(TokenType::comma));
  }

  // https://drafts.csswg.org/css-cascade-5/#at-import
  bool add_import(const Item& item) {
    TokenStream tokens = item.tokens;
    const auto url = consume_url_or_string(tokens);
    if (!url || past_imports_ || !namespaces_.empty()) return false;
    std::optional<std::string_view> layer;
    if (tokens.accept_ident("layer")) {
      layer = "";
    } else if (tokens.peek().is_function("layer")) {
      const TokenStream name = TokenStream::inside(tokens.next());
      if (!is_layer_name(name)) return false;
      layer = name.text(sheet_.text);
    }
    std::uint32_t group = 0;
    if (tokens.peek().is_function("supports")) {
      const TokenStream test = TokenStream::inside(tokens.next());
      const auto kind = supports_declaration(test) ? Group::Kind::always : evaluate_supports(test);
      group = add_group(kind.value_or(Group::Kind::never), 0, "supports", test.text(sheet_.text));
    }
    sheet_.imports.push_back(
        {*url, tokens.text(sheet_.text), layer || group != 0, item.begin, parser_.offset()});
    group = add_group(Group::Kind::media, group, "media", tokens.text(sheet_.text));
    if (layer) group = add_group(Group::Kind::layer, group, "layer", *layer);
    add_group(Group::Kind::import, group, "import", *url);
    return true;
  }

  // https://drafts.csswg.org/css-namespaces/#syntax
  bool add_namespace(TokenStream tokens) {
    const auto prefix = tokens.peek().type == TokenType::ident ? tokens.next().value : "";
    const auto uri = consume_url_or_string(tokens);
    if (!uri || !tokens.at_end() || past_imports_) return false;
    namespaces_.push_back({prefix, *uri});
    return true;
  }

  void add_registration(std::string_view name, std::string_view block, std::uint32_t group) {
    Registration registration{.name = name, .group = group};
    std::string_view syntax;
    bool says_inherits = false;
    css::Parser parser(block, sheet_.arena, SIZE_MAX);
    for (Item item; (item = parser.consume_block_item()).kind != Item::Kind::end;) {
      const std::string descriptor = ascii::to_lower(item.name);
      const Token& first = item.tokens.peek();
      if (descriptor == "syntax") syntax = ascii::trim(first.value);
      if (descriptor == "initial-value") registration.initial_value = item.tokens.text(block);
      if (descriptor == "inherits") {
        registration.inherits = first.is_ident("true");
        says_inherits = registration.inherits || first.is_ident("false");
      }
      if (item.has_block) parser.skip_block();
    }
    if (is_custom_name(name) && says_inherits && !syntax.empty() &&
        (syntax == "*" || registration.initial_value)) {
      sheet_.registrations.push_back(registration);
    }
  }

  // https://drafts.csswg.org/css-conditional-3/#at-supports
  std::optional<Group::Kind> evaluate_supports(TokenStream condition) {
    const auto truth = css::evaluate_condition(condition, [&](const Token& block) {
      const TokenStream inside = TokenStream::inside(block);
      if (block.type != TokenType::function) return css::to_truth(supports_declaration(inside));
      const selector::ParseContext strict{.namespaces = namespaces_, .forgiving = false};
      return css::to_truth(block.is_function("selector") &&
                           selectors_.parse(inside, strict).size() == 1);
    });
    if (!truth) return std::nullopt;
    return truth == css::Truth::yes ? Group::Kind::always : Group::Kind::never;
  }

  bool supports_declaration(TokenStream tokens) {
    css::Parser parser(tokens.text(sheet_.text), sheet_.arena, SIZE_MAX);
    const Item item = parser.consume_block_item();
    return item.kind == Item::Kind::declaration &&
           !DeclarationParser(sheet_.arena).add(item, parser.source(), false);
  }

  Sheet& sheet_;
  bool quirks_;
  bool past_imports_ = false;
  std::size_t repeated_selectors_ = 0;
  css::Parser parser_;
  selector::Parser selectors_;
  DeclarationParser declarations_;
  std::vector<selector::NamespacePrefix> namespaces_;
};

}  // namespace

std::shared_ptr<Sheet> parse_sheet(std::string_view text, const CssOptions& options,
                                   TextLifetime lifetime) {
  // What real sheets need for their text and all that is parsed from it. Unused room is never
  // touched.
  constexpr std::size_t bytes_per_byte = 6;
  auto sheet = std::make_shared<Sheet>();
  sheet->url = options.url;
  sheet->arena.reserve(text.size() * bytes_per_byte);
  sheet->text = lifetime == TextLifetime::outlives_sheet ? text : sheet->arena.copy_text(text);
  SheetParser(*sheet, options).parse();
  return sheet;
}

}  // namespace hornbeam::style
