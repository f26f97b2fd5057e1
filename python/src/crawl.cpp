// Many pages: those of a WARC archive one by one, and those of any inputs on all cores.
#include "hornbeam/crawl.hpp"

#include "errors.hpp"
#include "module.hpp"
#include "options.hpp"

namespace hornbeam::python {
namespace {

/// What Python calls `Page`.
struct PageObject {
  crawl::Page page;
  nb::object document;
};

DocumentResult parse_page(const PageObject& self, const ParseOptions& options) {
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

  std::optional<PageObject> next(const FileOrNone& file) {
    const Writing writing(lock_);
    file_ = file.object;
    std::optional<crawl::Page> page = writing.run(true, [&] { return reader_->next(); });
    return page ? std::optional(PageObject{std::move(*page), {}}) : std::nullopt;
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
void bind_page_field(nb::class_<PageObject>& type, const char* name, Value crawl::Page::*field,
                     const char* doc) {
  type.def_prop_ro(
      name, [field](const PageObject& self) { return self.page.*field; }, doc);
}

using PathText = Annotated<"str">;

void bind_page(nb::module_& module) {
  nb::class_<PageObject> type(
      module, "Page", nb::is_final(),
      "The bytes of a file or of a WARC record. Only a record has a `url`, `date`, `status`,\n"
      "`headers`, `encoding` and `offset`.");
  bind_page_field(type, "is_whole_file", &crawl::Page::is_whole_file,
                  "Whether `body` is just what `file` holds, so that writing there replaces it.");
  bind_page_field(type, "url", &crawl::Page::url, "Where it was fetched from.");
  bind_page_field(type, "date", &crawl::Page::date, "As written: '2024-05-18T01:58:10Z'.");
  bind_page_field(type, "status", &crawl::Page::status, "The HTTP status; 0 if there was no HTTP.");
  bind_page_field(type, "encoding", &crawl::Page::encoding,
                  "What the HTTP charset names; empty if it is missing or unknown.");
  bind_page_field(type, "truncated", &crawl::Page::truncated,
                  "Whether the crawler kept only the start of the page.");
  bind_page_field(type, "offset", &crawl::Page::offset, "Where the record starts in the file.");
  type.def_prop_ro(
          "file", [](const PageObject& self) { return PathText{from_path(self.page.file)}; },
          "The file that holds it, as it was named.")
      .def_prop_ro(
          "path_in_folder",
          [](const PageObject& self) { return PathText{from_path(self.page.path_in_folder)}; },
          "The path of `file` within the input that is a folder; empty if it was named itself.")
      .def_prop_ro(
          "source", [](const PageObject& self) { return self.page.source(); },
          "The URL, or else the file.")
      .def_prop_ro(
          "location", [](const PageObject& self) { return self.page.location(); },
          "For messages: the file, with a record's offset and URL.")
      .def_prop_ro(
          "headers",
          [](const PageObject& self) {
            return to_list(self.page.headers, [](const crawl::Header& header) {
              return std::pair<std::string_view, std::string_view>(header.name, header.value);
            });
          },
          "The names and values of the HTTP headers, in order.")
      .def(
          "header",
          [](const PageObject& self, std::string_view name) { return self.page.header(name); },
          "name"_a, "The first HTTP header of this name, in any case.")
      .def_prop_ro(
          "body",
          [](const PageObject& self) {
            return nb::bytes(self.page.body.data(), self.page.body.size());
          },
          "The bytes, with any transfer and content coding undone.")
      .def_prop_ro(
          "document",
          [](PageObject& self) {
            if (!self.document.is_valid()) {
              nb::object parsed = parse_page(self, {}).object;
              if (!self.document.is_valid()) self.document = std::move(parsed);
            }
            return DocumentResult{self.document};
          },
          "What `parse()` gives, made at the first use and kept.")
      .def("__repr__", [](const PageObject& self) {
        return nb::str("<Page {!r}>").format(self.page.source());
      });
  def_with_parse_options<const PageObject&>(
      type, "parse", parse_page,
      "Parses the body, with a record's URL as base and its charset as the default encoding.\n"
      "For a file in a folder, `base_url` is the URL of that folder.");
}

using InputsArgument =
    Annotated<"str | os.PathLike[str] | collections.abc.Iterable[str | os.PathLike[str]]">;

std::vector<std::string> to_inputs(const InputsArgument& inputs) {
  const nb::handle given = inputs.object;
  if (PyUnicode_Check(given.ptr()) || PyBytes_Check(given.ptr()) ||
      nb::hasattr(given, "__fspath__")) {
    return {to_path(given)};
  }
  std::vector<std::string> paths;
  for (const nb::handle input : given) paths.push_back(to_path(input));
  return paths;
}

auto progress_record(const crawl::Progress& progress) {
  return record<"hornbeam.records.Progress">(progress.pages, progress.faults,
                                             progress.skipped_files, progress.bytes_read);
}

/// A reference that a thread without the GIL may drop.
using SharedObject = std::shared_ptr<PyObject>;

/// Calls `work` on a worker thread. As in C++, a `hornbeam.Error` is a fault of the page.
SharedObject work_on_page(nb::handle work, crawl::Page& page) {
  // The pipeline needs no more of the page than what names it in a fault.
  std::string body = std::move(page.body);
  PageObject object{page, {}};
  object.page.body = std::move(body);
  return with_gil([&] {
    try {
      if (PyErr_CheckSignals() != 0) nb::raise_python_error();
      return SharedObject(call_user(work, nb::cast(std::move(object))).release().ptr(),
                          [](PyObject* result) { with_gil([&] { Py_DECREF(result); }); });
    } catch (const nb::python_error& error) {
      if (!error.matches(imported<"hornbeam.errors.Error">())) throw;
      throw Error(nb::cast<std::string>(nb::str(error.value())));
    }
  });
}

auto work_on_each_page(const InputsArgument& inputs, nb::handle work, nb::handle deliver,
                       unsigned jobs, nb::handle on_fault, nb::handle on_progress,
                       std::size_t max_bytes) {
  const std::vector<std::string> paths = to_inputs(inputs);
  crawl::Options options{.jobs = jobs, .limits = {.max_bytes = max_bytes}};
  if (!on_fault.is_none()) {
    options.on_fault = [on_fault](const crawl::Fault& fault) {
      with_gil([&] { call_user(on_fault, to_exception(fault)); });
    };
  }
  if (!on_progress.is_none()) {
    options.on_progress = [on_progress](const crawl::Progress& progress) {
      with_gil([&] { call_user(on_progress, progress_record(progress)); });
    };
  }
  const auto deliver_result = [deliver](SharedObject result) {
    with_gil([&] {
      const SharedObject last = std::move(result);
      if (!deliver.is_none()) call_user(deliver, nb::handle(last.get()));
    });
  };
  return progress_record(without_gil(true, [&] {
    return crawl::for_each_page(
        paths, [work](crawl::Page& page) { return work_on_page(work, page); }, deliver_result,
        options);
  }));
}

}  // namespace

void bind_crawls(nb::module_& module) {
  bind_page(module);
  nb::class_<RecordReader>(module, "RecordReader", nb::is_final(), "What `read_warc` reads with.")
      .def_static("open", RecordReader::open, "name"_a, "file"_a.none(), "max_bytes"_a,
                  "Starts to read `file`, or without one, the file `name`.")
      .def("next", &RecordReader::next, "file"_a.none(), "The next page, or None at the end.");
  module.def("work_on_each_page", work_on_each_page, "inputs"_a, "work"_a, "deliver"_a.none(),
             "jobs"_a, "on_fault"_a.none(), "on_progress"_a.none(), "max_bytes"_a,
             "What `for_each_page` calls.");
  module.def(
      "total_size",
      [](const InputsArgument& inputs) {
        const std::vector<std::string> paths = to_inputs(inputs);
        return without_gil(true, [&] { return crawl::total_size(paths); });
      },
      "inputs"_a, "The bytes in these files and folders, or None if one is a pipe.");
}

}  // namespace hornbeam::python
