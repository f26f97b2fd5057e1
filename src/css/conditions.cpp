#include "css/conditions.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "css/numeric.hpp"

namespace hornbeam::css {
namespace {

Truth negate(Truth truth) noexcept { return static_cast<Truth>(2 - static_cast<int>(truth)); }

std::optional<Truth> consume_test(TokenStream& tokens, const ConditionTest& test) {
  const Token& token = tokens.next();
  if (token.type == TokenType::function) return test(token);
  if (token.type != TokenType::open_paren) return std::nullopt;
  const auto nested = evaluate_condition(TokenStream::inside(token), test);
  return nested ? nested : test(token);
}

struct RangeFeature {
  std::string_view name;
  std::uint8_t category;  // A plain number stands for a ratio.
  double value;
};

struct DiscreteFeature {
  std::string_view name;
  std::string_view value;
  std::string_view choices;
};

enum class Comparison : std::uint8_t { less, less_or_equal, equal, greater_or_equal, greater };

bool holds(double a, Comparison comparison, double b) noexcept {
  if (std::abs(a - b) < 1e-5) {
    return comparison != Comparison::less && comparison != Comparison::greater;
  }
  return a < b ? comparison < Comparison::equal : comparison > Comparison::equal;
}

std::optional<Comparison> consume_comparison(TokenStream& tokens) {
  const char sign = tokens.next().delim;
  if (sign == '=') return Comparison::equal;
  if (sign != '<' && sign != '>') return std::nullopt;
  if (!tokens.peek().after_whitespace && tokens.accept_delim('=')) {
    return sign == '<' ? Comparison::less_or_equal : Comparison::greater_or_equal;
  }
  return sign == '<' ? Comparison::less : Comparison::greater;
}

// https://drafts.csswg.org/mediaqueries-5/#mq-features
class FeatureEvaluator {
 public:
  explicit FeatureEvaluator(const MediaEnvironment& environment) : device_(environment) {}

  Truth evaluate(TokenStream tokens) {
    TokenStream rest = tokens;
    const Token& first = rest.next();
    const bool is_boolean = rest.at_end();
    if (first.type != TokenType::ident || !(is_boolean || rest.accept(TokenType::colon))) {
      return evaluate_range(tokens);
    }
    std::string name = ascii::to_lower(first.value);
    if (const auto feature = find_discrete(name)) {
      if (!is_boolean) return evaluate_choice(*feature, rest);
      return to_truth(feature->value != "none" && feature->value != "no-preference");
    }
    const Comparison comparison = is_boolean ? Comparison::equal : remove_range_prefix(name);
    const auto feature = find_range(name);
    if (!feature) return Truth::unknown;
    if (is_boolean) return to_truth(feature->value != 0);
    const auto value = consume_value(rest, *feature);
    if (!value || !rest.at_end()) return Truth::unknown;
    return to_truth(holds(feature->value, comparison, *value));
  }

 private:
  static Comparison remove_range_prefix(std::string& name) {
    const std::size_t at = name.starts_with("-webkit-") ? 8 : 0;
    const std::string prefix = name.substr(at, 4);
    if (prefix != "min-" && prefix != "max-") return Comparison::equal;
    name.erase(at, 4);
    return prefix == "min-" ? Comparison::greater_or_equal : Comparison::less_or_equal;
  }

  [[nodiscard]] std::optional<RangeFeature> find_range(std::string_view name) const {
    const double ratio = static_cast<double>(device_.width) / device_.height;
    const RangeFeature features[] = {
        {"width", category::length, device_.width},
        {"height", category::length, device_.height},
        {"device-width", category::length, device_.width},
        {"device-height", category::length, device_.height},
        {"aspect-ratio", category::number, ratio},
        {"device-aspect-ratio", category::number, ratio},
        {"resolution", category::resolution, device_.pixel_ratio},
        {"-webkit-device-pixel-ratio", category::number, device_.pixel_ratio},
        {"-webkit-transform-3d", category::number, 1},
        {"color", category::integer, 8},
        {"color-index", category::integer, 0},
        {"monochrome", category::integer, 0},
        {"grid", category::integer, 0}};
    for (const RangeFeature& feature : features) {
      if (ascii::equals_ignoring_case(feature.name, name)) return feature;
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<DiscreteFeature> find_discrete(std::string_view name) const {
    const bool paper = device_.print;
    const DiscreteFeature features[] = {
        {"orientation", device_.width > device_.height ? "landscape" : "portrait",
         "landscape portrait"},
        {"prefers-color-scheme", device_.dark ? "dark" : "light", "dark light"},
        {"prefers-reduced-motion", "no-preference", "no-preference reduce"},
        {"prefers-reduced-transparency", "no-preference", "no-preference reduce"},
        {"prefers-contrast", "no-preference", "no-preference more less custom"},
        {"forced-colors", "none", "none active"},
        {"hover", paper ? "none" : "hover", "none hover"},
        {"any-hover", paper ? "none" : "hover", "none hover"},
        {"pointer", paper ? "none" : "fine", "none coarse fine"},
        {"any-pointer", paper ? "none" : "fine", "none coarse fine"},
        {"update", paper ? "none" : "fast", "none slow fast"},
        {"overflow-block", paper ? "paged" : "scroll", "none scroll paged"},
        {"overflow-inline", paper ? "none" : "scroll", "none scroll"},
        {"scripting", device_.scripting ? "enabled" : "none", "none initial-only enabled"},
        {"display-mode", "browser", "browser fullscreen standalone minimal-ui"},
        {"color-gamut", "srgb", "srgb p3 rec2020"},
        {"dynamic-range", "standard", "standard high"}};
    for (const DiscreteFeature& feature : features) {
      if (feature.name == name) return feature;
    }
    return std::nullopt;
  }

  static Truth evaluate_choice(DiscreteFeature feature, TokenStream tokens) {
    const Token& token = tokens.next();
    while (tokens.at_end() && !feature.choices.empty()) {
      const std::string_view choice = ascii::take_word(feature.choices);
      if (token.is_ident(choice)) return to_truth(choice == feature.value);
    }
    return Truth::unknown;
  }

  std::optional<double> consume_value(TokenStream& tokens, const RangeFeature& feature) {
    const UnitSizes sizes{.viewport_width = device_.width, .viewport_height = device_.height};
    const auto value = consume_numeric(tokens, {feature.category}, arena_);
    if (!value) return std::nullopt;
    const double number = css::evaluate(*value, sizes, 0);
    if (!feature.name.ends_with("aspect-ratio") || !tokens.accept_delim('/')) return number;
    const auto divisor = consume_numeric(tokens, {category::number, 0}, arena_);
    if (!divisor) return std::nullopt;
    return number / css::evaluate(*divisor, sizes, 0);
  }

  /// `width < 600px`, `600px > width` or `400px <= width < 600px`.
  Truth evaluate_range(TokenStream tokens) {
    TokenStream search = tokens;
    while (!search.at_end() && search.peek().type != TokenType::ident) search.next();
    const auto feature = find_range(search.peek().value);
    if (!feature) return Truth::unknown;

    bool result = true;
    std::optional<Comparison> before;
    if (tokens.peek().type != TokenType::ident) {
      const auto value = consume_value(tokens, *feature);
      before = consume_comparison(tokens);
      if (!value || !before) return Truth::unknown;
      result = holds(*value, *before, feature->value);
    }
    if (!tokens.accept_ident(feature->name)) return Truth::unknown;
    if (before && tokens.at_end()) return to_truth(result);
    const auto after = consume_comparison(tokens);
    const auto value = consume_value(tokens, *feature);
    if (!after || !value || !tokens.at_end()) return Truth::unknown;
    const bool one_way = (before < Comparison::equal && after < Comparison::equal) ||
                         (before > Comparison::equal && after > Comparison::equal);
    if (before && !one_way) return Truth::unknown;
    return to_truth(result && holds(feature->value, *after, *value));
  }

  MediaEnvironment device_;
  Arena arena_;
};

// https://drafts.csswg.org/mediaqueries-5/#typedef-media-query
std::optional<Truth> evaluate_media_query(TokenStream tokens, bool print,
                                          const ConditionTest& test) {
  if (const auto truth = evaluate_condition(tokens, test)) return truth;
  const bool negated = tokens.accept_ident("not");
  if (!negated) tokens.accept_ident("only");
  const Token& type = tokens.next();
  if (type.type != TokenType::ident) return std::nullopt;
  for (const std::string_view reserved : {"only", "not", "and", "or", "layer"}) {
    if (type.is_ident(reserved)) return std::nullopt;
  }
  Truth truth = to_truth(type.is_ident("all") || type.is_ident(print ? "print" : "screen"));
  if (!tokens.at_end()) {
    if (!tokens.accept_ident("and")) return std::nullopt;
    for (TokenStream rest = tokens; !rest.at_end();) {
      if (rest.next().is_ident("or")) return std::nullopt;
    }
    const auto condition = evaluate_condition(tokens, test);
    if (!condition) return std::nullopt;
    truth = std::min(truth, *condition);
  }
  return negated ? negate(truth) : truth;
}

}  // namespace

std::optional<Truth> evaluate_condition(TokenStream tokens, const ConditionTest& test) {
  const bool negated = tokens.accept_ident("not");
  auto result = consume_test(tokens, test);
  if (!result) return std::nullopt;
  if (negated) return tokens.at_end() ? std::optional(negate(*result)) : std::nullopt;
  const bool any = tokens.peek().is_ident("or");
  while (!tokens.at_end()) {
    if (!tokens.accept_ident(any ? "or" : "and")) return std::nullopt;
    const auto next = consume_test(tokens, test);
    if (!next) return std::nullopt;
    result = any ? std::max(*result, *next) : std::min(*result, *next);
  }
  return result;
}

bool matches_media_queries(TokenStream tokens, const MediaEnvironment& environment) {
  if (tokens.at_end()) return true;
  FeatureEvaluator features(environment);
  const ConditionTest test = [&](const Token& block) {
    if (block.type == TokenType::function) return Truth::unknown;
    return features.evaluate(TokenStream::inside(block));
  };
  do {
    const TokenStream query = tokens.take_until_comma();
    if (evaluate_media_query(query, environment.print, test) == Truth::yes) return true;
  } while (tokens.accept(TokenType::comma));
  return false;
}

}  // namespace hornbeam::css
