#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "css/parser.hpp"
#include "css/value_context.hpp"
#include "hornbeam/diagnostic.hpp"
#include "hornbeam/style.hpp"
#include "style/declared.hpp"
#include "style/property_table.hpp"

namespace hornbeam::style {

HORNBEAM_KEYWORDS(Fault, invalid_selector, invalid_rule, unknown_at_rule, unknown_property,
                  invalid_value, invalid_declaration)

/// A stretch of CSS text that had no effect.
struct Skipped {
  Fault fault;
  std::uint32_t begin;
  std::uint32_t end;
};

std::vector<Diagnostic> to_diagnostics(std::span<const Skipped> skipped, std::string_view source);

/// `var()` or `env()`.
inline bool is_substitution(const css::Token& token) noexcept {
  return token.is_function("var") || token.is_function("env");
}

/// Collects the longhands of one declaration after another.
class DeclarationParser {
 public:
  explicit DeclarationParser(css::Arena& arena) : arena_(&arena) {}

  /// Adds nothing if there is a fault. The tokens of `item` are from `source`, which must last.
  std::optional<Fault> add(const css::Item& item, std::string_view source, bool quirks);

  /// Adds the value of a longhand or shorthand, if it is valid.
  bool add(PropertyId id, css::TokenStream value, const css::ValueContext& context);

  /// Adds every declaration of a `style` attribute.
  void add_list(css::Parser& parser, bool quirks, std::vector<Skipped>* skipped = nullptr);

  [[nodiscard]] bool empty() const noexcept { return first_ == next_; }

  /// What was added since the last call. It lies in the arena.
  DeclarationBlock take() {
    return {{std::exchange(first_, next_), next_}, std::exchange(has_important_, false)};
  }

 private:
  void make_room();
  Declared& append(PropertyId id, Declared::Kind kind);
  bool add_custom(const css::Item& item, std::string_view source);

  const PropertyTable& table_ = properties();
  css::Arena* arena_;
  // Declarations are written where they will stay: those from `first_` to `next_` are not taken
  // yet.
  Declared* first_ = nullptr;
  Declared* next_ = nullptr;
  Declared* end_ = nullptr;
  std::size_t chunk_size_ = 8;
  bool has_important_ = false;
};

/// The initial value of a longhand, as typed or text.
const Declared& initial_value(PropertyId id);

/// The value of `declared` as CSS.
std::string serialize_declared(const Declared& declared);

/// The declaration that starts at `offset`: its name and its value as they were written.
struct WrittenDeclaration {
  std::string name;
  std::string value;
};
WrittenDeclaration read_declaration(std::string_view source, std::uint32_t offset);

/// For the public API. A wide keyword on a shorthand is given for each longhand.
void append_declarations(std::vector<Declaration>& out, const Declared& declared,
                         Position position);

}  // namespace hornbeam::style
