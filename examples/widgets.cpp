// Turns UI markup into an engine's own widgets, and prints them.
#include <hornbeam/hornbeam.hpp>
#include <iostream>
#include <string>
#include <variant>
#include <vector>

namespace hb = hornbeam;

namespace {

struct Label {
  std::string text;
  int points = 11;
};
struct Checkbox {
  std::string name;
  bool checked = false;
};
struct TextField {
  std::string name;
  std::uint32_t max_length = 0;
  bool masked = false;
};
struct Button {
  std::string text;
  std::string command;
  bool enabled = true;
};
struct Panel {
  std::string id;
};

/// Widgets lie in one array, each after its parent.
struct Widget {
  std::variant<Label, Checkbox, TextField, Button, Panel> kind;
  std::size_t depth = 0;
};

Widget from_input(hb::Input input, std::size_t depth) {
  std::string name(input.name().value_or(""));
  if (input.type() == hb::InputType::checkbox) return {Checkbox{name, input.checked()}, depth};
  const bool masked = input.type() == hb::InputType::password;
  return {TextField{name, input.max_length().value_or(255), masked}, depth};
}

std::vector<Widget> build(hb::Node root) {
  std::vector<Widget> widgets;
  // A list of pending nodes, unlike recursion, copes with markup of any depth.
  std::vector<std::pair<hb::Node, std::size_t>> pending = {{root, 0}};
  while (!pending.empty()) {
    const hb::Node node = pending.back().first;
    const std::size_t depth = pending.back().second;
    pending.pop_back();
    hb::visit(
        node,
        [&](hb::Text text) {
          if (text.data().find_first_not_of(" \n") == std::string_view::npos) return;
          widgets.push_back({Label{std::string(text.data())}, depth});
        },
        [&](hb::Heading heading) {
          widgets.push_back({Label{heading.text_content(), 26 - 2 * heading.level()}, depth});
        },
        [&](hb::Input input) { widgets.push_back(from_input(input, depth)); },
        [&](hb::Button button) {
          const std::string command(button.data("command").value_or(""));
          widgets.push_back({Button{button.text_content(), command, !button.disabled()}, depth});
        },
        [&](hb::Element other) {
          if (other.hidden()) return;
          widgets.push_back({Panel{std::string(other.id().value_or(""))}, depth});
          for (hb::Node child = other.last_child(); child; child = child.previous_sibling()) {
            pending.emplace_back(child, depth + 1);
          }
        });
  }
  return widgets;
}

void print(const Label& label) {
  std::cout << "Label '" << label.text << "' " << label.points << "pt";
}
void print(const Checkbox& box) {
  std::cout << "Checkbox " << box.name << (box.checked ? " [x]" : " [ ]");
}
void print(const TextField& field) {
  std::cout << "TextField " << field.name << " max " << field.max_length
            << (field.masked ? " masked" : "");
}
void print(const Button& button) {
  std::cout << "Button '" << button.text << "' runs " << button.command
            << (button.enabled ? "" : " (disabled)");
}
void print(const Panel& panel) { std::cout << "Panel " << panel.id; }

constexpr std::string_view markup = R"(
  <form id=sign-in>
    <h2>Sign in</h2>
    <div id=fields>
      <input name=user maxlength=32 />
      <input name=password type=password />
    </div>
    <p id=remember><input name=remember type=checkbox checked />Remember me</p>
    <p id=error hidden>Wrong password</p>
    <footer id=actions><button data-command=submit disabled>Continue</button></footer>
  </form>)";

}  // namespace

int main() {
  const hb::Document document = hb::parse(markup, {.dialect = hb::Dialect::ui});
  for (const Widget& widget : build(document.document_element())) {
    std::cout << std::string(2 * widget.depth, ' ');
    std::visit([](const auto& kind) { print(kind); }, widget.kind);
    std::cout << '\n';
  }
}
