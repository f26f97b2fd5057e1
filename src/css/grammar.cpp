#include "css/grammar.hpp"

#include <algorithm>
#include <array>

#include "css/color.hpp"
#include "css/serialize.hpp"

namespace hornbeam::css {
namespace {

// https://drafts.csswg.org/css-values/#custom-idents
bool is_custom_ident(const Token& token) {
  return token.type == TokenType::ident && !token.is_ident("default") &&
         !find_keyword<WideKeyword>(token.value);
}

bool is_generic_family(std::string_view name) {
  static const NameTable generic(
      NameTable::names_of("serif, sans_serif, monospace, cursive, fantasy, system_ui, math"));
  return generic.find(name).has_value();
}

class GrammarMatcher {
 public:
  GrammarMatcher(const ValueContext& context, const MatchOptions& options) noexcept
      : context_(context), options_(options), out_(options.normal_form) {}

  bool consume(TokenStream& tokens, const Grammar& grammar) {
    const TokenStream start = tokens;
    const std::size_t written = size();
    if (consume_or_fail(tokens, grammar)) return true;
    tokens = start;
    if (out_ != nullptr) out_->resize(written);
    return false;
  }

 private:
  [[nodiscard]] std::size_t size() const noexcept { return out_ != nullptr ? out_->size() : 0; }

  /// The output, ready for another word. Every word has a space before it, to be trimmed later.
  std::string& next_word() { return *out_ += ' '; }

  bool write(std::string_view word) {
    if (out_ != nullptr) (word == "," ? *out_ : next_word()) += word;
    return true;
  }

  bool write_source(TokenStream tokens) { return write(tokens.text(context_.source)); }

  bool consume_or_fail(TokenStream& tokens, const Grammar& grammar) {
    using enum Grammar::Kind;
    const auto matches = [&](const Grammar& child) { return consume(tokens, child); };
    const auto children = grammar.children;
    switch (grammar.kind) {
      case one_of: return std::any_of(children.begin(), children.end(), matches);
      case sequence: return std::all_of(children.begin(), children.end(), matches);
      case some_of:
      case all_of: return consume_in_any_order(tokens, grammar);
      case repeat: {
        std::uint32_t count = 0;
        while (count < grammar.max && !tokens.at_end() && matches(children[0])) ++count;
        return count >= grammar.min;
      }
      case list:
        while (matches(children[0])) {
          if (!tokens.accept(TokenType::comma)) return true;
          write(",");
        }
        return false;
      case function: return consume_function(tokens.next(), grammar);
      case rewrite: return consume_rewritten(tokens, grammar);
      case literal: return is_literal(tokens.next(), grammar.name) && write(grammar.name);
      case numeric: return consume_number(tokens, grammar.numeric);
      case color: return consume_any_color(tokens);
      default: return consume_basic_type(tokens, grammar.kind);
    }
  }

  static bool is_literal(const Token& token, std::string_view name) noexcept {
    if (token.type == TokenType::comma) return name == ",";
    return token.delim == '/' ? name == "/" : token.is_ident(name);
  }

  bool consume_in_any_order(TokenStream& tokens, const Grammar& grammar) {
    struct Part {
      bool seen = false;
      std::size_t begin = 0;
      std::size_t end = 0;
    };
    std::array<Part, 4> parts{};
    const auto children = grammar.children;
    const std::size_t written = size();
    bool any_seen = false;
    for (std::size_t i = 0; i < children.size() && !tokens.at_end();) {
      const TokenStream start = tokens;
      const std::size_t begin = size();
      if (!parts.at(i).seen && consume(tokens, children[i]) && !tokens.since(start).at_end()) {
        parts[i] = {true, begin, size()};
        any_seen = true;
        i = 0;
      } else {
        ++i;
      }
    }
    for (std::size_t i = 0; i < children.size() && grammar.kind == Grammar::Kind::all_of; ++i) {
      const bool is_optional = children[i].kind == Grammar::Kind::repeat && children[i].min == 0;
      if (!parts[i].seen && !is_optional) return false;
    }
    if (out_ != nullptr) {
      const std::size_t end = size();
      for (const Part& part : parts) out_->append(*out_, part.begin, part.end - part.begin);
      out_->erase(written, end - written);
    }
    return any_seen;
  }

  bool consume_rewritten(TokenStream& tokens, const Grammar& grammar) {
    const std::size_t written = size();
    if (!consume(tokens, grammar.children[0])) return false;
    if (out_ == nullptr || context_.element == nullptr) return true;
    out_->resize(written);
    return write(grammar.name);
  }

  bool consume_function(const Token& token, const Grammar& grammar) {
    if (!token.is_function(grammar.name)) return false;
    write(grammar.name);
    const std::size_t open = size();
    TokenStream inside = TokenStream::inside(token);
    if (!consume(inside, grammar.children[0]) || !inside.at_end()) return false;
    if (out_ == nullptr) return true;
    // The bracket takes the place of the space before the first argument, if there is one.
    if (out_->size() == open) *out_ += ' ';
    (*out_)[open] = '(';
    *out_ += ')';
    return true;
  }

  bool consume_number(TokenStream& tokens, NumericType type) {
    const Token& token = tokens.peek();
    const auto value = consume_numeric(tokens, type, *context_.arena);
    if (!value || out_ == nullptr) return value.has_value();
    const ElementContext* element = context_.element;
    if (type.categories == category::integer && (element != nullptr || token.is_integer)) {
      return write(std::to_string(to_integer(token, *value, context_.sizes())));
    }
    serialize(next_word(),
              element != nullptr ? compute(*value, element->sizes, *context_.arena) : *value);
    return true;
  }

  bool consume_any_color(TokenStream& tokens) {
    const TokenStream start = tokens;
    const auto color = consume_color(tokens, context_);
    if (!color || out_ == nullptr) return color.has_value();
    if (context_.element == nullptr) return write_source(tokens.since(start));
    if (color->is_current_color() && !options_.resolve_current_color) return write("currentcolor");
    return write(color->to_string());
  }

  bool consume_family(TokenStream& tokens) {
    const bool is_quoted = tokens.peek().type == TokenType::string;
    const auto name = consume_family_name(tokens);
    if (!name || out_ == nullptr) return name.has_value();
    const bool is_generic = is_generic_family(*name);
    if (is_generic && !is_quoted) return write(ascii::to_lower(*name));
    std::string identifier;
    serialize_identifier(identifier, *name);
    const Token bare{.type = TokenType::ident, .value = *name};
    if (!is_generic && !name->empty() && identifier == *name && is_custom_ident(bare)) {
      return write(*name);
    }
    serialize_string(next_word(), *name);
    return true;
  }

  bool consume_basic_type(TokenStream& tokens, Grammar::Kind kind) {
    using enum Grammar::Kind;
    if (kind == family_name) return consume_family(tokens);
    if (kind == url) {
      const auto address = consume_url(tokens);
      if (!address || out_ == nullptr) return address.has_value();
      serialize_string(next_word() += "url(", *address);
      *out_ += ')';
      return true;
    }
    const TokenStream start = tokens;
    const Token& token = tokens.next();
    switch (kind) {
      case keyword: {
        if (token.type != TokenType::ident) return false;
        const auto index = options_.keywords->find(token.value);
        return index && write(options_.keywords->name(*index));
      }
      case string:
        if (token.type != TokenType::string) return false;
        if (out_ != nullptr) serialize_string(next_word(), token.value);
        return true;
      case ident:
        if (!is_custom_ident(token)) return false;
        if (out_ != nullptr) serialize_identifier(next_word(), token.value);
        return true;
      case line_names:
        return token.type == TokenType::open_square && write_source(tokens.since(start));
      case any_function:
        return token.type == TokenType::function && write_source(tokens.since(start));
      default:
        while (!tokens.at_end()) tokens.next();
        return !start.at_end() && write_source(start);
    }
  }

  const ValueContext& context_;
  const MatchOptions& options_;
  std::string* out_;
};

}  // namespace

bool consume_matching(TokenStream& tokens, const Grammar& grammar, const ValueContext& context,
                      const MatchOptions& options) {
  std::string* out = options.normal_form;
  const std::size_t start = out != nullptr ? out->size() : 0;
  if (!GrammarMatcher(context, options).consume(tokens, grammar)) return false;
  if (out != nullptr) out->erase(start, 1);
  return true;
}

std::optional<std::string_view> consume_url(TokenStream& tokens) {
  const Token& token = tokens.peek();
  if (token.type == TokenType::url) return tokens.next().value;
  if (!token.is_function("url")) return std::nullopt;
  const auto inside = TokenStream::inside(token).tokens();
  if (inside.size() != 1 || inside[0].type != TokenType::string) return std::nullopt;
  tokens.next();
  return inside[0].value;
}

// https://drafts.csswg.org/css-fonts/#family-name-syntax
std::optional<std::string> consume_family_name(TokenStream& tokens) {
  const Token& first = tokens.next();
  if (first.type != TokenType::string && first.type != TokenType::ident) return std::nullopt;
  std::string name(first.value);
  if (first.type == TokenType::string) return name;
  if (tokens.peek().type != TokenType::ident && !is_custom_ident(first)) return std::nullopt;
  if (is_generic_family(name)) return name;
  while (tokens.peek().type == TokenType::ident) name.append(" ").append(tokens.next().value);
  return name;
}

}  // namespace hornbeam::css
