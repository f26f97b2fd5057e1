// An encoding is known by its name, as `find_encoding` gives it. These have rules of their own.
#pragma once

#include <string_view>

namespace hornbeam::encoding {

inline constexpr std::string_view utf_8 = "UTF-8";
inline constexpr std::string_view utf_16be = "UTF-16BE";
inline constexpr std::string_view utf_16le = "UTF-16LE";
inline constexpr std::string_view windows_1252 = "windows-1252";
inline constexpr std::string_view euc_jp = "EUC-JP";
inline constexpr std::string_view iso_2022_jp = "ISO-2022-JP";
inline constexpr std::string_view gbk = "GBK";
inline constexpr std::string_view gb18030 = "gb18030";
inline constexpr std::string_view replacement = "replacement";
inline constexpr std::string_view x_user_defined = "x-user-defined";

constexpr bool is_utf16(std::string_view name) noexcept {
  return name == utf_16le || name == utf_16be;
}

/// The bytes that announce the encoding `name`; empty for all but UTF-8 and UTF-16.
constexpr std::string_view byte_order_mark(std::string_view name) noexcept {
  if (name == utf_8) return "\xEF\xBB\xBF";
  if (name == utf_16le) return "\xFF\xFE";
  return name == utf_16be ? "\xFE\xFF" : "";
}

}  // namespace hornbeam::encoding
