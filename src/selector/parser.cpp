#include "selector/parser.hpp"

#include <algorithm>
#include <cstring>
#include <memory>
#include <string>

#include "base/ascii.hpp"
#include "dom/namespaces.hpp"
#include "hornbeam/error.hpp"

namespace hornbeam::selector {

using css::Token;
using css::TokenStream;
using css::TokenType;

namespace {

// https://html.spec.whatwg.org/multipage/semantics-other.html#case-sensitivity-of-selectors
bool has_case_insensitive_values(std::string_view attribute) noexcept {
  static constexpr std::string_view names[] = {
      "accept",     "accept-charset", "align",     "alink",    "axis",     "bgcolor", "charset",
      "checked",    "clear",          "codetype",  "color",    "compact",  "declare", "defer",
      "dir",        "direction",      "disabled",  "enctype",  "face",     "frame",   "hreflang",
      "http-equiv", "lang",           "language",  "link",     "media",    "method",  "multiple",
      "nohref",     "noresize",       "noshade",   "nowrap",   "readonly", "rel",     "rev",
      "rules",      "scope",          "scrolling", "selected", "shape",    "target",  "text",
      "type",       "valign",         "valuetype", "vlink"};
  return std::binary_search(std::begin(names), std::end(names), attribute);
}

/// Consumes `>`, `+` or `~`, and gives the way from its right side to its left.
Relation consume_combinator(TokenStream& tokens) noexcept {
  if (tokens.accept_delim('>')) return Relation::parent;
  if (tokens.accept_delim('+')) return Relation::previous_sibling;
  if (tokens.accept_delim('~')) return Relation::earlier_sibling;
  return Relation::ancestor;
}

bool is_combinator(const Token& token) noexcept {
  return token.delim == '>' || token.delim == '+' || token.delim == '~';
}

Relation reverse(Relation relation) noexcept {
  switch (relation) {
    case Relation::parent: return Relation::child;
    case Relation::previous_sibling: return Relation::next_sibling;
    case Relation::earlier_sibling: return Relation::later_sibling;
    default: return Relation::descendant;
  }
}

std::optional<AttributeTest::Operator> consume_attribute_operator(TokenStream& tokens) noexcept {
  using enum AttributeTest::Operator;
  const char first = tokens.next().delim;
  if (first == '=') return equals;
  if (tokens.peek().after_whitespace || !tokens.accept_delim('=')) return std::nullopt;
  switch (first) {
    case '~': return word;
    case '|': return dash;
    case '^': return prefix;
    case '$': return suffix;
    case '*': return substring;
    default: return std::nullopt;
  }
}

bool is_name_or_star(const Token& token) noexcept {
  return token.type == TokenType::ident || token.delim == '*';
}

std::uint32_t end_offset(TokenStream tokens) noexcept { return tokens.tokens().back().end; }

}  // namespace

List Parser::parse(TokenStream tokens, const ParseContext& context) {
  context_ = &context;
  simples_.set_size(0);
  return consume_list(tokens, {.top_level = true}).value_or(List());
}

[[gnu::flatten]] std::optional<List> Parser::consume_list(TokenStream tokens, const Rules& rules) {
  std::size_t count = 1;
  for (TokenStream rest = tokens; !rest.at_end();)
    count += rest.next().type == TokenType::comma ? 1 : 0;
  Complex* const first = arena_->allocate<Complex>(count);
  Complex* next = first;
  const std::size_t outer_simples = simples_.size();
  do {
    // With no comma, another search for one is spared.
    const TokenStream one = count == 1 ? std::exchange(tokens, {}) : tokens.take_until_comma();
    if (consume_complex(one, rules, *std::construct_at(next))) {
      ++next;
      continue;
    }
    simples_.set_size(outer_simples);
    if (!failure_.offset && !tokens.at_end()) failure_.offset = tokens.peek().begin;
    if (!rules.forgiving) return std::nullopt;
  } while (tokens.accept(TokenType::comma));
  return List(first, next);
}

bool Parser::consume_complex(TokenStream tokens, const Rules& rules, Complex& complex) {
  if (tokens.at_end()) return fail(tokens.peek(), "expected a selector");
  complex.begin = tokens.peek().begin;
  complex.end = end_offset(tokens);
  Draft draft{complex, rules};
  Compound* last = start_path(tokens, draft);
  draft.complex.subject = last;
  while (last != nullptr && !tokens.at_end()) {
    if (draft.complex.has_pseudo_element) {
      return fail(tokens.peek(), "nothing can follow a pseudo-element");
    }
    if (!rules.combinators) return fail(tokens.peek(), "a combinator is not allowed here");
    const Relation relation = consume_combinator(tokens);
    if (relation == Relation::ancestor || relation == Relation::earlier_sibling) {
      ++draft.complex.searches;
    }
    Compound* const left = std::exchange(last, consume_compound(tokens, draft));
    if (last == nullptr) break;
    if (rules.relative) {
      left->next = last;
      left->relation = reverse(relation);
    } else {
      last->next = left;
      last->relation = relation;
      draft.complex.subject = last;
    }
  }
  if (last == nullptr) return false;

  // Matching recurses once for each search.
  draft.complex.searches += draft.inner_searches;
  if (draft.complex.searches > max_nesting_) {
    throw LimitError("the selector is over the nesting limit (max_nesting) of " +
                     std::to_string(max_nesting_) + " descendant and ~ combinators");
  }
  return true;
}

// The leftmost compound, which a relative selector leaves unsaid.
// https://drafts.csswg.org/css-nesting/#syntax
Compound* Parser::start_path(TokenStream& tokens, Draft& draft) {
  if (draft.rules.relative) return arena_->make(Compound{});
  const auto is_ampersand = [](const Token& token) { return token.delim == '&'; };
  const bool implies_parent =
      draft.rules.top_level && !context_->parent.empty() &&
      (is_combinator(tokens.peek()) ||
       std::none_of(tokens.tokens().begin(), tokens.tokens().end(), is_ampersand));
  if (!implies_parent) return consume_compound(tokens, draft);
  add_nesting_selector(draft);
  return finish_compound(*arena_->make(Compound{}), simples_.size() - 1);
}

Compound* Parser::consume_compound(TokenStream& tokens, Draft& draft) {
  const TokenStream start = tokens;
  const std::size_t first = simples_.size();
  Compound& compound = *std::construct_at(arena_->allocate<Compound>(1));
  if (!consume_type_selector(tokens, draft, compound)) return nullptr;
  const auto is_empty = [&] { return tokens.since(start).at_end(); };
  while (!tokens.at_end() && !is_combinator(tokens.peek()) &&
         (!tokens.peek().after_whitespace || is_empty())) {
    if (!consume_subclass_selector(tokens, draft)) return nullptr;
  }
  if (is_empty()) {
    const bool leads = draft.complex.subject == nullptr && is_combinator(tokens.peek());
    fail(tokens.peek(),
         leads ? "expected a selector; to start at the node that is searched, write :scope first"
               : "expected a selector");
    return nullptr;
  }
  compound.end = end_offset(tokens.since(start));
  return finish_compound(compound, first);
}

Compound* Parser::finish_compound(Compound& compound, std::size_t first_simple) {
  const std::span simples(simples_.data() + first_simple, simples_.size() - first_simple);
  Simple* copy = arena_->allocate<Simple>(simples.size());
  compound.simples = {copy, simples.size()};
  for (const Simple& simple : simples) {
    // It was just written field by field, and a load of the whole would wait for those stores.
    new (copy)
        Simple{simple.kind, simple.state, simple.ns, {simple.text.data(), simple.text.size()}, {}};
    std::memcpy(&copy++->list, &simple.list, sizeof(const List*));
  }
  simples_.set_size(first_simple);
  return &compound;
}

bool Parser::consume_type_selector(TokenStream& tokens, Draft& draft, Compound& compound) {
  const Token& first = tokens.peek();
  const std::optional<QualifiedName> name = consume_qualified_name(tokens);
  if (name && !name->local.empty()) {
    compound.tag = make_name_test(name->local);
    add_specificity(draft, {.types = 1});
  }
  std::optional<std::string_view> uri;
  if (name && name->prefix) {
    if (*name->prefix == "*") return true;
    uri = name->prefix->empty() ? "" : find_namespace(*name->prefix);
    if (!uri) return fail(first, "this namespace prefix is not declared");
  } else if (name || draft.rules.top_level) {
    uri = find_namespace("");
  }
  if (!uri) return true;
  const std::optional<Namespace> ns = dom::namespace_of_uri(*uri);
  if (ns) {
    add(Simple::Kind::in_namespace).ns = *ns;
  } else {
    add_state(State::never);
  }
  return true;
}

bool Parser::consume_subclass_selector(TokenStream& tokens, Draft& draft) {
  const Token& token = tokens.next();
  if (token.type == TokenType::colon) return consume_pseudo(token, tokens, draft);
  if (draft.complex.has_pseudo_element) return fail(token, "nothing can follow a pseudo-element");
  if (token.delim == '.') {
    const Token& name = tokens.next();
    if (name.type != TokenType::ident || name.after_whitespace) {
      return fail(name, "expected a class name");
    }
    add_text(Simple::Kind::class_name, name.value);
    add_specificity(draft, {.classes = 1});
    return true;
  }
  if (token.delim == '&') {
    add_nesting_selector(draft);
    return true;
  }
  switch (token.type) {
    case TokenType::hash:
      if (!token.is_id) return fail(token, "an id cannot start with a digit; write [id=\"...\"]");
      add_text(Simple::Kind::id, token.value);
      add_specificity(draft, {.ids = 1});
      return true;
    case TokenType::open_square:
      add_specificity(draft, {.classes = 1});
      return consume_attribute_selector(token);
    case TokenType::number:
    case TokenType::dimension:
      return fail(token, "a name cannot start with a digit; for a class, write [class~=\"...\"]");
    default:
      return fail(token, token.delim == '/' ? "unexpected \"/\"; is this XPath?"
                                            : "this cannot be part of a selector");
  }
}

[[gnu::noinline]] bool Parser::consume_attribute_selector(const Token& block) {
  TokenStream tokens = TokenStream::inside(block);
  const Token& first = tokens.peek();
  const std::optional<QualifiedName> name = consume_qualified_name(tokens);
  if (!name || name->local.empty()) return fail_inside(block, first, "expected an attribute name");

  AttributeTest test;
  test.name = make_name_test(name->local);
  test.any_namespace = name->prefix == "*";
  if (name->prefix && !name->prefix->empty() && !test.any_namespace) {
    const std::optional<std::string_view> uri = find_namespace(*name->prefix);
    if (!uri) return fail(first, "this namespace prefix is not declared");
    test.namespace_uri = *uri;
  }
  if (!tokens.at_end() && !consume_attribute_value(block, tokens, test)) return false;
  add(Simple::Kind::attribute).attribute = arena_->make(test);
  return true;
}

bool Parser::consume_attribute_value(const Token& block, TokenStream tokens, AttributeTest& test) {
  const Token& sign = tokens.peek();
  const std::optional<AttributeTest::Operator> op = consume_attribute_operator(tokens);
  if (!op) return fail(sign, "expected one of = ~= |= ^= $= *= ]");
  test.op = *op;

  const Token& value = tokens.next();
  if (value.type != TokenType::ident && value.type != TokenType::string) {
    return fail_inside(block, value, "expected a name, or a value in quotes");
  }
  test.value = value.value;
  if (tokens.accept_ident("i")) {
    test.value_case = AttributeTest::Case::insensitive;
  } else if (!tokens.accept_ident("s") && has_case_insensitive_values(test.name.text)) {
    test.value_case = AttributeTest::Case::insensitive_in_html;
  }
  return tokens.at_end() || fail(tokens.peek(), "expected \"]\"; does the value need quotes?");
}

// https://drafts.csswg.org/selectors/#typedef-wq-name
std::optional<Parser::QualifiedName> Parser::consume_qualified_name(TokenStream& tokens) {
  const auto local_name = [](const Token& token) {
    return token.type == TokenType::ident ? token.value : std::string_view();
  };
  const Token& first = tokens.peek();
  const bool has_first = is_name_or_star(first);
  if (has_first) tokens.next();

  TokenStream ahead = tokens;
  if (!(has_first && ahead.peek().after_whitespace) && ahead.accept_delim('|') &&
      is_name_or_star(ahead.peek()) && !ahead.peek().after_whitespace) {
    tokens = ahead;
    return QualifiedName{first.delim == '*' ? "*" : local_name(first), local_name(tokens.next())};
  }
  if (!has_first) return std::nullopt;
  return QualifiedName{std::nullopt, local_name(first)};
}

std::optional<std::string_view> Parser::find_namespace(std::string_view prefix) const {
  std::optional<std::string_view> uri;
  for (const NamespacePrefix& declared : context_->namespaces) {
    if (declared.prefix == prefix) uri = declared.uri;
  }
  return uri;
}

[[gnu::noinline]] NameTest Parser::make_name_test(std::string_view name) {
  const bool has_capitals = std::any_of(name.begin(), name.end(), ascii::is_upper);
  return NameTest::of(has_capitals ? arena_->copy_text(ascii::to_lower(name)) : name, has_capitals);
}

// https://drafts.csswg.org/css-nesting/#nest-selector
void Parser::add_nesting_selector(Draft& draft) {
  if (context_->parent.empty()) {
    add_state(State::scope);
  } else {
    add_list(Simple::Kind::any_of, context_->parent);
    absorb(draft, context_->parent, true);
  }
}

void Parser::add_list(Simple::Kind kind, List list) { add(kind).list = arena_->make(list); }

void Parser::absorb(Draft& draft, List inner, bool with_specificity) {
  for (const Complex& complex : inner) {
    draft.inner_searches = std::max(draft.inner_searches, complex.searches);
    draft.complex.depends_on_user_action |= complex.depends_on_user_action;
  }
  if (with_specificity) add_specificity(draft, highest_specificity(inner));
}

bool Parser::fail(const Token& token, std::string_view message) noexcept {
  failure_ = {message, token.type != TokenType::end ? std::optional(token.begin) : std::nullopt};
  return false;
}

bool Parser::fail_inside(const Token& block, const Token& token,
                         std::string_view message) noexcept {
  return fail(token.type != TokenType::end ? token : closer_of(block), message);
}

}  // namespace hornbeam::selector
