#include "selector/form_controls.hpp"

#include <map>
#include <string_view>

#include "dom/walk.hpp"

namespace hornbeam::selector {

using dom::Name;
using dom::no_node;
using dom::NodeId;

namespace {

/// What an element learns from its ancestors.
struct Surroundings {
  NodeId form = no_node;
  NodeId fieldset = no_node;
  NodeId select = no_node;
  NodeId first_legend = no_node;  // Of `fieldset`, which does not disable it.
  bool in_disabled_fieldset = false;
  bool legend_in_disabled_fieldset = false;
  bool in_disabled_select = false;
  bool in_disabled_optgroup = false;
  bool in_datalist = false;
};

// https://html.spec.whatwg.org/multipage/semantics-other.html#concept-element-disabled
bool is_actually_disabled(const dom::Storage& storage, NodeId id, const Surroundings& around) {
  if (storage.attribute(id, Name::disabled)) return true;
  switch (storage.nodes[id].html_name()) {
    case Name::option: return around.in_disabled_select || around.in_disabled_optgroup;
    case Name::optgroup: return around.in_disabled_select;
    default: return around.in_disabled_fieldset;
  }
}

Surroundings surroundings_within(const dom::Storage& storage, NodeId id, Surroundings around) {
  if (id == around.first_legend) around.in_disabled_fieldset = around.legend_in_disabled_fieldset;
  switch (storage.nodes[id].html_name()) {
    case Name::form: around.form = id; break;
    case Name::select:
      around.select = id;
      around.in_disabled_select = is_actually_disabled(storage, id, around);
      break;
    case Name::optgroup:
      around.in_disabled_optgroup = storage.attribute(id, Name::disabled).has_value();
      break;
    case Name::datalist:
      around.in_datalist = true;
      around.select = no_node;
      around.in_disabled_select = false;
      break;
    case Name::fieldset: {
      NodeId legend = storage.nodes[id].first_child;
      while (legend != no_node && !storage.nodes[legend].is(Name::legend)) {
        legend = storage.nodes[legend].next;
      }
      around.fieldset = id;
      around.first_legend = legend;
      around.legend_in_disabled_fieldset = around.in_disabled_fieldset;
      around.in_disabled_fieldset = is_actually_disabled(storage, id, around);
      break;
    }
    default: break;
  }
  return around;
}

// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#reset-the-form-owner
void follow_form_attributes(const dom::Storage& storage, NodeId top,
                            std::vector<Control>& controls) {
  std::map<std::string_view, NodeId> first_by_id;
  const auto note_id = [&](NodeId id) {
    if (!storage.nodes[id].is_element()) return;
    if (const auto name = storage.attribute(id, Name::id)) first_by_id.emplace(*name, id);
  };
  for (Control& control : controls) {
    const auto name = storage.attribute(control.id, Name::form);
    if (!name) continue;
    if (first_by_id.empty()) {
      first_by_id.emplace("", no_node);  // No element has an empty id.
      note_id(top);
      dom::for_each_descendant(storage, top, note_id);
    }
    const NodeId named = first_by_id[*name];
    control.form = storage.nodes[named].is(Name::form) ? named : no_node;
  }
}

}  // namespace

std::vector<Control> find_controls(const dom::Storage& storage, NodeId top) {
  std::vector<Control> controls;
  std::vector<Surroundings> open(1);
  const auto enter = [&](NodeId id) {
    const Surroundings& around = open.back();
    if (is_form_part(storage.nodes[id])) {
      const bool is_disabled = is_actually_disabled(storage, id, around);
      controls.push_back({id, around.form, around.fieldset, around.select, is_disabled,
                          !is_disabled && !around.in_datalist});
    }
    if (storage.nodes[id].first_child == no_node || storage.template_contents(id) != no_node)
      return false;
    open.push_back(surroundings_within(storage, id, around));
    return true;
  };
  dom::walk(storage, top, enter, [&](NodeId) { open.pop_back(); });
  follow_form_attributes(storage, top, controls);
  return controls;
}

}  // namespace hornbeam::selector
