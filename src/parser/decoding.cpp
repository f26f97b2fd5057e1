#include "parser/decoding.hpp"

#include "base/utf8.hpp"
#include "encoding/labels.hpp"
#include "encoding/prescan.hpp"

namespace hornbeam::parser {
namespace {

// What `to_source` needs to give the input back.
void record_origin(dom::Storage& storage, std::string_view bytes,
                   const encoding::Decoded& decoded) {
  storage.encoding = decoded.encoding;
  storage.had_byte_order_mark = decoded.bytes.size() != bytes.size();
  if (decoded.converted && *decoded.converted != decoded.bytes) storage.original_bytes = bytes;
}

// Without a comparison where `whole` is a view of `start` itself.
bool continues(std::string_view whole, std::string_view start) noexcept {
  return whole.data() == start.data() ? whole.size() >= start.size() : whole.starts_with(start);
}

}  // namespace

encoding::Decoded decode_text(std::string_view utf8, const ParseOptions& options) {
  dom::check_document_size(utf8.size(), options.limits);
  if (utf8.starts_with(utf8::byte_order_mark)) utf8.remove_prefix(utf8::byte_order_mark.size());
  return encoding::decode(utf8, {encoding::utf_8, EncodingSource::given_as_text});
}

Document parse_text(std::string_view utf8, std::string_view context, const ParseOptions& options) {
  const encoding::Decoded decoded = decode_text(utf8, options);
  Pipeline pipeline(options, context, decoded.text());
  pipeline.run(tokenizer::Input::complete);
  record_origin(pipeline.storage(), utf8, decoded);
  return pipeline.finish();
}

Document parse_encoded(std::string_view bytes, std::string_view context,
                       const ParseOptions& options, Pipeline* begun) {
  dom::check_document_size(bytes.size(), options.limits);
  
  encoding::Decoded decoded = encoding::sniff_and_decode(bytes, options.encoding);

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
  record_origin(pipeline->storage(), bytes, decoded);
  return pipeline->finish();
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
