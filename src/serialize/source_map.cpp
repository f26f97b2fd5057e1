#include "serialize/source_map.hpp"

#include <algorithm>

#include "base/ascii.hpp"
#include "base/huge_pages.hpp"
#include "dom/element_sets.hpp"
#include "dom/raw_text.hpp"
#include "parser/pipeline.hpp"

namespace hornbeam::serialize {
namespace {

/// Any heading's end tag closes any heading, and end tags have no mixed case.
dom::Name name_to_match(dom::Name name) noexcept {
  return dom::headings.contains(name) ? dom::Name::h1 : dom::adjust_svg_tag_name(name);
}

Document parse_again(const dom::Storage& storage, std::vector<tokenizer::Token>& tokens) {
  ParseOptions options = storage.options;
  options.diagnostics = false;
  parser::Pipeline pipeline(options, storage.fragment_context, storage.strings.source());
  reserve_in_huge_pages(tokens, 2 * storage.nodes.size());
  pipeline.run_tapped([&tokens](const tokenizer::Token& token) {
    // Field by field: a copy of the whole would wait for the tokenizer's narrow stores.
    tokens.emplace_back(token.kind, token.self_closing, false, token.name, dom::Span(), token.begin,
                        token.end);
  });
  return pipeline.finish();
}

}  // namespace

[[gnu::flatten]] SourceMap::SourceMap(const dom::Storage& edited)
    : original_(parse_again(edited, tokens_)) {
  reserve_in_huge_pages(origins_, 2 * edited.nodes.size());
  origins_.resize(2 * edited.nodes.size());
  unclosed_.resize(original().names.size());
  const TreeSteps tree(original());
  mark_displaced(tree);
  assign_tokens(tree);
  link(tree);
  tokens_ = decltype(tokens_)();
}

// It is the body's last text, but is to leave `</body>` and `</html>` to their elements.
bool SourceMap::is_space_after_body(const TreeSteps& tree, std::size_t position) const {
  const dom::NodeRecord& node = tree.record(position);
  if (!node.is_text() || node.next != dom::no_node ||
      !original().nodes[node.parent].is(dom::Name::body)) {
    return false;
  }
  const auto token = std::ranges::lower_bound(tokens_, node.offset, {}, &tokenizer::Token::begin);
  return token != tokens_.begin() && token[-1].is_end(dom::Name::body, dom::Name::html) &&
         ascii::is_all_whitespace(original().data(tree.steps[position].node()));
}

// The parser moves content back in the tree, so of two that cross, the later step is in order.
void SourceMap::mark_displaced(const TreeSteps& tree) {
  std::uint32_t limit = dom::no_offset;
  for (std::size_t i = tree.steps.size(); i-- > 0;) {
    const std::uint32_t offset = tree.offset(i);
    if (offset < limit && !is_space_after_body(tree, i)) {
      limit = offset;
    } else if (offset != dom::no_offset) {
      const dom::NodeId node = tree.steps[i].node();
      origins_[Step::start_of(node).index()].is_displaced = true;
      origins_[Step::end_of(node).index()].is_displaced = true;
    }
  }
}

void SourceMap::assign_tokens(const TreeSteps& tree) {
  const std::span<const Step> steps = tree.steps;
  const auto source_size = static_cast<std::uint32_t>(original().strings.source().size());
  for (std::size_t i = 0, next = 1; i < steps.size(); i = next++) {
    while (next < steps.size() &&
           (tree.offset(next) == dom::no_offset || (*this)[steps[next]].is_displaced)) {
      ++next;
    }
    const std::uint32_t limit = next < steps.size() ? tree.offset(next) : source_size;
    if (i != 0) assign_token(steps[i], limit);
    assign_end_tags(steps.subspan(i + 1, next - i - 1), limit);
  }
}

void SourceMap::assign_token(Step step, std::uint32_t limit) {
  const dom::NodeRecord& node = original().nodes[step.node()];
  const auto has_next = [&] { return next_token_ + 1 < tokens_.size(); };
  while (has_next() && tokens_[next_token_].end <= node.offset) ++next_token_;
  while (node.is_text() && has_next() && tokens_[next_token_ + 1].begin < limit &&
         (tokens_[next_token_ + 1].is_text() || tokens_[next_token_ + 1].is_null())) {
    ++next_token_;
  }
  const tokenizer::Token& token = tokens_[next_token_];
  Origin& origin = origins_[step.index()];
  origin.token = {node.offset, std::clamp(token.end, node.offset, limit)};
  origin.closes_itself =
      token.self_closing && !is_void(original(), step.node()) &&
      (node.type.ns() != Namespace::html || original().options.dialect == Dialect::ui);
  if (token.end <= limit && has_next()) ++next_token_;
}

/// The name of the end tag that would be `step`, or `Name::none`.
dom::Name SourceMap::closing_name(Step step) const noexcept {
  const Origin& start = (*this)[Step::start_of(step.node())];
  if (!step.is_end() || start.is_displaced || start.closes_itself ||
      is_void(original(), step.node())) {
    return dom::Name::none;
  }
  return name_to_match(original().nodes[step.node()].type.name());
}

// Each end tag before `limit` goes to the first of `steps` that it fits, and implies those before.
void SourceMap::assign_end_tags(std::span<const Step> steps, std::uint32_t limit) {
  for (const Step step : steps) ++unclosed_[index_of(closing_name(step))];
  const auto take_step = [&] {
    const Step step = steps.front();
    --unclosed_[index_of(closing_name(step))];
    steps = steps.subspan(1);
    return step;
  };
  for (std::size_t t = next_token_; t < tokens_.size() && tokens_[t].begin < limit; ++t) {
    const dom::Name name = name_to_match(tokens_[t].name);
    if (!tokens_[t].is_end() || unclosed_[index_of(name)] == 0) continue;
    while (closing_name(steps.front()) != name) take_step();
    origins_[take_step().index()].token = {tokens_[t].begin, tokens_[t].end};
  }
  while (!steps.empty()) take_step();
}

void SourceMap::link(const TreeSteps& tree) {
  Step next_written = Step::end_of(dom::root_node);
  auto next_begin = static_cast<std::uint32_t>(original().strings.source().size());
  for (std::size_t i = tree.steps.size(); i-- > 0;) {
    Origin& origin = origins_[tree.steps[i].index()];
    origin.was_parsed = true;
    origin.next_written = next_written;
    if (i != 0) origin.previous = tree.steps[i - 1];
    if (i != 0 && origin.token.empty()) continue;
    // What follows a tag that is a whole element follows that element's end.
    const dom::NodeId node = tree.steps[i].node();
    const bool is_whole = origin.closes_itself || is_void(original(), node);
    (is_whole ? origins_[Step::end_of(node).index()] : origin).filler = {origin.token.end,
                                                                         next_begin};
    next_written = tree.steps[i];
    next_begin = origin.token.begin;
  }
}

}  // namespace hornbeam::serialize
