// Compiles a query: a selector list, whose selectors may end in `::text`, `::attr(a)` or `@a`.
#include "selector/compiled.hpp"

#include <algorithm>
#include <optional>

#include "css/parser.hpp"
#include "hornbeam/error.hpp"
#include "selector/parser.hpp"

namespace hornbeam::selector {

using css::Token;
using css::TokenStream;
using css::TokenType;

namespace {

struct Ending {
  const Token* first;
  std::string_view attribute;  // Empty for `::text`.
};

/// The ending that makes up all of `tokens`. An attribute's name is taken as written, colons too.
std::optional<Ending> read_ending(TokenStream tokens, std::string_view source) {
  const Token* first = &tokens.peek();
  if (first->type == TokenType::at_keyword) {
    const std::string_view name = tokens.text(source).substr(1);
    const bool is_name = name.find_first_of(" \t\r\n\f[(>+~@") == std::string_view::npos;
    return is_name ? std::optional(Ending{first, name}) : std::nullopt;
  }
  if (!tokens.accept(TokenType::colon) || !tokens.accept(TokenType::colon)) return std::nullopt;
  const Token& name = tokens.next();
  if (!tokens.at_end()) return std::nullopt;
  if (name.is_ident("text")) return Ending{first, {}};
  if (!name.is_function("attr")) return std::nullopt;
  const TokenStream argument = TokenStream::inside(name);
  const std::string_view attribute =
      argument.tokens().size() == 1 ? argument.peek().value : argument.text(source);
  return attribute.empty() ? std::nullopt : std::optional(Ending{first, attribute});
}

/// Removes the ending from `tokens`, if there is one.
std::optional<Ending> take_ending(TokenStream& tokens, std::string_view source) {
  for (TokenStream rest = tokens; !rest.at_end(); rest.next()) {
    if (const auto ending = read_ending(rest, source)) {
      tokens = rest.since(tokens);
      return ending;
    }
    if (rest.peek().type == TokenType::at_keyword) break;
  }
  return std::nullopt;
}

/// As in Scrapy, `::text` reaches everywhere and `a ::text` into `a`. `@href` is the scope's own.
void add_implied_selectors(std::vector<Complex>& list, const Ending& ending, const Complex* written,
                           css::Arena& arena) {
  static constexpr Simple scope[] = {{.state = State::scope, .attribute = nullptr}};
  Compound implied;
  Complex complex;
  if (written != nullptr) {
    list.push_back(*written);
    if (!ending.first->after_whitespace) return;
    complex = *written;
    implied.next = written->subject;
  } else if (ending.first->type == TokenType::at_keyword) {
    implied.simples = scope;
  }
  implied.end = complex.end;
  complex.subject = arena.make(implied);
  list.push_back(complex);
}

bool looks_around(const Complex& complex) noexcept {
  const auto simples = complex.subject->simples;
  return complex.subject->next != nullptr ||
         std::any_of(simples.begin(), simples.end(),
                     [](const Simple& simple) { return simple.kind >= Simple::Kind::state; });
}

}  // namespace

Compiled::Compiled(std::string_view source, std::size_t max_nesting) : text(source) {
  css::Parser syntax(text, arena, max_nesting);
  Parser parser(arena, max_nesting);
  TokenStream tokens = syntax.consume_component_values();
  do {
    TokenStream part = tokens.take_until_comma();
    const std::size_t end = tokens.at_end() ? text.size() : tokens.peek().begin;
    const std::optional<Ending> ending = take_ending(part, text);
    const Complex* written = nullptr;
    if (!ending || !part.at_end()) {
      const List parsed = parser.parse(part, {.extensions = true});
      if (parsed.empty()) {
        throw SyntaxError(std::string(parser.failure().message), text,
                          parser.failure().offset.value_or(ending ? ending->first->begin : end));
      }
      written = parsed.data();
    }
    if (!list.empty() && ending.has_value() == strings.empty()) {
      throw SyntaxError("either all selectors of a list end in ::text or ::attr(), or none", text,
                        ending ? ending->first->begin : end);
    }
    if (!ending) {
      list.push_back(*written);
      continue;
    }
    if (list.empty()) first_ending = ending->first->begin;
    add_implied_selectors(list, *ending, written, arena);
    strings.resize(list.size(), parser.make_name_test(ending->attribute));
  } while (tokens.accept(TokenType::comma));
  has_lasting_answers =
      !parser.has_read_scope() && std::any_of(list.begin(), list.end(), looks_around);
}

List Compiled::for_elements() const {
  if (!strings.empty()) {
    throw SyntaxError("this selector gives strings, where elements are wanted", text, first_ending);
  }
  return list;
}

}  // namespace hornbeam::selector
