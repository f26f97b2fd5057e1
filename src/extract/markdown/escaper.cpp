#include "extract/markdown/escaper.hpp"

#include <algorithm>
#include <span>
#include <string>

#include "base/ascii.hpp"
#include "extract/unicode.hpp"

namespace hornbeam::extract::markdown {
namespace {

using unicode::Category;

constexpr auto npos = std::string_view::npos;

bool consists_of(std::string_view text, std::string_view characters) {
  return text.find_first_not_of(characters) == npos;
}

bool is_ascii_punctuation(char c) { return c > ' ' && c < 0x7F && !ascii::is_alphanumeric(c); }

// The index of the character to escape so that `line` starts no block, or `npos`.
std::size_t find_block_marker(std::string_view line) {
  const auto ends_marker = [&](std::size_t index) {
    return index >= line.size() || line[index] == ' ';
  };
  const auto if_so = [](bool is_marker) { return is_marker ? 0 : npos; };
  switch (line.front()) {
    case '>': return 0;
    case '#': {
      const std::size_t level = std::min(line.find_first_not_of('#'), line.size());
      return if_so(level <= 6 && ends_marker(level));
    }
    case '+': return if_so(ends_marker(1));
    case '*': return if_so(ends_marker(1) || consists_of(line, "* "));
    case '-': return if_so(ends_marker(1) || consists_of(line, "-:| "));
    case ':':
    case '|': return if_so(consists_of(line, "-:| ") && line.find('-') != npos);
    case '_': return if_so(consists_of(line, "_ ") && line.size() >= 3);
    case '=': return if_so(consists_of(ascii::trim_end(line), "="));
    case '~': return if_so(line.starts_with("~~~"));
    case '[':
      return if_so(line.starts_with("[ ]") || ascii::starts_with_ignoring_case(line, "[x]"));
    default: {
      const std::size_t digits = line.find_first_not_of("0123456789");
      const bool is_item = digits <= 9 && (line[digits] == '.' || line[digits] == ')');
      return is_item && ends_marker(digits + 1) ? digits : npos;
    }
  }
}

// Whether `text`, which starts with `<`, could be read as a tag or an autolink.
bool starts_with_markup(std::string_view text) {
  if (text.size() < 2) return false;
  if (ascii::is_alpha(text[1]) || text[1] == '/' || text[1] == '!' || text[1] == '?') return true;
  const std::size_t end = text.find_first_of(" <>", 1);
  return end != npos && text[end] == '>' && text.substr(0, end).find('@') != npos;
}

class Escaper {
 public:
  Escaper(std::string_view text, std::size_t start, std::vector<Mark>& marks)
      : text_(text), marks_(marks) {
    for (Mark& mark : marks_) mark.position -= start;
  }

  // Says whether anything must change.
  bool decide() {
    bool has_delimiters = false;
    bool has_literal_delimiters = false;
    for (Mark& mark : marks_) {
      has_delimiters |= mark.kind == Mark::Kind::opener;
      if (mark.kind == Mark::Kind::line_start) decide_line_start(mark);
      if (mark.kind != Mark::Kind::literal) continue;
      const char c = text_[mark.position];
      has_literal_delimiters |= c == '*' || c == '_' || c == '~';
      has_brackets_ |= c == '[' || c == ']';
      mark.is_changed = needs_backslash(mark.position);
    }
    if (has_brackets_) decide_brackets();
    if (has_literal_delimiters) {
      for (const char c : {'*', '_', '~'}) decide_literal_runs(c);
    }
    if (has_delimiters) decide_delimiters();
    return std::any_of(marks_.begin(), marks_.end(),
                       [](const Mark& mark) { return mark.is_changed; });
  }

  void write(TextBuffer& out, std::string_view text) const {
    std::size_t copied = 0;
    std::size_t last_escaped = npos;
    for (const Mark& mark : marks_) {
      if (!mark.is_changed || mark.position == last_escaped) continue;
      out.append(text.substr(copied, mark.position - copied));
      copied = mark.position;
      if (is_delimiter(mark)) {
        const SpanSyntax& syntax = syntax_of(mark.span);
        out.append(mark.kind == Mark::Kind::opener ? syntax.start_tag : syntax.end_tag);
        copied += syntax.delimiter.size();
      } else {
        out.append('\\');
        last_escaped = mark.position;
      }
    }
    out.append(text.substr(copied));
  }

 private:
  // Marks that touch one another.
  struct Run {
    std::span<Mark> marks;
    std::size_t start;
    std::size_t end;
  };

  static bool is_delimiter(const Mark& mark) {
    return mark.kind == Mark::Kind::opener || mark.kind == Mark::Kind::closer;
  }

  [[nodiscard]] char at(std::size_t position) const {
    return position < text_.size() ? text_[position] : ' ';
  }

  template <class Belongs, class Visit>
  void for_each_run(Belongs belongs, Visit visit) {
    for (auto first = marks_.begin();
         (first = std::find_if(first, marks_.end(), belongs)) != marks_.end();) {
      auto last = first;
      std::size_t end = first->position;
      for (; last != marks_.end() && last->position == end && belongs(*last); ++last) {
        end += is_delimiter(*last) ? syntax_of(last->span).delimiter.size() : 1;
      }
      visit(Run{{first, last}, first->position, end});
      first = last;
    }
  }

  void decide_line_start(Mark& mark) const {
    const std::string_view rest = text_.substr(mark.position);
    const std::size_t index = find_block_marker(rest.substr(0, rest.find('\n')));
    const bool may_define_link =
        mark.position == 0 && rest.front() == '[' && rest.find("]:") != npos;
    mark.is_changed = index != npos || may_define_link;
    if (index != npos) mark.position += index;
  }

  [[nodiscard]] bool needs_backslash(std::size_t position) const {
    switch (text_[position]) {
      case '\\': return is_ascii_punctuation(at(position + 1));
      case '&': return starts_with_reference(text_.substr(position));
      case '<': return starts_with_markup(text_.substr(position));
      case '`':
        return text_.find('`', position + 1) != npos ||
               text_.substr(0, position).rfind('`') != npos;
      case '#': return true;  // Marked only where it would close a heading.
      default: return false;
    }
  }

  // With no link definitions about, brackets are harmless unless `(` follows them or they are
  // unbalanced in a label.
  void decide_brackets() {
    std::vector<Mark*> open;
    for (Mark& mark : marks_) {
      if (mark.kind == Mark::Kind::label_start) {
        open.push_back(&mark);
      } else if (mark.kind == Mark::Kind::label_end) {
        for (; open.back()->kind != Mark::Kind::label_start; open.pop_back())
          open.back()->is_changed = true;
        open.pop_back();
      } else if (mark.kind == Mark::Kind::literal && text_[mark.position] == '[') {
        if (!open.empty()) open.push_back(&mark);
      } else if (mark.kind == Mark::Kind::literal && text_[mark.position] == ']') {
        const bool has_partner = !open.empty() && open.back()->kind == Mark::Kind::literal;
        mark.is_changed = at(mark.position + 1) == '(' || (!open.empty() && !has_partner);
        if (has_partner && !mark.is_changed) open.pop_back();
      }
    }
  }

  // A run of `*`, `_` or `~` in the text matters only if it could pair with another.
  void decide_literal_runs(char c) {
    const auto is_literal = [&](const Mark& mark) {
      return mark.kind == Mark::Kind::literal && text_[mark.position] == c;
    };
    const auto flanks = [&](char inner, char outer) {
      return inner != ' ' && inner != '\n' && !(c == '_' && ascii::is_alphanumeric(outer));
    };
    const auto can_open = [&](const Run& run) { return flanks(at(run.end), at(run.start - 1)); };
    const auto can_close = [&](const Run& run) { return flanks(at(run.start - 1), at(run.end)); };
    const bool is_in_use = std::any_of(marks_.begin(), marks_.end(), [&](const Mark& mark) {
      return is_delimiter(mark) && text_[mark.position] == c;
    });
    std::size_t first_opener = npos;
    std::size_t last_closer = 0;
    for_each_run(is_literal, [&](const Run& run) {
      if (can_open(run)) first_opener = std::min(first_opener, run.start);
      if (can_close(run)) last_closer = run.start;
    });
    for_each_run(is_literal, [&](const Run& run) {
      const bool pairs = (can_open(run) && (is_in_use || run.start < last_closer)) ||
                         (can_close(run) && (is_in_use || first_opener < run.start));
      // GitHub's parser looks past tildes to see what flanks a `*`.
      const bool hides_flank = c == '~' && (at(run.start - 1) == '*' || at(run.end) == '*');
      const Mark* before = run.marks.data() == marks_.data() ? nullptr : run.marks.data() - 1;
      const bool starts_block =
          before != nullptr && before->is_changed && before->position == run.start;
      for (Mark& mark : run.marks) mark.is_changed = pairs || hides_flank || starts_block;
    });
  }

  // Spans that nest in or touch one another stand or fall together, since a tag in place of one
  // delimiter changes what flanks its neighbours.
  void decide_delimiters() {
    Mark* cluster = nullptr;
    std::size_t depth = 0;
    bool works = true;
    bool follows_triple = false;
    for_each_run(is_delimiter, [&](const Run& run) {
      if (depth == 0) {
        cluster = run.marks.data();
        works = true;
        follows_triple = false;
      }
      works = works && is_flanking(run, follows_triple);
      follows_triple |= run.marks.size() > 1;
      for (const Mark& mark : run.marks) mark.kind == Mark::Kind::opener ? ++depth : --depth;
      if (depth != 0 || works) return;
      for (; cluster <= &run.marks.back(); ++cluster) cluster->is_changed |= is_delimiter(*cluster);
    });
  }

  // https://spec.commonmark.org/0.31.2/#left-flanking-delimiter-run. Versions of CommonMark differ
  // on whether symbols are punctuation, so they are taken for whichever is worse.
  [[nodiscard]] bool is_flanking(const Run& run, bool follows_triple) const {
    const Mark::Kind kind = run.marks.front().kind;
    if (kind != run.marks.back().kind) return false;
    const bool opens = kind == Mark::Kind::opener;
    const std::string_view before = text_.substr(0, run.start);
    const std::string_view after = text_.substr(run.end);
    Category outer =
        before.empty() ? Category::space : unicode::category_of(unicode::last_code_point(before));
    Category inner =
        after.empty() ? Category::space : unicode::category_of(unicode::first_code_point(after));
    if (!opens) std::swap(inner, outer);
    if (inner == Category::space) return false;

    const std::string_view delimiters = text_.substr(run.start, run.end - run.start);
    const bool is_mixed = !consists_of(delimiters, delimiters.substr(0, 1));
    const bool borders_word = inner == Category::other && !is_mixed;
    // After `***`, an opener that could also close would pair with it.
    if (opens && follows_triple)
      return outer == Category::space || (outer == Category::punctuation && borders_word);
    return borders_word || outer == Category::space || outer == Category::punctuation;
  }

  std::string_view text_;
  std::vector<Mark>& marks_;
  bool has_brackets_ = false;
};

// https://spec.commonmark.org/0.31.2/#atx-headings
void mark_closing_sequence(std::string_view out, std::size_t start, std::vector<Mark>& marks) {
  const std::size_t position = out.find_last_not_of('#') + 1;
  if (position < out.size() && (position == start || out[position - 1] == ' ')) {
    marks.push_back({position, Mark::Kind::literal});
  }
}

// In a table this holds even in code and URLs.
void escape_pipes(TextBuffer& out, std::size_t start) {
  if (out.view(start).find('|') == npos) return;
  const std::string text(out.view(start));
  out.truncate(start);
  for (const char c : text) {
    if (c == '|') out.append('\\');
    out.append(c);
  }
}

}  // namespace

bool starts_with_reference(std::string_view text) noexcept {
  constexpr std::size_t longest_name = 32;
  const std::string_view name = text.substr(text.starts_with("&#") ? 2 : 1, longest_name + 1);
  const auto* end = std::find_if_not(name.begin(), name.end(), ascii::is_alphanumeric);
  return end != name.begin() && end != name.end() && *end == ';';
}

void escape(TextBuffer& out, std::size_t start, std::vector<Mark>& marks, Context context) {
  if (context == Context::heading) mark_closing_sequence(out.view(), start, marks);
  Escaper escaper(out.view(start), start, marks);
  if (escaper.decide()) {
    const std::string text(out.view(start));
    out.truncate(start);
    escaper.write(out, text);
  }
  if (context == Context::cell) escape_pipes(out, start);
}

}  // namespace hornbeam::extract::markdown
