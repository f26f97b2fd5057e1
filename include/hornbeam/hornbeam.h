/* The C API: parse, walk, query, and get text or markup. It needs C99. See docs/c-api.md.
 *
 * All text is UTF-8. A function that can fail returns a status, and on failure sets its result to
 * zeros, which are safe to free. Any number of threads may read a document or use a selector. */
#ifndef HORNBEAM_HORNBEAM_H
#define HORNBEAM_HORNBEAM_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
#define HORNBEAM_NOEXCEPT noexcept
extern "C" {
#else
#define HORNBEAM_NOEXCEPT
#endif

/* Errors */

typedef enum hornbeam_status {
  HORNBEAM_OK = 0,
  HORNBEAM_ERROR_ARGUMENT, /**< A null pointer, or a value outside its enumeration. */
  HORNBEAM_ERROR_MEMORY,
  HORNBEAM_ERROR_LIMIT,    /**< The input passed a limit. */
  HORNBEAM_ERROR_ENCODING, /**< An unknown encoding label. */
  HORNBEAM_ERROR_SYNTAX,   /**< An invalid selector or XPath expression. */
  HORNBEAM_ERROR_FILE,
  HORNBEAM_ERROR_OTHER
} hornbeam_status;

/** Why this thread's latest failed call failed. Never null; it lasts until the next failure. */
const char* hornbeam_error_message(void) HORNBEAM_NOEXCEPT;

/** Such as "1.2.3". Static. */
const char* hornbeam_version(void) HORNBEAM_NOEXCEPT;

/* Text */

/** Text inside a document, which lasts as long as it does. No zero byte ends it. */
typedef struct hornbeam_view {
  const char* data;
  size_t size;
} hornbeam_view;

/** Text that the caller must free. A zero byte follows it, and is not counted in `size`. */
typedef struct hornbeam_string {
  const char* data;
  size_t size;
  void* owner; /**< Private. */
} hornbeam_string;

void hornbeam_string_free(hornbeam_string string) HORNBEAM_NOEXCEPT;

/* Parsing. Malformed HTML is never an error. */

typedef struct hornbeam_document hornbeam_document;

/** A member that is zero has its default, and a null pointer to options means all the defaults. */
typedef struct hornbeam_options {
  /** The input's encoding, as from an HTTP header; "utf-8" for text that is already decoded.
   * Without one it is found as a browser finds it. */
  const char* encoding;
  /** Parse a fragment, as the content of this element: "div", "tr", "svg path". */
  const char* fragment_context;
  const char* base_url; /**< What the links of Markdown resolve against. It is never fetched. */
  bool scripting;       /**< `noscript` holds text. Nothing is ever run. */
  bool ui_dialect;      /**< Build the tree that the author typed. */
  size_t max_bytes;
  size_t max_extra_nodes; /**< Beyond one per byte of input. */
} hornbeam_options;

/** Parses a copy of `size` bytes. */
hornbeam_status hornbeam_parse(const char* bytes, size_t size, const hornbeam_options* options,
                               hornbeam_document** result) HORNBEAM_NOEXCEPT;
hornbeam_status hornbeam_parse_file(const char* path, const hornbeam_options* options,
                                    hornbeam_document** result) HORNBEAM_NOEXCEPT;
/** Ends the life of the document's nodes and views too. */
void hornbeam_document_free(hornbeam_document* document) HORNBEAM_NOEXCEPT;

/** The name of the encoding that the input was read in. */
hornbeam_view hornbeam_document_encoding(const hornbeam_document* document) HORNBEAM_NOEXCEPT;

/* Walking */

/** A handle, passed by value and never freed. One of all zeros is null. A null node reads as empty
 * and has null neighbours, so calls chain without checks. */
typedef struct hornbeam_node {
  size_t opaque[2];
} hornbeam_node;

typedef enum hornbeam_kind {
  HORNBEAM_KIND_NONE = 0, /**< The null node. */
  HORNBEAM_KIND_ELEMENT,
  HORNBEAM_KIND_TEXT,
  HORNBEAM_KIND_COMMENT,
  HORNBEAM_KIND_PROCESSING_INSTRUCTION,
  HORNBEAM_KIND_DOCTYPE,
  HORNBEAM_KIND_DOCUMENT,
  HORNBEAM_KIND_FRAGMENT
} hornbeam_kind;

typedef enum hornbeam_namespace {
  HORNBEAM_NAMESPACE_HTML = 0,
  HORNBEAM_NAMESPACE_SVG,
  HORNBEAM_NAMESPACE_MATHML
} hornbeam_namespace;

/** The document or fragment node that holds everything. */
hornbeam_node hornbeam_document_root(const hornbeam_document* document) HORNBEAM_NOEXCEPT;

hornbeam_node hornbeam_node_parent(hornbeam_node node) HORNBEAM_NOEXCEPT;
hornbeam_node hornbeam_node_first_child(hornbeam_node node) HORNBEAM_NOEXCEPT;
hornbeam_node hornbeam_node_last_child(hornbeam_node node) HORNBEAM_NOEXCEPT;
hornbeam_node hornbeam_node_next_sibling(hornbeam_node node) HORNBEAM_NOEXCEPT;
hornbeam_node hornbeam_node_previous_sibling(hornbeam_node node) HORNBEAM_NOEXCEPT;
/** The fragment that holds a `template`'s contents, which are not its children. */
hornbeam_node hornbeam_node_content(hornbeam_node node) HORNBEAM_NOEXCEPT;

bool hornbeam_node_is_null(hornbeam_node node) HORNBEAM_NOEXCEPT;
bool hornbeam_node_equals(hornbeam_node a, hornbeam_node b) HORNBEAM_NOEXCEPT;
hornbeam_kind hornbeam_node_kind(hornbeam_node node) HORNBEAM_NOEXCEPT;
hornbeam_namespace hornbeam_node_namespace(hornbeam_node node) HORNBEAM_NOEXCEPT;
/** A tag name, a doctype's name, an instruction's target, or else "#text" and the like. */
hornbeam_view hornbeam_node_name(hornbeam_node node) HORNBEAM_NOEXCEPT;
/** The decoded content of a text, comment or processing instruction. */
hornbeam_view hornbeam_node_data(hornbeam_node node) HORNBEAM_NOEXCEPT;

/** An attribute's decoded value. Its `data` is null only if the attribute is missing. */
hornbeam_view hornbeam_node_get_attribute(hornbeam_node node, const char* name) HORNBEAM_NOEXCEPT;
/** Gets the attribute at `index` in source order, or returns false if there are not that many.
 * Either pointer may be null. */
bool hornbeam_node_attribute_at(hornbeam_node node, size_t index, hornbeam_view* name,
                                hornbeam_view* value) HORNBEAM_NOEXCEPT;

/* Queries */

/** A compiled CSS selector list. It belongs to no document. */
typedef struct hornbeam_selector hornbeam_selector;

/** Nodes in document order. The caller must free the list. */
typedef struct hornbeam_nodes {
  const hornbeam_node* data;
  size_t size;
  void* owner; /**< Private. */
} hornbeam_nodes;

void hornbeam_nodes_free(hornbeam_nodes nodes) HORNBEAM_NOEXCEPT;

hornbeam_status hornbeam_selector_compile(const char* text,
                                          hornbeam_selector** result) HORNBEAM_NOEXCEPT;
void hornbeam_selector_free(hornbeam_selector* selector) HORNBEAM_NOEXCEPT;

/** The first descendant of `scope` that matches, or a null node. */
hornbeam_status hornbeam_query_selector(hornbeam_node scope, const hornbeam_selector* selector,
                                        hornbeam_node* result) HORNBEAM_NOEXCEPT;
hornbeam_status hornbeam_query_selector_all(hornbeam_node scope, const hornbeam_selector* selector,
                                            hornbeam_nodes* result) HORNBEAM_NOEXCEPT;
hornbeam_status hornbeam_matches(hornbeam_node node, const hornbeam_selector* selector,
                                 bool* result) HORNBEAM_NOEXCEPT;

/** The nodes that an XPath 1.0 expression finds, attributes apart. */
hornbeam_status hornbeam_xpath_nodes(hornbeam_node context, const char* expression,
                                     hornbeam_nodes* result) HORNBEAM_NOEXCEPT;
/** The value of an expression, converted as by XPath's `string()`. */
hornbeam_status hornbeam_xpath_string(hornbeam_node context, const char* expression,
                                      hornbeam_string* result) HORNBEAM_NOEXCEPT;

/* Writing */

typedef enum hornbeam_format {
  HORNBEAM_FORMAT_HTML = 0,     /**< The standard's serialization, as `outerHTML`. */
  HORNBEAM_FORMAT_INNER_HTML,   /**< The same for the children alone. */
  HORNBEAM_FORMAT_PRETTY,       /**< Indented wherever white space does not render. */
  HORNBEAM_FORMAT_JSON,         /**< The tree as one JSON value. */
  HORNBEAM_FORMAT_TEXT,         /**< The text as a reader sees it, as `innerText`. */
  HORNBEAM_FORMAT_TEXT_CONTENT, /**< All text run together, scripts and styles included. */
  HORNBEAM_FORMAT_MARKDOWN
} hornbeam_format;

/** Writes a node and all below it. */
hornbeam_status hornbeam_serialize(hornbeam_node node, hornbeam_format format,
                                   hornbeam_string* result) HORNBEAM_NOEXCEPT;

#ifdef __cplusplus
}
#endif
#undef HORNBEAM_NOEXCEPT

#endif
