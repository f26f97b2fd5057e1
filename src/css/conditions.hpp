// The conditions of `@media` and `@supports`.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "css/token_stream.hpp"

namespace hornbeam::css {

/// In the order that makes `and` the minimum and `or` the maximum.
enum class Truth : std::uint8_t { no, unknown, yes };

constexpr Truth to_truth(bool value) noexcept { return value ? Truth::yes : Truth::no; }

/// Judges a function, or parentheses that hold no further condition.
using ConditionTest = std::function<Truth(const Token& block)>;

/// Evaluates tests joined by `not`, `and`, `or` and parentheses; `nullopt` if that is not what
/// `tokens` hold. https://drafts.csswg.org/css-values-5/#boolean
std::optional<Truth> evaluate_condition(TokenStream tokens, const ConditionTest& test);

/// The device that media queries ask about. The rest of it is a desktop with a mouse.
struct MediaEnvironment {
  float width = 1280;
  float height = 720;
  float pixel_ratio = 1;
  bool print = false;
  bool dark = false;
  bool scripting = false;
};

/// https://drafts.csswg.org/mediaqueries-5/#mq-list
bool matches_media_queries(TokenStream tokens, const MediaEnvironment& environment);

}  // namespace hornbeam::css
