#include "serialize/source_writer.hpp"

#include <algorithm>
#include <string>

#include "base/ascii.hpp"
#include "dom/element_sets.hpp"
#include "dom/raw_text.hpp"
#include "hornbeam/format.hpp"
#include "parser/categories.hpp"

namespace hornbeam::serialize {
namespace {

constexpr dom::NameSet page_frame = {dom::Name::html, dom::Name::head, dom::Name::body};

// https://html.spec.whatwg.org/multipage/syntax.html#optional-tags
constexpr dom::NameSet optional_end_tags = [] {
  using enum dom::Name;
  return dom::NameSet{caption, colgroup, dd,    dt, li,    optgroup, option, p,
                      rp,      rt,       tbody, td, tfoot, th,       thead,  tr};
}();

class DraftWriter {
 public:
  DraftWriter(const TreeSteps& tree, const SourceMap& map, const Patches& attributes,
              const std::vector<bool>& spelt_out)
      : tree_(tree),
        storage_(tree.storage),
        map_(map),
        attributes_(attributes),
        spelt_out_(spelt_out),
        is_present_(storage_.nodes.size()),
        is_written_(tree.steps.size()),
        draft_(storage_, attributes.added_size() + storage_.strings.source().size() / 8,
               attributes.count()) {}

  Patchwork write() && {
    choose_steps_to_write();
    for (std::size_t i = 0; i < tree_.steps.size(); ++i) {
      const Origin& origin = map_[tree_.steps[i]];
      if (i != 0 && !is_present_[origin.previous.node()] && keeps_filler_after(i - 1))
        write_filler_of_removed(origin.previous);
      if (is_written_[i]) write_step(i);
      if (!origin.filler.empty() && keeps_filler_after(i)) copy_filler(origin.filler);
    }
    flush();
    return std::move(draft_);
  }

 private:
  /// Loose text, such as `{{#each}}` between rows, is text that the parser moves out of its table.
  enum class Run : std::uint8_t { other, table_space, loose_text };

  // Goes backwards, as whether an end tag can be left out depends on what comes after it.
  void choose_steps_to_write() {
    // No end tag can follow a `plaintext`.
    std::size_t plaintext = 0;
    while (plaintext + 1 < tree_.steps.size() &&
           (is_ui() || !tree_.record(plaintext).is(dom::Name::plaintext))) {
      ++plaintext;
    }
    Step next = Step::end_of(dom::root_node);
    for (std::size_t i = tree_.steps.size() - 2; i > 0; --i) {
      const Step step = tree_.steps[i];
      is_present_[step.node()] = true;
      is_written_[i] = step.is_end() ? i < plaintext && needs_end_tag(i, next) : needs_start(i);
      if (is_written_[i]) next = step;
    }
    is_present_[dom::root_node] = is_present_[dom::no_node] = true;
  }

  [[nodiscard]] bool keeps_filler_after(std::size_t i) const {
    return !spelt_out_[i] || !spelt_out_[i + 1];
  }

  /// Of the run of removed steps that ends with `last`, keeps the filler outside their elements.
  [[gnu::noinline]] void write_filler_of_removed(Step last) {
    std::vector<Range> kept;
    int depth = 0;
    for (Step step = last; !is_present_[step.node()]; step = map_[step].previous) {
      if (depth <= 0 && !map_[step].filler.empty()) kept.push_back(map_[step].filler);
      if (storage_.nodes[step.node()].is_element()) depth += step.is_end() ? 1 : -1;
    }
    std::for_each(kept.rbegin(), kept.rend(), [this](Range filler) { copy_filler(filler); });
  }

  [[nodiscard]] bool needs_start(std::size_t i) const {
    const Origin& origin = map_[tree_.steps[i]];
    if (spelt_out_[i] || !origin.was_parsed || !origin.token.empty()) return true;
    // A link that the parser reopens takes its attributes from the tag that it repeats.
    const dom::NodeRecord& node = tree_.record(i);
    return !origin.is_displaced && node.type.has(dom::NodeType::edited) && !node.is(dom::Name::a);
  }

  [[nodiscard]] bool needs_end_tag(std::size_t i, Step next) const {
    const Step step = tree_.steps[i];
    const Origin& origin = map_[step];
    const dom::NodeRecord& element = tree_.record(i);
    if (is_void(storage_, step.node())) return false;
    if (map_[Step::start_of(step.node())].closes_itself) return !still_closes_itself(i - 1);
    if (!origin.was_parsed || !origin.token.empty()) return true;
    if (page_frame.contains(element.html_name())) return spelt_out_[i] && !next.is_end();
    if (spelt_out_[i]) return true;
    if (origin.is_displaced || are_same_tag(next, origin.next_written)) return false;
    return !optional_end_tags.contains(element.html_name()) ||
           !(next.is_end() || are_same_tag(next, Step::start_of(step.node())));
  }

  [[nodiscard]] bool are_same_tag(Step a, Step b) const noexcept {
    return a.is_end() == b.is_end() && storage_.nodes[a.node()].type.without_flags() ==
                                           storage_.nodes[b.node()].type.without_flags();
  }

  /// Whether step `i` is a tag whose `/>` can stay. Outside the UI dialect, where it is decides
  /// what that means.
  [[nodiscard]] bool still_closes_itself(std::size_t i) const noexcept {
    const Step step = tree_.steps[i];
    return map_[step].closes_itself && tree_.steps[i + 1] == Step::end_of(step.node()) &&
           (!spelt_out_[i] || (is_ui() && can_keep_start_tag(step)));
  }

  void copy_filler(Range filler) {
    const std::string_view markup = source(filler);
    const auto run_of = [](std::string_view text) {
      return ascii::is_all_whitespace(text) ? Run::other : Run::loose_text;
    };
    start_run(run_of(markup.substr(0, markup.find('<'))), filler);
    copy(filler);
    run_ = run_of(markup.substr(markup.rfind('>') + 1));
  }

  /// Loose text would take the table's white space along if an edit joined them. A tag that the
  /// parser ignores keeps them apart, so that a template's directives can stay where they are.
  void start_run(Run run, Range range) {
    const bool joins = run != run_ && run != Run::other && run_ != Run::other;
    if (joins && (range.empty() || range.begin != pending_.end)) add("</col>");
    run_ = run;
  }

  void write_step(std::size_t i) {
    const Step step = tree_.steps[i];
    const Range token = map_[step].token;
    const bool is_in_table =
        tree_.record(i).is_text() && !is_ui() &&
        parser::table_structure.contains(storage_.nodes[tree_.record(i).parent].html_name());
    start_run(is_in_table ? Run::table_space : Run::other, token);
    if (tree_.record(i).is_text()) {
      write_text(i);
    } else if (!tree_.record(i).is_element()) {
      write_comment_like(i);
    } else if (!step.is_end()) {
      write_start_tag(i);
    } else if (token.empty()) {
      add("</" + std::string(name_of(step)) + '>');
    } else {
      copy(token);
    }
  }

  void write_start_tag(std::size_t i) {
    const Step step = tree_.steps[i];
    const Origin& origin = map_[step];
    if (origin.token.empty() || (spelt_out_[i] && !can_keep_start_tag(step))) {
      write_new_start_tag(step);
    } else if (origin.closes_itself && !still_closes_itself(i)) {
      copy({origin.token.begin, origin.token.end - 2});
      add(">");
    } else {
      copy(origin.token);
    }
    const bool keeps_filler = !origin.filler.empty() && keeps_filler_after(i);
    if (!keeps_filler && would_lose_newline(i)) {
      flush();
      draft_.add_line_end();
    }
  }

  [[nodiscard]] bool would_lose_newline(std::size_t i) const {
    if (is_ui() || !dom::drops_leading_newline.contains(tree_.record(i).html_name())) return false;
    if (map_[tree_.steps[i + 1]].previous == tree_.steps[i] && !spelt_out_[i + 1] &&
        !tree_.record(i + 1).type.has(dom::NodeType::edited)) {
      return false;
    }
    for (++i; tree_.record(i).is_text(); ++i) {
      const std::string_view text = storage_.data(tree_.steps[i].node());
      if (!text.empty()) return text.starts_with('\n');
    }
    return false;
  }

  /// Whether the tag names the element and, once patched, has just its attributes.
  [[nodiscard]] bool can_keep_start_tag(Step step) const noexcept {
    return map_[step].has_its_attributes &&
           ascii::starts_with_ignoring_case(source(map_[step].token).substr(1), name_of(step));
  }

  [[gnu::noinline]] void write_new_start_tag(Step step) {
    add('<' + std::string(name_of(step)));
    for (const dom::AttributeRecord& attribute : storage_.attributes(step.node())) {
      draft_.add_attribute(storage_.names[attribute.name], storage_.strings[attribute.value]);
    }
    add(">");
  }

  void write_text(std::size_t i) {
    const dom::NodeId id = tree_.steps[i].node();
    const Range token = map_[tree_.steps[i]].token;
    const Place place = is_raw(tree_.record(i).parent) ? Place::raw_text : Place::text;
    const std::string_view text = storage_.data(id);
    if (token.empty()) return add(text, place);
    if (spelt_out_[i]) {
      const bool stands_alone = !tree_.record(i - 1).is_text() && !tree_.record(i + 1).is_text() &&
                                source(token).find_first_of({"<\0", 2}) == std::string_view::npos;
      const bool can_stay = stands_alone && attributes_.spells(token, text, place);
      return can_stay ? copy(token) : add(text, place);
    }
    if (!tree_.record(i).type.has(dom::NodeType::edited)) return copy(token);
    Patches changes(storage_, 1);
    changes.respell(token, text, place);
    flush();
    changes.apply(token, draft_);
  }

  [[gnu::noinline]] void write_comment_like(std::size_t i) {
    const Range token = map_[tree_.steps[i]].token;
    const std::string_view markup = source(token);
    const bool stands_alone = markup.ends_with(markup.starts_with("<!--") ? "-->" : ">") &&
                              !markup.starts_with("<![CDATA[");
    if (!token.empty() && !tree_.record(i).type.has(dom::NodeType::edited) &&
        (stands_alone || !spelt_out_[i])) {
      return copy(token);
    }
    const Node node = detail::Access::node(storage_, tree_.steps[i].node());
    std::string padded = format(node, Format::html);
    const std::size_t size = padded.size();
    padded.resize(size + dom::string_padding);
    add({padded.data(), size}, Place::raw_text);
  }

  [[nodiscard]] bool is_raw(dom::NodeId parent) const noexcept {
    if (parent != dom::root_node) return dom::holds_raw_text(storage_, parent);
    return dom::holds_raw_text(dom::find_standard_name(storage_.fragment_context),
                               storage_.options);
  }
  [[nodiscard]] bool is_ui() const noexcept { return storage_.options.dialect == Dialect::ui; }
  [[nodiscard]] std::string_view name_of(Step step) const noexcept {
    return storage_.names[storage_.nodes[step.node()].type.name()];
  }
  [[nodiscard]] std::string_view source(Range range) const noexcept {
    return storage_.strings.source().substr(range.begin, range.end - range.begin);
  }

  // Neighbouring ranges are copied as one.
  void copy(Range range) {
    if (range.empty()) return;
    if (range.begin != pending_.end) {
      flush();
      pending_.begin = range.begin;
    }
    pending_.end = range.end;
  }
  [[gnu::noinline]] void flush() {
    if (!pending_.empty()) attributes_.apply(pending_, draft_);
    pending_ = {};
  }
  [[gnu::noinline]] void add(std::string_view text, Place place = Place::markup) {
    flush();
    draft_.add(text, place);
  }

  const TreeSteps& tree_;
  const dom::Storage& storage_;
  const SourceMap& map_;
  const Patches& attributes_;
  const std::vector<bool>& spelt_out_;
  std::vector<bool> is_present_;  // By node.
  std::vector<bool> is_written_;  // By position.
  Range pending_;
  Run run_ = Run::other;  // What was written last.
  Patchwork draft_;
};

}  // namespace

[[gnu::flatten]] Patchwork write_draft(const TreeSteps& tree, const SourceMap& map,
                                       const Patches& attributes,
                                       const std::vector<bool>& spelt_out) {
  return DraftWriter(tree, map, attributes, spelt_out).write();
}

}  // namespace hornbeam::serialize
