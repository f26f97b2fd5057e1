#include "extract/markdown/formula.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/ascii.hpp"

namespace hornbeam::extract::markdown {
namespace {

/// What is written around and between the children of an element.
struct Notation {
  std::string_view name{};
  std::string_view before_first{};
  std::string_view before_second{};
  std::string_view before_others{};
  std::string_view after_last{};
  bool is_operator = true;  ///< Then it binds tightly, and its operands may need brackets.
};

constexpr Notation notations[] = {
    {"mfrac", "", "/"},
    {"msup", "", "^"},
    {"mover", "", "^"},
    {"msub", "", "_"},
    {"munder", "", "_"},
    {"msubsup", "", "_", "^"},
    {"munderover", "", "_", "^"},
    {"msqrt", "√(", "", "", ")", false},
    {"mroot", "root(", ", ", ", ", ")", false},
    {"mfenced", "(", ", ", ", ", ")", false},
    {"mmultiscripts", "", " ", " ", "", false},
    {"mspace", " ", "", "", "", false},
    {"mtable", "[", "; ", "; ", "]", false},
    {"mtr", "", ", ", ", ", "", false},
};
constexpr Notation stack{.before_second = ", ", .is_operator = false};  // As in a binomial.
constexpr Notation plain_row{.is_operator = false};

std::string_view local_name(const Storage& storage, NodeId id) {
  return storage.nodes[id].is_element() ? storage.names[storage.nodes[id].type.name()] : "";
}

const Notation& notation_of(const Storage& storage, NodeId element) {
  const auto* found = std::ranges::find(notations, local_name(storage, element), &Notation::name);
  if (found == std::end(notations)) return plain_row;
  const std::string_view line =
      attribute_text(storage, element, storage.names.find("linethickness"));
  return is_one_of(line, "0", "0px", "0pt") ? stack : *found;
}

NodeId element_from(const Storage& storage, NodeId id) {
  while (id != no_node && !storage.nodes[id].is_element()) id = storage.nodes[id].next;
  return id;
}

bool has_next_element(const Storage& storage, NodeId id) {
  return element_from(storage, storage.nodes[id].next) != no_node;
}

class FormulaWriter {
 public:
  explicit FormulaWriter(const Boxes& boxes) : boxes_(boxes), storage_(boxes.storage()) {}

  std::string write(NodeId math) && {
    dom::walk(
        storage_, math, [this](NodeId id) { return enter(id); }, [this](NodeId) { leave(); });
    return std::move(text_);
  }

 private:
  struct Level {
    const Notation* notation;
    bool has_brackets = false;
    bool is_whole = true;  ///< Nothing stands beside it or beside an ancestor.
    std::size_t children = 0;
  };

  bool enter(NodeId id) {
    if (storage_.nodes[id].is_text()) add_text(id);
    if (!storage_.nodes[id].is_element() || boxes_.of(id).kind == Box::Kind::none ||
        local_name(storage_, id) == "mphantom") {
      return false;
    }
    Level& parent = levels_.back();
    if (++parent.children > 1) {
      text_ +=
          parent.children == 2 ? parent.notation->before_second : parent.notation->before_others;
    }
    const bool is_whole = levels_.size() == 1 || (parent.is_whole && parent.children == 1 &&
                                                  !has_next_element(storage_, id));
    const Notation& notation = notation_of(storage_, id);
    const Level level{&notation, !is_whole && needs_brackets(id, notation, parent), is_whole};
    // Or a power would run into the number after it.
    if (std::exchange(follows_operator_, false) && !parent.notation->is_operator) text_ += ' ';
    text_.append(level.has_brackets ? "(" : "").append(level.notation->before_first);
    levels_.push_back(level);
    return true;
  }

  void add_text(NodeId id) {
    const bool is_prose = local_name(storage_, storage_.nodes[id].parent) == "mtext";
    text_ += is_prose ? storage_.data(id) : ascii::trim(storage_.data(id));
  }

  void leave() {
    text_.append(levels_.back().notation->after_last)
        .append(levels_.back().has_brackets ? ")" : "");
    follows_operator_ = levels_.back().notation->is_operator && !levels_.back().has_brackets;
    levels_.pop_back();
  }

  [[nodiscard]] bool needs_brackets(NodeId id, const Notation& own, const Level& parent) const {
    if (!parent.notation->is_operator) return own.name == "mfrac";
    if (&own != &plain_row) return own.is_operator;
    const NodeId first = element_from(storage_, storage_.nodes[id].first_child);
    return first != no_node && (has_next_element(storage_, first) || !is_token(first));
  }

  [[nodiscard]] bool is_token(NodeId id) const {
    return is_one_of(local_name(storage_, id), "mi", "mn", "mo", "ms", "mtext");
  }

  const Boxes& boxes_;
  const Storage& storage_;
  std::vector<Level> levels_{{&plain_row}};
  std::string text_;
  bool follows_operator_ = false;
};

}  // namespace

std::string_view source_of_formula(const Storage& storage, NodeId math) {
  const NodeId semantics = element_from(storage, storage.nodes[math].first_child);
  for (NodeId id = storage.nodes[semantics].first_child; id != no_node;
       id = storage.nodes[id].next) {
    const NodeId text = storage.nodes[id].first_child;
    if (local_name(storage, id) == "annotation" && storage.nodes[text].is_text() &&
        attribute_text(storage, id, Name::encoding) == "application/x-tex") {
      return storage.data(text);
    }
  }
  return attribute_text(storage, math, storage.names.find("alttext"));
}

std::string text_of_formula(const Boxes& boxes, NodeId math) {
  return FormulaWriter(boxes).write(math);
}

NodeId rendering_of_formula(const Storage& storage, NodeId math) {
  const NodeId parent = storage.nodes[math].parent;
  const bool is_wrapped = storage.nodes[parent].first_child == storage.last_child(parent);
  const NodeId holder = is_wrapped ? parent : math;
  const NodeId next = storage.nodes[holder].next;
  return storage.nodes[next].is_element() &&
                 attribute_text(storage, next, Name::aria_hidden) == "true"
             ? next
             : no_node;
}

}  // namespace hornbeam::extract::markdown
