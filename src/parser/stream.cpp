// Parsing in chunks.
#include "encoding/decoder.hpp"
#include "encoding/labels.hpp"
#include "hornbeam/parse.hpp"
#include "parser/decoding.hpp"

namespace hornbeam {

/// Parses ahead in the likeliest encoding, and starts again when it learns of a better one. At the
/// end the encoding is settled as for a whole document, which keeps the work done if it was right.
class Parser::Stream {
 public:
  explicit Stream(ParseOptions options) : options_(std::move(options)) {
    restart(encoding::sniff_declared("", options_.encoding).value_or(undeclared), "");
  }

  [[nodiscard]] const Document& document() const noexcept { return pipeline_->document(); }

  void feed(std::string_view bytes) {
    dom::check_document_size(size_ + bytes.size(), options_.limits);
    if (size_ < encoding::prescan_length && !meta_seen_) {
      const std::string start = input().append(bytes.substr(0, encoding::prescan_length));
      change_to(encoding::sniff_declared(start, options_.encoding).value_or(undeclared));
    }
    // Large chunks mean a page of some size; room for it spares moving it as it grows.
    if (size_ == 0)
      pipeline_->storage().expect_source(std::min<std::size_t>(16 * bytes.size(), 1 << 20));
    parse(bytes);
    if (encoding::is_tentative(encoding()) && !meta_seen_) reconsider_encoding();
  }

  Document finish() {
    dom::Storage& storage = pipeline_->storage();
    storage.strings.trim_source();
    if (unlike_source_.empty()) {
      return parser::parse_encoded(document().source(), "", options_, &*pipeline_);
    }
    return parser::parse_encoded(input(), "", options_, &*pipeline_);
  }

 private:
  static constexpr Encoding undeclared{encoding::utf_8, EncodingSource::valid_utf8};

  Encoding& encoding() noexcept { return pipeline_->storage().encoding; }

  [[nodiscard]] std::string input() const {
    return std::string(document().source().substr(0, size_ - unlike_source_.size())) +
           unlike_source_;
  }

  void parse(std::string_view bytes) {
    const std::size_t mark = encoding::byte_order_mark_length(encoding());
    text_.clear();
    decoder_->decode(bytes.substr(std::min(bytes.size(), mark - std::min(mark, size_))), text_);
    encoding().malformed = decoder_->malformed();
    pipeline_->storage().append_source(text_);
    size_ += bytes.size();

    if (encoding().name != encoding::utf_8 || mark != 0 || decoder_->malformed()) {
      unlike_source_ += bytes;
    } else {
      const std::size_t unfinished = size_ - document().source().size();
      unlike_source_ += bytes.substr(bytes.size() - std::min(bytes.size(), unfinished));
      unlike_source_.erase(0, unlike_source_.size() - unfinished);
    }
    pipeline_->run(tokenizer::Input::partial);
  }

  void reconsider_encoding() {
    const dom::Storage& storage = pipeline_->storage();
    const auto declared = parser::find_meta_encoding(storage, unchecked_node_);
    unchecked_node_ = static_cast<dom::NodeId>(storage.nodes.size());
    if (declared) {
      meta_seen_ = true;
      change_to({*declared, EncodingSource::meta});
    } else if (encoding().source >= EncodingSource::valid_utf8 && size_ >= next_guess_ &&
               (encoding().malformed || encoding().name != encoding::utf_8)) {
      next_guess_ = 2 * size_;  // So that all the guessing takes linear time.
      change_to(encoding::guess(input()));
    }
  }

  void change_to(Encoding better) {
    if (better.name != encoding().name ||
        encoding::byte_order_mark_length(better) != encoding::byte_order_mark_length(encoding())) {
      restart(better, input());
    }
    encoding().source = better.source;
  }

  void restart(Encoding chosen, const std::string& bytes) {
    ParseOptions ahead = options_;
    ahead.diagnostics = false;  // They come from one pass over the whole text, at the end.
    pipeline_.emplace(ahead, "", "");
    encoding() = chosen;
    decoder_.emplace(chosen.name);
    size_ = 0;
    unlike_source_.clear();
    unchecked_node_ = dom::root_node;
    parse(bytes);
  }

  ParseOptions options_;
  std::optional<parser::Pipeline> pipeline_;
  std::optional<encoding::Decoder> decoder_;
  std::string text_;
  std::size_t size_ = 0;
  /// The end of the input, from where it stops being the same as the document's source.
  std::string unlike_source_;
  dom::NodeId unchecked_node_ = dom::root_node;
  bool meta_seen_ = false;
  std::size_t next_guess_ = 0;
};

Parser::Parser(const ParseOptions& options) : options_(options) { stream(); }
Parser::Parser(Parser&& other) noexcept = default;
Parser& Parser::operator=(Parser&& other) noexcept = default;
Parser::~Parser() = default;

Parser::Stream& Parser::stream() const {
  if (!stream_) stream_ = std::make_unique<Stream>(options_);
  return *stream_;
}

void Parser::feed(std::string_view bytes) {
  try {
    stream().feed(bytes);
  } catch (...) {
    stream_.reset();
    throw;
  }
}

const Document& Parser::document() const { return stream().document(); }

Document Parser::finish() {
  stream();
  return std::exchange(stream_, nullptr)->finish();
}

}  // namespace hornbeam
