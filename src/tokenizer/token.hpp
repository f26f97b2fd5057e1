#pragma once

#include <cstdint>

#include "dom/records.hpp"

namespace hornbeam::tokenizer {

/// A token whose strings and attributes already lie in the document's storage.
struct Token {
  enum class Kind : std::uint8_t {
    start_tag,
    end_tag,
    text,            ///< A run of characters without U+0000. One text may come in several.
    null_character,  ///< U+0000, which the insertion modes each treat in their own way.
    comment,
    processing_instruction,
    doctype,
    end_of_file,
  };

  Kind kind = Kind::end_of_file;
  bool self_closing = false;
  bool force_quirks = false;
  dom::Name name = dom::Name::none;  ///< Of a tag, or the target of an instruction.
  dom::Span payload;                 ///< As in a node: the attributes, or the data.
  std::uint32_t begin = 0;           ///< Where it lies in the source.
  std::uint32_t end = 0;

  [[nodiscard]] bool is_start() const noexcept { return kind == Kind::start_tag; }
  [[nodiscard]] bool is_end() const noexcept { return kind == Kind::end_tag; }
  template <class... Names>
  [[nodiscard]] bool is_start(Names... names) const noexcept {
    return is_start() && ((name == names) || ...);
  }
  template <class... Names>
  [[nodiscard]] bool is_end(Names... names) const noexcept {
    return is_end() && ((name == names) || ...);
  }
  [[nodiscard]] bool is_text() const noexcept { return kind == Kind::text; }
  [[nodiscard]] bool is_null() const noexcept { return kind == Kind::null_character; }
  /// Every insertion mode puts a processing instruction where it would put a comment.
  [[nodiscard]] bool is_comment_like() const noexcept {
    return kind == Kind::comment || kind == Kind::processing_instruction;
  }
  [[nodiscard]] bool is_doctype() const noexcept { return kind == Kind::doctype; }
  [[nodiscard]] bool is_end_of_file() const noexcept { return kind == Kind::end_of_file; }
};

/// The states of the standard's tokenizer that last from one token to the next.
enum class State : std::uint8_t {
  data,
  rcdata,
  rawtext,
  plaintext,
  script_data,
  script_data_escaped,
  script_data_double_escaped,
  cdata_section,
};

}  // namespace hornbeam::tokenizer
