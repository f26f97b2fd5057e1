// Indented HTML. White space next to the edge of a block does not render, so that is the only
// place where a line break is added.
#include <vector>

#include "base/ascii.hpp"
#include "dom/element_sets.hpp"
#include "dom/raw_text.hpp"
#include "dom/walk.hpp"
#include "serialize/formats.hpp"
#include "serialize/markup_writer.hpp"

namespace hornbeam::serialize {

using dom::Name;

namespace {

// What CSS collapses, which a form feed is not.
constexpr std::string_view collapsible = " \t\n";

constexpr dom::NameSet never_rendered = {
    Name::base,    Name::datalist, Name::head,   Name::link,  Name::meta,
    Name::noembed, Name::noframes, Name::script, Name::style, Name::template_,
    Name::title,   Name::frameset, Name::frame};
constexpr dom::NameSet keeps_whitespace = {Name::listing,  Name::plaintext, Name::pre, Name::ruby,
                                           Name::textarea, Name::title,     Name::xmp};

class PrettyPrinter {
 public:
  PrettyPrinter(const dom::Storage& storage, dom::NodeId top)
      : storage_(storage), writer_(storage, Fidelity::reads_back, top) {}

  std::string print(dom::NodeId top) {
    if (top == dom::root_node) writer_.out() << document_prefix(storage_);
    dom::walk(
        storage_, top, [this](dom::NodeId id) { return enter(id); },
        [this](dom::NodeId id) { leave(id); });
    writer_.out() << '\n';
    return writer_.take();
  }

 private:
  enum class Flow : std::uint8_t {
    in_line,
    block,
    aside,  ///< Takes no part in the flow: the text before it and after it may touch.
  };
  struct Level {
    bool own_line;    ///< Line breaks go around it.
    bool line_empty;  ///< Before it.
    bool expanded;    ///< Line breaks go inside it too.
    Flow flow;
  };

  bool enter(dom::NodeId id) {
    const dom::NodeRecord& node = storage_.nodes[id];
    if (node.kind() == NodeKind::document || node.kind() == NodeKind::fragment) return true;
    if (node.is_text() && !dom::holds_raw_text(storage_, node.parent)) {
      write_text(storage_.data(id));
      return false;
    }
    const Flow flow = flow_of(id);
    const bool own_line = flow == Flow::block || (flow == Flow::aside && line_empty_);
    const Level level{own_line, line_empty_, own_line && has_block_child(id), flow};
    break_pending_ |= own_line;
    write_gap();
    if (!node.is_element() || is_verbatim(id) || dom::is_void(storage_, id)) {
      writer_.write_node(id);
      step_past(level);
      return false;
    }
    writer_.write_opening(id);
    levels_.push_back(level);
    break_pending_ = level.expanded;
    line_empty_ = own_line;
    return true;
  }

  void leave(dom::NodeId id) {
    if (!storage_.nodes[id].is_element()) return;
    const Level level = levels_.back();
    levels_.pop_back();
    break_pending_ |= level.expanded;
    write_gap();
    writer_.write_end_tag(id);
    step_past(level);
  }

  void step_past(const Level& level) noexcept {
    break_pending_ = level.own_line;
    line_empty_ = level.flow == Flow::aside ? level.line_empty : level.flow == Flow::block;
  }

  // A line break in the text stays one, at the right indentation.
  void write_text(std::string_view characters) {
    for (std::size_t end = 0; (end = characters.find('\n')) != std::string_view::npos;) {
      write_line(characters.substr(0, end));
      break_pending_ = true;
      characters.remove_prefix(end + 1);
    }
    write_line(characters);
  }

  // Trailing white space waits, in case a line break takes its place.
  void write_line(std::string_view characters) {
    if (break_pending_) {
      characters.remove_prefix(
          std::min(characters.find_first_not_of(collapsible), characters.size()));
      if (characters.empty()) return;
    }
    write_gap();
    const std::size_t length = characters.find_last_not_of(collapsible) + 1;
    writer_.write_escaped_text(characters.substr(0, length));
    pending_spaces_ = characters.substr(length);
    if (length != 0) line_empty_ = false;
  }

  void write_gap() {
    if (!break_pending_) {
      writer_.out() << pending_spaces_;
    } else if (has_begun_) {
      writer_.out() << '\n' << indentation(levels_.size());
    }
    pending_spaces_ = {};
    break_pending_ = false;
    has_begun_ = true;
  }

  [[nodiscard]] Flow flow_of(dom::NodeId id) const {
    const dom::NodeRecord& node = storage_.nodes[id];
    if (!node.is_element()) return node.is_text() ? Flow::in_line : Flow::aside;
    if (styles_itself(id, {"display", "float", "position"})) return Flow::in_line;
    const Name tag = node.html_name();
    const Name parent = storage_.nodes[node.parent].html_name();
    if (never_rendered.contains(tag) || parent == Name::head) return Flow::aside;
    const bool is_choice = (tag == Name::option || tag == Name::optgroup) &&
                           (parent == Name::select || parent == Name::optgroup);
    if (!dom::block_elements.contains(tag) && !is_choice) return Flow::in_line;
    const bool is_out_of_flow = tag == Name::dialog || tag == Name::legend ||
                                tag == Name::summary || storage_.attribute(id, Name::hidden) ||
                                storage_.attribute(id, Name::popover) ||
                                (tag == Name::table && storage_.attribute(id, Name::align));
    return is_out_of_flow ? Flow::aside : Flow::block;
  }

  [[nodiscard]] bool has_block_child(dom::NodeId id) const {
    bool all_aside = storage_.nodes[id].first_child != dom::no_node;
    for (dom::NodeId child = storage_.nodes[id].first_child; child != dom::no_node;
         child = storage_.nodes[child].next) {
      const Flow flow = flow_of(child);
      if (flow == Flow::block) return true;
      all_aside &= flow == Flow::aside;
    }
    return all_aside;
  }

  [[nodiscard]] bool is_verbatim(dom::NodeId id) const {
    const Name tag = storage_.nodes[id].html_name();
    return tag == Name::none || keeps_whitespace.contains(tag) || tag == Name::template_ ||
           dom::holds_raw_text(storage_, id) || styles_itself(id, {"white-space"});
  }

  // An element's own style is not a default one, but it costs little to respect.
  [[nodiscard]] bool styles_itself(dom::NodeId id,
                                   std::initializer_list<std::string_view> properties) const {
    const auto own_style = storage_.attribute(id, Name::style);
    if (!own_style) return false;
    const std::string declarations = ascii::to_lower(*own_style);
    return std::ranges::any_of(properties, [&](std::string_view wanted) {
      return declarations.find(wanted) != std::string::npos;
    });
  }

  const dom::Storage& storage_;
  MarkupWriter writer_;
  std::vector<Level> levels_;
  std::string_view pending_spaces_;
  bool break_pending_ = false;
  bool line_empty_ = true;
  bool has_begun_ = false;
};

}  // namespace

std::string to_pretty_html(const dom::Storage& storage, dom::NodeId top) {
  return PrettyPrinter(storage, top).print(top);
}

}  // namespace hornbeam::serialize
