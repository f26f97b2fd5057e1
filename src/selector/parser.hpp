#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include "base/inline_vector.hpp"
#include "css/arena.hpp"
#include "css/token_stream.hpp"
#include "selector/syntax.hpp"

namespace hornbeam::selector {

/// An `@namespace` rule; the default namespace has an empty prefix.
struct NamespacePrefix {
  std::string_view prefix;
  std::string_view uri;
};

struct ParseContext {
  /// The selectors of the enclosing rule, which `&` stands for. Empty at the top level.
  List parent{};
  std::span<const NamespacePrefix> namespaces{};
  /// Allow `:contains`, which no browser knows.
  bool extensions = false;
  /// Let `:is` and `:where` drop what is invalid. `@supports selector()` does not.
  bool forgiving = true;
};

struct ParseFailure {
  std::string_view message;
  /// Null if the tokens ended too soon.
  std::optional<std::uint32_t> offset;
};

/// Builds selectors in an arena. They refer to the values of the tokens, but not to the tokens.
/// https://drafts.csswg.org/selectors/#grammar
class Parser {
 public:
  explicit Parser(css::Arena& arena, std::size_t max_nesting = Selector::default_max_nesting)
      : arena_(&arena), max_nesting_(max_nesting) {}

  /// Empty if the list is invalid; `failure()` then says why. Throws only `LimitError`.
  List parse(css::TokenStream tokens, const ParseContext& context = {});

  [[nodiscard]] const ParseFailure& failure() const noexcept { return failure_; }
  /// Whether any selector so far has named `:scope`.
  [[nodiscard]] bool has_read_scope() const noexcept { return has_read_scope_; }

  NameTest make_name_test(std::string_view name);

 private:
  /// What the place of a list allows.
  struct Rules {
    bool top_level = false;
    bool forgiving = false;
    bool combinators = true;
    bool relative = false;  // The argument of `:has`.
    bool within_has = false;
  };
  /// A complex selector while it is read.
  struct Draft {
    Complex& complex;
    Rules rules;
    std::uint32_t inner_searches = 0;
    bool states_may_follow = true;
  };
  struct QualifiedName {
    std::optional<std::string_view> prefix;  // "*" for any namespace, "" for none.
    std::string_view local;                  // Empty for `*`.
  };

  // parser.cpp
  std::optional<List> consume_list(css::TokenStream tokens, const Rules& rules);
  bool consume_complex(css::TokenStream tokens, const Rules& rules, Complex& complex);
  Compound* start_path(css::TokenStream& tokens, Draft& draft);
  Compound* consume_compound(css::TokenStream& tokens, Draft& draft);
  Compound* finish_compound(Compound& compound, std::size_t first_simple);
  bool consume_type_selector(css::TokenStream& tokens, Draft& draft, Compound& compound);
  bool consume_subclass_selector(css::TokenStream& tokens, Draft& draft);
  bool consume_attribute_selector(const css::Token& block);
  bool consume_attribute_value(const css::Token& block, css::TokenStream tokens,
                               AttributeTest& test);
  static std::optional<QualifiedName> consume_qualified_name(css::TokenStream& tokens);
  [[nodiscard]] std::optional<std::string_view> find_namespace(std::string_view prefix) const;
  void add_nesting_selector(Draft& draft);
  void add_list(Simple::Kind kind, List list);
  void add_state(State state) {
    add(Simple::Kind::state).state = state;
    has_read_scope_ |= state == State::scope;
  }
  void add_text(Simple::Kind kind, std::string_view text) { add(kind).text = text; }
  Simple& add(Simple::Kind kind) {
    Simple& simple = *std::construct_at(&simples_.emplace_back());
    simple.kind = kind;
    return simple;
  }
  static void absorb(Draft& draft, List inner, bool with_specificity);
  [[gnu::always_inline]] static void add_specificity(Draft& draft, Specificity more) noexcept {
    const auto add = [](std::uint16_t& count, std::uint16_t extra) {
      count = static_cast<std::uint16_t>(std::min(count + extra, UINT16_MAX));
    };
    add(draft.complex.specificity.ids, more.ids);
    add(draft.complex.specificity.classes, more.classes);
    add(draft.complex.specificity.types, more.types);
  }

  bool fail(const css::Token& token, std::string_view message) noexcept;
  /// Blames the closing bracket if `token` is the end of the block's contents.
  bool fail_inside(const css::Token& block, const css::Token& token,
                   std::string_view message) noexcept;
  static const css::Token& closer_of(const css::Token& block) noexcept {
    return (&block)[block.extent - 1];
  }

  // parser_pseudo.cpp
  bool consume_pseudo(const css::Token& colon, css::TokenStream& tokens, Draft& draft);
  bool consume_pseudo_class(const css::Token& name, Draft& draft);
  bool consume_pseudo_function(const css::Token& function, Draft& draft);
  bool consume_pseudo_element(const css::Token& name, Draft& draft);
  bool consume_logical(const css::Token& function, Draft& draft, Rules rules, Simple::Kind kind,
                       bool with_specificity);
  bool consume_nth(const css::Token& function, Draft& draft, PositionTest test);
  std::optional<List> consume_argument(const css::Token& function, css::TokenStream tokens,
                                       Rules rules);
  void add_position(const PositionTest& test);
  bool consume_language_ranges(const css::Token& function);
  bool consume_contains(const css::Token& function);
  bool consume_direction(const css::Token& function);

  css::Arena* arena_;
  std::size_t max_nesting_;
  const ParseContext* context_ = nullptr;  // During `parse`.
  ParseFailure failure_;
  bool has_read_scope_ = false;
  // A stack: a nested list works above what its outer lists have collected.
  InlineBuffer<Simple, 16> simples_;
};

}  // namespace hornbeam::selector
