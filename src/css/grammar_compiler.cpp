#include <limits>
#include <stdexcept>

#include "css/grammar.hpp"
#include "css/parser.hpp"

namespace hornbeam::css {
namespace {

/// The combinator that comes next, where no sign at all makes a sequence.
Grammar::Kind peek_combinator(TokenStream tokens) {
  if (tokens.accept_delim('&')) return Grammar::Kind::all_of;
  if (!tokens.accept_delim('|')) return Grammar::Kind::sequence;
  return tokens.peek().delim == '|' ? Grammar::Kind::some_of : Grammar::Kind::one_of;
}

}  // namespace

void GrammarCompiler::define(std::string_view name, std::string_view notation) {
  const Grammar* grammar = &compile(notation);
  definitions_.emplace_back(name, grammar);
}

const Grammar& GrammarCompiler::compile(std::string_view notation) {
  Parser parser(notation, arena_);
  TokenStream tokens = parser.consume_component_values();
  return *arena_.make(parse_combination(tokens, Grammar::Kind::one_of));
}

// The combinators are declared from the loosest to the tightest.
Grammar GrammarCompiler::parse_combination(TokenStream& tokens, Grammar::Kind kind) {
  const auto tighter = static_cast<Grammar::Kind>(static_cast<int>(kind) + 1);
  const auto parse_operand = [&] {
    return kind == Grammar::Kind::sequence ? parse_term(tokens)
                                           : parse_combination(tokens, tighter);
  };
  const auto continues = [&] { return !tokens.at_end() && peek_combinator(tokens) == kind; };
  const Grammar first = parse_operand();
  if (!continues()) return first;
  std::vector<Grammar> children{first};
  while (continues()) {
    while (tokens.accept_delim('|') || tokens.accept_delim('&')) {
    }
    children.push_back(parse_operand());
  }
  return {.kind = kind, .children = arena_.copy(children)};
}

Grammar GrammarCompiler::parse_term(TokenStream& tokens) {
  constexpr auto unbounded = std::numeric_limits<std::uint32_t>::max();
  const Grammar primary = parse_primary(tokens);
  const auto repeated = [&](Grammar::Kind kind, std::uint32_t min, std::uint32_t max) {
    return Grammar{.kind = kind, .min = min, .max = max, .children = {arena_.make(primary), 1}};
  };
  if (tokens.accept_delim('=')) {
    return {.kind = Grammar::Kind::rewrite,
            .name = tokens.next().value,
            .children = {arena_.make(primary), 1}};
  }
  if (tokens.accept_delim('?')) return repeated(Grammar::Kind::repeat, 0, 1);
  if (tokens.accept_delim('*')) return repeated(Grammar::Kind::repeat, 0, unbounded);
  if (tokens.accept_delim('+')) return repeated(Grammar::Kind::repeat, 1, unbounded);
  if (tokens.accept_delim('#')) return repeated(Grammar::Kind::list, 1, unbounded);
  if (tokens.peek().type != TokenType::open_curly) return primary;
  const auto bounds = TokenStream::inside(tokens.next()).tokens();
  return repeated(Grammar::Kind::repeat, static_cast<std::uint32_t>(bounds.front().number),
                  static_cast<std::uint32_t>(bounds.back().number));
}

Grammar GrammarCompiler::parse_primary(TokenStream& tokens) {
  const Token& token = tokens.next();
  if (token.delim == '<') return parse_type(tokens);
  if (token.delim == '/') return {.kind = Grammar::Kind::literal, .name = "/"};
  if (token.type == TokenType::comma) return {.kind = Grammar::Kind::literal, .name = ","};
  if (!token.opens_block()) return {.kind = Grammar::Kind::literal, .name = token.value};
  TokenStream inside = TokenStream::inside(token);
  if (inside.at_end()) return {.kind = Grammar::Kind::sequence};
  const Grammar content = parse_combination(inside, Grammar::Kind::one_of);
  if (token.type != TokenType::function) return content;
  return {
      .kind = Grammar::Kind::function, .name = token.value, .children = {arena_.make(content), 1}};
}

Grammar GrammarCompiler::parse_type(TokenStream& tokens) const {
  using enum Grammar::Kind;
  static constexpr std::pair<std::string_view, std::uint8_t> numeric_types[] = {
      {"number", category::number},
      {"integer", category::integer},
      {"percentage", category::percentage},
      {"length", category::length},
      {"length-percentage", category::length | category::percentage},
      {"angle", category::angle},
      {"time", category::time},
      {"flex", category::flex}};
  static constexpr std::pair<std::string_view, Grammar::Kind> basic_types[] = {
      {"keyword", keyword},
      {"color", color},
      {"string", string},
      {"url", url},
      {"ident", ident},
      {"family-name", family_name},
      {"line-names", line_names},
      {"function", any_function},
      {"any", any}};

  const std::string_view name = tokens.next().value;
  NumericType range;
  if (!tokens.accept_delim('>')) {
    range.minimum = static_cast<float>(tokens.next().number);
    tokens.next();
  }
  for (const auto& [type, categories] : numeric_types) {
    if (name == type) return {.kind = numeric, .numeric = {categories, range.minimum}};
  }
  for (const auto& [type, kind] : basic_types) {
    if (name == type) return {.kind = kind};
  }
  for (const auto& [type, grammar] : definitions_) {
    if (name == type) return *grammar;
  }
  throw std::logic_error("a grammar refers to the unknown type " + std::string(name));
}

}  // namespace hornbeam::css
