#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "dom/storage.hpp"
#include "encoding/encoder.hpp"

namespace hornbeam::serialize {

using encoding::Unmappable;

/// Markup that is made of stretches of a document's source and of new text.
class Patchwork {
 public:
  explicit Patchwork(const dom::Storage& storage);

  /// Appends the source between two offsets.
  void keep(std::uint32_t begin, std::uint32_t end);
  /// Appends new markup, in which a character reference can or cannot stand for a character.
  void add(std::string_view markup, Unmappable unmappable = Unmappable::error);

  /// In UTF-8, without a byte order mark.
  [[nodiscard]] std::string_view text() const noexcept { return text_; }

  /// In the document's encoding, with the original bytes for all that was kept. If an edit made
  /// the document declare another encoding, then in that one. Throws `EncodingError` for a
  /// character that cannot be written.
  [[nodiscard]] std::string to_bytes() &&;

 private:
  struct Piece {
    std::size_t size;
    std::uint32_t source_offset;  ///< `no_offset` for new markup.
    Unmappable unmappable;
  };

  [[nodiscard]] std::string_view output_encoding() const;
  [[nodiscard]] std::string encode_all(std::string_view name) const;
  [[nodiscard]] std::string splice_into_original_bytes() const;
  [[nodiscard]] std::vector<std::uint32_t> cuts() const;

  const dom::Storage& storage_;
  std::string text_;
  std::vector<Piece> pieces_;
};

}  // namespace hornbeam::serialize
