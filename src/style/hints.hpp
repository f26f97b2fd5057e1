#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "dom/storage.hpp"

namespace hornbeam::style {

/// The declarations that attributes such as `bgcolor` and `width` stand for. The value of an
/// attribute never makes more than the declarations that it is for.
/// https://html.spec.whatwg.org/multipage/rendering.html#presentational-hints
class PresentationalHints {
 public:
  explicit PresentationalHints(const dom::Storage& storage) noexcept : storage_(storage) {}

  /// The CSS for `element`, which lasts until the next call. Ancestors must be asked about first.
  std::string_view of(dom::NodeId element);

 private:
  struct Table {
    dom::NodeId id;
    std::string for_cells;
  };

  std::string_view for_cell(dom::NodeId cell);

  const dom::Storage& storage_;
  std::string css_;
  // What an ancestor's attributes say about others is read once.
  std::string for_links_;
  std::vector<Table> tables_;
};

}  // namespace hornbeam::style
