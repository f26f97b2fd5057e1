// Changing a text or an attribute's value in the source, while its other parts stay as spelt.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "base/huge_pages.hpp"
#include "dom/storage.hpp"
#include "scan/kernels.hpp"
#include "serialize/patchwork.hpp"

namespace hornbeam::serialize {

/// Offsets into the source.
struct Range {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  [[nodiscard]] bool empty() const noexcept { return begin == end; }
};

/// Replacements of ranges of the source, which do not overlap. It keeps views of the texts given
/// to it, which are as `Patchwork::add` needs them.
class Patches {
 public:
  /// `expected` is about how many there will be.
  Patches(const dom::Storage& storage, std::size_t expected)
      : names_(storage.names),
        source_(storage.strings.source()),
        source_is_input_(!storage.original_bytes) {
    reserve_in_huge_pages(patches_, 2 * expected);
  }

  /// Those that start at the same offset are applied in the order in which they came.
  void replace(Range range, std::string_view text, Place place = Place::markup) {
    patches_.emplace_back(range, text, place, dom::Name::none);
    added_size_ += text.size();
  }
  /// Inserts ` name="value"`.
  void add_attribute(std::uint32_t offset, dom::Name name, std::string_view value) {
    patches_.emplace_back(Range{offset, offset}, value, Place::double_quoted, name);
    added_size_ += names_[name].size() + value.size() + std::string_view(R"( ="")").size();
  }
  /// Makes `range` read as `text`, and replaces no more of it than differs.
  void respell(Range range, std::string_view text, Place place);

  /// Call it after the last replacement, and before `apply`.
  void sort();
  /// Writes `range` with the replacements that start within it or at its end.
  void apply(Range range, Patchwork& out) const;

  [[nodiscard]] std::size_t count() const noexcept { return patches_.size(); }
  /// Before escaping.
  [[nodiscard]] std::size_t added_size() const noexcept { return added_size_; }

  /// Whether the source in `range` reads as `text`.
  [[nodiscard]] bool spells(Range range, std::string_view text, Place place) const;

 private:
  struct Patch {
    Range range;
    std::string_view text;
    Place place;
    dom::Name attribute;  ///< If there is one, `text` is its value.
  };
  class Reading;

  void replace_differences(Range range, std::string_view text, Place place);
  // `old` is a part of the reading's text.
  static void remove_common_suffix(const Reading& reading, std::string_view& old,
                                   std::string_view& text) noexcept;
  void replace_after_common_prefix(const Reading& reading, std::string_view old,
                                   std::string_view text, Place place);

  const scan::Kernels& kernels_ = scan::best_kernels();
  const dom::NameTable& names_;
  std::string_view source_;
  bool source_is_input_;
  std::vector<Patch> patches_;
  std::size_t added_size_ = 0;
};

}  // namespace hornbeam::serialize
