// https://html.spec.whatwg.org/multipage/parsing.html#serialising-html-fragments
#pragma once

#include <string>
#include <string_view>

#include "dom/storage.hpp"
#include "scan/kernels.hpp"
#include "serialize/output.hpp"

namespace hornbeam::serialize {

enum class Fidelity : bool {
  standard,    ///< Exactly the standard's string, or the UI dialect's.
  reads_back,  ///< Also what parsing it again as UTF-8 needs: see `Format::html`.
};

/// Writes the nodes of one document as HTML, by the rules of its dialect.
class MarkupWriter {
 public:
  /// `top` is the node that will be written, if known; it only sizes the output.
  MarkupWriter(const dom::Storage& storage, Fidelity fidelity, dom::NodeId top = dom::no_node);

  /// The node and all that it holds.
  void write_node(dom::NodeId top);
  void write_children(dom::NodeId parent);

  /// The node alone: a start tag, or all of a text, comment, instruction or doctype. True if
  /// children and `write_end_tag` are to follow.
  bool write_opening(dom::NodeId id);
  void write_end_tag(dom::NodeId id);

  /// `text` must lie in the document's strings, or be followed by as much padding.
  void write_escaped_text(std::string_view text);
  void write_escaped_attribute_value(std::string_view text);

  Output& out() noexcept { return out_; }
  std::string take() { return out_.take(); }

 private:
  void write_start_tag(dom::NodeId id);
  void write_name(std::string_view prefix, dom::Name name);
  void write_attribute(dom::Name name, std::string_view value);
  void write_meta_attribute(dom::NodeId meta, dom::Name name, std::string_view value);
  void write_doctype(dom::NodeId id);
  void write_escaped(std::string_view text, const scan::ByteSet& specials);

  const dom::Storage& storage_;
  const scan::Kernels& kernels_ = scan::best_kernels();
  const bool reads_back_;
  const bool is_ui_;
  bool in_plaintext_ = false;  // An end tag would then read back as text.
  Output out_;
};

/// What the UI dialect writes before a whole document.
std::string_view document_prefix(const dom::Storage& storage) noexcept;

}  // namespace hornbeam::serialize
