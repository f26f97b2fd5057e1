#pragma once

#include <cstddef>
#include <string>

#include "dom/storage.hpp"
#include "hornbeam/error.hpp"

namespace hornbeam::parser {

/// `<template for>` and `<selectedcontent>` let a small input demand quadratic work that makes no
/// nodes, so their steps count against the node limit in their own way.
class WorkBudget {
 public:
  explicit WorkBudget(const dom::Storage& storage) noexcept : storage_(storage) {}

  void spend_step() {
    const std::size_t extra = storage_.options.limits.max_extra_nodes;
    const std::size_t nodes = ++steps_ / steps_per_node;
    if (nodes > extra && nodes - extra > storage_.strings.source().size()) {
      throw LimitError(
          "the document's <template for> or <selectedcontent> elements visit more nodes than the "
          "node limit (max_extra_nodes) of " +
          std::to_string(extra) + " allows");
    }
  }

 private:
  static constexpr std::size_t steps_per_node = 16;

  const dom::Storage& storage_;
  std::size_t steps_ = 0;
};

}  // namespace hornbeam::parser
