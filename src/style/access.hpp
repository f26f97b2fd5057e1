#pragma once

#include <memory>
#include <utility>

#include "hornbeam/cascade.hpp"

namespace hornbeam::style {

/// The door between the public classes and what lies behind them.
struct Access {
  static auto& values(Style& style) noexcept { return style.values_; }
  static Stylesheet stylesheet(std::shared_ptr<const Sheet> sheet) noexcept {
    return Stylesheet(std::move(sheet));
  }
  static const auto& sheet(const Stylesheet& stylesheet) noexcept { return stylesheet.sheet_; }
  static Styles styles(std::shared_ptr<const StyleTable> table) noexcept {
    return Styles(std::move(table));
  }

  // Each takes a ComputedStyle, const or not.
  static auto& state(auto& style) noexcept { return style.state_; }
  static auto& text_map(auto& style, bool inherited) noexcept {
    return inherited ? style.inherited_text_ : style.own_text_;
  }
  static auto& store(auto& style) noexcept { return style.store_; }
};

}  // namespace hornbeam::style
