// The public entry points: Markdown whole, or cut at its headings.
#include "hornbeam/markdown.hpp"
#include "base/utf8.hpp"
#include "extract/markdown/converter.hpp"
#include "extract/markdown/idioms.hpp"

namespace hornbeam {
namespace extract::markdown {
namespace {

// A heading is repeated in the path of each section below it.
constexpr std::size_t max_path_step_bytes = 500;

class SectionList {
 public:
  explicit SectionList(const Storage& storage) : storage_(storage) {}

  void add(Piece piece) {
    if (piece.markdown.empty()) return;
    Section section;
    section.markdown = std::move(piece.markdown);
    if (piece.heading != no_node) {
      section.level = heading_level(storage_, piece.heading);
      section.heading = std::move(piece.heading_text);
      section.anchor = anchor_of(storage_, piece.heading);
      section.line = detail::Access::node(storage_, piece.heading).position().line;
      while (!levels_.empty() && levels_.back() >= section.level) levels_.pop_back();
      path_.resize(levels_.size());
      levels_.push_back(section.level);
      path_.emplace_back(utf8::prefix(section.heading, max_path_step_bytes));
      section.path = path_;
    }
    sections_.push_back(std::move(section));
  }

  std::vector<Section> take() && { return std::move(sections_); }

 private:
  const Storage& storage_;
  std::vector<Section> sections_;
  std::vector<int> levels_;
  std::vector<std::string> path_;
};

}  // namespace
}  // namespace extract::markdown

std::string to_markdown(Node node, const ExtractOptions& options) {
  if (!node) return {};
  const extract::Boxes boxes(node, options);
  return extract::markdown::Converter(boxes, options.max_extra_cells).convert();
}

std::vector<Section> to_sections(Node node, const ExtractOptions& options) {
  if (!node) return {};
  const extract::Boxes boxes(node, options);
  extract::markdown::SectionList sections(boxes.storage());
  for (auto& piece :
       extract::markdown::Converter(boxes, options.max_extra_cells).convert_in_pieces()) {
    sections.add(std::move(piece));
  }
  return std::move(sections).take();
}

}  // namespace hornbeam
