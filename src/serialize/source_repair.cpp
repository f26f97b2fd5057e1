#include "serialize/source_repair.hpp"

#include <algorithm>
#include <optional>

#include "dom/raw_text.hpp"
#include "serialize/markup_writer.hpp"
#include "serialize/source_writer.hpp"

namespace hornbeam::serialize {
namespace {

/// Each round costs a parse. After this many, every edited place is repaired at once.
constexpr int rounds_of_single_repairs = 24;
constexpr std::size_t reach_growth = 4;

/// What the plain serialization of a tree parses to. That is another tree if the first cannot be
/// written, as a `div` in a `p` cannot.
class Goal {
 public:
  explicit Goal(const TreeSteps& tree) : markup_(serialize(tree)), parsed_(tree.storage, markup_) {}

  [[nodiscard]] std::string_view markup() const noexcept { return markup_; }

  /// Near which position of the serialized tree `actual` first departs from the goal.
  [[nodiscard]] std::optional<std::size_t> first_departure(const TreeSteps& actual) const {
    const TreeSteps& goal = parsed_.tree;
    const auto position = first_difference(goal, actual);
    if (!position) return std::nullopt;
    std::size_t written = *position;
    while (written > 0 && goal.offset(written) == dom::no_offset) --written;
    const auto after = std::ranges::upper_bound(offsets_, goal.offset(written)) - offsets_.begin();
    return std::min((written == 0 ? 0 : after - 1) + *position - written, offsets_.size() - 1);
  }

 private:
  std::string serialize(const TreeSteps& tree) {
    MarkupWriter writer(tree.storage, Fidelity::reads_back, dom::root_node);
    for (const Step step : tree.steps) {
      offsets_.push_back(writer.out().size());
      if (step.is_end()) {
        if (!is_void(tree.storage, step.node())) writer.write_end_tag(step.node());
      } else if (tree.storage.nodes[step.node()].is(dom::Name::meta)) {
        write_meta(tree.storage, step.node(), writer);
      } else {
        writer.write_opening(step.node());
      }
    }
    return writer.take();
  }

  // `write_opening` would have it declare UTF-8.
  static void write_meta(const dom::Storage& storage, dom::NodeId meta, MarkupWriter& writer) {
    writer.out() << "<meta";
    for (const dom::AttributeRecord& attribute : storage.attributes(meta)) {
      writer.out() << ' ' << storage.names[attribute.name] << "=\"";
      writer.write_escaped_attribute_value(storage.strings[attribute.value]);
      writer.out() << '"';
    }
    writer.out() << '>';
  }

  std::vector<std::size_t> offsets_;  // Where each step starts in `markup_`.
  std::string markup_;
  Reparsed parsed_;
};

class Repairer {
 public:
  Repairer(const dom::Storage& storage, const Patches& attributes)
      : tree_(storage), map_(storage), attributes_(attributes), spelt_out_(tree_.steps.size()) {}

  Patchwork write() {
    std::optional<Goal> goal;
    for (int round = 0;; ++round) {
      Patchwork draft = write_draft(tree_, map_, attributes_, spelt_out_);
      const Reparsed result(tree_.storage, draft.text());
      const bool ignores_blanks = result.document.is_partial() && head_has_lost_its_start();
      if (!first_difference(tree_, result.tree, ignores_blanks)) return draft;
      if (!goal) goal.emplace(tree_);
      const auto departure = goal->first_departure(result.tree);
      if (!departure) return draft;
      if (std::ranges::find(spelt_out_, false) == spelt_out_.end()) {
        Patchwork plain(tree_.storage, 0, 1);
        plain.add(goal->markup());
        return plain;
      }
      spell_out_around(*departure);
      if (round >= rounds_of_single_repairs) spell_out_around_edits();
    }
  }

 private:
  /// Whether the head starts with white space or a comment, as the element before that has gone.
  /// Only a `<head>` could keep it there, and a partial template must not gain one.
  [[nodiscard]] bool head_has_lost_its_start() const {
    const auto head = std::ranges::find_if(tree_.steps, [&](Step step) {
      return tree_.storage.nodes[step.node()].is(dom::Name::head);
    });
    if (head == tree_.steps.end() || head[1].is_end()) return false;
    const dom::NodeRecord& first = tree_.storage.nodes[head[1].node()];
    const Step previous = map_[head[1]].previous;
    return !first.is_element() && previous.is_end() &&
           tree_.storage.nodes[previous.node()].parent == dom::no_node;
  }

  /// Spells out the fewest steps around `position` that changes anything. It reaches beyond an
  /// element only when all of that element is spelt out.
  void spell_out_around(std::size_t position) {
    std::size_t first = position;
    std::size_t last = position;
    if (spell_out(first, last)) return;
    const std::size_t final = spelt_out_.size() - 1;
    std::size_t levels = tree_.steps[position].is_end() ? 0 : 1;
    for (std::size_t reach = 1; first > 0 || last < final;) {
      const Enclosure scope = enclosure(position, levels);
      first = std::max(scope.first, position - std::min(reach, position));
      last = std::min(scope.last, position + reach);
      if (spell_out(first, last)) return;
      if (first == scope.first && last == scope.last) {
        levels += std::max<std::size_t>(1, levels / 2);
      } else {
        reach *= reach_growth;
      }
    }
  }

  struct Enclosure {
    std::size_t first;
    std::size_t last;
  };

  /// The positions of the start and end of the ancestor `levels` above the node at `position`.
  [[nodiscard]] Enclosure enclosure(std::size_t position, std::size_t levels) const {
    const dom::Storage& storage = tree_.storage;
    dom::NodeId id = tree_.steps[position].node();
    for (; levels > 0 && id != dom::root_node; --levels) {
      id = storage.nodes[id].parent;
      if (storage.template_host(id) != dom::no_node) id = storage.template_host(id);
    }
    Enclosure scope{position, position};
    while (tree_.steps[scope.first] != Step::start_of(id)) --scope.first;
    // What follows `</body>` still goes in the body.
    const Step end = Step::end_of(storage.nodes[id].is(dom::Name::body) ? dom::root_node : id);
    while (tree_.steps[scope.last] != end) ++scope.last;
    return scope;
  }

  /// Reaches further each time.
  void spell_out_around_edits() {
    std::size_t next = 0;
    for (std::size_t i = 1; i < tree_.steps.size(); ++i) {
      const bool is_edited = map_[tree_.steps[i]].previous != tree_.steps[i - 1] ||
                             tree_.record(i).type.has(dom::NodeType::edited);
      if (!is_edited) continue;
      const std::size_t last = std::min(i + reach_ - 1, spelt_out_.size() - 1);
      spell_out(std::max(next, i - std::min(reach_, i)), last);
      next = last + 1;
    }
    reach_ = std::min(reach_ * reach_growth, spelt_out_.size());
  }

  /// Returns whether any of the steps was not spelt out already.
  bool spell_out(std::size_t first, std::size_t last) {
    bool changed = false;
    for (std::size_t i = first; i <= last; ++i) {
      changed = changed || !spelt_out_[i];
      spelt_out_[i] = true;
    }
    return changed;
  }

  const TreeSteps tree_;
  const SourceMap map_;
  const Patches& attributes_;
  std::vector<bool> spelt_out_;
  std::size_t reach_ = 1;
};

}  // namespace

Patchwork write_and_repair(const dom::Storage& storage, const Patches& attributes) {
  return Repairer(storage, attributes).write();
}

}  // namespace hornbeam::serialize
