#include <algorithm>

#include "encoding/labels.hpp"
#include "encoding/sniff.hpp"
#include "hornbeam/encoding.hpp"

namespace hornbeam {
namespace {

using namespace std::string_view_literals;

constexpr struct {
  std::string_view signature, format;
} binary_signatures[] = {
    {"%PDF-", "a PDF file"},
    {"%!PS-Adobe-", "a PostScript file"},
    {"\x89PNG\r\n", "a PNG image"},
    {"\xFF\xD8\xFF", "a JPEG image"},
    {"GIF87a", "a GIF image"},
    {"GIF89a", "a GIF image"},
    {"PK\x03\x04", "a ZIP archive"},
    {"\x1F\x8B\x08", "gzip-compressed data"},
    {"\x28\xB5\x2F\xFD", "zstd-compressed data"},
    {"\xFD\x37zXZ", "xz-compressed data"},
    {"\x7F\x45LF", "a program"},
    {"\xFF\xFE\0\0"sv, "UTF-32 text"},
    {"\0\0\xFE\xFF"sv, "UTF-32 text"},
};

// https://mimesniff.spec.whatwg.org/#binary-data-byte, less NUL, of which UTF-16 is full.
constexpr bool is_binary_data_byte(char c) noexcept {
  return (c >= 0x01 && c <= 0x08) || c == 0x0B || (c >= 0x0E && c <= 0x1F && c != 0x1B);
}

}  // namespace

std::optional<std::string_view> detect_binary_format(std::string_view bytes) noexcept {
  bytes = bytes.substr(0, encoding::prescan_length);
  for (const auto& [signature, format] : binary_signatures) {
    if (bytes.starts_with(signature)) return format;
  }
  for (const std::string_view name : {encoding::utf_8, encoding::utf_16le, encoding::utf_16be}) {
    if (bytes.starts_with(encoding::byte_order_mark(name))) return std::nullopt;
  }
  if (bytes.substr(0, 2).find('<') != std::string_view::npos) return std::nullopt;
  // Compressed data has a control byte in every ten; a page may have a stray one or two.
  const auto controls = static_cast<std::size_t>(std::ranges::count_if(bytes, is_binary_data_byte));
  if (controls >= 8 && controls * 25 > bytes.size()) return "binary data";
  return std::nullopt;
}

}  // namespace hornbeam
