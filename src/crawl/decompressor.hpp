#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

namespace hornbeam::crawl {

enum class Compression : std::uint8_t { none, gzip, zlib, deflate, zstd, brotli };

/// ISA-L loses its place in a gzip header that is split between two calls.
inline constexpr std::size_t room_for_gzip_header = 4096;

/// What each member of such data starts with; empty if there is only ever one member.
[[nodiscard]] std::string_view member_signature(Compression compression) noexcept;
/// gzip, zstd or none, from the first four bytes.
[[nodiscard]] Compression detect_compression(std::string_view bytes) noexcept;

/// One of the compression libraries. A member is a gzip member, a zstd frame or a whole stream.
class Decompressor {
 public:
  enum class Status : std::uint8_t { unfinished, finished, corrupt, unsupported };

  static std::unique_ptr<Decompressor> create(Compression compression);

  Decompressor() = default;
  Decompressor(const Decompressor&) = delete;
  Decompressor& operator=(const Decompressor&) = delete;
  virtual ~Decompressor() = default;

  virtual void start_member() = 0;
  /// Goes on until the input, the room or the member ends, and shortens both by what it used.
  /// Throws `std::bad_alloc`.
  virtual Status decompress(std::string_view& input, std::span<char>& room) = 0;
};

}  // namespace hornbeam::crawl
