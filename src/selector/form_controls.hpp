// How forms and their controls belong together, which the tree around them decides.
#pragma once

#include <vector>

#include "dom/storage.hpp"

namespace hornbeam::selector {

/// Whether such a node can have any of the states of forms.
inline bool is_form_part(const dom::NodeRecord& node) noexcept {
  using enum dom::Name;
  static constexpr dom::NameSet names = {button, fieldset, form,   input,   optgroup,
                                         option, progress, select, textarea};
  return names.contains(node.html_name());
}

struct Control {
  dom::NodeId id;
  dom::NodeId form;      ///< Its form owner.
  dom::NodeId fieldset;  ///< The nearest around it, as is `select`.
  dom::NodeId select;
  bool is_disabled;
  bool will_validate;  ///< Its own type and attributes may still bar it.
};

/// Each `is_form_part` of the tree whose root is `top`, in order.
std::vector<Control> find_controls(const dom::Storage& storage, dom::NodeId top);

}  // namespace hornbeam::selector
