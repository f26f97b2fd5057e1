// https://html.spec.whatwg.org/multipage/parsing.html#tree-construction
#pragma once

#include <cstdint>
#include <memory>
#include <set>
#include <utility>
#include <vector>

#include "dom/storage.hpp"
#include "parser/formatting_list.hpp"
#include "parser/open_elements.hpp"
#include "parser/selected_content.hpp"
#include "parser/template_patches.hpp"
#include "parser/tree_errors.hpp"
#include "tokenizer/tokenizer.hpp"

namespace hornbeam::parser {

using tokenizer::State;
using tokenizer::Token;

/// The standard's tree construction stage, as a sink for the tokenizer. Each insertion mode is a
/// function whose clauses follow the standard's.
class TreeBuilder {
 public:
  /// Sets up `source` for the storage's fragment context, if it has one.
  TreeBuilder(dom::Storage& storage, tokenizer::Tokenizer& source);

  /// What a fragment's context element has to tell beyond its name.
  void describe_context(bool is_in_form, std::string_view encoding_attribute);
  /// Builds from all the tokens that are complete.
  void run(tokenizer::Input input);

  State start_tag(Token& token);
  void end_tag(Token& token);
  void text(Token& token);
  void other(Token& token);
  [[nodiscard]] bool allows_cdata() const noexcept { return !adjusted_current_node().is_html(); }

 private:
  // https://html.spec.whatwg.org/multipage/parsing.html#the-insertion-mode
  enum class Mode : std::uint8_t {
    in_body,
    in_cell,  // These two first, so that one comparison finds both.
    initial,
    before_html,
    before_head,
    in_head,
    in_head_noscript,
    after_head,
    text,
    in_table,
    in_table_text,
    in_caption,
    in_column_group,
    in_table_body,
    in_row,
    in_template,
    after_body,
    in_frameset,
    after_frameset,
    after_after_body,
    after_after_frameset,
  };
  enum class Step : bool { done, reprocess };

  /// What few documents need, so it is made at its first use.
  struct RareState {
    RareState(dom::Storage& storage, OpenElements& stack)
        : selected_content(storage, stack), patches(storage) {}

    std::set<std::pair<NodeId, Name>> merged_attributes;
    std::set<NodeId> html_annotations;  // The `annotation-xml` elements that hold HTML.
    SelectedContent selected_content;
    TemplatePatches patches;
  };

  // tree_builder.cpp: dispatch, and the state that the modes share.
  void start_fragment();
  void process(Token& token);
  Step process_in_current_mode(Token& token);
  [[nodiscard]] const OpenElement& adjusted_current_node() const noexcept {
    return is_fragment() && stack_.holds_only_root() ? context_ : stack_.current();
  }
  [[nodiscard]] bool is_fragment() const noexcept { return context_.node != no_node; }
  [[nodiscard]] bool is_in_html_content() const noexcept {
    return stack_.current().is_html() && context_.is_html();
  }
  [[nodiscard]] bool is_in_body_or_cell() const noexcept {
    return (mode_ == Mode::in_body || mode_ == Mode::in_cell) && is_in_html_content();
  }
  [[nodiscard]] bool is_parsing_template_contents() const noexcept {
    return stack_.find(template_) != 0 || context_.is(template_);
  }
  Step switch_to(Mode mode, Step step = Step::done) noexcept {
    mode_ = mode;
    return step;
  }
  Step reprocess_in(Mode mode) noexcept { return switch_to(mode, Step::reprocess); }
  RareState& rare();
  void reset_insertion_mode();
  Step stop_parsing();

  // insertion.hpp and insertion.cpp: creating and inserting nodes.
  [[nodiscard]] InsertionPlace appropriate_place(Slot target_slot) const;
  [[nodiscard]] InsertionPlace foster_place() const;
  [[nodiscard]] InsertionPlace place_inside(Slot slot) const;
  [[nodiscard]] bool inserts_plainly() const noexcept {
    return !foster_parenting_ && stack_.current().container != no_node;
  }
  NodeId insert_node(NodeType node_type, const Token& token);
  NodeId insert_node_at(InsertionPlace place, NodeType node_type, const Token& token);
  void insert_at(InsertionPlace place, NodeId node);
  NodeId insert_element(const Token& token, Namespace ns = Namespace::html);
  void insert_void_element(Token& token);
  NodeId insert_implied_element(Name element);
  void insert_root(const Token* token);
  void insert_text(const Token& token);
  void insert_text_anywhere(const Token& token);
  Step insert_comment(const Token& token);
  Step append_comment(NodeId parent, const Token& token);
  void merge_attributes(NodeId element, const Token& token);
  Step parse_generic_text(const Token& token, State state);
  [[nodiscard]] bool is_whitespace(dom::Span characters) const noexcept;
  Token take_prefix(Token& token, std::size_t length) const noexcept;
  /// Takes the leading whitespace from a text token, for a mode that treats it apart, and hands it
  /// to `handle`. True if that has used up the token.
  template <class Handle>
  bool consume_whitespace(Token& token, Handle handle);
  bool skip_whitespace(Token& token);
  bool insert_whitespace(Token& token);
  bool process_whitespace_in_body(Token& token);

  // closing.cpp: closing elements.
  void generate_implied_end_tags(Name except = Name::none);
  void close_element(Slot slot, const Token& token);
  // https://html.spec.whatwg.org/multipage/parsing.html#close-a-p-element
  void close_p_element_in_button_scope(const Token& token) {
    if (stack_.find(p) != 0 && stack_.has_in_button_scope(p)) [[unlikely]] {
      close_element(stack_.find(p), token);
    }
  }
  void report_elements_left_open(const Token& token);

  // head_modes.cpp
  Step initial(Token& token);
  Step before_html(Token& token);
  Step before_head(Token& token);
  Step in_head(Token& token);
  Step in_head_noscript(Token& token);
  Step after_head(Token& token);
  Step in_text(Token& token);
  Step in_template(Token& token);
  Step start_template(const Token& token);
  Step end_template(const Token& token);
  void close_template();

  // in_body.cpp
  Step in_body(Token& token);
  void in_body_text(const Token& token);
  Step in_body_end_of_file(Token& token);

  // in_body_start_tags.cpp
  void in_body_start_tag(Token& token);
  void start_particular_element(Token& token);
  void start_html(const Token& token);
  void start_body(const Token& token);
  void start_frameset(const Token& token);
  void start_heading(const Token& token);
  void start_form(const Token& token);
  void start_list_item(const Token& token, Slot open_item);
  void start_button(const Token& token);
  void start_a(const Token& token);
  void start_nobr(const Token& token);
  void start_table(const Token& token);
  void start_input(Token& token);
  void start_hr(Token& token);
  void start_select(const Token& token);
  void start_option_or_optgroup(const Token& token);
  void start_ruby_part(const Token& token);
  void start_ordinary_element(const Token& token);
  void start_block(const Token& token);
  [[nodiscard]] bool is_hidden_input(const Token& token) const noexcept;

  // in_body_end_tags.cpp
  Step in_body_end_tag(Token& token);
  Step end_body(const Token& token);
  void end_form(const Token& token);
  void end_p(const Token& token);
  void end_heading(const Token& token);
  bool close_if(bool in_scope, Slot slot, const Token& token);
  void any_other_end_tag(const Token& token);

  // formatting.cpp
  void insert_formatting_element(const Token& token);
  [[nodiscard, gnu::always_inline]] bool is_open(FormattingList::Id entry) noexcept {
    return stack_[formatting_[entry].slot].node == formatting_[entry].node;
  }
  // On most pages each formatting element leaves the stack and the list together.
  [[gnu::always_inline]] bool has_formatting_to_reopen() noexcept {
    if (!stack_.has_closed_formatting()) [[likely]] {
      return false;
    }
    if (formatting_.empty()) stack_.forget_closed_formatting();
    return !is_open(formatting_.last());
  }
  [[gnu::always_inline]] void reconstruct_active_formatting_elements() {
    if (has_formatting_to_reopen()) [[unlikely]] {
      reopen_formatting_elements();
    }
  }
  void reopen_formatting_elements();
  void adoption_agency(const Token& token);

  void adopt(FormattingList::Id entry, Slot furthest_block);
  NodeId recreate_formatting_element(Slot slot);

  // table_modes.cpp
  Step in_table(Token& token);
  Step in_table_start_tag(Token& token);
  Step foster_parent(Token& token);
  Step in_table_text(Token& token);
  Step in_caption(Token& token);
  Step in_column_group(Token& token);
  Step in_table_body(Token& token);
  Step in_row(Token& token);
  Step in_cell(Token& token);
  void close_cell(const Token& token);
  template <class... Names>
  void clear_stack_back_to(Names... names) {
    stack_.pop_to(stack_.find(names..., template_, html));
  }

  // after_body_modes.cpp
  Step after_body(Token& token);
  Step after_after_body(Token& token);
  Step resume_body(Token& token);
  Step in_frameset(Token& token);
  Step after_frameset(Token& token);
  Step after_after_frameset(Token& token);
  Step around_frames(Token& token);

  // foreign_content.cpp
  [[nodiscard]] bool is_for_foreign_content(const Token& token) const;
  [[nodiscard]] bool is_html_integration_point(const OpenElement& element) const;
  void note_html_annotation(NodeId annotation, std::string_view media_type);
  Step in_foreign_content(Token& token);
  Step in_foreign_content_end_tag(Token& token);
  [[nodiscard]] bool breaks_out_of_foreign_content(const Token& token) const noexcept;
  void insert_foreign_element(Token& token, Namespace ns);

  /// The element concerned is the current node.
  void report(const TreeError& error, const Token& token) {
    if (reports_errors_) [[unlikely]] {
      report_tree_error(storage_, error, token, stack_.current().node);
    }
  }
  /// A parse error, after which the token is dropped.
  Step ignore(const Token& token);
  /// The same for a mode that drops text but keeps its whitespace.
  Step ignore_up_to_whitespace(Token& token);

  dom::Storage& storage_;
  tokenizer::Tokenizer& tokenizer_;
  const bool reports_errors_;

  // https://html.spec.whatwg.org/multipage/parsing.html#parse-state
  Mode mode_ = Mode::initial;
  Mode original_mode_ = Mode::initial;
  std::vector<Mode> template_modes_;
  OpenElements stack_;
  FormattingList formatting_;
  NodeId head_element_ = no_node;
  NodeId form_element_ = no_node;
  bool frameset_ok_ = true;
  bool foster_parenting_ = false;
  std::vector<Token> pending_table_text_;
  /// Of a fragment. It has no record of its own, so its node is the root.
  OpenElement context_;

  State next_tokenizer_state_ = State::data;
  bool skips_newline_ = false;
  bool has_comment_after_body_ = false;
  bool reported_left_open_ = false;
  std::unique_ptr<RareState> rare_;
};

}  // namespace hornbeam::parser

#include "parser/insertion.hpp"
// After the insertions that it uses.
#include "parser/common_tokens.hpp"
