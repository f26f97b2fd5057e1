#pragma once

#include <cstdint>
#include <unordered_map>

#include "dom/storage.hpp"
#include "selector/syntax.hpp"

namespace hornbeam::selector {

/// The states of a document's forms and controls before a user touches them. One pass finds them
/// all, as they depend on each other: a radio button on its group, a form on its controls.
class FormStates {
 public:
  explicit FormStates(const dom::Storage& storage);

  [[nodiscard]] bool has(dom::NodeId element, State state) const noexcept {
    const auto found = states_.find(element);
    return found != states_.end() && (found->second & bit(state)) != 0;
  }

 private:
  class Builder;

  static constexpr std::uint64_t bit(State state) noexcept {
    return std::uint64_t{1} << static_cast<int>(state);
  }

  std::unordered_map<dom::NodeId, std::uint64_t> states_;
};

}  // namespace hornbeam::selector
