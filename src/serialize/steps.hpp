// A tree as the sequence in which it is written, so that two trees can be lined up.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "dom/storage.hpp"
#include "hornbeam/document.hpp"

namespace hornbeam::serialize {

/// The start of a node, or the end of an element or the root.
class Step {
 public:
  Step() = default;
  static Step start_of(dom::NodeId node) noexcept { return Step(2 * node); }
  static Step end_of(dom::NodeId node) noexcept { return Step(2 * node + 1); }

  [[nodiscard]] dom::NodeId node() const noexcept { return index_ / 2; }
  [[nodiscard]] bool is_end() const noexcept { return index_ % 2 != 0; }
  /// Less than twice the number of nodes.
  [[nodiscard]] std::uint32_t index() const noexcept { return index_; }
  friend bool operator==(Step, Step) = default;

 private:
  explicit Step(std::uint32_t index) noexcept : index_(index) {}

  std::uint32_t index_ = 0;
};

/// The steps of a document, from the start of its root to its end.
struct TreeSteps {
  explicit TreeSteps(const dom::Storage& document);

  [[nodiscard]] const dom::NodeRecord& record(std::size_t position) const noexcept {
    return storage.nodes[steps[position].node()];
  }
  /// Where the source has the step's node, if it is a start; otherwise `no_offset`.
  [[nodiscard]] std::uint32_t offset(std::size_t position) const noexcept {
    return steps[position].is_end() ? dom::no_offset : record(position).offset;
  }

  const dom::Storage& storage;
  std::vector<Step> steps;
};

/// What markup parses to, with the options and the context of another document.
struct Reparsed {
  Reparsed(const dom::Storage& like, std::string_view markup);

  Document document;
  TreeSteps tree;
};

/// The position in `expected` at which the trees first differ, however their text is divided into
/// nodes; `nullopt` if they are the same. With `ignores_blanks`, the white space and
/// comments before the body do not count.
std::optional<std::size_t> first_difference(const TreeSteps& expected, const TreeSteps& actual,
                                            bool ignores_blanks = false);

}  // namespace hornbeam::serialize
