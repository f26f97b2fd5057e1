// Highway includes this file again for each instruction set.
#include "scan/kernels.hpp"

#include <algorithm>

// AVX2 and SSSE3 on x86, NEON on Arm, and plain C++ anywhere. We dispatch ourselves, because
// Highway's shared library adds milliseconds to the start of a process.
#define HWY_DISABLED_TARGETS \
  (HWY_SSE4 | HWY_AVX3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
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

HWY_INLINE Mask upper_case_letters(Bytes bytes) {
  // Shifted so that 'A' is the least signed byte, the range takes one comparison.
  constexpr hn::RebindToSigned<decltype(bytes_tag)> signed_tag;
  const auto shifted = hn::BitCast(signed_tag, hn::Add(bytes, hn::Set(bytes_tag, 128 - 'A')));
  return hn::RebindMask(bytes_tag, hn::Lt(shifted, hn::Set(signed_tag, -128 + 26)));
}

HWY_INLINE void store_bits(Mask mask, Bitmaps::Bitmap& bitmap, std::size_t index) {
#if HWY_TARGET == HWY_SCALAR
  const unsigned earlier = index % 8 == 0 ? 0 : bitmap[index / 8];
  bitmap[index / 8] =
      static_cast<std::uint8_t>(earlier | hn::CountTrue(bytes_tag, mask) << index % 8);
#else
  hn::StoreMaskBits(bytes_tag, mask, &bitmap[index / 8]);
#endif
}

void classify(const char* text, std::size_t blocks, Bitmaps& bitmaps) noexcept {
  for (std::size_t index = 0; index < blocks * block_size; index += lanes) {
    const Bytes bytes = load(text + index);
    const Mask in_text = members(bytes, text_stops);
    const Mask in_value = members(bytes, double_quoted_stops);
    static constexpr ByteSet return_or_null = {'\r', '\0'};
    const Mask in_name = hn::Or(hn::Or(members(bytes, name_stops), members(bytes, return_or_null)),
                                upper_case_letters(bytes));
    store_bits(in_text, bitmaps.text, index);
    store_bits(in_value, bitmaps.double_quoted, index);
    store_bits(in_name, bitmaps.name, index);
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
  return search<false>(from, end, set, nullptr);
}

const char* copy_until(const char* from, const char* end, const ByteSet& set, char* out) noexcept {
  return search<true>(from, end, set, out);
}

constexpr Kernels kernels(std::string_view name) { return {name, classify, find, copy_until}; }

}  // namespace
}  // namespace hornbeam::scan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hornbeam::scan {

std::span<const Kernels> supported_kernels() noexcept {
  // Each needs no more of the processor than the one before.
  static constexpr Kernels compiled[] = {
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
