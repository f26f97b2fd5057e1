#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hornbeam/diagnostic.hpp"
#include "hornbeam/encoding.hpp"
#include "hornbeam/node.hpp"
#include "hornbeam/options.hpp"

namespace hornbeam {

namespace dom {
class Storage;
}

/// https://dom.spec.whatwg.org/#concept-document-mode
enum class QuirksMode : std::uint8_t { no_quirks, limited_quirks, quirks };

/// A parsed document or fragment. It owns all its nodes and text, and can be moved but not copied.
/// While nobody edits it, any number of threads can read it.
class Document {
 public:
  /// A document with no nodes but its root.
  Document();
  /// A Document that was moved from can only be assigned to or destroyed.
  Document(Document&& other) noexcept;
  Document& operator=(Document&& other) noexcept;
  ~Document();

  /// The document or fragment node that holds everything.
  [[nodiscard]] Node root() const noexcept;
  /// The first element under the root: `html`, or the UI dialect's root.
  [[nodiscard]] Node document_element() const noexcept;
  /// Each is a null Node if there is none, as in a fragment. `body()` may be a `frameset`.
  [[nodiscard]] Node doctype() const noexcept;
  [[nodiscard]] Node head() const noexcept;
  [[nodiscard]] Node body() const noexcept;
  /// The text of the first `title`, with its white space collapsed.
  [[nodiscard]] std::string title() const;

  [[nodiscard]] QuirksMode quirks_mode() const noexcept;
  /// The encoding that the input was read in, and why.
  [[nodiscard]] Encoding encoding() const noexcept;
  [[nodiscard]] const ParseOptions& options() const noexcept;
  /// The context that a fragment was parsed in, such as "tr"; empty for a whole document.
  [[nodiscard]] std::string_view fragment_context() const noexcept;
  /// Whether it was parsed as a whole document, but its source has none of the doctype, `html`,
  /// `head` and `body`, as a partial template has not.
  [[nodiscard]] bool is_partial() const noexcept;
  /// The input as UTF-8, without a byte order mark. `Position::offset` counts in it.
  [[nodiscard]] std::string_view source() const noexcept;
  /// The faults of the input in source order, if `ParseOptions::diagnostics` was set.
  [[nodiscard]] const std::vector<Diagnostic>& diagnostics() const& noexcept;
  [[nodiscard]] std::vector<Diagnostic> diagnostics() &&;

  // Queries, as on `root()`. Those that give a list are refused on a temporary Document, which
  // would be gone before a loop over the list began.

  [[nodiscard]] Node query_selector(const Selector& selector) const;
  [[nodiscard]] std::vector<Node> query_selector_all(const Selector& selector) const&;
  [[nodiscard]] std::vector<Node> query_selector_all(const Selector& selector) const&& = delete;
  [[nodiscard]] XPathResult xpath(const XPath& expression) const&;
  [[nodiscard]] XPathResult xpath(const XPath& expression) const&& = delete;
  /// The first element whose `id` is `id`, or a null Node.
  [[nodiscard]] Node get_element_by_id(std::string_view id) const;

  // New nodes, detached until they are inserted. A bad name or content throws `EditError`.

  [[nodiscard]] Node create_element(std::string_view name, Namespace ns = Namespace::html);
  [[nodiscard]] Node create_text(std::string_view text);
  [[nodiscard]] Node create_comment(std::string_view text);
  /// A deep copy of a node of any document.
  [[nodiscard]] Node import_node(Node node);

  // Writing.

  /// The standard's serialization, in UTF-8.
  [[nodiscard]] std::string to_html() const;
  /// The markup of the node that `path` leads to, each step an index among all the children of
  /// the node before, starting at the root. `nullopt` if there is no such node.
  [[nodiscard]] std::optional<std::string> node_to_html(const std::vector<std::size_t>& path) const;
  /// The original bytes, in their encoding, with only the edited places rewritten.
  [[nodiscard]] std::string to_source() const;
  /// Replaces the file atomically with `format(root(), Format::html)`. Throws `FileError`.
  void save(const std::filesystem::path& path) const;
  /// The same with `to_source()`. A page that was given as text, but declares another encoding than
  /// UTF-8, gains a byte order mark, so that the file reads back.
  void save_source(const std::filesystem::path& path) const;

 private:
  friend struct detail::Access;

  explicit Document(std::unique_ptr<dom::Storage> storage) noexcept;

  std::unique_ptr<dom::Storage> storage_;
};

}  // namespace hornbeam
