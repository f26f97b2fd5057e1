// Where the indexes of https://encoding.spec.whatwg.org/#indexes differ from ICU's converters.
// The tests compare every entry of every index, and name any that is missing here.
#pragma once

#include <cstdint>
#include <string_view>

namespace hornbeam::encoding {

struct Correction {
  std::uint16_t bytes;    ///< One byte, or a lead and a trail.
  std::string_view text;  ///< Empty if the bytes are an error.
};

inline constexpr Correction koi8_u_corrections[] = {{0xAE, "\u045E"}, {0xBE, "\u040E"}};
inline constexpr Correction windows_1253_corrections[] = {{0xAA, ""}};
inline constexpr Correction windows_1255_corrections[] = {{0xCA, "\u05BA"}};
inline constexpr Correction shift_jis_corrections[] = {{0x80, "\xC2\x80"}};
inline constexpr Correction euc_jp_corrections[] = {{0x8EE0, ""}, {0x8EE1, ""}, {0x8EE2, ""}};

inline constexpr Correction big5_corrections[] = {
    {0x87A4, "\u9F97"},       {0x87AC, "\u9F96"},       {0x8840, "\u31C0"},
    {0x8841, "\u31C1"},       {0x8842, "\u31C2"},       {0x8843, "\u31C3"},
    {0x8844, "\u31C4"},       {0x8846, "\u31C5"},       {0x8849, "\u31C6"},
    {0x884A, "\u31C7"},       {0x884D, "\u31C8"},       {0x884F, "\u31C9"},
    {0x8850, "\u31CA"},       {0x8851, "\u31CB"},       {0x8852, "\u31CC"},
    {0x8854, "\u31CD"},       {0x8855, "\u31CE"},       {0x8862, "\u00CA\u0304"},
    {0x8864, "\u00CA\u030C"}, {0x88A3, "\u00EA\u0304"}, {0x88A5, "\u00EA\u030C"},
    {0x88A9, "\u23DA"},       {0x88AA, "\u23DB"},       {0x8C43, "\u9FA6"},
    {0x8C6D, "\u9FA7"},       {0x8C74, "\u9FA8"},       {0x8CB7, "\u9FA9"},
    {0x8CB9, "\u9FAA"},       {0x8CBB, "\u9FAB"},       {0x8CC0, "\u9FAC"},
    {0x8CD7, "\u9FAD"},       {0x8CD8, "\u9FAE"},       {0x8CDA, "\u9FAF"},
    {0x8CED, "\u9FB2"},       {0x8D48, "\u9FB3"},       {0x8E69, "\u7BB8"},
    {0x8E6F, "\u7C06"},       {0x8E7E, "\u7CCE"},       {0x8EAB, "\u7DD2"},
    {0x8EB4, "\u7E1D"},       {0x8ECD, "\u8005"},       {0x8ED0, "\u8028"},
    {0x8F57, "\u83C1"},       {0x8F69, "\u84A8"},       {0x8F6E, "\u840F"},
    {0x8FCB, "\u89A6"},       {0x8FCC, "\u89A9"},       {0x8FFE, "\u8D77"},
    {0x906D, "\u90FD"},       {0x907A, "\u92B9"},       {0x90DC, "\u975C"},
    {0x90F1, "\u97FF"},       {0x91BF, "\u9F16"},       {0x9244, "\u8503"},
    {0x92AF, "\u5159"},       {0x92B0, "\u515B"},       {0x92B1, "\u515D"},
    {0x92B2, "\u515E"},       {0x92C8, "\u936E"},       {0x92D1, "\u7479"},
    {0x9447, "\u6D67"},       {0x94CA, "\u799B"},       {0x95D9, "\u9097"},
    {0x9644, "\u975D"},       {0x96ED, "\u701E"},       {0x96FC, "\u5B28"},
    {0x9B76, "\u7201"},       {0x9B78, "\u77D7"},       {0x9B7B, "\u7E87"},
    {0x9BC6, "\u99D6"},       {0x9BDE, "\u91D4"},       {0x9BEC, "\u60DE"},
    {0x9BF6, "\u6FB6"},       {0x9C42, "\u8F36"},       {0x9C53, "\u4FBB"},
    {0x9C62, "\u71DF"},       {0x9C68, "\u9104"},       {0x9C6B, "\u9DF0"},
    {0x9C77, "\u83CF"},       {0x9CBC, "\u5C10"},       {0x9CBD, "\u79E3"},
    {0x9CD0, "\u5A67"},       {0x9D57, "\u8F0B"},       {0x9D5A, "\u7B51"},
    {0x9DC4, "\u62D0"},       {0x9EA9, "\u6062"},       {0x9EEF, "\u75F9"},
    {0x9EFD, "\u6C4A"},       {0x9F60, "\u9B2E"},       {0x9F66, "\u9F17"},
    {0x9FCB, "\u50ED"},       {0x9FD8, "\u5F0C"},       {0xA063, "\u880F"},
    {0xA077, "\u62CE"},       {0xA0D5, "\u7468"},       {0xA0DF, "\u7162"},
    {0xA0E4, "\u7250"},       {0xA3C0, "\u2400"},       {0xA3C1, "\u2401"},
    {0xA3C2, "\u2402"},       {0xA3C3, "\u2403"},       {0xA3C4, "\u2404"},
    {0xA3C5, "\u2405"},       {0xA3C6, "\u2406"},       {0xA3C7, "\u2407"},
    {0xA3C8, "\u2408"},       {0xA3C9, "\u2409"},       {0xA3CA, "\u240A"},
    {0xA3CB, "\u240B"},       {0xA3CC, "\u240C"},       {0xA3CD, "\u240D"},
    {0xA3CE, "\u240E"},       {0xA3CF, "\u240F"},       {0xA3D0, "\u2410"},
    {0xA3D1, "\u2411"},       {0xA3D2, "\u2412"},       {0xA3D3, "\u2413"},
    {0xA3D4, "\u2414"},       {0xA3D5, "\u2415"},       {0xA3D6, "\u2416"},
    {0xA3D7, "\u2417"},       {0xA3D8, "\u2418"},       {0xA3D9, "\u2419"},
    {0xA3DA, "\u241A"},       {0xA3DB, "\u241B"},       {0xA3DC, "\u241C"},
    {0xA3DD, "\u241D"},       {0xA3DE, "\u241E"},       {0xA3DF, "\u241F"},
    {0xA3E0, "\u2421"},       {0xC6CF, "\u5EF4"},       {0xC6D3, "\u65E0"},
    {0xC6D5, "\u7676"},       {0xC6D7, "\u96B6"},       {0xC6DE, "\u3003"},
    {0xC6DF, "\u4EDD"},       {0xC879, "\u31CF"},       {0xC8A1, "\u9FB0"},
    {0xC8A3, "\u9FB1"},       {0xFA5F, "\u5029"},       {0xFA66, "\u507D"},
    {0xFABD, "\u5305"},       {0xFAC5, "\u5344"},       {0xFAD5, "\u537F"},
    {0xFB48, "\u5605"},       {0xFBB8, "\u5A77"},       {0xFBF3, "\u5E75"},
    {0xFBF9, "\u5ED0"},       {0xFC4F, "\u5F58"},       {0xFC6C, "\u60A4"},
    {0xFCB9, "\u6490"},       {0xFCE2, "\u6674"},       {0xFCF1, "\u675E"},
    {0xFDB7, "\u6C9C"},       {0xFDB8, "\u6E1D"},       {0xFDBB, "\u6E2F"},
    {0xFDF1, "\u716E"},       {0xFE52, "\u732A"},       {0xFE6F, "\u745C"},
    {0xFEAA, "\u74E9"},       {0xFEDD, "\u7809"}};

inline constexpr Correction gb18030_corrections[] = {
    {0x80, "\u20AC"},   {0xA3A0, "\u3000"}, {0xA6D9, "\uFE10"}, {0xA6DA, "\uFE12"},
    {0xA6DB, "\uFE11"}, {0xA6DC, "\uFE13"}, {0xA6DD, "\uFE14"}, {0xA6DE, "\uFE15"},
    {0xA6DF, "\uFE16"}, {0xA6EC, "\uFE17"}, {0xA6ED, "\uFE18"}, {0xA6F3, "\uFE19"},
    {0xFE59, "\u9FB4"}, {0xFE61, "\u9FB5"}, {0xFE66, "\u9FB6"}, {0xFE67, "\u9FB7"},
    {0xFE6D, "\u9FB8"}, {0xFE7E, "\u9FB9"}, {0xFE90, "\u9FBA"}, {0xFEA0, "\u9FBB"}};

// ICU has no ISO-8859-16, so these are its differences from ISO-8859-15.
inline constexpr Correction iso_8859_16_corrections[] = {
    {0xA1, "\u0104"}, {0xA2, "\u0105"}, {0xA3, "\u0141"}, {0xA5, "\u201E"}, {0xAA, "\u0218"},
    {0xAC, "\u0179"}, {0xAE, "\u017A"}, {0xAF, "\u017B"}, {0xB2, "\u010C"}, {0xB3, "\u0142"},
    {0xB5, "\u201D"}, {0xB9, "\u010D"}, {0xBA, "\u0219"}, {0xBF, "\u017C"}, {0xC3, "\u0102"},
    {0xC5, "\u0106"}, {0xD0, "\u0110"}, {0xD1, "\u0143"}, {0xD5, "\u0150"}, {0xD7, "\u015A"},
    {0xD8, "\u0170"}, {0xDD, "\u0118"}, {0xDE, "\u021A"}, {0xE3, "\u0103"}, {0xE5, "\u0107"},
    {0xF0, "\u0111"}, {0xF1, "\u0144"}, {0xF5, "\u0151"}, {0xF7, "\u015B"}, {0xF8, "\u0171"},
    {0xFD, "\u0119"}, {0xFE, "\u021B"}};

}  // namespace hornbeam::encoding
