#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "hornbeam/node.hpp"
#include "hornbeam/selector.hpp"

namespace hornbeam {

namespace xpath {
struct Compiled;
class Tree;
}  // namespace xpath

/// A member of a node-set: a node, or an attribute as it was when it was found. It lasts as long
/// as the Document.
class XPathNode {
 public:
  XPathNode(Node node = {}) noexcept : node_(node) {}

  /// The node, or the element that has the attribute.
  [[nodiscard]] Node node() const noexcept { return node_; }
  [[nodiscard]] bool is_attribute() const noexcept { return attribute_ != dom::Name{}; }
  /// The attribute's name, or else `node().node_name()`.
  [[nodiscard]] std::string_view name() const noexcept;
  /// The attribute's decoded value, or else `node().text_content()`.
  [[nodiscard]] std::string string() const;

 private:
  friend class xpath::Tree;

  Node node_;
  dom::Name attribute_{};
  detail::Span value_;
};

/// The value of an XPath expression or variable. As a range it is the members of a node-set in
/// document order, and empty for the other types.
///
///     for (const XPathNode& href : page.xpath("//a/@href")) visit(href.string());
///     double rows = page.xpath("count(//tr)").number();
class XPathResult {
 public:
  enum class Type : std::uint8_t { node_set, string, number, boolean };

  XPathResult() = default;
  XPathResult(std::vector<XPathNode> nodes) noexcept : value_(std::move(nodes)) {}
  XPathResult(const std::vector<Node>& nodes)
      : value_(std::vector<XPathNode>(nodes.begin(), nodes.end())) {}
  XPathResult(Node node) : XPathResult(std::vector<XPathNode>(node ? 1 : 0, node)) {}
  XPathResult(std::string text) noexcept : value_(std::move(text)) {}
  XPathResult(std::string_view text) : value_(std::string(text)) {}
  XPathResult(const char* text) : value_(std::string(text)) {}
  XPathResult(bool value) noexcept : value_(value) {}
  template <class Number>
    requires std::is_arithmetic_v<Number>
  XPathResult(Number number) noexcept : value_(static_cast<double>(number)) {}

  [[nodiscard]] Type type() const noexcept { return static_cast<Type>(value_.index()); }

  /// The value, converted as by XPath's function of that name. A node-set stands for its first.
  [[nodiscard]] std::string string() const;
  [[nodiscard]] double number() const;
  [[nodiscard]] bool boolean() const;

  /// The members of a node-set that are not attributes.
  [[nodiscard]] std::vector<Node> nodes() const;
  /// The string of each member of a node-set, or else the one `string()`.
  [[nodiscard]] std::vector<std::string> strings() const;

  [[nodiscard]] const XPathNode* begin() const noexcept {
    return members() != nullptr ? members()->data() : nullptr;
  }
  [[nodiscard]] const XPathNode* end() const noexcept { return begin() + size(); }
  [[nodiscard]] std::size_t size() const noexcept {
    return members() != nullptr ? members()->size() : 0;
  }
  [[nodiscard]] bool empty() const noexcept { return size() == 0; }

 private:
  [[nodiscard]] const std::vector<XPathNode>* members() const noexcept {
    return std::get_if<std::vector<XPathNode>>(&value_);
  }

  std::variant<std::vector<XPathNode>, std::string, double, bool> value_;
};

/// Values by name, without the `$`.
using XPathVariables = std::map<std::string, XPathResult, std::less<>>;

/// A compiled XPath 1.0 expression. It belongs to no document, is cheap to copy, and can be used
/// from any number of threads. See docs/xpath.md.
class XPath {
 public:
  static constexpr std::size_t default_max_nesting = Selector::default_max_nesting;

  /// Throws `SyntaxError`, also for a wrong type as in `count(1)`; or `LimitError` if brackets or
  /// operators nest deeper than `max_nesting`.
  XPath(std::string_view text, std::size_t max_nesting = default_max_nesting);
  XPath(const char* text) : XPath(std::string_view(text)) {}
  XPath(const std::string& text) : XPath(std::string_view(text)) {}

  // With no move operations, there is no empty XPath.
  XPath(const XPath&) = default;
  XPath& operator=(const XPath&) = default;
  ~XPath() = default;

  [[nodiscard]] const std::string& text() const noexcept;

  /// As `context.xpath(*this)`, with variables. A null `context` gives an empty node-set.
  ///
  ///     XPath("//a[@href = $url]").evaluate(page.root(), {{"url", url}})
  ///
  /// Throws `SyntaxError` for a variable that is missing or of the wrong type, and `Error` for one
  /// with a node from outside the tree of `context`.
  [[nodiscard]] XPathResult evaluate(Node context, const XPathVariables& variables = {}) const;

  /// Shows why a path found nothing: the number of nodes after each step in turn, ending with the
  /// first that has none. Empty if the expression is not a path.
  [[nodiscard]] std::vector<QueryStep> trace(Node context,
                                             const XPathVariables& variables = {}) const;

 private:
  std::shared_ptr<const xpath::Compiled> compiled_;
};

}  // namespace hornbeam
