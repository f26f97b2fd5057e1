#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <ranges>
#include <string_view>

#include "hornbeam/detail/tree.hpp"
#include "hornbeam/diagnostic.hpp"

namespace hornbeam {

/// An attribute as it was when it was read. Its views last as long as the Document.
class Attribute {
 public:
  Attribute() = default;

  /// Lower case on HTML elements; `viewBox` or `xlink:href` on foreign ones.
  [[nodiscard]] std::string_view name() const noexcept { return name_; }
  /// With references decoded. Empty for a bare attribute.
  [[nodiscard]] std::string_view value() const noexcept { return value_; }
  /// The URI of the XLink, XML or XMLNS namespace, for the few attributes of foreign elements
  /// that have one; otherwise empty.
  [[nodiscard]] std::string_view namespace_uri() const noexcept;
  /// Where the name starts in the source; false for an attribute that an edit added.
  [[nodiscard]] Position position() const;

 private:
  friend class AttributeRange;

  const detail::Tree* tree_ = nullptr;
  std::string_view name_;
  std::string_view value_;
  std::uint32_t offset_ = detail::no_offset;
  Namespace owner_namespace_ = Namespace::html;
};

/// The attributes of an element: a sized forward range that can also be indexed.
class AttributeRange : public std::ranges::view_interface<AttributeRange> {
 public:
  class Iterator;

  AttributeRange() = default;

  [[nodiscard]] Iterator begin() const noexcept;
  [[nodiscard]] Iterator end() const noexcept;
  [[nodiscard]] std::size_t size() const noexcept { return records_.size; }
  /// `index` must be less than `size()`.
  Attribute operator[](std::size_t index) const noexcept;

 private:
  friend class Node;

  const detail::Tree* tree_ = nullptr;
  detail::Span records_;
  Namespace owner_namespace_ = Namespace::html;
};

class AttributeRange::Iterator {
 public:
  using iterator_concept = std::forward_iterator_tag;
  using iterator_category = std::input_iterator_tag;
  using value_type = Attribute;
  using difference_type = std::ptrdiff_t;

  Iterator() = default;
  Iterator(const AttributeRange& range, std::size_t index) noexcept
      : range_(range), index_(index) {}

  Attribute operator*() const noexcept { return range_[index_]; }
  Iterator& operator++() noexcept {
    ++index_;
    return *this;
  }
  Iterator operator++(int) noexcept { return {range_, index_++}; }
  bool operator==(const Iterator& other) const noexcept { return index_ == other.index_; }

 private:
  AttributeRange range_;
  std::size_t index_ = 0;
};

inline AttributeRange::Iterator AttributeRange::begin() const noexcept { return {*this, 0}; }
inline AttributeRange::Iterator AttributeRange::end() const noexcept { return {*this, size()}; }

}  // namespace hornbeam

template <>
inline constexpr bool std::ranges::enable_borrowed_range<hornbeam::AttributeRange> = true;
