#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dom/memo.hpp"
#include "dom/storage.hpp"
#include "selector/syntax.hpp"

namespace hornbeam::selector {

using dom::NodeId;

class FormStates;

/// What the user is doing. Hover, activation and `:focus-within` spread to the ancestors.
struct UserState {
  std::vector<NodeId> hovered{};
  std::vector<NodeId> focused{};
  std::vector<NodeId> active{};
  /// Then a selector matches if anything that the user can do might make it match.
  bool may_do_anything = false;
};

/// Matches selectors against the elements of one document, which must not change meanwhile. The
/// selectors must outlive it, as it remembers answers by their addresses.
///
/// Each match earns a few steps of plain searching. Once they are spent, searches note what they
/// find and stop at earlier notes. So matching every element, in any order, takes steps in
/// proportion to the document times the selector, and the usual short searches store nothing.
/// Reading many or long attributes costs steps too, so that an element's children do not each
/// read them again.
/// https://drafts.csswg.org/selectors/#match-against-element
class Matcher {
 public:
  /// `:scope` is `scope` if that is an element, and otherwise `:root`.
  explicit Matcher(const dom::Storage& storage, const UserState& user = {},
                   NodeId scope = dom::root_node);

  /// `element` must be an element.
  [[nodiscard]] bool matches(const Complex& complex, NodeId element) {
    return matches(*complex.subject, element);
  }
  [[nodiscard]] bool matches(const Compound& path, NodeId element) {
    plain_steps_ += steps_per_match;
    return matches_path(path, element);
  }
  [[nodiscard]] bool matches(List list, NodeId element) {
    plain_steps_ += steps_per_match;
    return matches_any(list, element);
  }

  /// For a caller with a single question, to whom notes are of no use.
  void prefer_plain_search() noexcept {
    plain_steps_ += static_cast<std::ptrdiff_t>(storage_.nodes.size());
  }

 private:
  static constexpr std::ptrdiff_t steps_per_match = 4;

  bool spend_step() noexcept {
    if (plain_steps_ <= 0) return false;
    --plain_steps_;
    return true;
  }

  void charge_for_attributes(NodeId element) noexcept {
    plain_steps_ -= nodes_[element].payload.size / 16;
  }
  void charge_for_text(std::string_view text) noexcept { plain_steps_ -= std::ssize(text) / 256; }
  /// `answer()`, which is noted while the steps are overdrawn.
  template <class Answer>
  bool once_if_overdrawn(const void* question, NodeId element, Answer&& answer) {
    if (plain_steps_ >= 0) [[likely]] {
      return answer();
    }
    if (const auto known = memo_.fact(question, element)) return *known;
    return memo_.set_fact(question, element, answer());
  }
  /// As `Memo::find_along`, but the usual short way needs no notes.
  template <class Step, class Accept>
  NodeId first_along(const void* question, NodeId id, Step&& step, Accept&& accept) {
    for (int tries = 0; tries < 8; ++tries, id = step(id)) {
      if (id == dom::no_node || accept(id)) return id;
    }
    return memo_.find_along(question, id, step, accept);
  }

  bool matches_any(List list, NodeId element) {
    for (const Complex& complex : list) {
      if (matches_path(*complex.subject, element)) return true;
    }
    return false;
  }

  // matcher.cpp
  NodeId parent_element(NodeId id) noexcept;
  NodeId next_element(NodeId id);
  NodeId previous_element(NodeId id);
  NodeId first_element_child(NodeId id);
  bool matches_path(const Compound& path, NodeId element);
  bool matches_compound(const Compound& compound, NodeId element);
  bool matches_simple(const Simple& simple, NodeId element);
  bool matches_attribute(const AttributeTest& test, NodeId element);
  bool matches_list_once(const List& list, NodeId element);
  template <auto step>
  bool search_along(const Compound& wanted, NodeId from);
  bool search_children(const Compound& wanted, NodeId parent);
  bool search_descendants(const Compound& wanted, NodeId top);
  bool matches_position(const PositionTest& test, NodeId element);
  std::optional<std::int64_t> count_position(const PositionTest& test, NodeId element);
  std::int64_t look_up_position(const PositionTest& test, NodeId element);
  void number_children(const PositionTest& test, const void* question, NodeId parent);

  // matcher_text.cpp
  bool contains_text(const Simple& simple, NodeId element);
  void note_where_text_is(const Simple& simple, NodeId top);
  bool matches_language(const Simple& simple, NodeId element);
  bool is_right_to_left(NodeId element);

  // matcher_states.cpp
  bool matches_state(State state, NodeId element);
  [[nodiscard]] bool can_have_state(State state, NodeId element) const noexcept;
  bool is_empty(NodeId element);
  bool has_form_state(State state, NodeId element);
  bool is_read_write(NodeId element);
  void note_user_state(State state, const std::vector<NodeId>& nodes, bool with_ancestors);
  /// The nearest of `element` and its ancestors that passes `test`, or `no_node`.
  using Test = bool (*)(const dom::Storage&, NodeId);
  NodeId nearest(const Test& test, NodeId element);

  const dom::Storage& storage_;
  const dom::NodeRecord* nodes_;
  NodeId scope_;
  bool quirks_;
  bool user_may_do_anything_;
  bool is_negated_ = false;          // Within an odd number of `:not()`.
  std::ptrdiff_t plain_steps_ = 64;  // Below 0 after work that could not stop to take notes.
  std::size_t text_searched_ = 0;
  dom::Memo memo_;
  std::string text_;
  const FormStates* form_states_ = nullptr;
};

}  // namespace hornbeam::selector
