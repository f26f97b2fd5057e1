// A small terminal browser: from HTML to a styled tree in two calls, and then only layout.
//
//     text_browser [FILE [COLUMNS]]
#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <hornbeam/hornbeam.hpp>
#include <iostream>
#include <string>
#include <string_view>
#include <vector>

namespace hb = hornbeam;

namespace {

constexpr float cell_width = 8;  // CSS pixels to a column.

/// The escape sequence that gives text this style.
std::string pen_for(const hb::ComputedStyle& style, bool underlined) {
  std::string pen = "\x1b[0";
  if (style.font_weight >= hb::FontWeight{600}) pen += ";1";
  if (style.font_style != hb::FontStyle::normal) pen += ";3";
  if (underlined) pen += ";4";
  // The page's background is not drawn, so black, white and grey become the terminal's own colour.
  const auto [red, green, blue, alpha] = style.color.rgba();
  if (std::max({red, green, blue}) - std::min({red, green, blue}) > 48) {
    pen +=
        ";38;2;" + std::to_string(red) + ';' + std::to_string(green) + ';' + std::to_string(blue);
  }
  return pen + 'm';
}

/// Breaks words into lines.
class Screen {
 public:
  explicit Screen(int columns) : columns_(columns) {}

  void write(std::string_view text, const std::string& pen, bool keeps_spaces) {
    while (!text.empty()) {
      const std::size_t length = std::min(text.find_first_of(" \t\n"), text.size());
      if (length > 0) {
        write_word(text.substr(0, length), pen, !keeps_spaces);
      } else if (keeps_spaces && text[0] == '\n') {
        break_line();
      } else {
        spaces_ = keeps_spaces ? spaces_ + 1 : static_cast<int>(column_ > 0);
      }
      text.remove_prefix(std::max<std::size_t>(length, 1));
    }
  }

  void break_line() {
    std::cout << '\n';
    is_after_gap_ = column_ == 0;
    column_ = spaces_ = 0;
  }

  void end_block(bool with_gap) {
    if (column_ > 0) break_line();
    if (with_gap && !is_after_gap_) break_line();
  }

  void separate_cell() { spaces_ = column_ > 0 ? 3 : 0; }
  void set_indent(int indent) { indent_ = std::clamp(indent, 0, columns_ / 2); }
  void set_marker(std::string marker) { marker_ = std::move(marker); }

 private:
  void write_word(std::string_view word, const std::string& pen, bool wraps) {
    const auto width =
        static_cast<int>(std::ranges::count_if(word, [](char c) { return (c & 0xC0) != 0x80; }));
    if (wraps && spaces_ > 0 && column_ + spaces_ + width > columns_) break_line();
    if (column_ == 0) {
      const int room = std::max(indent_ - static_cast<int>(marker_.size()), 0);
      std::cout << std::string(room, ' ') << marker_;
      column_ = room + static_cast<int>(marker_.size());
      marker_.clear();
    }
    std::cout << std::string(spaces_, ' ') << pen;
    // A page must not be able to command the terminal, with C0 or with C1 controls.
    for (std::size_t i = 0; i < word.size(); ++i) {
      const auto byte = static_cast<unsigned char>(word[i]);
      const bool is_c1 = byte == 0xC2 && static_cast<unsigned char>(word[i + 1]) < 0xA0;
      std::cout << (byte < ' ' || byte == 0x7F || is_c1 ? '?' : word[i]);
      if (is_c1) ++i;
    }
    std::cout << "\x1b[0m";
    column_ += spaces_ + width;
    spaces_ = 0;
  }

  int columns_;
  int column_ = 0;
  int indent_ = 0;
  int spaces_ = 0;
  bool is_after_gap_ = true;
  std::string marker_;
};

class Browser {
 public:
  Browser(const hb::Styles& styles, int columns) : styles_(styles), screen_(columns) {}

  /// Walks without recursion, as a page can be of any depth.
  void show(hb::Node root) {
    for (hb::Node node = root.first_child(); node;) {
      if (enter(node)) {
        if (node.first_child()) {
          node = node.first_child();
          continue;
        }
        leave(node);
      }
      while (!node.next_sibling() && node.parent() != root) leave(node = node.parent());
      node = node.next_sibling();
    }
    screen_.end_block(false);
  }

 private:
  struct Box {
    int indent = 0;
    int items = 0;
    bool underlined = false;
  };

  static bool is_block(hb::Display display) {
    using enum hb::Display;
    return display == block || display == list_item || display == flow_root || display == flex ||
           display == grid || display == table || display == table_row || display == table_caption;
  }

  static std::string marker_for(hb::ListStyleType type, int number) {
    using enum hb::ListStyleType;
    if (type == none) return "";
    const bool is_symbol =
        type == disc || type == circle || type == square || type >= disclosure_open;
    return is_symbol ? "* " : std::to_string(number) + ". ";
  }

  /// Says whether the node is an element whose children are shown.
  bool enter(hb::Node node) {
    const hb::ComputedStyle& style = styles_[node];
    Box box{.indent = boxes_.back().indent, .underlined = boxes_.back().underlined};
    if (node.is_text() && style.visibility == hb::Visibility::visible) {
      const bool keeps_spaces =
          style.white_space == hb::WhiteSpace::pre || style.white_space == hb::WhiteSpace::pre_wrap;
      screen_.write(node.data(), pen_for(style, box.underlined), keeps_spaces);
    }
    if (!node.is_element() || style.display == hb::Display::none || node.tag() == hb::Tag::svg) {
      return false;
    }
    if (node.tag() == hb::Tag::br) screen_.break_line();
    if (style.display == hb::Display::table_cell) screen_.separate_cell();
    if (is_block(style.display)) {
      screen_.end_block(style.margin_top.resolve(0) > cell_width);
      const float left = style.margin_left.resolve(0) + style.padding_left.resolve(0);
      box.indent += static_cast<int>(std::clamp(left / cell_width, 0.0F, 8.0F));
      screen_.set_indent(box.indent);
    }
    if (style.display == hb::Display::list_item) {
      screen_.set_marker(marker_for(style.list_style_type, ++boxes_.back().items));
    }
    box.underlined |= has_line(style.text_decoration_line, hb::TextDecorationLine::underline);
    boxes_.push_back(box);
    return true;
  }

  void leave(hb::Node element) {
    const hb::ComputedStyle& style = styles_[element];
    boxes_.pop_back();
    if (!is_block(style.display)) return;
    screen_.end_block(style.margin_bottom.resolve(0) > cell_width);
    screen_.set_indent(boxes_.back().indent);
    screen_.set_marker("");
  }

  const hb::Styles& styles_;
  Screen screen_;
  std::vector<Box> boxes_{1};
};

}  // namespace

int main(int argc, char** argv) {
  const std::filesystem::path path = argc > 1 ? argv[1] : "examples/page.html";
  const int columns =
      argc > 2 ? static_cast<int>(std::clamp(std::strtol(argv[2], nullptr, 10), 20L, 500L)) : 80;
  try {
    const hb::Document page = hb::parse_file(path);
    const hb::Styles styles =
        hb::compute_styles(page, {.viewport = {static_cast<float>(columns) * cell_width, 720},
                                  .load_stylesheet = hb::load_from_folder(path.parent_path())});
    Browser(styles, columns).show(page.root());
  } catch (const hb::Error& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
