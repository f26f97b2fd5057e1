// The public classes.
#include "hornbeam/xpath.hpp"

#include "xpath/conversions.hpp"
#include "xpath/evaluator.hpp"
#include "xpath/parser.hpp"

namespace hornbeam {

using detail::Access;

std::string_view XPathNode::name() const noexcept {
  return is_attribute() ? Access::storage(node_).names[attribute_] : node_.node_name();
}

std::string XPathNode::string() const {
  return is_attribute() ? std::string(Access::storage(node_).strings[value_])
                        : node_.text_content();
}

std::string XPathResult::string() const {
  switch (type()) {
    case Type::string: return std::get<std::string>(value_);
    case Type::number: return xpath::to_string(std::get<double>(value_));
    case Type::boolean: return std::string(xpath::to_string(std::get<bool>(value_)));
    default: return empty() ? std::string() : begin()->string();
  }
}

double XPathResult::number() const {
  switch (type()) {
    case Type::number: return std::get<double>(value_);
    case Type::boolean: return std::get<bool>(value_) ? 1 : 0;
    default: return xpath::to_number(string());
  }
}

bool XPathResult::boolean() const {
  switch (type()) {
    case Type::node_set: return !empty();
    case Type::string: return !std::get<std::string>(value_).empty();
    default: return xpath::to_boolean(number());
  }
}

std::vector<Node> XPathResult::nodes() const {
  std::vector<Node> found;
  found.reserve(size());
  for (const XPathNode& member : *this) {
    if (!member.is_attribute()) found.push_back(member.node());
  }
  return found;
}

std::vector<std::string> XPathResult::strings() const {
  if (type() != Type::node_set) return {string()};
  std::vector<std::string> found;
  found.reserve(size());
  for (const XPathNode& member : *this) found.push_back(member.string());
  return found;
}

XPath::XPath(std::string_view text, std::size_t max_nesting)
    : compiled_(
          std::make_shared<const xpath::Compiled>(xpath::compile(text, max_nesting, nullptr))) {}

const std::string& XPath::text() const noexcept { return compiled_->text; }

XPathResult XPath::evaluate(Node context, const XPathVariables& variables) const {
  const auto run = [&](const xpath::Compiled& compiled) {
    if (!context) return XPathResult();
    return xpath::Evaluator(compiled, Access::storage(context), Access::id(context)).run();
  };
  if (!compiled_->has_unbound_variables) return run(*compiled_);
  return run(xpath::compile(text(), compiled_->max_nesting, &variables));
}

std::vector<QueryStep> XPath::trace(Node context, const XPathVariables& variables) const {
  std::vector<QueryStep> steps;
  const xpath::Op op = compiled_->expression.op;
  if (op != xpath::Op::path && op != xpath::Op::filter) return steps;
  for (const std::uint32_t end : compiled_->step_ends) {
    const XPath part(text().substr(0, end), compiled_->max_nesting);
    steps.push_back({part.text(), part.evaluate(context, variables).size()});
    if (steps.back().count == 0) break;
  }
  return steps;
}

XPathResult Node::xpath(const XPath& expression) const { return expression.evaluate(*this); }

XPathResult Document::xpath(const XPath& expression) const& { return expression.evaluate(root()); }

}  // namespace hornbeam
