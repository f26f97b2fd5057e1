#include "parser/decoding.hpp"

#include "base/utf8.hpp"
#include "encoding/labels.hpp"
#include "encoding/prescan.hpp"

namespace hornbeam::parser {
namespace {

// Keeps what `to_source` needs to give the input back.
Document finish_decoded(Pipeline& pipeline, std::string_view bytes,
                        const encoding::Decoded& decoded) {
  dom::Storage& storage = pipeline.storage();
  const bool was_repaired = storage.encoding.malformed && !decoded.converted;
  storage.encoding = decoded.encoding;
  storage.encoding.malformed |= was_repaired;
  storage.had_byte_order_mark = decoded.bytes.size() != bytes.size();
  if (was_repaired || (decoded.converted && *decoded.converted != decoded.bytes)) {
    storage.original_bytes = bytes;
  }
  return pipeline.finish();
}

// The storage checks UTF-8 as it copies, so bytes that are declared to be that need no pass here.
encoding::Decoded sniff(std::string_view bytes, std::string_view label) {
  const std::optional<Encoding> declared = encoding::sniff_declared(bytes, label);
  if (!declared) return encoding::decode_undeclared(bytes);
  if (declared->name != encoding::utf_8) return encoding::decode(bytes, *declared);
  return {*declared, bytes.substr(encoding::byte_order_mark_length(*declared)), std::nullopt};
}

// Without a comparison where `whole` is a view of `start` itself.
bool continues(std::string_view whole, std::string_view start) noexcept {
  return whole.data() == start.data() ? whole.size() >= start.size() : whole.starts_with(start);
}

}  // namespace

encoding::Decoded decode_text(std::string_view utf8, const ParseOptions& options) {
  dom::check_document_size(utf8.size(), options.limits);
  if (utf8.starts_with(utf8::byte_order_mark)) utf8.remove_prefix(utf8::byte_order_mark.size());
  return {{encoding::utf_8, EncodingSource::given_as_text}, utf8, std::nullopt};
}

// Flattened, as the calls would be a tenth of the cost of a small document.
[[gnu::flatten]] Document parse_text(std::string_view utf8, std::string_view context,
                                     const ParseOptions& options) {
  const encoding::Decoded decoded = decode_text(utf8, options);
  Pipeline pipeline(options, context, decoded.text());
  pipeline.run(tokenizer::Input::complete);
  return finish_decoded(pipeline, utf8, decoded);
}

Document parse_encoded(std::string_view bytes, std::string_view context,
                       const ParseOptions& options, Pipeline* begun) {
  dom::check_document_size(bytes.size(), options.limits);

  encoding::Decoded decoded = sniff(bytes, options.encoding);

  // `bytes` may lie in the source of `begun`, so that must outlive any second attempt.
  std::optional<Pipeline> fresh;
  Pipeline* pipeline = nullptr;
  if (begun != nullptr && !options.diagnostics &&
      continues(decoded.text(), begun->document().source())) {
    pipeline = begun;
    const std::string_view rest = decoded.text().substr(begun->document().source().size());
    if (!rest.empty()) pipeline->storage().append_source(rest);
  } else {
    pipeline = &fresh.emplace(options, context, decoded.text());
  }
  pipeline->run(tokenizer::Input::complete);

  // https://html.spec.whatwg.org/multipage/parsing.html#change-the-encoding
  const auto declared = encoding::is_tentative(decoded.encoding)
                            ? find_meta_encoding(pipeline->storage(), dom::root_node)
                            : std::nullopt;
  if (declared == decoded.encoding.name) {
    decoded.encoding.source = EncodingSource::meta;
  } else if (declared) {
    decoded = encoding::decode(bytes, {*declared, EncodingSource::meta});
    if (decoded.text() != pipeline->document().source()) {
      pipeline = &fresh.emplace(options, context, decoded.text());
      pipeline->run(tokenizer::Input::complete);
    }
  }
  return finish_decoded(*pipeline, bytes, decoded);
}

std::optional<std::string_view> find_meta_encoding(const dom::Storage& storage, NodeId first) {
  for (NodeId node = first; node < storage.nodes.size(); ++node) {
    if (!storage.nodes[node].is(meta)) continue;
    const auto field = [&](Name key) { return storage.attribute(node, key).value_or(""); };
    if (const auto declared =
            encoding::encoding_of_meta(field(charset), field(http_equiv), field(content))) {
      return declared;
    }
  }
  return std::nullopt;
}

}  // namespace hornbeam::parser
