// The parse errors of tree construction. The standard gives them no codes, so these are ours.
#pragma once

#include <string_view>

#include "dom/storage.hpp"
#include "tokenizer/token.hpp"

namespace hornbeam::parser {

/// In the message, {token} stands for the token at fault, {element} for the element concerned, and
/// {opened} for where that one starts.
struct TreeError {
  std::string_view code;
  std::string_view message;
};

[[gnu::cold, gnu::noinline]] void report_tree_error(dom::Storage& storage, const TreeError& error,
                                                    const tokenizer::Token& token,
                                                    dom::NodeId element);

namespace error {
inline constexpr TreeError missing_doctype{
    "missing-doctype", "no `<!DOCTYPE html>` comes before {token}, so the page is in quirks mode"};
inline constexpr TreeError legacy_doctype{"legacy-doctype", "the doctype is not `<!DOCTYPE html>`"};
inline constexpr TreeError misplaced_doctype{"misplaced-doctype",
                                             "a doctype must come first, so this one is ignored"};
inline constexpr TreeError stray_end_tag{"stray-end-tag",
                                         "{token} has no open element to close here"};
inline constexpr TreeError ignored{"misplaced-content",
                                   "{token} is not allowed here, so it is ignored"};
inline constexpr TreeError not_allowed_in{"misplaced-content",
                                          "{token} is not allowed in {element}{opened}"};
inline constexpr TreeError unclosed_element{"unclosed-element", "{token} closes {element}{opened}"};
inline constexpr TreeError misnested{"misnested-tags",
                                     "{token} comes while {element} is still open{opened}"};
inline constexpr TreeError repeated_root{"repeated-start-tag",
                                         "{token} comes after that element has begun"};
inline constexpr TreeError after_head{"content-after-head",
                                      "{token} comes after the head, and is moved into it"};
inline constexpr TreeError after_body{
    "content-after-body", "{token} comes after the end of the body, and is moved into it"};
inline constexpr TreeError foster_parented{"misplaced-table-content",
                                           "{token} is not allowed directly in {element}{opened}"};
inline constexpr TreeError missing_row{"missing-table-row", "{token} has no `<tr>` around it"};
inline constexpr TreeError image_tag{"image-start-tag", "{token} is read as `<img>`"};
inline constexpr TreeError self_closing_non_void{
    "non-void-html-element-start-tag-with-trailing-solidus",
    "`/>` does not close {token}, which needs an end tag"};
inline constexpr TreeError unknown_element{
    "unknown-element", "{token} is not a known element, so it is dropped with all that it holds"};
}  // namespace error

}  // namespace hornbeam::parser
