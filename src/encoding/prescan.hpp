// What a document says of its own encoding, in a `meta` element or an XML declaration.
#pragma once

#include <optional>
#include <string_view>

namespace hornbeam::encoding {

/// The label within the `content` attribute of a `meta` element, such as `koi8-r` in
/// `text/html; charset=koi8-r`. It is a view into `content`, and may not be a known label.
[[nodiscard]] std::optional<std::string_view> extract_label_from_meta(
    std::string_view content) noexcept;

/// The name of the encoding that a `meta` element with these attribute values declares, by the
/// rule for `meta` in the "in head" insertion mode. Pass "" for a missing attribute.
[[nodiscard]] std::optional<std::string_view> encoding_of_meta(std::string_view charset,
                                                               std::string_view http_equiv,
                                                               std::string_view content);

/// The name of the encoding that the first telling `meta` tag in `bytes` declares.
[[nodiscard]] std::optional<std::string_view> prescan_for_meta(std::string_view bytes);

/// The label in the XML declaration that `bytes` start with, as a view into them.
[[nodiscard]] std::optional<std::string_view> extract_label_from_xml_declaration(
    std::string_view bytes) noexcept;

/// The name of the encoding that the XML declaration at the start of `bytes` declares.
[[nodiscard]] std::optional<std::string_view> encoding_of_xml_declaration(std::string_view bytes);

}  // namespace hornbeam::encoding
