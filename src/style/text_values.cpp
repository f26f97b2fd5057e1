// The values that are declared as text, and their way to a type.
#include <algorithm>
#include <vector>

#include "hornbeam/css_values.hpp"
#include "style/longhands.hpp"

namespace hornbeam {
namespace style {
namespace {

using css::Token;
using css::TokenStream;
using css::TokenType;

/// The keyword that means the same as several words.
std::optional<std::uint16_t> find_phrase(const css::NameTable& keywords, std::string_view words) {
  static constexpr std::string_view synonyms[][2] = {
      {"block flow", "block"},          {"block flow-root", "flow-root"},
      {"block flex", "flex"},           {"block grid", "grid"},
      {"block table", "table"},         {"inline flow", "inline"},
      {"inline math", "math"},          {"inline flow-root", "inline-block"},
      {"list-item block", "list-item"}, {"list-item block flow", "list-item"},
      {"list-item flow", "list-item"},  {"first baseline", "baseline"},
      {"row dense", "dense"},           {"legacy", "normal"},
      {"repeat no-repeat", "repeat-x"}, {"no-repeat repeat", "repeat-y"},
      {"repeat repeat", "repeat"},      {"no-repeat no-repeat", "no-repeat"}};
  for (const auto& [phrase, keyword] : synonyms) {
    if (words == phrase) return keywords.find(keyword);
  }
  std::string joined(words);
  std::replace(joined.begin(), joined.end(), ' ', '-');
  return keywords.find(joined);
}

/// The keyword that comes nearest to a value such as `safe center` or `url(a.cur), pointer`.
std::uint8_t principal_keyword(const css::NameTable& keywords, std::string_view text,
                               TokenStream tokens) {
  auto index = find_phrase(keywords, text.substr(0, text.find(',')));
  while (!index && !tokens.at_end()) {
    const Token& token = tokens.next();
    if (token.type == TokenType::ident) index = keywords.find(token.value);
  }
  return static_cast<std::uint8_t>(index.value_or(0));
}

Length consume_breadth(TokenStream& tokens, css::Arena& arena) {
  using namespace css::category;
  const auto size = css::consume_numeric(tokens, {length | percentage | flex, 0}, arena);
  if (size) return *size;
  return css::find_keyword<LengthKeyword>(tokens.next().value).value_or(LengthKeyword::auto_);
}

GridTrack consume_track(TokenStream& tokens, css::Arena& arena) {
  const bool fit_content = tokens.peek().is_function("fit-content");
  if (!fit_content && !tokens.peek().is_function("minmax")) {
    const Length size = consume_breadth(tokens, arena);
    return {size, size};
  }
  TokenStream inside = TokenStream::inside(tokens.next());
  const Length first = consume_breadth(inside, arena);
  if (fit_content) return {.max = first, .fit_content = true};
  inside.next();
  return {first, consume_breadth(inside, arena)};
}

GridTracks::Group read_repeat(TokenStream tokens, css::Arena& arena) {
  GridTracks::Group group;
  if (tokens.accept_ident("auto-fill")) {
    group.repeat = GridTracks::Group::Repeat::auto_fill;
  } else if (tokens.accept_ident("auto-fit")) {
    group.repeat = GridTracks::Group::Repeat::auto_fit;
  } else if (const auto count = css::consume_numeric(tokens, {css::category::number}, arena)) {
    group.count = static_cast<std::uint32_t>(
        std::clamp<double>(css::evaluate(*count, {}, 0), 1, GridTracks::max_tracks));
  }
  tokens.next();
  std::vector<GridTrack> tracks;
  while (!tokens.at_end()) {
    if (!tokens.accept(TokenType::open_square)) tracks.push_back(consume_track(tokens, arena));
  }
  group.tracks = arena.copy(tracks);
  return group;
}

GridTracks read_tracks(std::string_view text, TokenStream tokens, css::Arena& arena) {
  std::vector<GridTracks::Group> groups;
  const bool has_tracks = !tokens.peek().is_ident("none") && !tokens.peek().is_ident("subgrid");
  while (has_tracks && !tokens.at_end()) {
    if (tokens.peek().is_function("repeat")) {
      groups.push_back(read_repeat(TokenStream::inside(tokens.next()), arena));
    } else if (!tokens.accept(TokenType::open_square)) {
      groups.push_back({.tracks = {arena.make(consume_track(tokens, arena)), 1}});
    }
  }
  return GridTracks(arena.make(GridTracks::Detail{text, arena.copy(groups)}));
}

GridLine read_grid_line(std::string_view text, TokenStream tokens, css::Arena& arena) {
  if (tokens.accept_ident("auto")) return {};
  GridLine::Detail line{text, {}, 0, tokens.accept_ident("span")};
  if (const auto number = css::consume_numeric(tokens, {css::category::number}, arena)) {
    constexpr double limit = GridTracks::max_tracks;
    line.number =
        static_cast<std::int32_t>(std::clamp(css::evaluate(*number, {}, 0), -limit, limit));
  }
  line.name = arena.copy_text(tokens.peek().value);
  return GridLine(arena.make(line));
}

/// What `consume` makes of each comma-separated item of `text`, where it makes anything.
template <class Consume>
std::vector<std::string> read_list(std::string_view text, Consume consume) {
  css::Arena arena;
  TextValueReader reader(arena);
  TokenStream tokens = reader.tokenize(text);
  std::vector<std::string> items;
  do {
    TokenStream item = tokens.take_until_comma();
    if (const auto value = consume(item)) items.emplace_back(*value);
  } while (tokens.accept(TokenType::comma));
  return items;
}

}  // namespace

std::string_view TextValueReader::normalize(const Longhand& longhand, std::string_view text,
                                            const css::ElementContext* element,
                                            bool resolve_current_color) {
  normal_form_.clear();
  TokenStream tokens = tokenize(text);
  consume_matching(tokens, *longhand.grammar, {scratch_, text, false, element},
                   {longhand.keywords, &normal_form_, resolve_current_color});
  return normal_form_;
}

Value TextValueReader::to_typed(const Longhand& longhand, std::string_view normal_form,
                                css::Arena& arena) {
  switch (longhand.type) {
    case ValueType::keyword:
      return Value(principal_keyword(*longhand.keywords, normal_form, tokenize(normal_form)));
    case ValueType::grid_tracks:
      return Value(read_tracks(normal_form, tokenize(normal_form), arena));
    case ValueType::grid_line:
      return Value(read_grid_line(normal_form, tokenize(normal_form), arena));
    default: return Value(normal_form);  // An Image and a FontFamily are just their text.
  }
}

bool is_whole_keyword(const Longhand& longhand, std::string_view normal_form) {
  return find_phrase(*longhand.keywords, normal_form).has_value();
}

}  // namespace style

std::vector<std::string> Image::urls() const { return style::read_list(text, css::consume_url); }

std::vector<std::string> FontFamily::names() const {
  return style::read_list(text, css::consume_family_name);
}

std::vector<GridTrack> GridTracks::tracks(std::uint32_t auto_repetitions) const {
  std::vector<GridTrack> all;
  for (const Group& group : groups()) {
    const auto count = group.repeat == Group::Repeat::count ? group.count : auto_repetitions;
    for (std::uint32_t i = 0; i < count && all.size() < max_tracks; ++i) {
      all.insert(all.end(), group.tracks.begin(), group.tracks.end());
    }
  }
  all.resize(std::min(all.size(), max_tracks));
  return all;
}

}  // namespace hornbeam
