// Pseudo-classes and pseudo-elements. The names that are valid are those that Chromium knows.
#include <algorithm>
#include <string>

#include "base/ascii.hpp"
#include "selector/parser.hpp"

namespace hornbeam::selector {

using css::Token;
using css::TokenStream;
using css::TokenType;

namespace {

struct NamedState {
  std::string_view name;
  State state;
};

// The commonest come first.
constexpr NamedState pseudo_classes[] = {
    {"hover", State::hover},
    {"focus", State::focus},
    {"active", State::active},
    {"focus-visible", State::focus},
    {"focus-within", State::focus_within},
    {"disabled", State::disabled},
    {"checked", State::checked},
    {"visited", State::visited},
    {"root", State::root},
    {"empty", State::empty},
    {"link", State::link},
    {"any-link", State::link},
    {"-webkit-any-link", State::link},
    {"scope", State::scope},
    {"only-child", State::only_child},
    {"only-of-type", State::only_of_type},
    {"defined", State::defined},
    {"open", State::open},
    {"read-only", State::read_only},
    {"read-write", State::read_write},
    {"enabled", State::enabled},
    {"default", State::default_choice},
    {"indeterminate", State::indeterminate},
    {"placeholder-shown", State::placeholder_shown},
    {"required", State::required},
    {"optional", State::optional},
    {"valid", State::valid},
    {"invalid", State::invalid},
    {"in-range", State::in_range},
    {"out-of-range", State::out_of_range},
    {"target", State::transient},
    {"modal", State::transient},
    {"popover-open", State::transient},
    {"autofill", State::transient},
    {"-webkit-autofill", State::transient},
    {"user-valid", State::transient},
    {"user-invalid", State::transient},
};

// clang-format off
constexpr std::string_view pseudo_classes_that_never_match[] = {
    "host", "fullscreen", "current", "past", "future", "picture-in-picture", "xr-overlay",
    "target-current", "target-before", "target-after", "interest-source", "interest-target",
    "active-view-transition", "window-inactive", "-webkit-drag",
    "-webkit-full-screen", "-webkit-full-screen-ancestor", "-webkit-full-page-media",
    // Parts of scrollbars.
    "horizontal", "vertical", "decrement", "increment", "start", "end", "double-button",
    "single-button", "no-button", "corner-present"};

constexpr std::string_view functions_that_never_match[] = {
    "host", "host-context", "state", "active-view-transition-type"};

constexpr std::string_view one_colon_pseudo_elements[] = {
    "before", "after", "first-line", "first-letter"};

constexpr std::string_view stateless_pseudo_elements[] = {
    "placeholder", "marker", "backdrop", "target-text", "spelling-error", "grammar-error",
    "checkmark", "picker-icon", "column", "view-transition"};

constexpr std::string_view pseudo_elements_with_states[] = {
    "selection", "file-selector-button", "details-content", "cue", "search-text", "scroll-marker",
    "scroll-marker-group", "permission-icon"};

constexpr std::string_view functional_pseudo_elements[] = {
    "part", "slotted", "cue", "highlight", "picker", "scroll-button", "view-transition-group",
    "view-transition-group-children", "view-transition-image-pair", "view-transition-old",
    "view-transition-new"};
// clang-format on

struct NamedPosition {
  std::string_view first;
  std::string_view nth;
  bool from_end;
  bool of_type;
};

constexpr NamedPosition positions[] = {
    {"first-child", "nth-child", false, false},
    {"last-child", "nth-last-child", true, false},
    {"first-of-type", "nth-of-type", false, true},
    {"last-of-type", "nth-last-of-type", true, true},
};

bool is_named(const Token& token, std::span<const std::string_view> names) noexcept {
  return std::any_of(names.begin(), names.end(), [&](std::string_view name) {
    return ascii::equals_ignoring_case(token.value, name);
  });
}

bool is_ident_or_string(const Token& token) noexcept {
  return token.type == TokenType::ident || token.type == TokenType::string;
}

}  // namespace

bool Parser::consume_pseudo(const Token& colon, TokenStream& tokens, Draft& draft) {
  const bool two_colons = !tokens.peek().after_whitespace && tokens.accept(TokenType::colon);
  const Token& name = tokens.next();
  const bool is_function = name.type == TokenType::function;
  if (name.after_whitespace || (name.type != TokenType::ident && !is_function)) {
    return fail(name, "expected a name after the colon");
  }
  if (two_colons || (!is_function && is_named(name, one_colon_pseudo_elements))) {
    if (!draft.rules.top_level) return fail(colon, "a pseudo-element is not allowed here");
    if (!draft.states_may_follow && !name.is_ident("marker") && !name.is_ident("scroll-marker")) {
      return fail(colon, "nothing can follow a pseudo-element");
    }
    return consume_pseudo_element(name, draft);
  }
  if (!draft.states_may_follow && !name.is_function("is") && !name.is_function("where")) {
    return fail(colon, "a pseudo-class cannot follow this pseudo-element");
  }
  return is_function ? consume_pseudo_function(name, draft) : consume_pseudo_class(name, draft);
}

[[gnu::noinline]] bool Parser::consume_pseudo_element(const Token& name, Draft& draft) {
  if (name.type == TokenType::function) {
    if (!is_named(name, functional_pseudo_elements)) return fail(name, "unknown pseudo-element");
    if (TokenStream::inside(name).at_end()) return fail(closer_of(name), "expected an argument");
    draft.states_may_follow = true;
  } else if (is_named(name, one_colon_pseudo_elements) ||
             is_named(name, stateless_pseudo_elements)) {
    draft.states_may_follow = false;
  } else if (ascii::starts_with_ignoring_case(name.value, "-webkit-") ||
             is_named(name, pseudo_elements_with_states)) {
    draft.states_may_follow = true;
  } else {
    return fail(name, "unknown pseudo-element");
  }
  draft.complex.has_pseudo_element = true;
  add_specificity(draft, {.types = 1});
  add_state(State::never);
  return true;
}

bool Parser::consume_pseudo_class(const Token& name, Draft& draft) {
  add_specificity(draft, {.classes = 1});
  for (const auto& [known, state] : pseudo_classes) {
    if (!name.is_ident(known)) continue;
    draft.complex.depends_on_user_action |= user_can_change(state);
    add_state(state);
    return true;
  }
  for (const NamedPosition& position : positions) {
    if (!name.is_ident(position.first) || draft.complex.has_pseudo_element) continue;
    add_position({.formula = {0, 1}, .from_end = position.from_end, .of_type = position.of_type});
    return true;
  }
  add_state(State::never);
  return is_named(name, pseudo_classes_that_never_match) || fail(name, "unknown pseudo-class");
}

[[gnu::noinline]] bool Parser::consume_pseudo_function(const Token& function, Draft& draft) {
  using enum Simple::Kind;
  Rules rules{.within_has = draft.rules.within_has};
  if (function.is_function("not")) return consume_logical(function, draft, rules, none_of, true);
  if (function.is_function("is") || function.is_function("where")) {
    rules.forgiving = context_->forgiving;
    return consume_logical(function, draft, rules, any_of, function.is_function("is"));
  }
  if (function.is_function("has")) {
    if (rules.within_has) return fail(function, ":has() is not allowed inside :has()");
    return consume_logical(function, draft, {.relative = true, .within_has = true}, any_of, true);
  }

  add_specificity(draft, {.classes = 1});
  for (const NamedPosition& named : positions) {
    if (!function.is_function(named.nth)) continue;
    return consume_nth(function, draft, {.from_end = named.from_end, .of_type = named.of_type});
  }
  if (function.is_function("-webkit-any")) {
    rules.combinators = false;
    return consume_logical(function, draft, rules, any_of, false);
  }
  if (function.is_function("lang")) return consume_language_ranges(function);
  if (function.is_function("dir")) return consume_direction(function);
  if (function.is_function("contains") && context_->extensions) return consume_contains(function);
  if (!is_named(function, functions_that_never_match))
    return fail(function, "unknown pseudo-class");
  add_state(State::never);
  return !TokenStream::inside(function).at_end() ||
         fail(closer_of(function), "expected an argument");
}

// https://drafts.csswg.org/selectors/#logical-combination
bool Parser::consume_logical(const Token& function, Draft& draft, Rules rules, Simple::Kind kind,
                             bool with_specificity) {
  const std::optional<List> list = consume_argument(function, TokenStream::inside(function), rules);
  if (!list) return false;
  add_list(kind, *list);
  absorb(draft, *list, with_specificity);
  return true;
}

std::optional<List> Parser::consume_argument(const Token& function, TokenStream tokens,
                                             Rules rules) {
  const std::optional<List> list = consume_list(tokens, rules);
  if (!list && !failure_.offset) fail(closer_of(function), failure_.message);
  return list;
}

// https://drafts.csswg.org/selectors/#child-index
bool Parser::consume_nth(const Token& function, Draft& draft, PositionTest test) {
  TokenStream tokens = TokenStream::inside(function);
  const Token& first = tokens.peek();
  const std::optional<css::AnPlusB> formula = css::consume_an_plus_b(tokens);
  if (!formula) return fail_inside(function, first, "expected a position such as 3, odd or 2n+1");
  test.formula = *formula;
  if (!test.of_type && tokens.accept_ident("of")) {
    const std::optional<List> among =
        consume_argument(function, tokens, {.within_has = draft.rules.within_has});
    if (!among) return false;
    test.among = *among;
    absorb(draft, *among, true);
  } else if (!tokens.at_end()) {
    return fail(tokens.peek(), "expected \")\"");
  }
  add_position(test);
  return true;
}

void Parser::add_position(const PositionTest& test) {
  add(Simple::Kind::position).position = arena_->make(test);
}

// https://drafts.csswg.org/selectors/#the-lang-pseudo
bool Parser::consume_language_ranges(const Token& function) {
  TokenStream tokens = TokenStream::inside(function);
  std::string ranges;
  do {
    const Token& range = tokens.next();
    if (!is_ident_or_string(range)) return fail_inside(function, range, "expected a language");
    // No language tag has a comma.
    if (range.value.find(',') == std::string_view::npos) ranges.append(range.value).push_back(',');
  } while (tokens.accept(TokenType::comma));
  add_text(Simple::Kind::language, arena_->copy_text(ranges));
  return tokens.at_end() || fail(tokens.peek(), "expected \")\"");
}

// https://drafts.csswg.org/selectors/#the-dir-pseudo
bool Parser::consume_direction(const Token& function) {
  TokenStream tokens = TokenStream::inside(function);
  const Token& name = tokens.next();
  if (name.type != TokenType::ident) return fail_inside(function, name, "expected ltr or rtl");
  const State unless_ltr = name.is_ident("rtl") ? State::rtl : State::never;
  add_state(name.is_ident("ltr") ? State::ltr : unless_ltr);
  return tokens.at_end() || fail(tokens.peek(), "expected \")\"");
}

bool Parser::consume_contains(const Token& function) {
  TokenStream tokens = TokenStream::inside(function);
  const Token& text = tokens.next();
  if (!is_ident_or_string(text)) return fail_inside(function, text, "expected text in quotes");
  add_text(Simple::Kind::contains, text.value);
  return tokens.at_end() || fail(tokens.peek(), "expected \")\"; does the text need quotes?");
}

}  // namespace hornbeam::selector
