// Parsing, all at once and in chunks.
#include "hornbeam/parse.hpp"

#include <algorithm>

#include "hornbeam/encoding.hpp"
#include "module.hpp"
#include "options.hpp"

namespace hornbeam::python {
namespace {

bool is_file(nb::handle source) {
  return !PyUnicode_Check(source.ptr()) && PyObject_CheckBuffer(source.ptr()) == 0 &&
         nb::hasattr(source, "read");
}

nb::object read_up_to(nb::handle file, std::size_t max_bytes) {
  constexpr std::size_t chunk_size = 1 << 20;
  const nb::object read = file.attr("read");
  nb::list chunks;
  for (std::size_t size = 0;;) {
    const nb::object chunk = call_user(read, chunk_size);
    chunks.append(chunk);
    size += nb::len(chunk);
    if (nb::len(chunk) == 0 || size > max_bytes) {
      const nb::object glue =
          PyUnicode_Check(chunk.ptr()) ? nb::object(nb::str("")) : nb::bytes("");
      return glue.attr("join")(chunks);
    }
  }
}

DocumentResult parse_markup(nb::handle markup, std::optional<std::string_view> context,
                            const ParseOptions& options) {
  return to_python(parse_input(Input(markup, options.limits.max_bytes), context, options));
}

using FileArgument = Annotated<"str | os.PathLike[str] | hornbeam.records.Readable">;

DocumentResult parse_path_or_file(const FileArgument& file, const ParseOptions& options) {
  if (is_file(file.object) && !nb::hasattr(file.object, "__fspath__")) {
    return parse_markup(file.object, std::nullopt, options);
  }
  const std::filesystem::path path = to_path(file.object);
  return to_python(without_gil(true, [&] { return parse_file(path, options); }));
}

/// A `Parser` that disowns its unfinished document before it moves on.
class ChunkParser {
 public:
  explicit ChunkParser(const ParseOptions& options) : parser_(std::make_shared<Parser>(options)) {}

  void feed(const BytesArgument& chunk) {
    if (PyObject_CheckBuffer(chunk.object.ptr()) == 0) {
      throw nb::type_error(
          "a Parser takes bytes; for text, feed text.encode() to a "
          "Parser(encoding='utf-8')");
    }
    const Input input(chunk.object);
    expire_unfinished();
    Writing(lock_).run(input.is_long(), [&] { parser_->feed(input.bytes()); });
  }

  DocumentResult document() {
    lock_.wait_to_read();
    if (!unfinished_.is_valid()) {
      unfinished_ = to_python({parser_, const_cast<Document*>(&parser_->document())}).object;
      ref_of(unfinished_).owner->is_unfinished = true;
    }
    return {unfinished_};
  }

  DocumentResult finish() {
    expire_unfinished();
    return to_python(Writing(lock_).run(true, [&] { return parser_->finish(); }));
  }

 private:
  /// Other threads run during each wait, so it loops until there was no need for one.
  void expire_unfinished() {
    for (lock_.wait_to_write(); unfinished_.is_valid(); lock_.wait_to_write()) {
      const nb::object document = unfinished_;
      Lock& lock = ref_of(document).lock();
      lock.try_to_expire() ? unfinished_.reset() : lock.wait_for_release();
    }
  }

  std::shared_ptr<Parser> parser_;
  Lock lock_;
  nb::object unfinished_;
};

void bind_chunk_parser(nb::module_& module) {
  nb::class_<ChunkParser> parser(module, "Parser", nb::is_final(),
                                 "Parses a document as its bytes arrive.");
  def_with_parse_options<ChunkParser*>(
      parser, "__init__",
      [](ChunkParser* self, const ParseOptions& options) { new (self) ChunkParser(options); },
      "Takes the options of `parse`.");
  parser.def("feed", &ChunkParser::feed, "chunk"_a, "Parses more bytes.")
      .def_prop_ro("document", &ChunkParser::document,
                   "The tree so far, to read until the next `feed` or `finish`.")
      .def("finish", &ChunkParser::finish,
           "Ends the input and gives the document. The parser is then ready for another.");
}

}  // namespace

Input::Input(nb::handle source, std::size_t max_bytes)
    : holder_(is_file(source) ? read_up_to(source, max_bytes) : nb::borrow(source)),
      is_text_(PyUnicode_Check(holder_.ptr())) {
  if (is_text_ && PyUnicode_GetLength(holder_.ptr()) >= 0) return;  // Which makes it ready.
  if (PyObject_CheckBuffer(holder_.ptr()) == 0) {
    const bool is_path = nb::hasattr(holder_, "__fspath__");
    nb::raise_type_error("expected str, bytes or an open file, not %s%s",
                         Py_TYPE(holder_.ptr())->tp_name, is_path ? "; see parse_file" : "");
  }
  // Any buffer but `bytes` is copied, as another thread could change it.
  holder_ = checked(PyBytes_FromObject(holder_.ptr()));
}

std::string_view Input::bytes() const {
  PyObject* object = holder_.ptr();
  if (!is_text_) return view_of_bytes(object);
  if (PyUnicode_IS_ASCII(object)) return view_of_ascii(object);
  if (encoded_.empty()) encoded_ = to_utf8(object);
  return encoded_;
}

bool Input::is_long() const noexcept {
  return python::is_long(is_text_ ? PyUnicode_GET_LENGTH(holder_.ptr()) : bytes().size());
}

Document parse_input(const Input& input, std::optional<std::string_view> context,
                     const ParseOptions& options) {
  const ReleasedGil released(input.is_long());
  const std::string_view bytes = input.bytes();
  if (!context) return input.is_text() ? parse(bytes, options) : parse_bytes(bytes, options);
  return input.is_text() ? parse_fragment(bytes, *context, options)
                         : parse_fragment_bytes(bytes, *context, options);
}

std::string to_label(std::optional<std::string_view> given) {
  static constexpr std::pair<std::string_view, const char*> codecs_without_label[] = {
      {"big5hkscs", "big5"},
      {"cp874", "windows-874"},
      {"cp932", "shift_jis"},
      {"cp949", "euc-kr"},
      {"cp950", "big5"},
      {"iso2022-jp", "iso-2022-jp"},
      {"iso8859-16", "iso-8859-16"},
      {"mac-cyrillic", "x-mac-cyrillic"},
      {"mac-roman", "macintosh"},
      {"utf-16-be", "utf-16be"},
      {"utf-16-le", "utf-16le"},
      {"utf-8-sig", "utf-8"}};
  std::string name(given.value_or(""));
  if (name.empty() || find_encoding(name)) return name;
  try {
    const nb::object codec = nb::module_::import_("codecs").attr("lookup")(name);
    auto label = nb::cast<std::string>(codec.attr("name"));
    std::ranges::replace(label, '_', '-');
    for (const auto& [codec_name, standard] : codecs_without_label) {
      if (label == codec_name) return standard;
    }
    return find_encoding(label) ? label : name;
  } catch (const nb::python_error& error) {
    if (error.matches(PyExc_LookupError) || error.matches(PyExc_ValueError)) return name;
    throw;
  }
}

nb::typed<nb::dict, nb::str, Any> to_keywords(const ParseOptions& options) {
  const auto unless_empty = [](std::string_view text) {
    return text.empty() ? nb::none() : nb::cast(text);
  };
  nb::typed<nb::dict, nb::str, Any> keywords;
  keywords["encoding"] = unless_empty(options.encoding);
  keywords["base_url"] = unless_empty(options.base_url);
  keywords["dialect"] = options.dialect;
  keywords["scripting"] = options.scripting;
  keywords["diagnostics"] = options.diagnostics;
  keywords["custom_elements"] = options.custom_elements;
  keywords["max_bytes"] = options.limits.max_bytes;
  keywords["max_extra_nodes"] = options.limits.max_extra_nodes;
  return keywords;
}

void bind_parsing(nb::module_& module) {
  def_with_parse_options<const MarkupArgument&>(
      module, "parse",
      [](const MarkupArgument& markup, const ParseOptions& options) {
        return parse_markup(markup.object, std::nullopt, options);
      },
      "markup"_a,
      R"(Parses a document as a browser does. Malformed HTML is never an error.

The encoding of bytes is found as a browser finds it; `encoding` is the label from an HTTP
header. Relative links resolve against `base_url`, which is never fetched. The 'ui' `dialect`
gives the tree that the author typed, keeping any `custom_elements`. With `scripting`,
`noscript` holds text. `diagnostics` collects the faults of the input. Input past `max_bytes`,
or with more than a node per byte plus `max_extra_nodes`, raises `LimitError`.)");
  def_with_parse_options<const FileArgument&>(
      module, "parse_file", parse_path_or_file, "file"_a,
      "Parses the file at a path, or an open file, with the options of `parse`.");
  def_with_parse_options<const MarkupArgument&, std::string_view>(
      module, "parse_fragment",
      [](const MarkupArgument& markup, std::string_view context, const ParseOptions& options) {
        return parse_markup(markup.object, context, options);
      },
      "markup"_a, "context"_a = "template",
      "Parses the content of a `context` element, such as 'tr' or 'svg path', with the options\n"
      "of `parse`. The default takes any content and adds no `html` or `body`.");
  bind_chunk_parser(module);

  module.def("find_encoding", find_encoding, "label"_a,
             "The name of the encoding that a label stands for: 'latin1' gives 'windows-1252'.");
  module.def(
      "detect_binary_format",
      [](const BytesArgument& data) { return detect_binary_format(Input(data.object).bytes()); },
      "data"_a, "What the bytes are if they are plainly not HTML, such as 'a PDF file'.");
}

}  // namespace hornbeam::python
