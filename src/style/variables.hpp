// https://drafts.csswg.org/css-variables/#using-variables
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "css/arena.hpp"
#include "css/parser.hpp"

namespace hornbeam::style {

/// Replaces `var()` and `env()` in values. References are followed on a stack of its own, so a
/// chain of any length is safe.
class Substituter {
 public:
  /// What is known about a custom property.
  struct Reference {
    enum class State : std::uint8_t { missing, known, unresolved, in_progress };

    State state = State::missing;
    std::string_view text{};  ///< Its value, or while it is unresolved its declared text.
    std::size_t depth = 0;    ///< While it is in progress, what `begin` was given.
  };

  class Scope {
   public:
    virtual Reference find(std::string_view name) = 0;
    /// The unresolved property `name` is being worked on, and then has `value`, or is invalid.
    virtual void begin(std::string_view /*name*/, std::size_t /*depth*/) {}
    virtual void finish(std::string_view /*name*/, std::optional<std::string_view> /*value*/) {}

   protected:
    ~Scope() = default;
  };

  explicit Substituter(std::size_t max_size) : max_size_(max_size) {}

  /// `text` with everything replaced, or `nullopt` if it is invalid. It lasts until the next call.
  /// If it is the value of a custom property, `name` is that. Throws `LimitError`.
  std::optional<std::string_view> substitute(std::string_view text, Scope& scope,
                                             std::string_view name = {});

 private:
  /// A value that is being written at the end of `out_`.
  struct Frame {
    std::string_view name;
    std::string_view text;
    std::size_t first_token;
    std::size_t next_token;
    std::size_t out_start;
    std::size_t copied = 0;              // How much of `text` is dealt with.
    std::size_t cycle_depth = SIZE_MAX;  // The outermost frame that it refers back to.
    bool failed = false;
  };

  void push(std::string_view name, std::string_view text, Scope& scope);
  void advance(Scope& scope);
  void replace(Frame& frame, Reference reference);
  void append(const Frame& frame, std::string_view piece);

  std::size_t max_size_;
  css::Arena arena_;
  css::Parser parser_{{}, arena_, SIZE_MAX};
  std::vector<Frame> frames_;
  std::vector<css::Token> tokens_;  // Of all the frames.
  std::string out_;
};

}  // namespace hornbeam::style
