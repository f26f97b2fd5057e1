// The text of a node after `white-space` and `text-transform`.
#include <string>

#include "extract/text.hpp"
#include "extract/unicode.hpp"
#include "hornbeam/computed_style.hpp"

namespace hornbeam::extract {
namespace {

// https://drafts.csswg.org/css-text/#text-transform-property
std::string transformed(std::string_view text, TextTransform transform, char32_t previous) {
  switch (transform) {
    case TextTransform::uppercase: return unicode::to_upper(text);
    case TextTransform::lowercase: return unicode::to_lower(text);
    case TextTransform::capitalize: return unicode::capitalize(text, previous);
    default: return std::string(text);
  }
}

}  // namespace

void TextCollector::add_styled_text(NodeId id, const ComputedStyle& style) {
  std::string_view text = storage_.data(id);
  if (style.visibility != Visibility::visible) return flow_.add_invisible(text);

  std::string padded;
  if (style.text_transform != TextTransform::none) {
    const bool continues_word =
        flow_.line() == TextFlow::Line::after_content && !flow_.text().empty();
    padded = transformed(text, style.text_transform,
                         continues_word ? unicode::last_code_point(flow_.text()) : U' ');
    padded.append(scan::word_slack, '\0');
    text = {padded.data(), padded.size() - scan::word_slack};
  }
  switch (style.white_space) {
    case WhiteSpace::pre_line:
      for (auto end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
        flow_.add_collapsible(text.substr(0, end));
        flow_.add_separator('\n');
        text.remove_prefix(end + 1);
      }
      [[fallthrough]];
    case WhiteSpace::normal:
    case WhiteSpace::nowrap: return flow_.add_collapsible(text);
    default: return flow_.add_preserved(text);
  }
}

}  // namespace hornbeam::extract
