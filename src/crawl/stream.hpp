#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "crawl/buffered_reader.hpp"
#include "crawl/decompressor.hpp"
#include "crawl/lookahead.hpp"

namespace hornbeam::crawl {

/// Why compressed data ended before its input did.
struct Damage {
  enum class Kind : std::uint8_t { truncated, corrupt, unsupported, trailing_bytes };

  Kind kind;
  std::uint64_t offset;  ///< Of the member, in the compressed bytes.

  [[nodiscard]] std::string_view description() const noexcept;
};

/// The content of bytes that may be compressed. It ends early where they are damaged.
class Stream {
 public:
  /// With no `compression`, the first bytes tell.
  explicit Stream(ReadFunction read, std::optional<Compression> compression = std::nullopt);
  Stream(const Stream&) = delete;
  Stream& operator=(const Stream&) = delete;

  [[nodiscard]] bool is_compressed() const noexcept { return compression_ != Compression::none; }
  [[nodiscard]] BufferedReader& content() noexcept { return is_compressed() ? content_ : input_; }
  [[nodiscard]] const std::optional<Damage>& damage() const noexcept { return damage_; }

  [[nodiscard]] Compression compression() const noexcept { return compression_; }
  /// From now on, takes the members that `lookahead` has ready. It is of the same file.
  void use(std::shared_ptr<Lookahead> lookahead) noexcept { lookahead_ = std::move(lookahead); }

  /// Where `content()` stands: in the input if a member starts there, or else in the content.
  std::uint64_t offset();

  /// Once `content()` is used up, goes past the damage to the next member whose content starts
  /// with `prefix`, if there is one.
  void recover(std::string_view prefix);

 private:
  struct Member {
    std::uint64_t content_position, input_position;
  };

  std::size_t decompress(char* buffer, std::size_t capacity);
  bool start_member();
  bool member_starts_with(std::string_view prefix);

  BufferedReader input_;
  BufferedReader content_;
  Compression compression_;
  std::unique_ptr<Decompressor> decompressor_;
  std::shared_ptr<Lookahead> lookahead_;
  std::string inflated_;  ///< The last member that came from there.
  std::string_view inflated_rest_;
  std::deque<Member> members_;  ///< Those that `offset` has not yet passed.
  std::uint64_t member_start_ = 0;
  std::uint64_t content_size_ = 0;
  bool in_member_ = false;
  std::optional<Damage> damage_;
};

}  // namespace hornbeam::crawl
