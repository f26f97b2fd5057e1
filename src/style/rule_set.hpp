#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "dom/storage.hpp"
#include "hornbeam/cascade.hpp"
#include "style/rule_index.hpp"
#include "style/sheet.hpp"

namespace hornbeam::style {

/// A sheet that the document holds or links to.
struct DocumentSheet {
  dom::NodeId owner;
  std::shared_ptr<const Sheet> sheet;
  std::string media;
};

/// How to judge media queries. Inlining has to allow for every device.
enum class MediaPolicy : std::uint8_t { evaluate, all_hold, none_hold };

/// Whether a list of queries holds on every screen.
bool is_any_screen(std::string_view queries) noexcept;

/// The rules that apply to a document on one device.
class RuleSet {
 public:
  RuleSet(const dom::Storage& document, StyleOptions style_options,
          MediaPolicy policy = MediaPolicy::evaluate);

  /// Evaluates the conditions and orders the layers again, after `options` has changed.
  void index_rules(MediaPolicy policy = MediaPolicy::evaluate);

  [[nodiscard]] bool quirks() const noexcept { return storage.quirks_mode == QuirksMode::quirks; }
  [[nodiscard]] CssOptions css_options(std::string url = {}) const {
    return {quirks(), options.max_nesting, std::move(url)};
  }

  /// The sheet that `importer` names with `url`, or null. The loader is asked only the first time.
  std::shared_ptr<const Sheet> load_import(const Sheet& importer, std::string_view url);

  const dom::Storage& storage;
  StyleOptions options;
  std::vector<DocumentSheet> document_sheets;
  std::string page_color_scheme;  ///< From `<meta name=color-scheme>`.
  RuleIndex index;
  std::vector<const Registration*> registrations;

 private:
  std::shared_ptr<const Sheet> load(const std::string& url);
  std::shared_ptr<const Sheet> parse_once(std::string_view text, std::string_view media);
  void add_sheet_of(dom::NodeId element);
  bool is_in_preferred_set(dom::NodeId element);

  std::map<std::string, std::shared_ptr<const Sheet>> loaded_;
  // By size, text and media.
  std::map<std::tuple<std::size_t, std::string_view, std::string_view>,
           std::shared_ptr<const Sheet>>
      parsed_;
  std::string preferred_title_;
};

/// The default sheet, with the quirks added if asked for.
const RuleIndex& default_rules(bool quirks);

/// Throws `LimitError` if `count` imports are too many.
void check_import_count(std::size_t count);

/// `reference` as seen from `base`, either of which may be relative.
std::string resolve_import(std::string_view reference, std::string_view base);

}  // namespace hornbeam::style
