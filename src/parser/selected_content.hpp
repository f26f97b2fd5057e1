// https://html.spec.whatwg.org/multipage/form-elements.html#the-selectedcontent-element
#pragma once

#include <vector>

#include "dom/storage.hpp"
#include "parser/open_elements.hpp"
#include "parser/work_budget.hpp"

namespace hornbeam::parser {

/// Keeps each `selectedcontent` filled with copies of the content of its select's selected option.
/// The elements on the stack stand in for the ancestors of a new one, which spares a walk.
class SelectedContent final : OpenElements::Listener {
 public:
  SelectedContent(dom::Storage& storage, OpenElements& stack) noexcept
      : storage_(storage), stack_(stack), budget_(storage) {}

  /// Each is called when the element has become the current node.
  void option_inserted();
  void selectedcontent_inserted();

 private:
  struct Select {
    Slot slot = 0;
    NodeId node = no_node;
    NodeId selected_option = no_node;
    std::vector<NodeId> displays;
  };

  void element_closing(const OpenElement& element) override;
  Select* enclosing_select();
  [[nodiscard]] bool is_selected_by_default(const Select& owner) const;
  void show_selected_option(const Select& owner, NodeId display);

  dom::Storage& storage_;
  OpenElements& stack_;
  WorkBudget budget_;
  std::vector<Select> selects_;  // The open ones that have had content, innermost last.
};

}  // namespace hornbeam::parser
