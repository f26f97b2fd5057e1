#include "encoding/latin.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <cstdint>

#include "base/ascii.hpp"
#include "base/utf8.hpp"
#include "encoding/index.hpp"
#include "encoding/labels.hpp"

namespace hornbeam::encoding {
namespace {

/// The commonest first, since a later one has to read better to be chosen.
constexpr struct {
  std::string_view name;
  bool is_rare = false;  // Then it has to read much better.
} latin_encodings[] = {
    {windows_1252},       {"windows-1250"},     {"ISO-8859-2"},         {"windows-1254"},
    {"windows-1257"},     {"ISO-8859-15"},      {"ISO-8859-13"},        {"macintosh", true},
    {"ISO-8859-3", true}, {"ISO-8859-4", true}, {"windows-1258", true},
};

/// The letters beyond ASCII that a language commonly writes.
constexpr std::u32string_view alphabets[] = {
    U"àâçèéêëîïôùûœ",                                  // French
    U"äöüßé",                                          // German
    U"áéíñóúüªº",                                      // Spanish
    U"àáâãçéêíóôõúªº",                                 // Portuguese
    U"àçèéìíïòóùúüº",                                  // Italian and Catalan
    U"áèéëïóöü",                                       // Dutch
    U"åæøéòô",                                         // Danish and Norwegian
    U"äåöé",                                           // Swedish and Finnish
    U"áæðéíóöúýþ",                                     // Icelandic
    U"äõöüšž",                                         // Estonian
    U"áčďéěíňóřšťúůýž",                                // Czech
    U"áäčďéíĺľňóôŕšťúýž",                              // Slovak
    U"ąćęłńóśźż",                                      // Polish
    U"áéíóöőúüű",                                      // Hungarian
    U"čćđšž",                                          // Croatian and Slovene
    U"ăâîşţ",                                          // Romanian
    U"âçğıîöşü",                                       // Turkish
    U"ąčęėįšųūž",                                      // Lithuanian
    U"āčēģīķļņšūž",                                    // Latvian
    U"ĉĝĥĵŝŭ",                                         // Esperanto
    U"àáâăđéèêíóôơùúư\u0300\u0301\u0303\u0309\u0323",  // Vietnamese
};

/// What may stand anywhere in text, even within a word.
constexpr std::u32string_view common_marks = U"\u00A0\u00AD‘’´–—…·•";
/// What may touch a word, but does not split one.
constexpr std::u32string_view edge_marks = U"“”„«»‹›¡¿©®™°²€£§×";

enum class Shape : std::uint8_t { other, lower, upper, mark, edge_mark, symbol, control };

Shape shape_of(char32_t c) noexcept {
  const auto mask = U_GET_GC_MASK(static_cast<UChar32>(c));
  if ((mask & U_GC_LU_MASK) != 0) return Shape::upper;
  if ((mask & (U_GC_LL_MASK | U_GC_LO_MASK | U_GC_MN_MASK)) != 0) return Shape::lower;
  if (c < 0x80) return Shape::other;
  if (common_marks.find(c) != std::u32string_view::npos) return Shape::mark;
  if (edge_marks.find(c) != std::u32string_view::npos) return Shape::edge_mark;
  return (mask & U_GC_CC_MASK) != 0 || c == U'¤' ? Shape::control : Shape::symbol;
}

constexpr bool is_letter(Shape shape) noexcept {
  return shape == Shape::lower || shape == Shape::upper;
}

/// A sample as one encoding reads it.
class LatinReading {
 public:
  LatinReading(std::string_view sample, std::string_view name) : sample_(sample) {
    const Index& index = Index::of(name);
    for (Index::Key byte = 0; byte <= 0xFF; ++byte) {
      std::string_view text = index.text(byte);
      characters_[byte] = text.empty() ? byte : utf8::take(text);
      shapes_[byte] =
          byte >= 0x80 && index.text(byte).empty() ? Shape::control : shape_of(characters_[byte]);
    }
    for (std::size_t at = 0; at < sample.size(); ++at) {
      ++counts_[byte_at(at)];
      if (byte_at(at) < 0x80) continue;
      ++(is_letter(shape_at(at)) ? letters_ : marks_);
      if (is_out_of_place(at)) ++faults_;
    }
  }

  /// How many of the characters beyond ASCII are letters, and how many are not.
  [[nodiscard]] std::size_t letters() const noexcept { return letters_; }
  [[nodiscard]] std::size_t marks() const noexcept { return marks_; }
  [[nodiscard]] bool has_same_text(const LatinReading& other) const noexcept {
    for (unsigned byte = 0x80; byte <= 0xFF; ++byte) {
      if (counts_[byte] != 0 && characters_[byte] != other.characters_[byte]) return false;
    }
    return true;
  }

  /// How many characters stand where no language would put them.
  [[nodiscard]] std::size_t faults() const noexcept { return faults_; }

  /// How many letters lie outside the alphabet that has the most of them.
  [[nodiscard]] std::size_t foreign_letters() const noexcept {
    std::size_t fewest = SIZE_MAX;
    for (const std::u32string_view alphabet : alphabets) {
      std::size_t foreign = 0;
      for (unsigned byte = 0x80; byte <= 0xFF; ++byte) {
        if (counts_[byte] == 0 || !is_letter(shapes_[byte])) continue;
        const auto lower =
            static_cast<char32_t>(u_tolower(static_cast<UChar32>(characters_[byte])));
        if (lower >= 0x80 && alphabet.find(lower) == alphabet.npos) foreign += counts_[byte];
      }
      fewest = std::min(fewest, foreign);
    }
    return fewest;
  }

 private:
  /// A space before the start and after the end.
  [[nodiscard]] std::uint8_t byte_at(std::size_t at) const noexcept {
    return static_cast<std::uint8_t>(at < sample_.size() ? sample_[at] : ' ');
  }
  [[nodiscard]] Shape shape_at(std::size_t at) const noexcept { return shapes_[byte_at(at)]; }
  [[nodiscard]] bool is_unusual(std::size_t at) const noexcept {
    return byte_at(at) >= 0x80 && shape_at(at) != Shape::mark;
  }

  [[nodiscard]] bool is_out_of_place(std::size_t at) const noexcept {
    const Shape before = shape_at(at - 1);
    const Shape after = shape_at(at + 1);
    switch (shape_at(at)) {
      case Shape::control: return true;
      case Shape::mark: return false;
      case Shape::edge_mark: return is_letter(before) && is_letter(after);
      case Shape::symbol:
        return is_letter(before) || is_letter(after) ||
               (is_unusual(at - 1) && byte_at(at - 1) != byte_at(at));
      case Shape::upper:
        if (before == Shape::lower) return true;
        [[fallthrough]];
      default: {
        // Other scripts make runs of such letters, with no ASCII ones among them.
        const auto is_ascii_letter = [&](std::size_t i) {
          return ascii::is_alpha(static_cast<char>(byte_at(i)));
        };
        return is_unusual(at - 1) && is_letter(before) && !is_ascii_letter(at - 2) &&
               !is_ascii_letter(at + 1);
      }
    }
  }

  std::string_view sample_;
  std::array<char32_t, 256> characters_{};
  std::array<Shape, 256> shapes_{};
  std::array<std::size_t, 256> counts_{};
  std::size_t letters_ = 0;
  std::size_t marks_ = 0;
  std::size_t faults_ = 0;
};

}  // namespace

LatinGuess guess_latin_encoding(std::string_view sample, std::string_view favourite) {
  constexpr std::size_t fault_cost = 3;  // In foreign letters.
  // Text with fewer accents than this is English or the like, with names from anywhere.
  constexpr std::size_t bytes_per_accent = 100;
  const LatinReading western(sample, windows_1252);
  LatinGuess best{};
  std::size_t lowest_cost = SIZE_MAX;
  for (const auto& [name, is_rare] : latin_encodings) {
    const bool is_default = name == windows_1252;
    const LatinReading reading = is_default ? western : LatinReading(sample, name);
    if (!is_default && reading.has_same_text(western)) continue;
    const bool has_accents = reading.letters() * bytes_per_accent >= sample.size();
    const bool is_favoured = name == favourite && has_accents;
    std::size_t cost = fault_cost * reading.faults();
    if (has_accents || !is_default) cost += reading.foreign_letters();
    // Where no reading fits a language, as in a list of names, one that fits a little better is no
    // likelier.
    if (!is_default) cost = 2 * cost + (is_favoured || (has_accents && !is_rare) ? 0 : fault_cost);
    if (cost > lowest_cost || (cost == lowest_cost && !is_favoured)) continue;
    lowest_cost = cost;
    best = {name, cost <= fault_cost + reading.letters() / 2 + reading.marks() / 16};
  }
  return best;
}

}  // namespace hornbeam::encoding
