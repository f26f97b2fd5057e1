// Tells the encodings of the Latin script apart. uchardet alone cannot: it has no model of English
// and passes over punctuation, so it takes a few quotes or accents for any language or script.
#pragma once

#include <string_view>

namespace hornbeam::encoding {

struct LatinGuess {
  std::string_view name;
  bool is_plausible;  ///< If not, the text is likely to be in another script.
};

/// The encoding in which `sample` reads best as the words and punctuation of one language.
/// `favourite` wins a tie, if there are accents enough to tell a language by.
[[nodiscard]] LatinGuess guess_latin_encoding(std::string_view sample, std::string_view favourite);

}  // namespace hornbeam::encoding
