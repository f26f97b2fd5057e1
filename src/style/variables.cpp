#include "style/variables.hpp"

#include <algorithm>

#include "hornbeam/error.hpp"
#include "style/declaration_parser.hpp"

namespace hornbeam::style {
namespace {

/// Whether two tokens might read as one if they were written with nothing between them.
bool would_merge(char last, char first) noexcept {
  const auto is_name = [](char c) {
    return ascii::is_alphanumeric(c) || c == '-' || c == '_' || c == '\\' ||
           static_cast<unsigned char>(c) >= 0x80;
  };
  if (last == '/') return first == '*';
  return (is_name(last) || last == '#' || last == '@' || last == '.' || last == '+') &&
         (is_name(first) || first == '(' || first == '%' || first == '.');
}

// https://drafts.csswg.org/css-env/#safe-area-insets
Substituter::Reference find_environment_variable(std::string_view name) noexcept {
  if (!name.starts_with("safe-area-")) return {};
  return {Substituter::Reference::State::known, "0px"};
}

}  // namespace

std::optional<std::string_view> Substituter::substitute(std::string_view text, Scope& scope,
                                                        std::string_view name) {
  out_.clear();
  frames_.clear();
  tokens_.clear();
  push(name, text, scope);
  while (true) {
    while (!frames_.back().failed && frames_.back().next_token < tokens_.size()) advance(scope);
    const Frame frame = frames_.back();
    frames_.pop_back();
    tokens_.resize(frame.first_token);
    std::optional<std::string_view> value;
    if (!frame.failed && frame.cycle_depth > frames_.size()) {
      append(frame, frame.text.substr(frame.copied));
      value = ascii::trim(std::string_view(out_).substr(frame.out_start));
    }
    if (!frame.name.empty()) scope.finish(frame.name, value);
    if (frames_.empty()) return value;
    out_.resize(frame.out_start);
    if (frame.cycle_depth < frames_.size()) {
      frames_.back().cycle_depth = std::min(frames_.back().cycle_depth, frame.cycle_depth);
    }
  }
}

void Substituter::push(std::string_view name, std::string_view text, Scope& scope) {
  if (!name.empty()) scope.begin(name, frames_.size());
  frames_.push_back({name, text, tokens_.size(), tokens_.size(), out_.size()});
  parser_.reset(text);
  const auto tokens = parser_.consume_component_values().tokens();
  tokens_.insert(tokens_.end(), tokens.begin(), tokens.end());
}

void Substituter::advance(Scope& scope) {
  Frame& frame = frames_.back();
  const css::Token& token = tokens_[frame.next_token];
  if (token.type == css::TokenType::end) {  // What closes a fallback; see `replace`.
    append(frame, ascii::trim_end(frame.text.substr(frame.copied, token.begin - frame.copied)));
    frame.copied = token.end;
  } else if (is_substitution(token)) {
    const std::string_view name = tokens_[frame.next_token + 1].value;
    const Reference reference =
        token.is_function("var") ? scope.find(name) : find_environment_variable(name);
    // This token is looked at again once the other property has its value.
    if (reference.state == Reference::State::unresolved) return push(name, reference.text, scope);
    return replace(frame, reference);
  }
  ++frame.next_token;
}

void Substituter::replace(Frame& frame, Reference reference) {
  const css::Token& function = tokens_[frame.next_token];
  css::Token& closer = tokens_[frame.next_token + function.extent - 1];
  append(frame, frame.text.substr(frame.copied, function.begin - frame.copied));
  if (reference.state == Reference::State::known) {
    append(frame, reference.text);
    frame.copied = closer.end;
    frame.next_token += function.extent;
    return;
  }
  if (reference.state == Reference::State::in_progress) {
    frame.cycle_depth = std::min(frame.cycle_depth, reference.depth);
  }
  frame.failed = function.extent < 4 || tokens_[frame.next_token + 2].type != css::TokenType::comma;
  if (frame.failed) return;
  frame.next_token += 3;
  frame.copied = tokens_[frame.next_token].begin;
  closer.type = css::TokenType::end;
}

void Substituter::append(const Frame& frame, std::string_view piece) {
  if (piece.empty()) return;
  if (out_.size() - frame.out_start + piece.size() > max_size_) {
    throw LimitError("a CSS value is past the limit of " + std::to_string(max_size_) +
                     " bytes after var() substitution");
  }
  if (out_.size() > frame.out_start && would_merge(out_.back(), piece.front())) out_ += "/**/";
  out_ += piece;
}

}  // namespace hornbeam::style
