// https://html.spec.whatwg.org/multipage/semantics-other.html#pseudo-classes
#include "selector/form_states.hpp"

#include <map>
#include <string_view>
#include <utility>
#include <vector>

#include "base/ascii.hpp"
#include "base/microsyntaxes.hpp"
#include "dom/walk.hpp"
#include "selector/form_controls.hpp"
#include "selector/input_value.hpp"

namespace hornbeam::selector {

using dom::Name;
using dom::no_node;
using dom::NodeId;

class FormStates::Builder {
 public:
  Builder(const dom::Storage& storage, FormStates& result) : storage_(storage), result_(result) {}

  /// Groups and form owners do not reach from one tree into another.
  void add_tree(NodeId top) {
    controls_ = find_controls(storage_, top);
    for (Control& control : controls_) add_control(control);
    for (const auto& [key, group] : radio_groups_) add_radio_group(group);
    for (const auto& [select, options] : options_) add_options(select, options);
    // Backwards, so that a fieldset hears of all that it holds before it is judged.
    for (; !controls_.empty(); controls_.pop_back()) settle_validity(controls_.back());
    for (const NodeId form : forms_) set(form, State::valid, !result_.has(form, State::invalid));
  }

 private:
  [[nodiscard]] bool has(NodeId id, Name name) const noexcept {
    return storage_.attribute(id, name).has_value();
  }
  [[nodiscard]] std::string_view attribute(NodeId id, Name name) const noexcept {
    return storage_.attribute(id, name).value_or("");
  }
  void set(NodeId id, State state, bool on = true) {
    if (on && id != no_node) result_.states_[id] |= bit(state);
  }

  void add_control(Control& control) {
    const NodeId id = control.id;
    const Name name = storage_.nodes[id].html_name();
    if (name == Name::form) return forms_.push_back(id);
    if (name == Name::progress) {
      control.will_validate = false;
      return set(id, State::indeterminate, !has(id, Name::value));
    }

    set(id, control.is_disabled ? State::disabled : State::enabled);
    switch (name) {
      case Name::input: return add_input(control);
      case Name::button: return add_button(control);
      case Name::select:
        options_.try_emplace(id);
        return set_required(id, has(id, Name::required), false);
      case Name::textarea:
        return add_text_field(control,
                              all_text_is(id, [](std::string_view text) { return text.empty(); }));
      case Name::option:
        set(id, State::default_choice, has(id, Name::selected));
        set(id, State::checked, has(id, Name::selected) && control.select == no_node);
        if (control.select != no_node) options_[control.select].push_back(id);
        [[fallthrough]];
      default: control.will_validate = false;
    }
  }

  template <class Test>
  [[nodiscard]] bool all_text_is(NodeId element, Test test) const {
    const auto fails = [&](NodeId id) {
      return storage_.nodes[id].is_text() && !test(storage_.data(id));
    };
    return dom::find_descendant(storage_, element, fails) == no_node;
  }

  void set_required(NodeId id, bool required, bool is_empty) {
    set(id, required ? State::required : State::optional);
    set(id, State::invalid, required && is_empty);
  }

  void add_text_field(Control& control, bool is_empty, bool has_placeholder = true) {
    const NodeId id = control.id;
    const bool read_only = has(id, Name::readonly);
    control.will_validate &= !read_only;
    set(id, State::read_write, !read_only && result_.has(id, State::enabled));
    set(id, State::placeholder_shown, is_empty && has_placeholder && has(id, Name::placeholder));
    set_required(id, has(id, Name::required), is_empty);
  }

  void add_submit_button(const Control& control) {
    const NodeId form = control.form;
    set(control.id, State::default_choice,
        form != no_node && default_buttons_.emplace(form, control.id).second);
  }

  void add_button(Control& control) {
    const std::string_view type = attribute(control.id, Name::type);
    const bool submits =
        !ascii::equals_ignoring_case(type, "button") && !ascii::equals_ignoring_case(type, "reset");
    control.will_validate &= submits;
    set(control.id, State::optional);
    if (submits) add_submit_button(control);
  }

  void add_input(Control& control) {
    const NodeId id = control.id;
    const InputValue input = examine_input(storage_, id);
    const bool required = has(id, Name::required);
    const bool checked = has(id, Name::checked);
    control.will_validate &= !has(id, Name::readonly) && is_validated(input.kind);
    if (is_typed_into(input.kind)) {
      add_text_field(control, input.is_empty, input.kind != InputKind::date_or_time);
    } else {
      set_required(
          id, required && can_be_required(input.kind),
          input.kind == InputKind::file || (input.kind == InputKind::checkbox && !checked));
    }
    if (input.kind == InputKind::checkbox || input.kind == InputKind::radio) {
      set(id, State::default_choice, checked);
      set(id, State::checked, checked && input.kind == InputKind::checkbox);
    }
    if (input.kind == InputKind::radio) {
      // A button without a name is a group of its own.
      const std::string_view name = attribute(id, Name::name);
      radio_groups_[{name.empty() ? id : control.form, name}].push_back(id);
    }
    if (input.kind == InputKind::submit || input.kind == InputKind::image)
      add_submit_button(control);
    set(id, input.is_out_of_range ? State::out_of_range : State::in_range,
        input.has_range && control.will_validate);
    set(id, State::invalid, input.is_out_of_range || input.is_mismatch);
  }

  // https://html.spec.whatwg.org/multipage/input.html#radio-button-group
  void add_radio_group(const std::vector<NodeId>& group) {
    NodeId checked = no_node;
    bool required = false;
    for (const NodeId id : group) {
      if (has(id, Name::checked)) checked = id;
      required |= has(id, Name::required) && !attribute(id, Name::name).empty();
    }
    set(checked, State::checked);
    for (const NodeId id : group) {
      set(id, State::indeterminate, checked == no_node);
      set(id, State::invalid, checked == no_node && required);
    }
  }

  // https://html.spec.whatwg.org/multipage/form-elements.html#selectedness-setting-algorithm
  void add_options(NodeId select, const std::vector<NodeId>& options) {
    const bool multiple = has(select, Name::multiple);
    const auto rows = microsyntax::parse_non_negative_integer(attribute(select, Name::size));
    const bool is_drop_down = !multiple && rows.value_or(1) <= 1;
    NodeId chosen = no_node;
    for (const NodeId id : options) {
      if (!has(id, Name::selected)) continue;
      chosen = id;
      set(id, State::checked, multiple);
    }
    for (const NodeId id : options) {
      const NodeId parent = storage_.nodes[id].parent;
      const bool disabled = has(id, Name::disabled) || (storage_.nodes[parent].is(Name::optgroup) &&
                                                        has(parent, Name::disabled));
      if (chosen == no_node && is_drop_down && !disabled) chosen = id;
    }
    set(chosen, State::checked);
    if (!has(select, Name::required)) return;
    const bool is_missing =
        chosen == no_node || (is_drop_down && chosen == options.front() &&
                              storage_.nodes[chosen].parent == select && has_no_value(chosen));
    set(select, State::invalid, is_missing);
  }

  [[nodiscard]] bool has_no_value(NodeId option) const {
    const auto value = storage_.attribute(option, Name::value);
    return value ? value->empty() : all_text_is(option, ascii::is_all_whitespace);
  }

  // Until now `invalid` has meant that the value is wrong, whether or not it is validated.
  void settle_validity(const Control& control) {
    const dom::NodeRecord& node = storage_.nodes[control.id];
    if (node.is(Name::form)) return;
    if (!control.will_validate && !node.is(Name::fieldset)) {
      result_.states_[control.id] &= ~bit(State::invalid);
      return;
    }
    const bool invalid = result_.has(control.id, State::invalid);
    set(control.id, State::valid, !invalid);
    set(control.fieldset, State::invalid, invalid);
    set(control.form, State::invalid, invalid && control.will_validate);
  }

  const dom::Storage& storage_;
  FormStates& result_;
  std::vector<Control> controls_;
  std::vector<NodeId> forms_;
  std::map<NodeId, NodeId> default_buttons_;
  std::map<NodeId, std::vector<NodeId>> options_;
  std::map<std::pair<NodeId, std::string_view>, std::vector<NodeId>> radio_groups_;
};

FormStates::FormStates(const dom::Storage& storage) {
  for (NodeId id = dom::root_node; id < storage.nodes.size(); ++id) {
    if (storage.nodes[id].parent == no_node) Builder(storage, *this).add_tree(id);
  }
}

}  // namespace hornbeam::selector
