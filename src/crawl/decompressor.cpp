#include "crawl/decompressor.hpp"

#include <brotli/decode.h>
#include <isa-l/igzip_lib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <new>

namespace hornbeam::crawl {
namespace {

template <class T>
T* allocated(T* state) {
  if (state == nullptr) throw std::bad_alloc();
  return state;
}

class Inflater final : public Decompressor {
 public:
  explicit Inflater(unsigned wrapper) : wrapper_(wrapper) {}

  void start_member() override {
    isal_inflate_init(&state_);
    state_.crc_flag = wrapper_;
  }

  Status decompress(std::string_view& input, std::span<char>& room) override {
    constexpr std::size_t most = std::size_t{1} << 30;  // ISA-L counts in 32 bits.
    const auto given = static_cast<std::uint32_t>(std::min(input.size(), most));
    const auto offered = static_cast<std::uint32_t>(std::min(room.size(), most));
    state_.next_in = reinterpret_cast<std::uint8_t*>(const_cast<char*>(input.data()));
    state_.avail_in = given;
    state_.next_out = reinterpret_cast<std::uint8_t*>(room.data());
    state_.avail_out = offered;
    if (isal_inflate(&state_) != ISAL_DECOMP_OK) return Status::corrupt;
    input.remove_prefix(given - state_.avail_in);
    room = room.subspan(offered - state_.avail_out);
    return state_.block_state == ISAL_BLOCK_FINISH ? Status::finished : Status::unfinished;
  }

 private:
  unsigned wrapper_;
  inflate_state state_;
};

class ZstdDecompressor final : public Decompressor {
 public:
  ~ZstdDecompressor() override { ZSTD_freeDCtx(context_); }

  void start_member() override { ZSTD_DCtx_reset(context_, ZSTD_reset_session_only); }

  Status decompress(std::string_view& input, std::span<char>& room) override {
    ZSTD_inBuffer in{input.data(), input.size(), 0};
    ZSTD_outBuffer out{room.data(), room.size(), 0};
    const std::size_t result = ZSTD_decompressStream(context_, &out, &in);
    switch (ZSTD_getErrorCode(result)) {
      case ZSTD_error_no_error: break;
      case ZSTD_error_memory_allocation: throw std::bad_alloc();
      case ZSTD_error_dictionary_wrong:
      case ZSTD_error_frameParameter_windowTooLarge: return Status::unsupported;
      default: return Status::corrupt;
    }
    input.remove_prefix(in.pos);
    room = room.subspan(out.pos);
    return result == 0 ? Status::finished : Status::unfinished;
  }

 private:
  ZSTD_DCtx* context_ = allocated(ZSTD_createDCtx());
};

class BrotliDecompressor final : public Decompressor {
 public:
  void start_member() override {
    state_.reset(allocated(BrotliDecoderCreateInstance(nullptr, nullptr, nullptr)));
  }

  Status decompress(std::string_view& input, std::span<char>& room) override {
    std::size_t input_left = input.size();
    std::size_t room_left = room.size();
    const auto* in = reinterpret_cast<const std::uint8_t*>(input.data());
    auto* out = reinterpret_cast<std::uint8_t*>(room.data());
    const BrotliDecoderResult result =
        BrotliDecoderDecompressStream(state_.get(), &input_left, &in, &room_left, &out, nullptr);
    if (result == BROTLI_DECODER_RESULT_ERROR) {
      const BrotliDecoderErrorCode code = BrotliDecoderGetErrorCode(state_.get());
      if (code <= BROTLI_DECODER_ERROR_ALLOC_CONTEXT_MODES &&
          code >= BROTLI_DECODER_ERROR_ALLOC_BLOCK_TYPE_TREES) {
        throw std::bad_alloc();
      }
      return Status::corrupt;
    }
    input.remove_prefix(input.size() - input_left);
    room = room.last(room_left);
    return result == BROTLI_DECODER_RESULT_SUCCESS ? Status::finished : Status::unfinished;
  }

 private:
  std::unique_ptr<BrotliDecoderState, void (*)(BrotliDecoderState*)> state_{
      nullptr, BrotliDecoderDestroyInstance};
};

}  // namespace

std::string_view member_signature(Compression compression) noexcept {
  if (compression == Compression::gzip) return "\x1F\x8B\x08";
  return compression == Compression::zstd ? "\x28\xB5\x2F\xFD" : "";
}

Compression detect_compression(std::string_view bytes) noexcept {
  using enum Compression;
  if (bytes.starts_with(member_signature(gzip))) return gzip;
  const bool is_skippable_frame =
      bytes.size() >= 4 && (bytes[0] & 0xF0) == 0x50 && bytes.substr(1, 3) == "\x2A\x4D\x18";
  return is_skippable_frame || bytes.starts_with(member_signature(zstd)) ? zstd : none;
}

std::unique_ptr<Decompressor> Decompressor::create(Compression compression) {
  switch (compression) {
    case Compression::gzip: return std::make_unique<Inflater>(ISAL_GZIP);
    case Compression::zlib: return std::make_unique<Inflater>(ISAL_ZLIB);
    case Compression::deflate: return std::make_unique<Inflater>(ISAL_DEFLATE);
    case Compression::zstd: return std::make_unique<ZstdDecompressor>();
    case Compression::brotli: return std::make_unique<BrotliDecompressor>();
    case Compression::none: break;
  }
  return nullptr;
}

}  // namespace hornbeam::crawl
