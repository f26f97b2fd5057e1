#include "crawl/page_source.hpp"

#include <algorithm>

#include "base/ascii.hpp"
#include "base/file.hpp"

namespace hornbeam::crawl {
namespace {

/// Whether `path` ends in one of `extensions`, in any case, or in one and then .gz or .zst.
bool has_extension(std::string_view path, std::initializer_list<std::string_view> extensions) {
  const auto ends_path = [&](std::string_view end) {
    return ascii::equals_ignoring_case(path.substr(path.size() - std::min(path.size(), end.size())),
                                       end);
  };
  if (ends_path(".gz") || ends_path(".zst")) path = path.substr(0, path.rfind('.'));
  return std::ranges::any_of(extensions, ends_path);
}

}  // namespace

PageSource::PageSource(const std::vector<std::string>& inputs, std::size_t max_bytes)
    : walk_(inputs), has_one_input_(inputs.size() == 1), max_bytes_(max_bytes) {}

bool has_html_extension(std::string_view path) {
  return has_extension(path, {".html", ".htm", ".xhtml", ".shtml"});
}

bool PageSource::next(PendingPage& pending) {
  while (true) {
    try {
      if (std::optional<Page> page = archive_ ? archive_->next() : std::nullopt) {
        pending = {};
        pending.page = std::move(*page);
        return true;
      }
    } catch (const FileError&) {
      archive_.reset();
      throw;
    }
    archive_.reset();
    const std::optional<Walk::Entry> entry = walk_.next();
    if (!entry) return false;
    if (start_file(*entry, pending)) return true;
  }
}

bool PageSource::start_file(const Walk::Entry& entry, PendingPage& pending) {
  const bool is_named = entry.kind == Walk::Kind::named;
  pending = {};
  pending.page.file = entry.path;
  if (!is_named) pending.page.path_in_folder = walk_.path_in_folder(entry);
  pending.page.is_only_page = is_named && has_one_input_;
  pending.is_skipped = entry.kind == Walk::Kind::ignored;
  if (pending.is_skipped || has_html_extension(entry.path)) {
    return true;
  }
  std::shared_ptr<InputFile> file = open(pending);
  constexpr std::size_t enough_to_tell = 1024;
  const std::string_view start = pending.stream->content().peek(enough_to_tell);
  // If the first member is corrupt, later ones may still be records.
  const std::optional<Damage>& damage = pending.stream->damage();
  const bool may_recover =
      is_named && start.empty() && damage && damage->kind == Damage::Kind::corrupt;
  if (start.starts_with(warc_signature) || may_recover || has_extension(entry.path, {".warc"})) {
    start_archive(pending, std::move(file));
    return false;
  }
  pending.is_skipped = !is_named && !is_html("", start);
  if (pending.is_skipped)
    bytes_read_ += pending.file_size - std::min(pending.file_size, start.size());
  return true;
}

void PageSource::start_archive(PendingPage& pending, std::shared_ptr<InputFile> file) {
  // Standard input need not stand at the start of its file.
  if (pending.stream->compression() == Compression::gzip && pending.page.file != "-") {
    const auto lookahead = std::make_shared<Lookahead>(std::move(file), pending.file_size);
    pending.stream->use(lookahead);
    const std::scoped_lock lock(lookahead_mutex_);
    lookahead_ = lookahead;
  }
  archive_.emplace(std::move(pending.stream), pending.page.file, max_bytes_);
}

bool PageSource::work_ahead() {
  std::unique_lock lock(lookahead_mutex_);
  const std::shared_ptr<Lookahead> lookahead = lookahead_.lock();
  lock.unlock();
  return lookahead && lookahead->work();
}

std::shared_ptr<InputFile> PageSource::open(PendingPage& pending) {
  const std::string& path = pending.page.file;
  std::shared_ptr<InputFile> file(
      new InputFile(path == "-" ? InputFile::standard_input() : InputFile(path)));
  pending.file_size = file->size().value_or(0);
  pending.stream = std::make_shared<Stream>([this, file](char* buffer, std::size_t capacity) {
    const std::size_t count = file->read(buffer, capacity);
    bytes_read_ += count;
    return count;
  });
  return file;
}

void PageSource::load(PendingPage& pending) {
  Page& page = pending.page;
  if (page.offset) {
    decode_body(page, max_bytes_);
    return;
  }
  if (!pending.stream) open(pending);
  const std::shared_ptr<Stream> stream = std::move(pending.stream);
  page.is_whole_file = !stream->is_compressed() && page.file != "-";
  page.body =
      stream->content().read_rest(stream->is_compressed() ? 0 : pending.file_size, max_bytes_);
  if (stream->damage()) throw Fault(page, stream->damage()->description());
}

}  // namespace hornbeam::crawl
