#include "serialize/spelling.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <string>

#include "base/ascii.hpp"
#include "base/utf8.hpp"
#include "base/words.hpp"
#include "tokenizer/character_references.hpp"

namespace hornbeam::serialize {
namespace {

std::uint64_t word_at(const char* bytes) noexcept { return load_word<std::uint64_t>(bytes); }

// Each gives a size in bytes, of whole characters.

std::size_t common_prefix(std::string_view a, std::string_view b) noexcept {
  const std::size_t most = std::min(a.size(), b.size());
  std::size_t size = 0;
  // Both are followed by padding, so the last word may reach past their ends.
  for (; size < most; size += sizeof(std::uint64_t)) {
    if (const std::uint64_t difference = word_at(&a[size]) ^ word_at(&b[size])) {
      size += static_cast<std::size_t>(std::countr_zero(difference)) / 8;
      break;
    }
  }
  return utf8::prefix(a, std::min(size, most)).size();
}

std::size_t common_suffix(std::string_view a, std::string_view b) noexcept {
  constexpr std::size_t word = sizeof(std::uint64_t);
  const std::size_t most = std::min(a.size(), b.size());
  std::size_t size = 0;
  for (; size + word <= most; size += word) {
    if (const auto difference = word_at(a.end() - size - word) ^ word_at(b.end() - size - word)) {
      size += static_cast<std::size_t>(std::countl_zero(difference)) / 8;
      break;
    }
  }
  while (size < most && a[a.size() - size - 1] == b[b.size() - size - 1]) ++size;
  while (size > 0 && utf8::is_continuation(a[a.size() - size])) --size;
  return size;
}

/// How much of `markup` can be followed by anything without becoming a reference or a tag.
std::size_t settled_length(std::string_view markup, Place place) noexcept {
  std::size_t length = markup.size();
  while (length > 0) {
    std::size_t start = length;
    while (place != Place::raw_text && start > 1 &&
           (ascii::is_alphanumeric(markup[start - 1]) || markup[start - 1] == '#' ||
            markup[start - 1] == '/')) {
      --start;
    }
    const char before = markup[start - 1];
    const bool opens = place != Place::raw_text && (before == '&' || before == '<');
    if (!opens && markup[length - 1] != '\r') break;
    length = opens ? start - 1 : length - 1;
  }
  return length;
}

}  // namespace

/// A range of the source as the tokenizer reads it, and the way back from that text to the source.
class Patches::Reading {
 public:
  Reading(const Patches& owner, Range range, Place place)
      : markup_(owner.source_.substr(range.begin, range.end - range.begin)), offset_(range.begin) {
    static constexpr scan::ByteSet in_raw_text = {'\r', '\0'};
    static constexpr scan::ByteSet elsewhere = {'&', '\r', '\0'};
    const scan::ByteSet& stops = place == Place::raw_text ? in_raw_text : elsewhere;
    const auto find = owner.kernels_.find;
    const char* copied = markup_.begin();
    for (const char* at = find(copied, markup_.end(), stops); at != markup_.end();
         at = find(copied, markup_.end(), stops)) {
      if (escapes_.empty()) decoded_.reserve(markup_.size() + sizeof(std::uint64_t));
      decoded_.append(copied, at);
      copied = decode(at, place);
    }
    if (escapes_.empty()) return;
    decoded_.append(copied, markup_.end()).append(sizeof(std::uint64_t), '\0');
    text_ = {decoded_.data(), decoded_.size() - sizeof(std::uint64_t)};
  }

  /// Followed by a word of padding.
  [[nodiscard]] std::string_view text() const noexcept { return text_; }
  [[nodiscard]] bool has_lone_carriage_return() const noexcept { return has_lone_carriage_return_; }

  [[nodiscard]] std::size_t index_of(const char* in_text) const noexcept {
    return static_cast<std::size_t>(in_text - text_.begin());
  }
  /// Where the character at `index` of the text is spelt.
  [[nodiscard]] std::uint32_t offset_of(std::size_t index) const noexcept {
    const Escape last = last_escape_where(&Escape::text_end, index);
    return static_cast<std::uint32_t>(offset_ + last.markup_end + (index - last.text_end));
  }
  /// The inverse, for the start of a character.
  [[nodiscard]] std::size_t index_at(std::uint32_t offset) const noexcept {
    const Escape last = last_escape_where(&Escape::markup_end, offset - offset_);
    return last.text_end + (offset - offset_ - last.markup_end);
  }
  /// The part of the text that one reference stands for, if `index` is strictly within it.
  [[nodiscard]] std::pair<std::size_t, std::size_t> unit_around(std::size_t index) const noexcept {
    const auto next = std::ranges::upper_bound(escapes_, index, {}, &Escape::text_end);
    if (next == escapes_.end() || next->text_begin >= index) return {index, index};
    return {next->text_begin, next->text_end};
  }

 private:
  struct Escape {
    std::size_t text_begin = 0;
    std::size_t text_end = 0;
    std::size_t markup_end = 0;
  };

  const char* decode(const char* at, Place place) {
    const std::size_t begin = decoded_.size();
    const char* end = at + 1;
    if (*at == '&') {
      std::array<char, 2 * utf8::max_length> bytes{};
      char* out = bytes.data();
      end = tokenizer::decode_character_reference(at, place != Place::text, out);
      decoded_.append(bytes.data(), out);
    } else if (*at == '\r') {
      decoded_ += '\n';
      has_lone_carriage_return_ = has_lone_carriage_return_ || *end != '\n';
      end += *end == '\n' ? 1 : 0;
    } else {
      decoded_ += utf8::replacement_character;
    }
    end = std::min(end, markup_.end());
    escapes_.push_back({begin, decoded_.size(), static_cast<std::size_t>(end - markup_.begin())});
    return end;
  }

  [[nodiscard]] Escape last_escape_where(std::size_t Escape::*end,
                                         std::size_t most) const noexcept {
    const auto next = std::ranges::upper_bound(escapes_, most, {}, end);
    return next == escapes_.begin() ? Escape{} : next[-1];
  }

  std::string_view markup_;
  std::uint32_t offset_;
  std::string decoded_;
  std::string_view text_ = markup_;
  std::vector<Escape> escapes_;
  bool has_lone_carriage_return_ = false;
};

void Patches::respell(Range range, std::string_view text, Place place) {
  // What has nothing to escape is written again as it was, so it needs no comparing.
  static constexpr scan::ByteSet may_be_respelt = {'\0', '\n', '\r', '&', '<', '>', '\xC2'};
  const char* const end = source_.data() + range.end;
  if (source_is_input_ && kernels_.find(source_.data() + range.begin, end, may_be_respelt) == end) {
    return replace(range, text, place);
  }
  replace_differences(range, text, place);
}

[[gnu::flatten, gnu::noinline]] void Patches::replace_differences(Range range,
                                                                  std::string_view text,
                                                                  Place place) {
  const Reading reading(*this, range, place);
  std::string_view old = reading.text();
  remove_common_suffix(reading, old, text);
  // Line by line, so that the lines between two changes stay too.
  while (!old.empty() && !reading.has_lone_carriage_return()) {
    const std::size_t same = common_prefix(old, text);
    const std::size_t old_end = old.find('\n', same);
    const std::size_t new_end = old_end == old.npos ? old.npos : text.find('\n', same);
    if (new_end == old.npos) break;
    std::string_view old_line = old.substr(0, old_end);
    std::string_view new_line = text.substr(0, new_end);
    remove_common_suffix(reading, old_line, new_line);
    replace_after_common_prefix(reading, old_line, new_line, place);
    old.remove_prefix(old_end + 1);
    text.remove_prefix(new_end + 1);
  }
  replace_after_common_prefix(reading, old, text, place);
}

void Patches::remove_common_suffix(const Reading& reading, std::string_view& old,
                                   std::string_view& text) noexcept {
  const std::size_t end = reading.index_of(old.end());
  const std::size_t suffix = end - reading.unit_around(end - common_suffix(old, text)).second;
  old.remove_suffix(suffix);
  text.remove_suffix(suffix);
}

void Patches::replace_after_common_prefix(const Reading& reading, std::string_view old,
                                          std::string_view text, Place place) {
  if (old.empty() && text.empty()) return;
  const std::size_t start = reading.index_of(old.begin());
  const std::uint32_t begin = reading.offset_of(start);
  const std::uint32_t differs =
      reading.offset_of(reading.unit_around(start + common_prefix(old, text)).first);
  const auto kept = static_cast<std::uint32_t>(
      begin + settled_length(source_.substr(begin, differs - begin), place));
  replace({kept, reading.offset_of(start + old.size())},
          text.substr(reading.index_at(kept) - start), place);
}

void Patches::sort() {
  const auto begin_of = [](const Patch& patch) { return patch.range.begin; };
  if (!std::ranges::is_sorted(patches_, {}, begin_of)) {
    std::ranges::stable_sort(patches_, {}, begin_of);
  }
}

void Patches::apply(Range range, Patchwork& out) const {
  auto patch = std::ranges::partition_point(
      patches_, [&](const Patch& each) { return each.range.begin < range.begin; });
  for (; patch != patches_.end() && patch->range.begin <= range.end; ++patch) {
    out.keep(range.begin, patch->range.begin);
    if (patch->attribute == dom::Name::none) {
      out.add(patch->text, patch->place);
    } else {
      out.add_attribute(names_[patch->attribute], patch->text);
    }
    range.begin = std::max(range.begin, patch->range.end);
  }
  out.keep(range.begin, range.end);
}

bool Patches::spells(Range range, std::string_view text, Place place) const {
  return Reading(*this, range, place).text() == text;
}

}  // namespace hornbeam::serialize
