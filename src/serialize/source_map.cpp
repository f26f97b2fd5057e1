#include "serialize/source_map.hpp"

#include <algorithm>
#include <span>

#include "base/ascii.hpp"
#include "base/huge_pages.hpp"
#include "dom/element_sets.hpp"
#include "dom/raw_text.hpp"
#include "parser/pipeline.hpp"

namespace hornbeam::serialize {
namespace {

using Kind = tokenizer::Token::Kind;

/// All that is needed of a token.
struct SeenToken {
  Kind kind;
  bool self_closing;
  dom::Name name;
  std::uint32_t begin;
  std::uint32_t end;

  [[nodiscard]] bool is_characters() const noexcept {
    return kind == Kind::text || kind == Kind::null_character;
  }
};

/// Any heading's end tag closes any heading, and end tags have no mixed case.
dom::Name name_to_match(dom::Name name) noexcept {
  return dom::headings.contains(name) ? dom::Name::h1 : dom::adjust_svg_tag_name(name);
}

Document parse_again(const dom::Storage& storage, std::vector<SeenToken>& tokens) {
  ParseOptions options = storage.options;
  options.diagnostics = false;
  parser::Pipeline pipeline(options, storage.fragment_context, storage.strings.source());
  reserve_in_huge_pages(tokens, 2 * storage.nodes.size());
  pipeline.run_tapped([&tokens](const tokenizer::Token& token) {
    tokens.emplace_back(token.kind, token.self_closing, token.name, token.begin, token.end);
  });
  return pipeline.finish();
}

/// Lines up the tokens of the source with the tree as it was before any edit, whose nodes have the
/// same ids as they have now.
class OriginFinder {
 public:
  OriginFinder(const dom::Storage& edited, std::vector<Origin>& origins)
      : edited_(edited),
        document_(parse_again(edited, tokens_)),
        origins_(origins),
        unclosed_(original_.names.size()) {}

  void find() {
    mark_displaced();
    assign_tokens();
    link();
  }

 private:
  Origin& origin_of(Step step) noexcept { return origins_[step.index()]; }
  [[nodiscard]] std::uint32_t source_size() const noexcept {
    return static_cast<std::uint32_t>(original_.strings.source().size());
  }

  // It is the body's last text, but is to leave `</body>` and `</html>` to their elements.
  [[nodiscard]] bool is_space_after_body(std::size_t position) const {
    const dom::NodeRecord& node = tree_.record(position);
    if (node.next != dom::no_node || !node.is_text() ||
        !original_.nodes[node.parent].is(dom::Name::body)) {
      return false;
    }
    const auto token = std::ranges::lower_bound(tokens_, node.offset, {}, &SeenToken::begin);
    return token != tokens_.begin() && token[-1].kind == Kind::end_tag &&
           (token[-1].name == dom::Name::body || token[-1].name == dom::Name::html) &&
           ascii::is_all_whitespace(original_.data(tree_.steps[position].node()));
  }

  // The parser moves content back in the tree, so of two that cross, the later step is in order.
  void mark_displaced() {
    std::uint32_t limit = dom::no_offset;
    for (std::size_t i = tree_.steps.size(); i-- > 0;) {
      const std::uint32_t offset = tree_.offset(i);
      if (offset < limit && !is_space_after_body(i)) {
        limit = offset;
      } else if (offset != dom::no_offset) {
        const dom::NodeId node = tree_.steps[i].node();
        origin_of(Step::start_of(node)).is_displaced = true;
        origin_of(Step::end_of(node)).is_displaced = true;
      }
    }
  }

  void assign_tokens() {
    const std::span<const Step> steps = tree_.steps;
    for (std::size_t i = 0, next = 1; i < steps.size(); i = next++) {
      while (next < steps.size() &&
             (tree_.offset(next) == dom::no_offset || origin_of(steps[next]).is_displaced)) {
        ++next;
      }
      const std::uint32_t limit = next < steps.size() ? tree_.offset(next) : source_size();
      if (i != 0) assign_token(steps[i], limit);
      if (next != i + 1) assign_end_tags(steps.subspan(i + 1, next - i - 1), limit);
    }
  }

  void assign_token(Step step, std::uint32_t limit) {
    const dom::NodeRecord& node = original_.nodes[step.node()];
    const auto has_next = [&] { return next_token_ + 1 < tokens_.size(); };
    while (has_next() && tokens_[next_token_].end <= node.offset) ++next_token_;
    while (node.is_text() && has_next() && tokens_[next_token_ + 1].begin < limit &&
           tokens_[next_token_ + 1].is_characters()) {
      ++next_token_;
    }
    const SeenToken& token = tokens_[next_token_];
    Origin& origin = origin_of(step);
    origin.token = {node.offset, std::clamp(token.end, node.offset, limit)};
    origin.closes_itself =
        token.self_closing && !is_void(original_, step.node()) &&
        (node.type.ns() != Namespace::html || original_.options.dialect == Dialect::ui);
    origin.has_its_attributes = node.is_element() && has_its_attributes(step.node(), origin.token);
    if (token.end <= limit && has_next()) ++next_token_;
  }

  [[nodiscard]] bool has_its_attributes(dom::NodeId element, Range tag) const noexcept {
    // Only an edit or a second tag, as `body` can have, moves an element's attributes.
    const auto has_moved = [element](const dom::Storage& storage) {
      return storage.nodes[element].type.has(dom::NodeType::edited | dom::NodeType::owns_payload);
    };
    if (!has_moved(edited_) && !has_moved(original_)) return true;
    const auto is_in_tag = [tag](const dom::AttributeRecord& attribute) {
      return attribute.offset > tag.begin && attribute.offset < tag.end;
    };
    return std::ranges::count_if(edited_.attributes(element), is_in_tag) ==
           std::ssize(original_.attributes(element));
  }

  /// The name of the end tag that would be `step`, or `Name::none`.
  dom::Name closing_name(Step step) noexcept {
    const Origin& start = origin_of(Step::start_of(step.node()));
    if (!step.is_end() || start.is_displaced || start.closes_itself ||
        is_void(original_, step.node())) {
      return dom::Name::none;
    }
    return name_to_match(original_.nodes[step.node()].type.name());
  }

  // Each end tag before `limit` goes to the first of `steps` that it fits, and implies those
  // before.
  void assign_end_tags(std::span<const Step> steps, std::uint32_t limit) {
    for (const Step step : steps) ++unclosed_[index_of(closing_name(step))];
    // Gives the name of the step that it passes.
    const auto pass_step = [&] {
      const dom::Name name = closing_name(steps.front());
      --unclosed_[index_of(name)];
      steps = steps.subspan(1);
      return name;
    };
    for (std::size_t t = next_token_; t < tokens_.size() && tokens_[t].begin < limit; ++t) {
      const dom::Name name = name_to_match(tokens_[t].name);
      if (tokens_[t].kind != Kind::end_tag || unclosed_[index_of(name)] == 0) continue;
      Step closed = steps.front();
      while (pass_step() != name) closed = steps.front();
      origin_of(closed).token = {tokens_[t].begin, tokens_[t].end};
    }
    while (!steps.empty()) pass_step();
  }

  void link() {
    Step next_written = Step::end_of(dom::root_node);
    std::uint32_t next_begin = source_size();
    for (std::size_t i = tree_.steps.size(); i-- > 0;) {
      Origin& origin = origin_of(tree_.steps[i]);
      origin.was_parsed = true;
      origin.next_written = next_written;
      if (i != 0) origin.previous = tree_.steps[i - 1];
      if (i != 0 && origin.token.empty()) continue;
      // What follows a tag that is a whole element follows that element's end.
      const dom::NodeId node = tree_.steps[i].node();
      const bool is_whole = origin.closes_itself || is_void(original_, node);
      (is_whole ? origin_of(Step::end_of(node)) : origin).filler = {origin.token.end, next_begin};
      next_written = tree_.steps[i];
      next_begin = origin.token.begin;
    }
  }

  const dom::Storage& edited_;
  std::vector<SeenToken> tokens_;
  Document document_;
  const dom::Storage& original_ = detail::Access::storage(document_);
  const TreeSteps tree_{original_};
  std::vector<Origin>& origins_;
  std::size_t next_token_ = 0;
  std::vector<std::uint32_t> unclosed_;  // By name, how many elements still want an end tag.
};

}  // namespace

[[gnu::flatten]] SourceMap::SourceMap(const dom::Storage& edited) {
  reserve_in_huge_pages(origins_, 2 * edited.nodes.size());
  origins_.resize(2 * edited.nodes.size());
  OriginFinder(edited, origins_).find();
}

}  // namespace hornbeam::serialize
