// `<template for>`, whose content replaces a range marked by processing instructions.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "dom/storage.hpp"
#include "parser/work_budget.hpp"

namespace hornbeam::parser {

struct InsertionPlace {
  dom::NodeId parent = dom::no_node;
  dom::NodeId before = dom::no_node;  ///< `no_node` for after the last child.
};

class TemplatePatches {
 public:
  explicit TemplatePatches(dom::Storage& storage) noexcept : storage_(storage), budget_(storage) {}

  void instruction_inserted(dom::NodeId instruction);

  /// Looks below `scope` for the range that `label` names and empties it. False if there is none,
  /// and the template is an ordinary one.
  bool begin(dom::NodeId patch, dom::NodeId scope, std::string_view label);
  /// Where the content of a template that has begun goes.
  [[nodiscard]] InsertionPlace place(dom::NodeId patch) const;
  /// Removes the instructions around the content.
  void end(dom::NodeId patch);

 private:
  struct Range {
    dom::NodeId parent;
    dom::NodeId start;
    dom::NodeId end;
  };

  dom::NodeId find_start(dom::NodeId scope, std::string_view label);
  dom::NodeId find_end(dom::NodeId start);
  bool is_below(dom::NodeId node, dom::NodeId scope);
  [[nodiscard]] std::string_view target_of(dom::NodeId node) const noexcept;

  dom::Storage& storage_;
  WorkBudget budget_;
  /// The `marker` and `start` instructions by name, each list ascending.
  std::map<std::string, std::vector<dom::NodeId>, std::less<>> starts_;
  std::map<dom::NodeId, Range> open_;
};

}  // namespace hornbeam::parser
