#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hornbeam/diagnostic.hpp"
#include "hornbeam/document.hpp"
#include "hornbeam/options.hpp"

namespace hornbeam {

enum class TokenKind : std::uint8_t {
  doctype,
  start_tag,
  end_tag,
  text,
  comment,
  processing_instruction,
};

// NOLINTBEGIN(readability-redundant-member-init)
struct TokenAttribute {
  std::string name{};
  std::string value{};

  friend bool operator==(const TokenAttribute&, const TokenAttribute&) = default;
};

/// A token that owns its strings. Members that its kind does not use are empty.
struct Token {
  TokenKind kind = TokenKind::text;
  /// A tag's or doctype's name in lower case, or an instruction's target.
  std::string name{};
  /// The decoded content of a text, comment or instruction.
  std::string data{};
  /// A start tag's attributes in source order. Of a repeated one, the first.
  std::vector<TokenAttribute> attributes{};
  bool self_closing = false;
  /// A doctype's identifiers, and whether it is so broken that it forces quirks mode.
  std::optional<std::string> public_id{};
  std::optional<std::string> system_id{};
  bool force_quirks = false;
  Position position{};

  friend bool operator==(const Token&, const Token&) = default;
};
// NOLINTEND(readability-redundant-member-init)

/// The tokens of UTF-8 text, with neighbouring text joined. They are those that `parse` sees with
/// the same options, so the content of a `script` is one text, and that of an SVG `style` is not.
[[nodiscard]] std::vector<Token> tokenize(std::string_view utf8, const ParseOptions& options = {});

/// Calls `visitor` for each of those tokens without keeping them, which is several times faster. A
/// token lasts until `visitor` returns.
void for_each_token(std::string_view utf8, const std::function<void(const Token&)>& visitor,
                    const ParseOptions& options = {});

/// The second phase of the UI dialect: builds its tree from `tokens`, which may have been changed
/// or made by hand. `options.dialect` is not read. The nodes have no positions.
[[nodiscard]] Document build_tree(std::span<const Token> tokens, const ParseOptions& options = {});

}  // namespace hornbeam
