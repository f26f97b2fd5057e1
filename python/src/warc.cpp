// The pages of a WARC archive. `hornbeam.read_warc` is the iterator over this reader.
#include "hornbeam/crawl.hpp"
#include "hornbeam/parse.hpp"
#include "module.hpp"
#include "options.hpp"

namespace hornbeam::python {
namespace {

struct WarcRecord {
  crawl::Page page;
  nb::object document;
};

DocumentResult parse_record(const WarcRecord& self, const ParseOptions& options) {
  return to_python(without_gil(true, [&] { return self.page.parse(options); }));
}

using FileOrNone = Annotated<"hornbeam.records.Readable">;

/// The caller keeps an open file and passes it to each call, so that the garbage collector sees any
/// cycle through it.
class RecordReader {
 public:
  static RecordReader* open(const PathArgument& name, const FileOrNone& file,
                            std::size_t max_bytes) {
    const std::filesystem::path path = to_path(name.object);
    const Limits limits{.max_bytes = max_bytes};
    auto self = std::make_unique<RecordReader>();
    self->file_ = file.object;
    const auto read = [reader = self.get()](char* buffer, std::size_t capacity) {
      return reader->read(buffer, capacity);
    };
    self->reader_ = without_gil(true, [&] {
      return file.object.is_none() ? crawl::WarcReader(path, limits)
                                   : crawl::WarcReader(read, path, limits);
    });
    return self.release();
  }

  std::optional<WarcRecord> next(const FileOrNone& file) {
    const Writing writing(lock_);
    file_ = file.object;
    std::optional<crawl::Page> page = writing.run(true, [&] { return reader_->next(); });
    return page ? std::optional(WarcRecord{std::move(*page), {}}) : std::nullopt;
  }

 private:
  std::size_t read(char* buffer, std::size_t capacity) const {
    return with_gil([&] {
      const nb::object chunk = call_user(file_.attr("read"), capacity);
      if (PyObject_CheckBuffer(chunk.ptr()) == 0) {
        throw nb::type_error("a WARC file must be opened in binary mode");
      }
      const Input input(chunk);
      if (input.bytes().size() > capacity) throw nb::value_error("read() gave more than was asked");
      return input.bytes().copy(buffer, capacity);
    });
  }

  Lock lock_;
  nb::handle file_;
  std::optional<crawl::WarcReader> reader_;
};

template <class Value>
void bind_page_field(nb::class_<WarcRecord>& type, const char* name, Value crawl::Page::*field,
                     const char* doc) {
  type.def_prop_ro(
      name, [field](const WarcRecord& self) { return self.page.*field; }, doc);
}

void bind_record(nb::module_& module) {
  nb::class_<WarcRecord> type(module, "WarcRecord", nb::is_final(),
                              "An HTML page of a WARC archive.");
  bind_page_field(type, "url", &crawl::Page::url, "Where it was fetched from.");
  bind_page_field(type, "date", &crawl::Page::date, "As written: '2024-05-18T01:58:10Z'.");
  bind_page_field(type, "status", &crawl::Page::status, "The HTTP status; 0 if there was no HTTP.");
  bind_page_field(type, "encoding", &crawl::Page::encoding,
                  "What the HTTP charset names; empty if it is missing or unknown.");
  bind_page_field(type, "truncated", &crawl::Page::truncated,
                  "Whether the crawler kept only the start of the page.");
  bind_page_field(type, "offset", &crawl::Page::offset, "Where the record starts in the file.");
  type.def_prop_ro(
          "headers",
          [](const WarcRecord& self) {
            return to_list(self.page.headers, [](const crawl::Header& header) {
              return std::pair<std::string_view, std::string_view>(header.name, header.value);
            });
          },
          "The names and values of the HTTP headers, in order.")
      .def(
          "header",
          [](const WarcRecord& self, std::string_view name) { return self.page.header(name); },
          "name"_a, "The first HTTP header of this name, in any case.")
      .def_prop_ro(
          "body",
          [](const WarcRecord& self) {
            return nb::bytes(self.page.body.data(), self.page.body.size());
          },
          "The bytes, with any transfer and content coding undone.")
      .def_prop_ro(
          "document",
          [](WarcRecord& self) {
            if (!self.document.is_valid()) {
              nb::object parsed = parse_record(self, {}).object;
              if (!self.document.is_valid()) self.document = std::move(parsed);
            }
            return DocumentResult{self.document};
          },
          "What `parse()` gives, made at the first use and kept.")
      .def("__repr__", [](const WarcRecord& self) {
        return nb::str("<WarcRecord {} {!r}>").format(self.page.status, self.page.url);
      });
  def_with_parse_options<const WarcRecord&>(
      type, "parse", parse_record,
      "Parses the body, with the record's URL as base and its charset as the default encoding.");
}

}  // namespace

void bind_warc(nb::module_& module) {
  bind_record(module);
  nb::class_<RecordReader>(module, "RecordReader", nb::is_final(), "What `read_warc` reads with.")
      .def_static("open", RecordReader::open, "name"_a, "file"_a.none(), "max_bytes"_a,
                  "Starts to read `file`, or without one, the file `name`.")
      .def("next", &RecordReader::next, "file"_a.none(), "The next page, or None at the end.");
}

}  // namespace hornbeam::python
