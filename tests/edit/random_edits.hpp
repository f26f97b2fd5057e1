// Makes random edits to a document and to a plain model of it. The fuzz target uses it too.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <random>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "hornbeam/document.hpp"
#include "hornbeam/error.hpp"
#include "hornbeam/format.hpp"
#include "hornbeam/parse.hpp"
#include "hornbeam/selector.hpp"

namespace hornbeam::test {

class RandomEdits {
 public:
  RandomEdits(Document& document, std::uint32_t seed) : document_(document), random_(seed) {
    add_to_model(document.root());
  }

  /// Tries one edit. The model changes only if the document accepts it.
  void edit() {
    try {
      const Node target = pick(nodes_);
      random_() % 3 == 0 ? edit_content(target) : edit_structure(target);
    } catch (const EditError&) {
      log_ += " (refused)";
    }
    log_ += '\n';
  }

  /// What is wrong with the document or its `to_source`; empty if nothing.
  [[nodiscard]] std::string fault() const {
    for (const Node node : nodes_) {
      if (!(model_.at(node) == read(node))) return log_ + "the model differs at " + node.to_html();
    }
    std::string source;
    try {
      source = source_in_utf8();
    } catch (const EditError& error) {
      // No place is safe for a new attribute if a directive starts in the tag's name.
      return has_directive_ ? "" : log_ + error.what();
    }
    const Document written = parse_alike(source);
    // A tree that its own serialization does not give back may still be written exactly.
    if (dump(written.root()) == dump(document_.root())) return "";
    // A partial template gains no `head` for the sake of the white space and comments at its start.
    const Node first_in_head = document_.query_selector("head").first_child();
    if (written.is_partial() && first_in_head && !first_in_head.is_element() &&
        dump(written.root(), true) == dump(document_.root(), true)) {
      return "";
    }
    // This is `to_html` with the doctype, carriage returns and leading line feeds that it loses,
    // but it also changes what a `meta` says of the encoding.
    std::string markup = format(document_.root(), Format::html);
    if (document_.options().dialect == Dialect::ui && document_.fragment_context().empty()) {
      markup.erase(0, markup.find('\n') + 1);  // That line feed would join a root that is text.
    }
    const Document serialized = parse_alike(markup);
    for (const Document* each : {&written, &serialized}) {
      for (const Node meta : each->query_selector_all("meta[charset], meta[http-equiv]")) {
        meta.remove_attribute("charset");
        meta.remove_attribute("content");
      }
    }
    const std::string found = dump(written.root());
    const std::string wanted = dump(serialized.root());
    if (found == wanted) return "";
    const std::size_t same = std::ranges::mismatch(found, wanted).in1 - found.begin();
    const std::size_t from = same - std::min<std::size_t>(same, 200);
    return log_ + source.substr(0, 500) + "\ngives " + found.substr(from, 500) + "\nnot   " +
           wanted.substr(from, 500);
  }

 private:
  struct Model {
    Node parent;
    std::vector<Node> children;
    std::vector<std::pair<std::string, std::string>> attributes;
    std::string data;

    bool operator==(const Model&) const = default;
  };

  static Node container(Node node) { return node.content() ? node.content() : node; }

  static Model read(Node node) {
    Model model{node.parent(), {}, {}, std::string(node.data())};
    for (Node child = node.last_child(); child; child = child.previous_sibling()) {
      model.children.push_back(child);
    }
    std::ranges::reverse(model.children);
    for (const Attribute each : node.attributes()) {
      model.attributes.emplace_back(each.name(), each.value());
    }
    return model;
  }

  Node add_to_model(Node top) {
    for (std::vector<Node> pending = {top}; !pending.empty();) {
      const Node node = pending.back();
      pending.pop_back();
      nodes_.push_back(node);
      const Model& model = model_[node] = read(node);
      pending.insert(pending.end(), model.children.begin(), model.children.end());
      if (node.content()) pending.push_back(node.content());
    }
    return top;
  }

  void detach(Node node) {
    if (const Node parent = std::exchange(model_[node].parent, Node())) {
      std::erase(model_[parent].children, node);
    }
  }

  /// Puts `node` in `parent`, `distance` places after `mark`, or last if that is null.
  void place(Node node, Node parent, Node mark = {}, int distance = 0) {
    if (node == mark) return;
    detach(node);
    std::vector<Node>& children = model_[parent].children;
    children.insert(std::ranges::find(children, mark) + distance, node);
    model_[node].parent = parent;
  }

  void empty(Node parent) {
    while (!model_[parent].children.empty()) detach(model_[parent].children.back());
  }

  Node other_node() {
    static const std::vector<std::string> tags = {"div", "p",     "b",   "a",      "li",  "td",
                                                  "br",  "table", "pre", "script", "x-y", "svg"};
    const Node old = pick(nodes_);
    const bool can_move = old.kind() != NodeKind::fragment && old.kind() != NodeKind::document;
    switch (random_() % (can_move ? 6 : 3)) {
      case 0: return add_to_model(document_.create_element(pick(tags)));
      case 1: return add_to_model(document_.create_text(pick(texts())));
      case 2: return add_to_model(document_.create_comment(pick(texts())));
      case 3: return add_to_model(old.clone());
      default: return old;
    }
  }

  void edit_structure(Node target) {
    static constexpr const char* names[] = {"append",       "prepend", "before", "after",
                                            "replace_with", "wrap",    "unwrap", "remove"};
    const auto choice = std::min<std::size_t>(random_() % 9, 7);
    const Node other = choice < 6 ? other_node() : Node();
    log_ += described(target) + ' ' + names[choice] + ' ' + described(other);
    const Node parent = target.parent();
    const Node inside = container(target);
    const Node first = inside.first_child();
    switch (choice) {
      case 0: return place(target.append(other), inside);
      case 1: return place(target.prepend(other), inside, first);
      case 2: return place(target.before(other), parent, target);
      case 3: return place(target.after(other), parent, target, 1);
      case 4:
        place(target.replace_with(other), parent, target);
        if (other != target) detach(target);
        return;
      case 5:
        target.wrap(other);
        if (parent) place(other, parent, target);
        return place(target, container(other));
      case 6:
        target.unwrap();
        for (const Node child : std::vector(model_[inside].children)) place(child, parent, target);
        return detach(target);
      default: target.remove(); return detach(target);
    }
  }

  void edit_content(Node target) {
    static const std::vector<std::string> names = {"id", "href", "type", "color", "data-x"};
    auto& attributes = model_[target].attributes;
    const bool is_old = !attributes.empty() && random_() % 2 == 0;
    const std::string name = is_old ? pick(attributes).first : pick(names);
    const auto found =
        std::ranges::find(attributes, name, &std::pair<std::string, std::string>::first);
    const std::string text =
        varied(found != attributes.end() ? found->second : model_[target].data);
    const auto choice = target.is_element() ? random_() % 6 : 0;
    log_ += described(target) + " content edit " + std::to_string(choice) + ' ' + name + '=' + text;

    if (choice >= 3) {
      target.set_attribute(name, text);
      (found != attributes.end() ? *found : attributes.emplace_back(name, "")).second = text;
    } else if (choice == 2) {
      target.remove_attribute(name);
      if (found != attributes.end()) attributes.erase(found);
    } else if (!target.is_element() && target.kind() != NodeKind::fragment &&
               target.kind() != NodeKind::document) {
      target.set_text(text);
      model_[target].data = text;
    } else {
      choice == 0 ? target.set_text(text) : target.set_inner_html(text);
      empty(container(target));
      for (const Node child : container(target).child_nodes()) {
        place(add_to_model(child), container(target));
      }
    }
  }

  static const std::vector<std::string>& texts() {
    static const std::vector<std::string> all = {
        "",  " ",  "\n",   "\nx", "hidden", "a b", "é\u00A0", "<",  "<b>x", "</p>",
        "&", "&a", "amp;", "\"'", "-->",    "/",   "=",       "\r", "<td>", "</script>"};
    return all;
  }

  /// Something new, or `old` with something put in at a character's start.
  std::string varied(std::string old) {
    if (random_() % 2 == 0) return pick(texts());
    std::size_t at = random_() % (old.size() + 1);
    while ((old[at] & 0xC0) == 0x80) --at;
    return old.insert(at, pick(texts()));
  }

  template <class T>
  T pick(const std::vector<T>& choices) {
    return choices[random_() % choices.size()];
  }

  static std::string described(Node node) {
    return std::string(node.node_name()) + '@' + std::to_string(node.position().offset) +
           std::string(node.data().substr(0, 20));
  }

  [[nodiscard]] std::string source_in_utf8() const {
    if (document_.encoding().source == EncodingSource::given_as_text) return document_.to_source();
    const ParseOptions same_encoding{.encoding = std::string(document_.encoding().name)};
    return std::string(parse_bytes(document_.to_source(), same_encoding).source());
  }

  [[nodiscard]] Document parse_alike(std::string_view markup) const {
    const std::string_view context = document_.fragment_context();
    return context.empty() ? parse(markup, document_.options())
                           : parse_fragment(markup, context, document_.options());
  }

  /// Sorted if a tag may end within `<?php ?>` or the like, where new ones are written first.
  [[nodiscard]] std::string dump_attributes(Node node) const {
    std::vector<std::string> all;
    for (const Attribute each : node.attributes()) {
      all.push_back(std::string("\1 ").append(each.name()).append("=").append(each.value()));
    }
    if (has_directive_) std::ranges::sort(all);
    return std::accumulate(all.begin(), all.end(), std::string());
  }

  /// The tree as text, in which neighbouring text nodes run together.
  [[nodiscard]] std::string dump(Node root, bool skips_blanks = false) const {
    std::string text;
    for (std::vector<Node> pending = {root}; !pending.empty();) {
      const Node node = pending.back();
      pending.pop_back();
      skips_blanks &= node.tag() != Tag::body;
      if (skips_blanks && node && !node.is_element() && node != root &&
          (node.kind() == NodeKind::comment ||
           node.data().find_first_not_of(" \t\n\f\r") == std::string_view::npos)) {
        continue;
      }
      if (!node || node.is_text()) {
        text += node ? node.data() : "\1)";
        continue;
      }
      text.append("\1(").append(node.node_name()) += std::to_string(static_cast<int>(node.ns()));
      text.append(node.public_id()).append(node.system_id()).append(node.data());
      text += dump_attributes(node);
      text += "\1:";
      pending.emplace_back();
      for (Node child = container(node).last_child(); child; child = child.previous_sibling()) {
        pending.push_back(child);
      }
    }
    return text;
  }

  Document& document_;
  bool has_directive_ = std::ranges::any_of(
      std::array{"<?", "<%", "{{", "{%"},
      [this](auto opening) { return document_.source().find(opening) != std::string_view::npos; });
  std::mt19937 random_;
  std::vector<Node> nodes_;
  std::unordered_map<Node, Model> model_;
  std::string log_;
};

}  // namespace hornbeam::test
