#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hornbeam/computed_style.hpp"
#include "hornbeam/diagnostic.hpp"
#include "hornbeam/document.hpp"
#include "hornbeam/node.hpp"
#include "hornbeam/stylesheet.hpp"

namespace hornbeam {

namespace style {
class RuleSet;
struct StyleTable;
}  // namespace style

/// In CSS pixels.
struct Viewport {
  float width = 1280;
  float height = 720;
};

enum class ColorScheme : std::uint8_t { light, dark };
enum class MediaType : std::uint8_t { screen, print };

/// What the user is doing. The ancestors of `hovered` and `active` are hovered and active too.
struct Interaction {
  Node hovered{};
  Node focused{};
  Node active{};
};

/// A `<link rel=stylesheet>` or an `@import`.
struct StylesheetRequest {
  /// As written, for a link or an import in a `<style>`. An import in another sheet is resolved
  /// against that sheet's URL, so that it too is relative to the document, or absolute.
  std::string url;
  CssOptions options;         ///< What to parse it with.
  std::string_view encoding;  ///< The document's, which a sheet that names none is in.
};

/// Supplies a linked sheet, or `nullopt` to go without. Hornbeam itself fetches nothing.
using StylesheetLoader = std::function<std::optional<Stylesheet>(const StylesheetRequest&)>;

struct StyleOptions {
  static constexpr std::size_t default_max_value_size = std::size_t{1} << 20;

  Viewport viewport{};
  ColorScheme color_scheme = ColorScheme::light;  ///< What `prefers-color-scheme` finds.
  MediaType media_type = MediaType::screen;
  float device_pixel_ratio = 1;
  Interaction interaction{};
  /// Author sheets that come after the document's own.
  std::vector<Stylesheet> stylesheets{};
  /// Sheets that add to the default one, such as an engine's theme. Any author rule beats them.
  std::vector<Stylesheet> default_stylesheets{};
  /// Asked once for each URL. Without it, links and imports are skipped.
  StylesheetLoader load_stylesheet{};
  std::size_t max_nesting = 256;                        ///< In the document's own CSS.
  std::size_t max_value_size = default_max_value_size;  ///< In bytes, after `var()` substitution.
};

/// The computed style of every node of a document at one moment. It holds neither the document nor
/// the sheets, never changes, and is cheap to copy.
class Styles {
 public:
  /// Text has the inherited values of its parent. A node that was not in the tree when the styles
  /// were computed, such as the content of a `<template>`, has initial values. Constant time.
  [[nodiscard]] const ComputedStyle& operator[](Node node) const noexcept;

  [[nodiscard]] std::size_t distinct_count() const noexcept;
  /// Bytes of heap that it holds.
  [[nodiscard]] std::size_t memory_usage() const noexcept;

 private:
  friend struct style::Access;

  explicit Styles(std::shared_ptr<const style::StyleTable> table) noexcept;

  std::shared_ptr<const style::StyleTable> table_;
};

/// Where a declaration comes from, weakest first.
enum class StyleOrigin : std::uint8_t {
  default_sheet,
  presentational_attribute,
  author_sheet,
  style_attribute
};

/// A declaration that applies to an element, as it was written.
struct MatchedDeclaration {
  std::string name;  ///< It may be a shorthand.
  std::string value;
  bool important = false;
  StyleOrigin origin = StyleOrigin::author_sheet;
  std::string selector{};  ///< The one that matched; empty for an attribute.
  std::uint32_t specificity = 0;
  std::vector<std::string> conditions{};  ///< As in `StyleRule`.
  std::string url{};                      ///< Of its sheet; empty if it is in the document.
  Position position{};                    ///< For an attribute, that of the element.
};

/// Why a property has its value.
struct Explanation {
  std::string property;
  std::string value;  ///< The computed value.
  /// The ancestor that the declarations apply to, if the element has none and inherits.
  Node inherited_from{};
  /// The winner, then those it beat, strongest first. Empty if the value is the initial one.
  std::vector<MatchedDeclaration> declarations{};
};

/// A document's sheets, parsed and indexed, for computing its styles again and again. Edits to the
/// document show in the next `compute`, except that a change to its `<style>` and `<link>` elements
/// needs a new Cascade. The document must outlive it.
class Cascade {
 public:
  explicit Cascade(const Document& document, StyleOptions options = {});
  explicit Cascade(const Document&& document, StyleOptions options = {}) = delete;
  Cascade(Cascade&&) noexcept;
  Cascade& operator=(Cascade&&) noexcept;
  ~Cascade();

  [[nodiscard]] Styles compute() const;

  void set_interaction(const Interaction& interaction);
  /// Evaluates media queries anew; no sheet is parsed or loaded twice.
  void set_viewport(Viewport viewport);

  /// One explanation for each longhand of the `properties` named, or with none named, for each
  /// property that is declared for `element` or inherited from a declaration. `styles` is a result
  /// of `compute`.
  [[nodiscard]] std::vector<Explanation> explain(
      const Styles& styles, Node element, const std::vector<std::string>& properties = {}) const;

 private:
  std::unique_ptr<style::RuleSet> rules_;
};

/// Runs the cascade over a document of either dialect. Throws `LimitError` for CSS past the limits
/// in `options`, and whatever `load_stylesheet` throws.
///
///     Styles styles = compute_styles(page, {.viewport = {390, 844}});
[[nodiscard]] Styles compute_styles(const Document& document, StyleOptions options = {});

/// A loader that reads the .css files which lie in `folder` or below it, and nothing else: no URL
/// with a scheme or host, and no path or symbolic link that leads outside. `/a.css` is
/// `folder/a.css`.
/// `page_folder` is where the page lies within `folder`.
[[nodiscard]] StylesheetLoader load_from_folder(const std::filesystem::path& folder,
                                                const std::filesystem::path& page_folder = {});

}  // namespace hornbeam
