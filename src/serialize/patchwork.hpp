#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "dom/storage.hpp"
#include "encoding/encoder.hpp"
#include "scan/kernels.hpp"

namespace hornbeam::serialize {

/// Where a string stands, which decides how it is escaped.
enum class Place : std::uint8_t { markup, raw_text, text, double_quoted, single_quoted, unquoted };

/// Markup that is made of stretches of a document's source and of new text.
class Patchwork {
 public:
  struct Piece {
    std::size_t size;
    std::uint32_t source_offset;  ///< `no_offset` for new markup.
    encoding::Unmappable unmappable;
  };

  /// It makes room for the source and about `added_size` more bytes, in `places` places.
  Patchwork(const dom::Storage& storage, std::size_t added_size, std::size_t places);

  /// Appends the source between two offsets.
  void keep(std::uint32_t begin, std::uint32_t end);
  /// Appends `text`, escaped for its place and with line ends like the source's. Unless it is
  /// `markup`, it must be followed by padding, as the document's strings are.
  void add(std::string_view text, Place place = Place::markup);
  /// ` name="value"`.
  void add_attribute(std::string_view name, std::string_view value);
  void add_line_end() { add(line_end()); }

  /// In UTF-8, without a byte order mark.
  [[nodiscard]] std::string_view text() const noexcept { return text_; }
  [[nodiscard]] std::string take_text() && noexcept { return std::move(text_); }
  [[nodiscard]] const std::vector<Piece>& pieces() const noexcept { return pieces_; }
  [[nodiscard]] const dom::Storage& storage() const noexcept { return storage_; }

 private:
  void append_escaped(std::string_view text, Place place);
  std::string_view line_end() noexcept;

  const dom::Storage& storage_;
  const scan::Kernels& kernels_ = scan::best_kernels();
  std::string_view line_end_;
  std::string text_;
  std::vector<Piece> pieces_;
};

}  // namespace hornbeam::serialize
