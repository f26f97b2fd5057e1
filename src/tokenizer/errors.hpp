// https://html.spec.whatwg.org/multipage/parsing.html#parse-errors
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "dom/storage.hpp"

namespace hornbeam::tokenizer {

struct ParseError {
  std::string_view code;
  std::string_view message;
};

/// Adds a diagnostic to the document, which collects them.
[[gnu::cold]] void add_diagnostic(dom::Storage& storage, std::string_view code, std::string message,
                                  std::uint32_t offset);

[[gnu::cold, gnu::noinline]] void report_error(dom::Storage& storage, const ParseError& error,
                                               std::uint32_t offset);

/// Reports the control characters and noncharacters of the source.
/// https://html.spec.whatwg.org/multipage/parsing.html#preprocessing-the-input-stream
void check_input_stream(dom::Storage& storage);

constexpr bool is_noncharacter(char32_t c) noexcept {
  return (c >= 0xFDD0 && c <= 0xFDEF) || (c & 0xFFFE) == 0xFFFE;
}

/// A control other than NUL and ASCII whitespace.
constexpr bool is_stray_control(char32_t c) noexcept {
  return (c >= 0x7F && c <= 0x9F) ||
         (c < ' ' && c != '\0' && c != '\t' && c != '\n' && c != '\f' && c != '\r');
}

namespace error {
inline constexpr ParseError abrupt_closing_of_empty_comment{
    "abrupt-closing-of-empty-comment", "an empty comment is written `<!---->`"};
inline constexpr ParseError abrupt_doctype_public_identifier{
    "abrupt-doctype-public-identifier", "`>` ends the doctype inside its public identifier"};
inline constexpr ParseError abrupt_doctype_system_identifier{
    "abrupt-doctype-system-identifier", "`>` ends the doctype inside its system identifier"};
inline constexpr ParseError absence_of_digits_in_numeric_character_reference{
    "absence-of-digits-in-numeric-character-reference", "`&#` has no digits after it"};
inline constexpr ParseError cdata_in_html_content{
    "cdata-in-html-content", "outside SVG and MathML, a CDATA section is a comment"};
inline constexpr ParseError character_reference_outside_unicode_range{
    "character-reference-outside-unicode-range", "this reference is beyond U+10FFFF"};
inline constexpr ParseError control_character_in_input_stream{"control-character-in-input-stream",
                                                              "a control character"};
inline constexpr ParseError control_character_reference{"control-character-reference",
                                                        "this reference names a control character"};
inline constexpr ParseError disallowed_processing_instruction_target{
    "disallowed-processing-instruction-target", "in HTML, this XML instruction is a comment"};
inline constexpr ParseError duplicate_attribute{
    "duplicate-attribute", "the tag already has this attribute, so it is ignored"};
inline constexpr ParseError end_tag_with_attributes{"end-tag-with-attributes",
                                                    "the attributes of an end tag are ignored"};
inline constexpr ParseError end_tag_with_trailing_solidus{"end-tag-with-trailing-solidus",
                                                          "an end tag ends in `>`, not `/>`"};
inline constexpr ParseError eof_before_tag_name{"eof-before-tag-name",
                                                "the input ends before the tag's name"};
inline constexpr ParseError eof_in_cdata{"eof-in-cdata", "the input ends inside a CDATA section"};
inline constexpr ParseError eof_in_comment{"eof-in-comment", "the input ends inside a comment"};
inline constexpr ParseError eof_in_doctype{"eof-in-doctype", "the input ends inside the doctype"};
inline constexpr ParseError eof_in_processing_instruction{
    "eof-in-processing-instruction", "the input ends inside a processing instruction"};
inline constexpr ParseError eof_in_script_html_comment_like_text{
    "eof-in-script-html-comment-like-text", "the input ends inside `<!--` in a script"};
inline constexpr ParseError eof_in_tag{"eof-in-tag",
                                       "the input ends inside a tag, which is dropped"};
inline constexpr ParseError incorrectly_closed_comment{"incorrectly-closed-comment",
                                                       "a comment ends in `-->`, not `--!>`"};
inline constexpr ParseError incorrectly_opened_comment{"incorrectly-opened-comment",
                                                       "a comment starts with `<!--`"};
inline constexpr ParseError invalid_character_sequence_after_doctype_name{
    "invalid-character-sequence-after-doctype-name",
    "only `PUBLIC` or `SYSTEM` can follow the doctype's name"};
inline constexpr ParseError invalid_first_character_of_processing_instruction_target{
    "invalid-first-character-of-processing-instruction-target",
    "`<?` has no name after it, so it starts a comment"};
inline constexpr ParseError invalid_first_character_of_tag_name{
    "invalid-first-character-of-tag-name",
    "a tag's name starts with a letter; write `&lt;` for a less-than sign"};
inline constexpr ParseError invalid_processing_instruction_target{
    "invalid-processing-instruction-target",
    "a target cannot hold this character, so the instruction is a comment"};
inline constexpr ParseError missing_attribute_value{"missing-attribute-value",
                                                    "`=` has no value after it"};
inline constexpr ParseError missing_doctype_name{"missing-doctype-name", "the doctype has no name"};
inline constexpr ParseError missing_doctype_public_identifier{
    "missing-doctype-public-identifier", "`PUBLIC` has no identifier after it"};
inline constexpr ParseError missing_doctype_system_identifier{
    "missing-doctype-system-identifier", "`SYSTEM` has no identifier after it"};
inline constexpr ParseError missing_end_tag_name{"missing-end-tag-name", "`</>` names no element"};
inline constexpr ParseError missing_quote_before_doctype_public_identifier{
    "missing-quote-before-doctype-public-identifier", "the public identifier needs quotes"};
inline constexpr ParseError missing_quote_before_doctype_system_identifier{
    "missing-quote-before-doctype-system-identifier", "the system identifier needs quotes"};
inline constexpr ParseError missing_semicolon_after_character_reference{
    "missing-semicolon-after-character-reference", "this reference lacks its `;`"};
inline constexpr ParseError missing_whitespace_after_doctype_public_keyword{
    "missing-whitespace-after-doctype-public-keyword", "`PUBLIC` needs a space after it"};
inline constexpr ParseError missing_whitespace_after_doctype_system_keyword{
    "missing-whitespace-after-doctype-system-keyword", "`SYSTEM` needs a space after it"};
inline constexpr ParseError missing_whitespace_before_doctype_name{
    "missing-whitespace-before-doctype-name", "`<!DOCTYPE` needs a space after it"};
inline constexpr ParseError missing_whitespace_between_attributes{
    "missing-whitespace-between-attributes", "attributes need a space between them"};
inline constexpr ParseError missing_whitespace_between_doctype_public_and_system_identifiers{
    "missing-whitespace-between-doctype-public-and-system-identifiers",
    "the identifiers need a space between them"};
inline constexpr ParseError nested_comment{"nested-comment", "comments do not nest"};
inline constexpr ParseError noncharacter_character_reference{"noncharacter-character-reference",
                                                             "this reference names a noncharacter"};
inline constexpr ParseError noncharacter_in_input_stream{"noncharacter-in-input-stream",
                                                         "a Unicode noncharacter"};
inline constexpr ParseError null_character_reference{"null-character-reference",
                                                     "this reference names U+0000"};
inline constexpr ParseError surrogate_character_reference{"surrogate-character-reference",
                                                          "this reference names a surrogate"};
inline constexpr ParseError unexpected_character_after_doctype_system_identifier{
    "unexpected-character-after-doctype-system-identifier",
    "only `>` can follow the system identifier"};
inline constexpr ParseError unexpected_character_in_attribute_name{
    "unexpected-character-in-attribute-name", "an attribute's name holds a quote or `<`"};
inline constexpr ParseError unexpected_character_in_unquoted_attribute_value{
    "unexpected-character-in-unquoted-attribute-value", "a value with this character needs quotes"};
inline constexpr ParseError unexpected_equals_sign_before_attribute_name{
    "unexpected-equals-sign-before-attribute-name", "`=` has no attribute name before it"};
inline constexpr ParseError unexpected_null_character{"unexpected-null-character",
                                                      "a NUL character"};
inline constexpr ParseError unexpected_solidus_in_tag{"unexpected-solidus-in-tag",
                                                      "`/` in a tag belongs directly before `>`"};
inline constexpr ParseError unknown_named_character_reference{
    "unknown-named-character-reference",
    "no character has this name; write `&amp;` for an ampersand"};
}  // namespace error

}  // namespace hornbeam::tokenizer
