// Changing a text or an attribute's value in the source, while its other parts stay as spelt.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "dom/storage.hpp"
#include "serialize/patchwork.hpp"

namespace hornbeam::serialize {

/// Where a string stands, which decides how it is escaped.
enum class Place : std::uint8_t { raw_text, text, double_quoted, single_quoted, unquoted };

/// Offsets into the source.
struct Range {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  [[nodiscard]] bool empty() const noexcept { return begin == end; }
};

/// Replacements of ranges of the source, which do not overlap.
class Patches {
 public:
  explicit Patches(const dom::Storage& storage) noexcept : source_(storage.strings.source()) {}

  /// Those that start at the same offset are applied in the order in which they came.
  void replace(Range range, std::string_view markup);
  void replace_escaped(Range range, std::string_view text, Place place);
  /// Makes `range` read as `text`, and replaces no more of it than differs.
  void respell(Range range, std::string_view text, Place place);

  /// Call it after the last replacement, and before `apply`.
  void sort();
  /// Writes `range` with the replacements that start within it or at its end.
  void apply(Range range, Patchwork& out) const;

  /// Whether the source in `range` reads as `text`.
  [[nodiscard]] bool spells(Range range, std::string_view text, Place place) const;
  /// `text` escaped, with line ends like the source's.
  [[nodiscard]] std::string escaped(std::string_view text, Place place) const;

 private:
  struct Patch {
    Range range;
    std::size_t start;  ///< In `markup_`.
    std::size_t size;
    Unmappable unmappable;
  };
  class Reading;

  void respell_part(const Reading& old, std::string_view part, std::string_view text, Place place);
  void append_escaped(std::string& out, std::string_view text, Place place) const;
  [[nodiscard]] std::string_view line_end() const noexcept;

  std::string_view source_;
  mutable std::string_view line_end_;
  std::vector<Patch> patches_;
  std::string markup_;
};

/// What is to become of a character that the encoding lacks.
constexpr Unmappable unmappable_in(Place place) noexcept {
  return place == Place::raw_text ? Unmappable::error : Unmappable::numeric_reference;
}

}  // namespace hornbeam::serialize
