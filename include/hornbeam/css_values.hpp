// The types of property values. Those that hold text or lists are views: they last as long as the
// `Style` or `Styles` that they came from.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hornbeam/css_color.hpp"
#include "hornbeam/css_keywords.hpp"
#include "hornbeam/css_length.hpp"

namespace hornbeam {

/// `auto` or an integer.
class ZIndex {
 public:
  constexpr ZIndex() noexcept = default;  ///< `auto`
  constexpr explicit ZIndex(std::int32_t value) noexcept
      : value_(value == automatic ? value + 1 : value) {}

  [[nodiscard]] constexpr bool is_auto() const noexcept { return value_ == automatic; }
  /// 0 for `auto`.
  [[nodiscard]] constexpr std::int32_t value() const noexcept { return is_auto() ? 0 : value_; }

  friend bool operator==(const ZIndex&, const ZIndex&) = default;

 private:
  static constexpr std::int32_t automatic = std::numeric_limits<std::int32_t>::min();

  std::int32_t value_ = automatic;
};

/// The layers of `background-image`, the topmost first.
struct Image {
  std::string_view text = "none";  ///< As CSS: `url("a.png"), linear-gradient(red, blue)`.

  [[nodiscard]] bool is_none() const noexcept { return text == "none"; }
  /// The URLs of the layers that are one, decoded but not made absolute.
  [[nodiscard]] std::vector<std::string> urls() const;

  friend bool operator==(const Image&, const Image&) = default;
};

/// The list of `font-family`.
struct FontFamily {
  std::string_view text{};  ///< As CSS: `"Open Sans", Arial, sans-serif`.

  /// The names in order of preference, without quotes or escapes.
  [[nodiscard]] std::vector<std::string> names() const;

  friend bool operator==(const FontFamily&, const FontFamily&) = default;
};

/// One row or column of a grid. A single size, such as `1fr`, is both `min` and `max`.
struct GridTrack {
  Length min = LengthKeyword::auto_;
  Length max = LengthKeyword::auto_;
  bool fit_content = false;  ///< It is `fit-content(max)`.

  friend bool operator==(const GridTrack&, const GridTrack&) = default;
};

/// A track list, as in `grid-template-columns`. Line names and `subgrid` are only in `text()`.
class GridTracks {
 public:
  /// A `repeat()`, or one track on its own.
  struct Group {
    enum class Repeat : std::uint8_t { count, auto_fill, auto_fit };

    Repeat repeat = Repeat::count;
    std::uint32_t count = 1;
    std::span<const GridTrack> tracks{};
  };
  struct Detail {
    std::string_view text;
    std::span<const Group> groups;
  };
  static constexpr std::size_t max_tracks = 10'000;

  constexpr GridTracks() noexcept = default;  ///< `none`
  constexpr explicit GridTracks(const Detail* detail) noexcept : detail_(detail) {}

  [[nodiscard]] std::span<const Group> groups() const noexcept { return detail_->groups; }
  [[nodiscard]] std::string_view text() const noexcept { return detail_->text; }

  /// The first `max_tracks` tracks, with each `repeat()` written out. How often `auto-fill` or
  /// `auto-fit` repeats depends on layout, so the caller says.
  [[nodiscard]] std::vector<GridTrack> tracks(std::uint32_t auto_repetitions = 1) const;

  friend bool operator==(const GridTracks& a, const GridTracks& b) { return a.text() == b.text(); }

 private:
  static constexpr Detail no_tracks{"none", {}};

  const Detail* detail_ = &no_tracks;
};

/// Where an item starts or ends in a grid: `auto`, `3`, `span 2`, `header`, `2 gutter`.
class GridLine {
 public:
  struct Detail {
    std::string_view text;
    std::string_view name;
    std::int32_t number;
    bool is_span;
  };

  constexpr GridLine() noexcept = default;  ///< `auto`
  constexpr explicit GridLine(const Detail* detail) noexcept : detail_(detail) {}

  [[nodiscard]] bool is_auto() const noexcept { return number() == 0 && name().empty(); }
  [[nodiscard]] bool is_span() const noexcept { return detail_->is_span; }
  /// The line, or how many tracks are spanned; 0 if no number was written.
  [[nodiscard]] std::int32_t number() const noexcept { return detail_->number; }
  [[nodiscard]] std::string_view name() const noexcept { return detail_->name; }
  [[nodiscard]] std::string_view text() const noexcept { return detail_->text; }

  friend bool operator==(const GridLine& a, const GridLine& b) { return a.text() == b.text(); }

 private:
  static constexpr Detail automatic{"auto", {}, 0, false};

  const Detail* detail_ = &automatic;
};

}  // namespace hornbeam
