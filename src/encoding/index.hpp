#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace hornbeam::encoding {

/// The characters of one legacy encoding, by their bytes: https://encoding.spec.whatwg.org/#index.
///
/// The mappings are ICU's, read once and corrected. ICU does not convert the pages themselves,
/// because on an error it may swallow the ASCII byte that follows, which a browser keeps.
class Index {
 public:
  /// One byte, or `lead << 8 | trail`. For the bytes that follow 0x8F in EUC-JP, see `jis0212_key`.
  using Key = std::uint16_t;

  /// The index of a legacy encoding, built on first use. ISO-2022-JP has EUC-JP's. Thread-safe.
  static const Index& of(std::string_view name);

  explicit Index(std::string_view name);

  static constexpr std::uint8_t jis0212_prefix = 0x8F;
  static constexpr Key key(std::uint8_t lead, std::uint8_t trail) noexcept {
    return static_cast<Key>(lead << 8 | trail);
  }
  static constexpr Key jis0212_key(std::uint8_t lead, std::uint8_t trail) noexcept {
    return key(lead & 0x7F, trail);
  }

  [[nodiscard]] bool is_lead(std::uint8_t byte) const noexcept { return leads_[byte]; }

  /// The UTF-8 that `key` stands for; empty if it is an error.
  [[nodiscard]] std::string_view text(Key key) const noexcept {
    return {entries_[key].utf8.data(), entries_[key].length};
  }

  /// The bytes that the standard's encoder writes for one non-ASCII character, given as UTF-8.
  [[nodiscard]] std::optional<Key> find(std::string_view character) const;

 private:
  struct Entry {
    std::array<char, 4> utf8{};
    std::uint8_t length = 0;
  };

  void read_from_icu();
  void set(Key key, std::string_view text) noexcept;
  void build_reverse() const;

  std::string name_;
  std::bitset<256> leads_;
  std::vector<Entry> entries_;
  mutable std::once_flag reverse_built_;
  mutable std::unordered_map<std::string_view, Key> reverse_;
};

/// The UTF-8 for a four-byte sequence of gb18030; empty if it is an error.
std::string decode_gb18030_range(std::string_view bytes);
/// The four bytes of gb18030 for a character given as UTF-8; empty if it has no such form.
std::string encode_gb18030_range(std::string_view character);

}  // namespace hornbeam::encoding
