#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace hornbeam::encoding {

class Index;

/// Turns bytes, split anywhere, into UTF-8 as https://encoding.spec.whatwg.org/ does: what is
/// malformed becomes U+FFFD. A byte order mark is a character like any other, so skip it first.
class Decoder {
 public:
  /// `name` is static and spelt as `find_encoding` gives it.
  explicit Decoder(std::string_view name);

  /// Appends to `out` each character that ends within `bytes`, and keeps the start of the next.
  void decode(std::string_view bytes, std::string& out);
  /// Ends the input: a character left unfinished becomes U+FFFD.
  void finish(std::string& out);

  /// Whether any U+FFFD was written for malformed bytes.
  [[nodiscard]] bool malformed() const noexcept { return malformed_; }

 private:
  /// Decodes one or more characters from the start of `bytes`. Returns how many bytes that took:
  /// 0 if they are too few to tell.
  using Step = std::size_t (Decoder::*)(std::string_view bytes, std::string& out);

  enum class Iso2022JpState : std::uint8_t { ascii, roman, katakana, jis0208 };

  std::size_t decode_utf8(std::string_view bytes, std::string& out);
  std::size_t decode_utf16(std::string_view bytes, std::string& out);
  std::size_t decode_replacement(std::string_view bytes, std::string& out);
  std::size_t decode_indexed(std::string_view bytes, std::string& out);
  std::size_t decode_euc_jp(std::string_view bytes, std::string& out);
  std::size_t decode_gb18030(std::string_view bytes, std::string& out);
  std::size_t decode_iso_2022_jp(std::string_view bytes, std::string& out);
  std::size_t decode_iso_2022_jp_escape(std::string_view bytes, std::string& out);

  /// Decodes all that it can of `bytes`, and returns the rest.
  std::string_view run(std::string_view bytes, std::string& out);
  /// Appends `text`, or reports an error if it is empty. Returns `length`.
  std::size_t emit(std::string_view text, std::size_t length, std::string& out);
  std::size_t error(std::size_t length, std::string& out) { return emit("", length, out); }

  std::string_view name_;
  Step step_ = &Decoder::decode_indexed;
  const Index* index_ = nullptr;
  std::string unfinished_;
  Iso2022JpState state_ = Iso2022JpState::ascii;
  bool after_escape_ = false;
  bool malformed_ = false;
};

}  // namespace hornbeam::encoding
