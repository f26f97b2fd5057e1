#include "encoding/index.hpp"

#include <unicode/ucnv.h>

#include <algorithm>
#include <map>
#include <span>

#include "base/utf8.hpp"
#include "encoding/corrections.hpp"
#include "encoding/labels.hpp"
#include "hornbeam/error.hpp"

namespace hornbeam::encoding {
namespace {

/// How to get an index from ICU, where that takes more than the encoding's name.
struct Recipe {
  std::string_view name;
  const char* converter;
  std::span<const Correction> corrections = {};
  std::array<std::uint8_t, 4> lead_ranges = {};  ///< First and last, twice.
  bool has_private_use = false;                  ///< ICU also maps unassigned bytes there.
};

constexpr Recipe recipes[] = {
    {"ISO-8859-16", "ISO-8859-15", iso_8859_16_corrections},
    {"KOI8-U", "KOI8-U", koi8_u_corrections},
    {"macintosh", "macintosh", {}, {}, true},
    {"windows-1253", "windows-1253", windows_1253_corrections},
    {"windows-1255", "windows-1255", windows_1255_corrections},
    {gb18030, "gb18030", gb18030_corrections, {0x81, 0xFE}, true},
    {"Big5", "Big5-HKSCS", big5_corrections, {0x81, 0xFE}},
    {euc_jp, "EUC-JP", euc_jp_corrections, {0x8E, 0x8F, 0xA1, 0xFE}},
    {"Shift_JIS", "Shift_JIS", shift_jis_corrections, {0x81, 0x9F, 0xE0, 0xFC}, true},
    {"EUC-KR", "windows-949", {}, {0x81, 0xFE}},
};

/// An ICU converter, used on one character at a time.
class Converter {
 public:
  explicit Converter(const char* name) {
    UErrorCode status = U_ZERO_ERROR;
    converter_.adoptInstead(ucnv_open(name, &status));
    ucnv_setToUCallBack(converter_.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                        &status);
    if (U_FAILURE(status)) {
      throw EncodingError(std::string("ICU cannot convert ") + name + ": " + u_errorName(status));
    }
  }

  /// UTF-8, or nothing if `bytes` are not one whole character.
  std::string decode(std::string_view bytes) {
    UErrorCode status = U_ZERO_ERROR;
    const char* next = bytes.data();
    const char* const end = next + bytes.size();
    ucnv_reset(converter_.getAlias());
    const UChar32 c = ucnv_getNextUChar(converter_.getAlias(), &next, end, &status);
    std::string text;
    if (U_SUCCESS(status) && next == end) utf8::append(text, static_cast<char32_t>(c));
    return text;
  }

  std::string encode(std::string_view character) {
    UErrorCode status = U_ZERO_ERROR;
    std::array<char, 8> bytes{};
    const auto length =
        ucnv_fromAlgorithmic(converter_.getAlias(), UCNV_UTF8, bytes.data(), bytes.size(),
                             character.data(), static_cast<int>(character.size()), &status);
    return {bytes.data(), U_SUCCESS(status) ? static_cast<std::size_t>(length) : 0};
  }

 private:
  icu::LocalUConverterPointer converter_;
};

bool is_private_use(std::string_view character) noexcept {
  return character >= "\uE000" && character <= "\uF8FF";
}

}  // namespace

const Index& Index::of(std::string_view name) {
  static std::mutex mutex;
  static std::map<std::string, Index, std::less<>> indexes;
  if (name == gbk) name = gb18030;
  if (name == iso_2022_jp) name = euc_jp;
  const std::scoped_lock lock(mutex);
  return indexes.try_emplace(std::string(name), name).first->second;
}

Index::Index(std::string_view name) : name_(name), entries_(0x100) {
  if (name != x_user_defined) {
    read_from_icu();
    return;
  }
  for (Key byte = 0x80; byte <= 0xFF; ++byte) {
    std::string character;
    utf8::append(character, 0xF700 + byte);
    set(byte, character);
  }
}

void Index::read_from_icu() {
  const auto* const found = std::ranges::find(recipes, name_, &Recipe::name);
  const Recipe recipe = found != std::end(recipes) ? *found : Recipe{name_, name_.c_str()};
  const auto [first, last, second_first, second_last] = recipe.lead_ranges;
  const bool is_multi_byte = first != 0;
  if (is_multi_byte) entries_.resize(0x10000);

  Converter converter(recipe.converter);
  const auto read = [&](unsigned key, auto... bytes) {
    const std::string character = converter.decode(std::string{static_cast<char>(bytes)...});
    if (recipe.has_private_use || !is_private_use(character)) set(static_cast<Key>(key), character);
  };
  for (std::uint8_t lead = 0x80; lead != 0; ++lead) {
    leads_[lead] = (lead >= first && lead <= last) || (lead >= second_first && lead <= second_last);
    if (!leads_[lead]) {
      if (!is_multi_byte || lead > 0xA0) read(lead, lead);  // ICU adds the C1 controls.
      continue;
    }
    // Past row 0xED of JIS X 0212, ICU has only IBM's extensions.
    const bool has_jis0212_row = name_ == euc_jp && lead >= 0xA1 && lead <= 0xED;
    for (std::uint8_t trail = 0x40; trail < 0xFF; ++trail) {
      read(key(lead, trail), lead, trail);
      if (has_jis0212_row) read(jis0212_key(lead, trail), jis0212_prefix, lead, trail);
    }
  }
  for (const Correction& correction : recipe.corrections) set(correction.bytes, correction.text);
}

void Index::set(Key key, std::string_view text) noexcept {
  Entry& entry = entries_[key];
  entry.length = static_cast<std::uint8_t>(text.copy(entry.utf8.data(), entry.utf8.size()));
}

// Where two keys give one character, the first wins, but the keys that the standard's encoders
// pass over come last: they still read back, where a character reference in a script would not.
void Index::build_reverse() const {
  const auto is_second_choice = [&](std::size_t key) {
    const std::size_t lead = key >> 8;
    if (name_ == "Shift_JIS") return lead >= 0xED && lead <= 0xEF;
    if (name_ == "Big5") return lead < 0xA1;
    if (name_ == gb18030) return key == 0x80;
    return lead != 0 && lead < 0x80;  // JIS X 0212.
  };
  for (const bool second_choice : {false, true}) {
    for (std::size_t key = 0x80; key < entries_.size(); ++key) {
      if (entries_[key].length == 0 || is_second_choice(key) != second_choice) continue;
      reverse_.try_emplace(text(static_cast<Key>(key)), static_cast<Key>(key));
    }
  }
}

std::optional<Index::Key> Index::find(std::string_view character) const {
  std::call_once(reverse_built_, [this] { build_reverse(); });
  const auto found = reverse_.find(character);
  if (found == reverse_.end()) return std::nullopt;
  return found->second;
}

std::string decode_gb18030_range(std::string_view bytes) {
  return Converter("gb18030").decode(bytes);
}

std::string encode_gb18030_range(std::string_view character) {
  std::string bytes = Converter("gb18030").encode(character);
  if (bytes.size() != 4) bytes.clear();
  return bytes;
}

}  // namespace hornbeam::encoding
