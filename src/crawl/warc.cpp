#include "crawl/warc.hpp"

#include <algorithm>
#include <charconv>
#include <functional>
#include <utility>

#include "base/ascii.hpp"
#include "base/file.hpp"
#include "base/find_text.hpp"
#include "encoding/prescan.hpp"
#include "encoding/validate.hpp"

namespace hornbeam::crawl {
namespace {

constexpr std::size_t longest_head = 256 * 1024;
/// How far a record is followed past the start of what looks like another, to see where it ends.
constexpr std::size_t longest_look_back = 8 * 1024 * 1024;
constexpr std::string_view wrong_length = "the record does not end where its Content-Length says";

std::optional<std::uint64_t> content_length(const Head& head) noexcept {
  const std::string_view digits = find_header(head.headers, "Content-Length").value_or("");
  std::uint64_t length = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), length);
  if (error != std::errc() || end != digits.data() + digits.size()) return std::nullopt;
  return length;
}

/// The first place, from `from` on, that looks like the head of a record.
std::size_t find_record_start(std::string_view bytes, std::size_t from = 0) noexcept {
  for (; (from = find_text(bytes, warc_signature, from)) != std::string_view::npos; ++from) {
    const std::string_view rest =
        bytes.substr(std::min(from + warc_signature.size() + 1, bytes.size()));
    if (rest.starts_with("\r\nWARC-") || rest.starts_with("\r\nContent-")) break;
  }
  return from;
}

/// Whether the record is a copy of another archive, whose records are not this one's.
bool holds_archive(const Head& head, std::string_view block) {
  if (block.starts_with("HTTP/")) block.remove_prefix(parse_head(block).value_or(Head()).size);
  return find_header(head.headers, "WARC-Type") && block.starts_with(warc_signature);
}

std::string target_uri(const Head& head) {
  std::string_view uri = find_header(head.headers, "WARC-Target-URI").value_or("");
  // The grammar of WARC 1.0 asked for brackets by mistake, and wget follows it.
  if (uri.starts_with('<') && uri.ends_with('>')) uri = uri.substr(1, uri.size() - 2);
  return encoding::repair_utf8(uri);
}

/// If the record is HTML, fills in what `head` and the start of its `block` say of `page`, and
/// returns where in the block its body starts.
std::optional<std::size_t> describe_page(const Head& head, std::string_view block, Page& page) {
  const std::string_view type = find_header(head.headers, "WARC-Type").value_or("");
  if (type != "response" && type != "resource") return std::nullopt;
  std::string_view content_type = find_header(head.headers, "Content-Type").value_or("");
  std::string_view body = block;
  if (type == "response" && ascii::starts_with_ignoring_case(content_type, "application/http")) {
    content_type = "";
  }
  while (type == "response" && page.status < 200 && body.starts_with("HTTP/")) {
    std::optional<Head> response = parse_head(body);
    if (!response) throw Fault(page, "the HTTP headers are cut short or too long");
    body.remove_prefix(response->size);
    page.status = status_code(response->first_line);
    page.headers = std::move(response->headers);
    content_type = extract_mime_type(page.headers);
  }
  if (!is_html(content_type, body)) return std::nullopt;
  const auto label = encoding::extract_label_from_meta(content_type);
  page.encoding = find_encoding(label.value_or("")).value_or("");
  page.date = encoding::repair_utf8(find_header(head.headers, "WARC-Date").value_or(""));
  page.truncated = find_header(head.headers, "WARC-Truncated") ||
                   find_header(head.headers, "WARC-Segment-Number");
  for (Header& header : page.headers) {
    header = {encoding::repair_utf8(header.name), encoding::repair_utf8(header.value)};
  }
  return block.size() - body.size();
}

}  // namespace

WarcSplitter::WarcSplitter(std::shared_ptr<Stream> stream, std::string file, std::size_t max_bytes)
    : stream_(std::move(stream)),
      content_(stream_->content()),
      file_(std::move(file)),
      max_bytes_(max_bytes) {}

std::optional<Page> WarcSplitter::next() {
  while (find_record()) {
    Page page;
    page.file = file_;
    page.offset = stream_->offset();
    if (read_record(page)) return page;
  }
  return std::nullopt;
}

bool WarcSplitter::find_record() {
  while (true) {
    if (std::exchange(lost_, false)) content_.skip_to(warc_signature);
    while (content_.peek(1).starts_with('\r') || content_.peek(1).starts_with('\n')) {
      content_.consume(1);
    }
    if (!content_.peek(1).empty()) return true;

    const std::optional<Damage> damage = stream_->damage();
    if (!damage) return false;
    stream_->recover(warc_signature);
    if (damage->offset == last_fault_) continue;
    Page place;
    place.file = file_;
    place.offset = damage->offset;
    throw Fault(place, damage->description());
  }
}

bool WarcSplitter::read_record(Page& page) {
  const Head head = read_head(page);
  page.url = target_uri(head);
  const std::optional<std::uint64_t> length = content_length(head);
  if (!length) fail(page, "the record has no valid Content-Length");

  lost_ = true;  // Until the record is seen to end where it should.
  const std::size_t start = std::min<std::uint64_t>(*length, longest_head);
  if (content_.peek(start).size() < start) fail(page, "the record is cut short");
  const auto body_start = describe_page(head, content_.peek(start).substr(0, start), page);
  const bool is_too_large = body_start && *length - *body_start > max_bytes_;
  const bool is_wanted = body_start && !is_too_large;
  const std::size_t held =
      is_wanted ? *length : std::min<std::uint64_t>(*length, longest_look_back);
  if (*length > longest_look_back && holds_archive(head, content_.peek(start))) {
    content_.skip(*length - held);
  } else if (*length > longest_look_back) {
    check_for_hidden_records(page, *length - longest_look_back, is_wanted);
  }
  const std::string_view block = peek_block(page, held);
  if (is_wanted) page.body = block.substr(*body_start);
  content_.consume(held);
  lost_ = false;
  if (is_too_large) throw Fault(page, size_limit_error(max_bytes_).what());
  return is_wanted;
}

Head WarcSplitter::read_head(const Page& page) {
  if (!content_.peek(warc_signature.size()).starts_with(warc_signature)) {
    fail(page, "no WARC 1.0 or 1.1 record starts here");
  }
  for (std::size_t window = 1024;; window *= 2) {
    std::string_view bytes = content_.peek(window).substr(0, window);
    std::optional<Head> head = parse_head(bytes);
    if (head) bytes = bytes.substr(0, head->size);
    // Headers that were cut short have run on into those of the next record.
    const std::size_t next = find_record_start(bytes, 1);
    const bool has_run_on = next != std::string_view::npos;
    if (!head && !has_run_on && bytes.size() == window && window < longest_head) continue;
    content_.consume(std::min(next, bytes.size()));
    if (!head || has_run_on) fail(page, "the record's headers are cut short or too long");
    return std::move(*head);
  }
}

// A stream cannot go back, so a length that is far too great has to show before its end.
void WarcSplitter::check_for_hidden_records(const Page& page, std::uint64_t length, bool keep) {
  constexpr std::size_t overlap = 32;  // More than `find_record_start` looks at.
  for (std::size_t kept = 0; length > 0;) {
    const std::size_t step = std::min<std::uint64_t>(length, longest_head);
    const std::string_view bytes =
        content_.peek(kept + step + overlap).substr(kept, step + overlap);
    if (bytes.size() < step) fail(page, "the record is cut short");
    if (find_record_start(bytes) < step) fail(page, wrong_length);
    length -= step;
    if (keep) {
      kept += step;
    } else {
      content_.consume(step);
    }
  }
}

std::string_view WarcSplitter::peek_block(const Page& page, std::size_t length) {
  constexpr std::string_view record_end = "\r\n\r\n";
  std::string_view bytes = content_.peek(length + record_end.size());
  if (bytes.size() < length) fail(page, "the record is cut short");
  if (!bytes.substr(length).starts_with(record_end)) {
    // Some writers put fewer line ends, or other ones, between records.
    bytes = content_.peek(length + record_end.size() + warc_signature.size());
    const std::string_view rest =
        ascii::trim_start(bytes.substr(length, record_end.size() + warc_signature.size()));
    if (rest.empty() ? stream_->damage().has_value() : !rest.starts_with(warc_signature)) {
      fail(page, wrong_length);
    }
  }
  return bytes.substr(0, length);
}

void WarcSplitter::fail(const Page& page, std::string_view reason) {
  lost_ = true;
  last_fault_ = page.offset;
  const std::optional<Damage>& damage = stream_->damage();
  throw Fault(page, damage && damage->offset == page.offset ? damage->description() : reason);
}

struct WarcReader::State {
  WarcSplitter splitter;
  std::size_t max_bytes;
};

WarcReader::WarcReader(const std::filesystem::path& path, const Limits& limits)
    : WarcReader(std::bind_front(&InputFile::read, std::make_shared<InputFile>(path)), path,
                 limits) {}

WarcReader::WarcReader(ReadFunction read, std::string name, const Limits& limits)
    : state_(
          new State{{std::make_shared<Stream>(std::move(read)), std::move(name), limits.max_bytes},
                    limits.max_bytes}) {}

WarcReader::WarcReader(WarcReader&& other) noexcept = default;
WarcReader& WarcReader::operator=(WarcReader&& other) noexcept = default;
WarcReader::~WarcReader() = default;

std::optional<Page> WarcReader::next() {
  std::optional<Page> page = state_->splitter.next();
  try {
    if (page) decode_body(*page, state_->max_bytes);
  } catch (const LimitError& error) {
    throw Fault(*page, error.what());
  }
  return page;
}

}  // namespace hornbeam::crawl
