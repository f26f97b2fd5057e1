#include "serialize/attribute_patches.hpp"

#include <algorithm>
#include <span>
#include <string>

#include "base/ascii.hpp"
#include "hornbeam/error.hpp"

namespace hornbeam::serialize {
namespace {

/// An attribute as the source has it.
struct WrittenAttribute {
  Range value;  ///< Without its quotes. For a bare attribute, empty and right after the name.
  Place place = Place::unquoted;
  bool is_bare = false;

  [[nodiscard]] std::uint32_t end() const noexcept {
    return value.end + (place == Place::unquoted ? 0 : 1);
  }
  /// As in `<p a=>`, where whatever is written next would become the value.
  [[nodiscard]] bool awaits_value() const noexcept {
    return !is_bare && place == Place::unquoted && value.empty();
  }
};

Place place_after(char c) noexcept {
  if (c == '"') return Place::double_quoted;
  return c == '\'' ? Place::single_quoted : Place::unquoted;
}

class AttributePatcher {
 public:
  AttributePatcher(const dom::Storage& storage, Patches& patches) noexcept
      : storage_(storage), source_(storage.strings.source()), patches_(patches) {}

  bool patch(const dom::EditLog::Change& change) {
    // Edits keep the order and the offsets of attributes, and add new ones last.
    std::span<const dom::AttributeRecord> current = storage_.attributes(change.node);
    const std::span<const dom::AttributeRecord> originals = storage_.attributes(change.original);
    bool is_sure = true;
    bool last_is_untouched = false;
    for (const dom::AttributeRecord& original : originals) {
      last_is_untouched = false;
      if (current.empty() || current.front().offset != original.offset) {
        remove(original);
        is_sure = false;
        continue;
      }
      const std::string_view value = storage_.strings[current.front().value];
      last_is_untouched = current.front().value.start == original.value.start &&
                          value.size() == original.value.size;
      if (!last_is_untouched) set_value(read(original), value);
      current = current.subspan(1);
    }
    if (current.empty()) return is_sure;

    const std::uint32_t tag = storage_.nodes[change.node].offset;
    const bool has_own_tag = tag != dom::no_offset && source_[tag + 1] != '/';
    if (!originals.empty()) {
      const WrittenAttribute last = read(originals.back());
      if (!has_own_tag || !ends_within_directive(tag, originals, last)) {
        if (last_is_untouched && last.awaits_value()) patches_.replace(last.value, R"("")");
        add(last.end(), current);
        return is_sure;
      }
    }
    if (!has_own_tag) return false;
    const std::uint32_t name_end = skip(tag, ends_tag_name);
    if (leaves_directive_open({tag + 1, name_end})) {
      throw EditError(
          "a new attribute would land inside the template directive in the tag on line " +
          std::to_string(storage_.position(tag).line));
    }
    add(name_end, current);
    return is_sure;
  }

 private:
  static bool ends_tag_name(const char* at) noexcept {
    return ascii::is_whitespace(*at) || *at == '/' || *at == '>';
  }
  [[nodiscard]] bool is_ui() const noexcept { return storage_.options.dialect == Dialect::ui; }

  /// As in `<a <?php echo $more ?>>`, where the `>` that ends the tag is the template language's.
  [[nodiscard]] bool ends_within_directive(std::uint32_t tag,
                                           std::span<const dom::AttributeRecord> attributes,
                                           WrittenAttribute last) const noexcept {
    const auto opens_one = [&](const dom::AttributeRecord& attribute) {
      return source_[attribute.offset] == '<' || source_[attribute.offset] == '{';
    };
    if (last.place != Place::unquoted && std::ranges::none_of(attributes, opens_one)) return false;
    return leaves_directive_open({tag + 1, last.end()});
  }

  [[nodiscard]] bool leaves_directive_open(Range range) const noexcept {
    constexpr std::string_view brackets[][2] = {
        {"<?", "?>"}, {"<%", "%>"}, {"{{", "}}"}, {"{%", "%}"}};
    const std::string_view markup = source_.substr(range.begin, range.end - range.begin);
    if (std::ranges::none_of(markup, [](char c) { return c == '<' || c == '{'; })) return false;
    return std::ranges::any_of(brackets, [&](const auto& pair) {
      const std::size_t opening = markup.rfind(pair[0]);
      return opening != markup.npos && markup.find(pair[1], opening) == markup.npos;
    });
  }

  /// The tag is complete, so every search stops before the end of the source.
  template <class Predicate>
  [[nodiscard]] std::uint32_t skip(std::uint32_t offset, Predicate stops) const noexcept {
    while (!stops(&source_[offset])) ++offset;
    return offset;
  }

  // https://html.spec.whatwg.org/multipage/parsing.html#attribute-name-state
  [[nodiscard, gnu::always_inline]] WrittenAttribute read(
      const dom::AttributeRecord& attribute) const noexcept {
    // A value that needed no decoding already tells where it is.
    if (const dom::Span value = attribute.value;
        value.size != 0 && dom::Strings::in_source(value)) {
      return {{value.start, value.start + value.size}, place_after(source_[value.start - 1])};
    }
    return read_from(attribute.offset);
  }

  [[nodiscard, gnu::noinline]] WrittenAttribute read_from(std::uint32_t name) const noexcept {
    const auto is_not_space = [](const char* at) { return !ascii::is_whitespace(*at); };
    const std::uint32_t name_end =
        skip(name + 1, [](const char* at) { return *at == '=' || ends_tag_name(at); });
    const std::uint32_t equals = skip(name_end, is_not_space);
    if (source_[equals] != '=') return {.value = {name_end, name_end}, .is_bare = true};

    const std::uint32_t start = skip(equals + 1, is_not_space);
    if (const char quote = source_[start]; place_after(quote) != Place::unquoted) {
      return {{start + 1, static_cast<std::uint32_t>(source_.find(quote, start + 1))},
              place_after(quote)};
    }
    return {{start, skip(start, [this](const char* at) {
               return ascii::is_whitespace(*at) || *at == '>' ||
                      (is_ui() && *at == '/' && at[1] == '>');
             })}};
  }

  [[nodiscard]] bool needs_quotes(std::string_view value) const noexcept {
    return value.empty() || value.find_first_of(" \t\n\f\r\"'<>`") != std::string_view::npos ||
           (is_ui() && value.ends_with('/'));
  }

  void set_value(WrittenAttribute old, std::string_view value) {
    if (old.place != Place::unquoted || (!old.value.empty() && !needs_quotes(value))) {
      patches_.respell(old.value, value, old.place);
    } else if (!old.is_bare || !value.empty()) {
      write_quoted(old.value, old.is_bare ? "=\"" : "\"", value);
    }
  }

  void write_quoted(Range range, std::string_view opening, std::string_view value) {
    patches_.replace({range.begin, range.begin}, opening);
    patches_.replace(range, value, Place::double_quoted);
    patches_.replace({range.end, range.end}, "\"");
  }

  void add(std::uint32_t offset, std::span<const dom::AttributeRecord> attributes) {
    for (const dom::AttributeRecord& attribute : attributes) {
      patches_.add_attribute(offset, attribute.name, storage_.strings[attribute.value]);
    }
  }

  /// The white space before it goes too, unless that has to keep its neighbours apart.
  void remove(const dom::AttributeRecord& attribute) {
    const std::uint32_t name = attribute.offset;
    const std::uint32_t end = read(attribute).end();
    const auto space = static_cast<std::uint32_t>(ascii::trim_end(source_.substr(0, name)).size());
    const bool follows_quote = source_[space - 1] == '"' || source_[space - 1] == '\'';
    const bool stays_apart = source_[end] == '/' ? follows_quote : ends_tag_name(&source_[end]);
    patches_.replace({stays_apart ? space : name, end}, "");
  }

  const dom::Storage& storage_;
  std::string_view source_;
  Patches& patches_;
};

}  // namespace

[[gnu::flatten]] bool patch_attributes(const dom::Storage& storage,
                                       const dom::EditLog::Change& change, Patches& patches) {
  return AttributePatcher(storage, patches).patch(change);
}

}  // namespace hornbeam::serialize
