// Highway includes this file again for each instruction set.
#include "scan/kernels.hpp"

#include <algorithm>

// AVX-512, AVX2 and SSSE3 on x86, NEON on Arm, and plain C++ anywhere. We dispatch ourselves,
// because Highway's shared library adds milliseconds to the start of a process.
#define HWY_DISABLED_TARGETS \
  (HWY_SSE4 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#define HWY_DISABLE_PCLMUL_AES
#define HWY_DISABLE_F16C
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "scan/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace hornbeam::scan::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

#if HWY_TARGET == HWY_SCALAR
// Highway's one-lane vectors cannot hold a table or fill a byte with mask bits.
constexpr std::size_t lanes = 1;
#else
constexpr std::size_t lanes = hn::MaxLanes(hn::CappedTag<std::uint8_t, block_size>());
#endif

constexpr hn::CappedTag<std::uint8_t, lanes> bytes_tag;
using Bytes = hn::Vec<decltype(bytes_tag)>;
using Mask = hn::Mask<decltype(bytes_tag)>;

HWY_INLINE Bytes load(const char* at) {
  return hn::LoadU(bytes_tag, reinterpret_cast<const std::uint8_t*>(at));
}

HWY_INLINE Mask members(Bytes bytes, const ByteSet& set) {
#if HWY_TARGET == HWY_SCALAR
  return hn::FirstN(bytes_tag, set.contains(static_cast<char>(hn::GetLane(bytes))) ? 1 : 0);
#else
  const Bytes low_bits = hn::And(bytes, hn::Set(bytes_tag, 15));
  return hn::Eq(hn::TableLookupBytes(hn::LoadDup128(bytes_tag, set.table()), low_bits), bytes);
#endif
}

HWY_INLINE Mask name_stops(Bytes bytes) {
  // As signed numbers, the bytes beyond ASCII lie below 'a' too.
  constexpr hn::RebindToSigned<decltype(bytes_tag)> signed_tag;
  const auto below_letters = hn::Lt(hn::BitCast(signed_tag, bytes), hn::Set(signed_tag, 'a'));
  return hn::AndNot(members(bytes, name_punctuation), hn::RebindMask(bytes_tag, below_letters));
}

HWY_INLINE void store_bits(Mask mask, std::uint8_t* bitmap, std::size_t index) {
#if HWY_TARGET == HWY_SCALAR
  const unsigned earlier = index % 8 == 0 ? 0 : bitmap[index / 8];
  bitmap[index / 8] =
      static_cast<std::uint8_t>(earlier | hn::CountTrue(bytes_tag, mask) << index % 8);
#else
  hn::StoreMaskBits(bytes_tag, mask, &bitmap[index / 8]);
#endif
}

void classify(const char* text, std::size_t blocks, Bitmaps& bitmaps) noexcept {
  for (std::size_t block = 0; block < blocks; ++block) {
#pragma GCC unroll 4
    for (std::size_t lane = 0; lane < block_size; lane += lanes) {
      const Bytes bytes = load(text + block * block_size + lane);
      const std::size_t first = block * (block_size / 8);
      store_bits(members(bytes, text_stops), &bitmaps.text[first], lane);

      store_bits(name_stops(bytes), &bitmaps.name[first], lane);
    }
  }
}

template <bool Copies>
HWY_INLINE const char* search(const char* from, const char* end, const ByteSet set, char* out) {
  for (; from < end; from += lanes) {
    const Bytes bytes = load(from);
    if constexpr (Copies) {
      hn::StoreU(bytes, bytes_tag, reinterpret_cast<std::uint8_t*>(out));
      out += lanes;
    }
    const std::intptr_t lane = hn::FindFirstTrue(bytes_tag, members(bytes, set));
    if (lane >= 0) return std::min(from + lane, end);
  }
  return end;
}

const char* find(const char* from, const char* end, const ByteSet& set) noexcept {
  // Scripts are long, so pass over two vectors at a time, unless one is a whole block.
  const ByteSet local = set;
  while (lanes < block_size && from + lanes < end &&
         hn::AllFalse(bytes_tag,
                      hn::Or(members(load(from), local), members(load(from + lanes), local)))) {
    from += 2 * lanes;
  }
  return search<false>(from, end, set, nullptr);
}

const char* copy_until(const char* from, const char* end, const ByteSet& set, char* out) noexcept {
  return search<true>(from, end, set, out);
}

bool copy_checking_ascii(const char* from, std::size_t blocks, char* out) noexcept {
  Bytes seen = hn::Zero(bytes_tag);
  for (; blocks != 0; --blocks, from += block_size, out += block_size) {
    __builtin_prefetch(from + 64 * block_size);
    __builtin_prefetch(out + 16 * block_size, 1);
#pragma GCC unroll 4
    for (std::size_t lane = 0; lane < block_size; lane += lanes) {
      const Bytes bytes = load(from + lane);
      hn::StoreU(bytes, bytes_tag, reinterpret_cast<std::uint8_t*>(out + lane));
      seen = hn::Or(seen, bytes);
    }
  }
  return hn::AllFalse(bytes_tag, hn::TestBit(seen, hn::Set(bytes_tag, 0x80)));
}

constexpr Kernels kernels(std::string_view name) {
  return {name, classify, find, copy_until, copy_checking_ascii};
}

}  // namespace
}  // namespace hornbeam::scan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hornbeam::scan {

std::span<const Kernels> supported_kernels() noexcept {
  // Each needs no more of the processor than the one before.
  static constexpr Kernels compiled[] = {
#if HWY_TARGETS & HWY_AVX3 & ~HWY_STATIC_TARGET
    N_AVX3::kernels("AVX512"),
#endif
#if HWY_TARGETS & HWY_AVX2 & ~HWY_STATIC_TARGET
    N_AVX2::kernels("AVX2"),
#endif
#if HWY_TARGETS & HWY_SSSE3 & ~HWY_STATIC_TARGET
    N_SSSE3::kernels("SSSE3"),
#endif
#if HWY_ARCH_ARM_A64 && (HWY_TARGETS & HWY_NEON & ~HWY_STATIC_TARGET)
    N_NEON::kernels("NEON"),
#endif
    HWY_NAMESPACE::kernels("baseline"),
  };
  std::size_t first = 0;
#if HWY_ARCH_X86
  __builtin_cpu_init();
  // We use none of VBMI2, but the processors from before it slow down for 512-bit vectors.
  if (compiled[first].instruction_set == "AVX512" &&
      !(__builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("avx512bw") &&
        __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl"))) {
    ++first;
  }
  if (compiled[first].instruction_set == "AVX2" &&
      !(__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))) {
    ++first;
  }
  if (compiled[first].instruction_set == "SSSE3" && !__builtin_cpu_supports("ssse3")) ++first;
#endif
  return std::span(compiled).subspan(first);
}

}  // namespace hornbeam::scan
#endif
