#include "serialize/patchwork.hpp"

#include "base/huge_pages.hpp"
#include "base/utf8.hpp"
#include "base/words.hpp"

namespace hornbeam::serialize {
namespace {

using dom::no_offset;
using encoding::Unmappable;

/// Empty if `c` needs none.
std::string_view reference_for(char c, Place place) noexcept {
  switch (c) {
    case '&': return "&amp;";
    case '<': return "&lt;";
    case '>': return "&gt;";
    case '\r': return "&#13;";
    case '"': return place == Place::double_quoted ? "&quot;" : "";
    case '\'': return place == Place::single_quoted ? "&#39;" : "";
    default: return "";
  }
}

}  // namespace

Patchwork::Patchwork(const dom::Storage& storage, std::size_t added_size, std::size_t places)
    : storage_(storage) {
  reserve_in_huge_pages(
      text_, storage.strings.source().size() + added_size + utf8::byte_order_mark.size());
  reserve_in_huge_pages(pieces_, 2 * places + 1);
}

void Patchwork::keep(std::uint32_t begin, std::uint32_t end) {
  if (begin >= end) return;
  text_.append(storage_.strings.source().data() + begin, end - begin);
  if (!pieces_.empty() && pieces_.back().source_offset + pieces_.back().size == begin) {
    pieces_.back().size += end - begin;
  } else {
    pieces_.emplace_back(end - begin, begin, Unmappable::numeric_reference);
  }
}

void Patchwork::add(std::string_view text, Place place) {
  if (text.empty()) return;
  const std::size_t start = text_.size();
  if (place == Place::markup) {
    text_ += text;
  } else {
    append_escaped(text, place);
  }
  // Every encoding has ASCII, so most neighbours can be one piece.
  const bool may_fail = place == Place::raw_text || (place == Place::markup && !is_all_ascii(text));
  const Unmappable unmappable = may_fail ? Unmappable::error : Unmappable::numeric_reference;
  if (!pieces_.empty() && pieces_.back().source_offset == no_offset &&
      pieces_.back().unmappable == unmappable) {
    pieces_.back().size += text_.size() - start;
  } else {
    pieces_.emplace_back(text_.size() - start, no_offset, unmappable);
  }
}

[[gnu::flatten]] void Patchwork::add_attribute(std::string_view name, std::string_view value) {
  add(" ");
  add(name);
  add("=\"");
  add(value, Place::double_quoted);
  add("\"");
}

void Patchwork::append_escaped(std::string_view text, Place place) {
  static constexpr scan::ByteSet in_raw_text = {'\n'};
  static constexpr scan::ByteSet elsewhere = {'\n', '\r', '"', '&', '\'', '<', '>', '\xA0'};
  const scan::ByteSet& stops = place == Place::raw_text ? in_raw_text : elsewhere;
  for (const char* at = text.begin(); at != text.end();) {
    const char* const stop = kernels_.find(at, text.end(), stops);
    text_.append(at, static_cast<std::size_t>(stop - at));
    if (stop == text.end()) return;
    at = stop + 1;
    const std::string_view so_far(text.begin(), at);
    if (*stop == '\n') {
      text_ += place == Place::raw_text && so_far.ends_with("\r\n") ? "\n" : line_end();
    } else if (so_far.ends_with("\u00A0")) {
      text_.pop_back();
      text_ += "&nbsp;";
    } else {
      const std::string_view reference = reference_for(*stop, place);
      text_ += reference.empty() ? std::string_view(stop, 1) : reference;
    }
  }
}

std::string_view Patchwork::line_end() noexcept {
  if (line_end_.empty()) {
    const std::string_view source = storage_.strings.source();
    const std::string_view first_line = source.substr(0, source.find('\n'));
    line_end_ = first_line.size() < source.size() && first_line.ends_with('\r') ? "\r\n" : "\n";
  }
  return line_end_;
}

}  // namespace hornbeam::serialize
