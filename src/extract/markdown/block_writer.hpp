// https://spec.commonmark.org/0.31.2/#container-blocks
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "extract/text_buffer.hpp"

namespace hornbeam::extract::markdown {

enum class Leaf : std::uint8_t { paragraph, heading, code, table, rule };

struct Numbering {
  bool is_ordered = false;
  std::int64_t next = 1;
  std::int64_t step = 1;
};

/// Writes what stands around and between leaf blocks: blank lines, `>`, list markers and
/// indentation. A container writes nothing until a leaf starts in it, so empty ones vanish.
class BlockWriter {
 public:
  /// Deeper containers add no indentation.
  static constexpr std::size_t max_depth = 64;

  explicit BlockWriter(TextBuffer& out) : out_(out) {}

  void open_quote() { open({.is_list = false, .is_pending = true}); }
  void open_list(Numbering numbering) { open({.numbering = numbering}); }
  /// For an item that is in no list. Such lists join when they meet.
  void open_implied_list() { open({.is_implied = true}); }
  void close();

  [[nodiscard]] bool is_in_list() const noexcept {
    return !containers_.empty() && containers_.back().is_list;
  }
  void start_item();
  /// A list that strays between two items nests in the first. Anything else interrupts their list.
  void end_item();
  /// Each acts on an item of which nothing is written yet, and otherwise does nothing.
  void set_item_number(std::int64_t number);
  void set_item_task(bool is_done);
  /// Parts the items of the innermost list with blank lines from now on.
  void loosen_list();

  /// Ends the last line, and starts the first of a new leaf.
  void start_leaf(Leaf leaf);
  /// Starts another line of the same leaf.
  void new_line() {
    out_.append('\n');
    out_.append(prefix_);
  }
  void write_code_block(std::string_view code, std::string_view language);
  void write_rule();
  /// Ends the output. If more follows after it is cleared, its containers are written anew.
  void finish();

 private:
  struct Container {
    bool is_list = true;
    bool is_pending = false;  // Its marker is owed.
    bool is_between_items = false;
    bool is_implied = false;
    bool is_loose = false;
    char marker = 0;  // Chosen when it is first written.
    char task = 0;
    Numbering numbering{};
    std::int64_t number = 0;
    std::size_t prefix_start = 0;
  };

  void open(const Container& container);
  void interrupt_lists();
  void unsettle(std::size_t index);
  [[nodiscard]] Container* pending_item() noexcept;
  [[nodiscard]] bool needs_blank_line(Leaf leaf, std::size_t first_pending);
  [[nodiscard]] bool joins_previous_list(const Container& list) const noexcept;
  void write_blank_line();
  void write_marker(Container& container);

  TextBuffer& out_;
  std::vector<Container> containers_;
  std::size_t excess_depth_ = 0;
  /// How many containers `prefix_` accounts for.
  std::size_t settled_ = 0;
  std::string prefix_;
  Leaf previous_leaf_ = Leaf::paragraph;
  /// The outermost container that has ended since the last leaf, if its marker is not 0.
  Container previous_container_;
};

}  // namespace hornbeam::extract::markdown
