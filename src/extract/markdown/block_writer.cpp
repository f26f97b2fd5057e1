#include "extract/markdown/block_writer.hpp"

#include <algorithm>

#include "base/ascii.hpp"

namespace hornbeam::extract::markdown {
namespace {

constexpr std::int64_t max_item_number = 999'999'999;

std::size_t longest_run(std::string_view text, char c) {
  std::size_t longest = 0;
  for (auto start = text.find(c); start != std::string_view::npos; start = text.find(c)) {
    const std::size_t end = std::min(text.find_first_not_of(c, start), text.size());
    longest = std::max(longest, end - start);
    text.remove_prefix(end);
  }
  return longest;
}

}  // namespace

void BlockWriter::open(const Container& container) {
  if (containers_.size() == max_depth) {
    ++excess_depth_;
  } else {
    containers_.push_back(container);
  }
}

void BlockWriter::close() {
  if (excess_depth_ != 0) {
    --excess_depth_;
    return;
  }
  unsettle(containers_.size() - 1);
  if (containers_.back().marker != 0) previous_container_ = containers_.back();
  containers_.pop_back();
}

void BlockWriter::unsettle(std::size_t index) {
  if (index >= settled_) return;
  prefix_.erase(containers_[index].prefix_start);
  settled_ = index;
}

void BlockWriter::start_item() {
  if (!is_in_list()) return;
  unsettle(containers_.size() - 1);
  Container& list = containers_.back();
  list.is_pending = true;
  list.is_between_items = false;
  list.task = 0;
  set_item_number(list.numbering.next);
}

void BlockWriter::end_item() {
  if (is_in_list()) containers_.back().is_between_items = true;
}

void BlockWriter::interrupt_lists() {
  bool holds_item = false;
  for (std::size_t i = containers_.size(); i-- != 0;) {
    Container& container = containers_[i];
    if (container.is_between_items && !holds_item) {
      container.is_between_items = container.is_pending = false;
      unsettle(i);
      if (container.marker != 0) previous_container_ = container;
      container.marker = 0;
    }
    holds_item = container.is_list && (container.is_pending || container.marker != 0);
  }
}

BlockWriter::Container* BlockWriter::pending_item() noexcept {
  return is_in_list() && containers_.back().is_pending ? &containers_.back() : nullptr;
}

void BlockWriter::set_item_number(std::int64_t number) {
  if (Container* list = pending_item()) {
    list->number = std::clamp(number, -max_item_number, max_item_number);
    list->numbering.next = list->number + list->numbering.step;
  }
}

void BlockWriter::set_item_task(bool is_done) {
  if (Container* list = pending_item()) list->task = is_done ? 'x' : ' ';
}

void BlockWriter::loosen_list() {
  if (is_in_list()) containers_.back().is_loose = true;
}

void BlockWriter::start_leaf(Leaf leaf) {
  interrupt_lists();
  // A list adds nothing before its first item.
  for (; settled_ < containers_.size() && !containers_[settled_].is_pending; ++settled_) {
    containers_[settled_].prefix_start = prefix_.size();
  }
  if (!out_.empty()) {
    if (needs_blank_line(leaf, settled_)) write_blank_line();
    new_line();
  }
  const char task = pending_item() != nullptr ? pending_item()->task : '\0';
  for (; settled_ < containers_.size(); ++settled_) {
    Container& container = containers_[settled_];
    container.prefix_start = prefix_.size();
    if (container.is_pending) write_marker(container);
  }
  if (task != 0 && leaf == Leaf::paragraph) out_.append(task == 'x' ? "[x] " : "[ ] ");
  previous_leaf_ = leaf;
  previous_container_.marker = 0;
}

// A blank line within an item makes its list loose, so there it is written only where the blocks
// would otherwise run together.
bool BlockWriter::needs_blank_line(Leaf leaf, std::size_t first_pending) {
  const Container* opening =
      first_pending < containers_.size() ? &containers_[first_pending] : nullptr;
  if (opening != nullptr && (opening->marker != 0 || joins_previous_list(*opening))) {
    return opening->is_loose;
  }
  std::size_t depth = first_pending;
  while (depth != 0 && containers_[depth - 1].marker == 0) --depth;
  if (depth == 0 || !containers_[depth - 1].is_list) return true;

  const auto stands_alone = [](Leaf kind) { return kind == Leaf::code || kind == Leaf::heading; };
  const bool can_interrupt =
      opening != nullptr
          ? (opening->is_list ? !opening->numbering.is_ordered || opening->number == 1
                              : previous_container_.marker == 0)
          : stands_alone(leaf) || stands_alone(previous_leaf_);
  Container& list = containers_[depth - 1];
  if (!can_interrupt) list.is_loose = true;
  return list.is_loose;
}

bool BlockWriter::joins_previous_list(const Container& list) const noexcept {
  return list.is_implied && previous_container_.is_implied && previous_container_.marker != 0;
}

void BlockWriter::write_blank_line() {
  out_.append('\n');
  out_.append(ascii::trim_end(prefix_));
}

void BlockWriter::write_marker(Container& container) {
  const bool is_ordered = container.numbering.is_ordered;
  if (container.marker == 0) {
    const std::string_view markers = !container.is_list ? ">>" : is_ordered ? ".)" : "-*";
    // Two lists in a row stay apart only if their markers differ.
    container.marker = joins_previous_list(container)
                           ? previous_container_.marker
                           : markers[static_cast<int>(previous_container_.marker == markers[0])];
  }
  previous_container_.marker = 0;
  container.is_pending = false;

  const std::size_t start = out_.size();
  if (is_ordered) out_.append(std::to_string(std::max<std::int64_t>(container.number, 0)));
  out_.append(container.marker);
  out_.append(' ');
  prefix_ += container.is_list ? ' ' : '>';
  for (std::size_t i = start + 1; i < out_.size(); ++i) prefix_ += ' ';
}

// https://spec.commonmark.org/0.31.2/#fenced-code-blocks
void BlockWriter::write_code_block(std::string_view code, std::string_view language) {
  const std::size_t fence = std::max<std::size_t>(longest_run(code, '`') + 1, 3);
  start_leaf(Leaf::code);
  out_.append(fence, '`');
  out_.append(language);
  while (!code.empty()) {
    const std::string_view line = code.substr(0, code.find_first_of("\n\r"));
    line.empty() ? write_blank_line() : new_line();
    out_.append(line);
    code.remove_prefix(line.size());
    if (!code.empty()) code.remove_prefix(code.starts_with("\r\n") ? 2 : 1);
  }
  new_line();
  out_.append(fence, '`');
}

void BlockWriter::write_rule() {
  start_leaf(Leaf::rule);
  // Dashes would take in an item's marker, and make one rule with it.
  out_.append(containers_.empty() ? "---" : "___");
}

void BlockWriter::finish() {
  if (!out_.empty()) out_.append('\n');
  unsettle(0);
  for (Container& container : containers_) {
    container.is_pending = container.is_pending || container.marker != 0;
    container.marker = 0;
  }
  previous_container_.marker = 0;
}

}  // namespace hornbeam::extract::markdown
