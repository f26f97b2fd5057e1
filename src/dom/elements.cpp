// The methods of the typed elements, each defined from its row of hornbeam/elements.inc.
#include "hornbeam/elements.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "base/ascii.hpp"
#include "base/microsyntaxes.hpp"
#include "dom/attribute_values.hpp"

namespace hornbeam {
namespace {

/// The keywords that a list of enumerators such as "no_referrer, auto_" stands for.
template <std::size_t Size>
class SpeltEnumerators {
 public:
  constexpr explicit SpeltEnumerators(const char (&list)[Size]) noexcept {
    std::replace_copy(list, list + Size, text_.begin(), '_', '-');
  }

  template <std::size_t Count>
  [[nodiscard]] constexpr std::array<std::string_view, Count> split() const noexcept {
    std::array<std::string_view, Count> words;
    std::string_view rest(text_.data(), Size - 1);
    for (std::string_view& word : words) {
      word = ascii::take_word(rest);
      while (word.ends_with(',') || word.ends_with('-')) word.remove_suffix(1);
    }
    return words;
  }
  [[nodiscard]] constexpr std::size_t count() const noexcept {
    return 1 + static_cast<std::size_t>(std::count(text_.begin(), text_.end(), ','));
  }

 private:
  std::array<char, Size> text_{};
};

// Each enumeration gets an overload of `keywords_of`. That of a SPELLINGS row is no template, so
// it is preferred.
#define HORNBEAM_ROW_KEYWORDS(Type, ...)                                  \
  template <class = void>                                                 \
  std::span<const std::string_view> keywords_of(Type) noexcept {          \
    static constexpr SpeltEnumerators list(#__VA_ARGS__);                 \
    static constexpr auto keywords = list.template split<list.count()>(); \
    return keywords;                                                      \
  }
#define HORNBEAM_ROW_SPELLINGS(Type, ...)                         \
  std::span<const std::string_view> keywords_of(Type) noexcept {  \
    static constexpr std::string_view keywords[] = {__VA_ARGS__}; \
    return keywords;                                              \
  }
#include "hornbeam/detail/element_rows.inc"

template <class Value>
std::optional<Value> parse_attribute(std::string_view text, std::string_view name) {
  if (text.empty()) text = dom::empty_value_default(name);
  if constexpr (std::is_same_v<Value, bool>) {
    return dom::parse_true_or_false(text, name);
  } else if constexpr (std::is_enum_v<Value>) {
    const auto index = dom::find_keyword(text, keywords_of(Value{}));
    return index ? std::optional(static_cast<Value>(*index)) : std::nullopt;
  } else if constexpr (std::is_integral_v<Value>) {
    const auto number = microsyntax::parse_integer(text);
    if (!number || !std::in_range<Value>(*number)) return std::nullopt;
    return static_cast<Value>(*number);
  } else if constexpr (std::is_same_v<Value, double>) {
    return microsyntax::parse_floating_point(text);
  } else if constexpr (std::is_same_v<Value, Target>) {
    return dom::parse_target(text);
  } else if constexpr (std::is_same_v<Value, SvgLength>) {
    return dom::parse_svg_length(text);
  } else {
    return text;
  }
}

template <class View>
std::optional<View> view_if(bool condition, Node node) noexcept {
  if (!condition) return std::nullopt;
  return detail::ViewMaker::make<View>(node);
}

template <class Group>
bool is_in_group(Node node) noexcept {
  switch (node.tag()) {
#define HORNBEAM_ROW_ELEMENT(View, tag_name, ...) \
  case Tag::tag_name: return std::is_base_of_v<Group, View>;
#include "hornbeam/detail/element_rows.inc"  // NOLINT(readability-duplicate-include)
    default: return std::is_same_v<Group, Element> && node.is_element();
  }
}

}  // namespace

template <class Type>
Type detail::read_attribute(Node element, std::string_view name) {
  const std::optional<std::string_view> text = element.get_attribute(name);
  if constexpr (std::is_same_v<Type, bool>) {
    return text.has_value();
  } else if constexpr (std::is_same_v<Type, std::vector<std::string_view>>) {
    return dom::parse_ordered_set(text.value_or(""));
  } else {
    return text ? parse_attribute<typename Type::value_type>(*text, name) : std::nullopt;
  }
}

PrefixedAttributes detail::read_all_prefixed(Node element, std::string_view prefix) {
  PrefixedAttributes found;
  for (const Attribute attribute : element.attributes()) {
    if (attribute.name().starts_with(prefix)) {
      found.emplace_back(attribute.name().substr(prefix.size()), attribute.value());
    }
  }
  return found;
}

std::optional<std::string_view> detail::read_prefixed(Node element, std::string_view prefix,
                                                      std::string_view suffix) noexcept {
  for (const Attribute attribute : element.attributes()) {
    if (attribute.name().starts_with(prefix) &&
        ascii::equals_ignoring_case(attribute.name().substr(prefix.size()), suffix)) {
      return attribute.value();
    }
  }
  return std::nullopt;
}

template bool detail::read_attribute(Node, std::string_view);
template std::vector<std::string_view> detail::read_attribute(Node, std::string_view);
template std::optional<std::string_view> detail::read_attribute(Node, std::string_view);
template std::optional<bool> detail::read_attribute(Node, std::string_view);
template std::optional<std::int32_t> detail::read_attribute(Node, std::string_view);
template std::optional<std::uint32_t> detail::read_attribute(Node, std::string_view);
template std::optional<double> detail::read_attribute(Node, std::string_view);
template std::optional<Target> detail::read_attribute(Node, std::string_view);
template std::optional<SvgLength> detail::read_attribute(Node, std::string_view);

std::optional<Text> Text::from(Node node) noexcept { return view_if<Text>(node.is_text(), node); }

std::optional<Comment> Comment::from(Node node) noexcept {
  return view_if<Comment>(node.kind() == NodeKind::comment, node);
}

int Heading::level() const { return tag_name().back() - '0'; }

// NOLINTBEGIN(bugprone-macro-parentheses)
#define HORNBEAM_ROW_KEYWORDS(Type, ...)                                       \
  template std::optional<Type> detail::read_attribute(Node, std::string_view); \
  std::string_view keyword(Type value) noexcept {                              \
    return keywords_of(value)[static_cast<std::size_t>(value)];                \
  }
#define HORNBEAM_ROW_GROUP(View, ...)                    \
  std::optional<View> View::from(Node node) noexcept {   \
    return view_if<View>(is_in_group<View>(node), node); \
  }
#define HORNBEAM_ROW_ELEMENT(View, tag_name, ...)            \
  std::optional<View> View::from(Node node) noexcept {       \
    return view_if<View>(node.tag() == Tag::tag_name, node); \
  }
// NOLINTEND(bugprone-macro-parentheses)
#include "hornbeam/detail/element_rows.inc"  // NOLINT(readability-duplicate-include)

}  // namespace hornbeam
