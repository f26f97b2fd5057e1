#include "style/embed_sheets.hpp"

#include <algorithm>

#include "dom/walk.hpp"
#include "style/access.hpp"
#include "style/css_rewriter.hpp"
#include "style/rule_set.hpp"

namespace hornbeam::style {
namespace {

/// The content of one `style` element.
struct SheetPiece {
  std::string css;
  std::string_view media;
};

bool is_blank(const SheetPiece& piece) { return ascii::is_all_whitespace(piece.css); }

bool says_nothing(std::string_view media) {
  return ascii::is_all_whitespace(media) || ascii::equals_ignoring_case(ascii::trim(media), "all");
}

/// Cuts a sheet at its imports, and puts the imported sheets between the pieces.
class ImportExpander {
 public:
  explicit ImportExpander(RuleSet& rules) noexcept : rules_(rules) {}

  /// The last piece is the rest of `sheet` itself.
  std::vector<SheetPiece> expand(const Sheet& sheet, std::string_view media) {
    add(sheet, media);
    return std::exchange(pieces_, {});
  }

 private:
  void add(const Sheet& sheet, std::string_view media) {
    if (std::ranges::find(importers_, &sheet) != importers_.end()) return;
    importers_.push_back(&sheet);
    std::size_t from = 0;
    for (const Import& import : sheet.imports) {
      // A `style` element has no way to say more than one list of media queries.
      const bool adds_no_media = says_nothing(import.media) || import.media == media;
      if (import.has_layer_or_supports || !(adds_no_media || says_nothing(media))) continue;
      const auto imported = rules_.load_import(sheet, import.url);
      if (!imported) continue;
      add_piece(sheet.text.substr(from, import.begin - from), sheet, media);
      add(*imported, adds_no_media ? media : import.media);
      from = import.end;
    }
    add_piece(sheet.text.substr(from), sheet, media);
    importers_.pop_back();
  }

  void add_piece(std::string_view css, const Sheet& sheet, std::string_view media) {
    pieces_.push_back({embeddable_text(css, sheet.url), media});
  }

  RuleSet& rules_;
  std::vector<const Sheet*> importers_;
  std::vector<SheetPiece> pieces_;
};

Node create_style_element(Document& document, const SheetPiece& piece, Node model = {}) {
  const Node element = document.create_element("style");
  element.set_text(piece.css);
  if (!piece.media.empty()) element.set_attribute("media", piece.media);
  for (const std::string_view name : {"title", "nonce", "data-embed"}) {
    if (const auto value = model.get_attribute(name)) element.set_attribute(name, *value);
  }
  return element;
}

Node home_for_styles(const Document& document) {
  if (document.head()) return document.head();
  const bool has_one_root = document.fragment_context().empty() && document.document_element();
  return has_one_root ? document.document_element() : document.root();
}

bool may_name_sheets(const dom::Storage& storage) {
  const auto names_sheets = [&](dom::NodeId id) {
    const dom::NodeRecord& node = storage.nodes[id];
    return node.is(dom::Name::link) ||
           (node.is_text() && storage.nodes[node.parent].is(dom::Name::style) &&
            ascii::to_lower(storage.data(id)).find("@import") != std::string::npos);
  };
  return dom::find_descendant(storage, dom::root_node, names_sheets) != dom::no_node;
}

}  // namespace

void embed_sheets(Document& document, const InlineOptions& options) {
  const dom::Storage& storage = detail::Access::storage(document);
  if (options.stylesheets.empty() && !(options.load_stylesheet && may_name_sheets(storage))) return;
  // This loads every sheet, and refuses too many imports, before the first edit.
  RuleSet rules(storage,
                {.stylesheets = options.stylesheets,
                 .load_stylesheet = options.load_stylesheet,
                 .max_nesting = options.max_nesting},
                MediaPolicy::all_hold);
  ImportExpander expander(rules);
  std::vector<Node> replaced;
  Node last;
  for (const DocumentSheet& own : rules.document_sheets) {
    const Node owner = last = detail::Access::node(storage, own.owner);
    const bool is_link = owner.tag() == Tag::link;
    if (owner.ns() != Namespace::html) continue;
    if (!is_link && (own.sheet->imports.empty() || owner.has_attribute("data-embed"))) continue;
    const std::vector<SheetPiece> pieces = expander.expand(*own.sheet, own.media);
    if (!is_link && pieces.size() == 1) continue;
    for (const SheetPiece& piece : pieces) {
      if (is_blank(piece) && (&piece != &pieces.back() || !owner.has_attribute("title"))) continue;
      last = last.after(create_style_element(document, piece, owner));
    }
    replaced.push_back(owner);
  }
  for (const Stylesheet& sheet : options.stylesheets) {
    for (const SheetPiece& piece : expander.expand(*Access::sheet(sheet), "")) {
      if (is_blank(piece)) continue;
      const Node element = create_style_element(document, piece);
      last = last ? last.after(element) : home_for_styles(document).append(element);
    }
  }
  for (const Node owner : replaced) owner.remove();
}

}  // namespace hornbeam::style
