// The Python objects of nodes and documents. They are plain extension types with nanobind's
// methods on them: its own classes enter each instance in a hash table, which a loop over every
// element would feel.
#pragma once

#include <memory>

#include "convert.hpp"
#include "errors.hpp"
#include "hornbeam/document.hpp"
#include "lock.hpp"

namespace hornbeam::python {

struct DocumentObject;

/// A node, with a borrowed reference to the object that owns it.
struct NodeRef {
  DocumentObject* owner = nullptr;
  Node node;

  /// The node, to read until the GIL is let go or Python code runs.
  [[nodiscard]] Node read() const;
  /// The lock, for holding longer.
  [[nodiscard]] Lock& lock() const noexcept;
  /// The same, but it throws `EditError` if the document must not be edited.
  [[nodiscard]] Lock& edit_lock() const;
  /// Another node of the same document.
  [[nodiscard]] NodeRef at(Node other) const noexcept { return {owner, other}; }
  /// The node, if it belongs to the document of `other`. Otherwise it throws `ValueError`.
  [[nodiscard]] Node within(const NodeRef& other) const;
};

/// Becomes `None` if the node is null.
struct OptionalNode : NodeRef {};

/// A document, which in Python is its own root node.
struct DocumentRef : NodeRef {
  [[nodiscard]] Document& document() const noexcept;
};

/// A typed view from `hornbeam.elements`.
struct ViewRef : NodeRef {};

struct NodeObject {
  PyObject header;
  NodeRef ref;         ///< Its owner is a counted reference, unless it is this very object.
  PyObject* tag_name;  ///< Lent by the owner. The interpreter reads a field without a call.
};

struct DocumentObject {
  NodeObject root;
  std::shared_ptr<Document> document;
  Lock lock;
  nb::object other_names;  ///< A dict that holds its nodes' tag names, but for the standard ones.
  /// All elements in document order, for pickles, as of this version of the lock.
  std::vector<Node> elements{};
  std::uint64_t elements_version = 0;
  bool is_unfinished = false;
  /// Whether it holds no more than what parsing its source gives, until it is first edited.
  bool is_parsed = true;
};

inline Lock& NodeRef::lock() const noexcept { return owner->lock; }
inline Document& DocumentRef::document() const noexcept { return *owner->document; }
inline Node NodeRef::read() const {
  lock().wait_to_read();
  return node;
}

inline NodeRef& ref_of(nb::handle node) noexcept {
  return reinterpret_cast<NodeObject*>(node.ptr())->ref;
}

inline PyTypeObject* node_type = nullptr;
inline PyTypeObject* document_type = nullptr;
inline PyTypeObject* element_view_type = nullptr;

/// Makes `node_type` and `document_type`.
void create_node_types();

/// Makes a class whose instances are `NodeObject`s. `name` is static.
PyTypeObject* create_view_type(const char* name, PyTypeObject* base, const char* doc);

/// Forbids subclasses and changes, once the methods are in place.
void seal(PyTypeObject* type);

/// For adding methods to one of these types.
using Methods = nb::class_<NodeObject>;

inline Methods methods_of(PyTypeObject* type) {
  return nb::borrow<Methods>(reinterpret_cast<PyObject*>(type));
}

/// Each gives a new reference.
PyObject* new_view(PyTypeObject* type, DocumentObject* owner, Node node);
PyObject* new_node(DocumentObject* owner, Node node);

using DocumentResult = Annotated<"hornbeam._core.Document">;
DocumentResult to_python(std::shared_ptr<Document> document);
DocumentResult to_python(Document document);

List<NodeRef> to_list(NodeRef context, const std::vector<Node>& nodes);

/// Whether enough lies below `node` for work on it to count as long.
bool is_large(Node node) noexcept;

/// Does `work` on the node, and lets other threads run meanwhile if it is large.
template <class Work>
auto read_subtree(NodeRef self, const Work& work) {
  const Reading reading(self.lock());
  return reading.run(is_large(self.node), [&] { return work(self.node); });
}

}  // namespace hornbeam::python

namespace nanobind::detail {

template <class Ref>
  requires std::is_base_of_v<hornbeam::python::NodeRef, Ref>
struct type_caster<Ref> {
  static constexpr bool is_document = std::is_same_v<Ref, hornbeam::python::DocumentRef>;
  static constexpr bool is_view = std::is_same_v<Ref, hornbeam::python::ViewRef>;
  static constexpr bool is_optional = std::is_same_v<Ref, hornbeam::python::OptionalNode>;

  NB_TYPE_CASTER(Ref, const_name<is_document>(const_name("hornbeam._core.Document"),
                                              const_name<is_optional>("hornbeam._core.Node | None",
                                                                      "hornbeam._core.Node")))

  bool from_python(handle source, std::uint8_t, cleanup_list*) noexcept {
    using namespace hornbeam::python;
    PyTypeObject* type = is_document ? document_type : is_view ? element_view_type : node_type;
    if (!PyObject_TypeCheck(source.ptr(), type)) return false;
    value = {ref_of(source)};
    return true;
  }
  static handle from_cpp(const Ref& ref, rv_policy, cleanup_list*) noexcept {
    using namespace hornbeam::python;
    return guarded([&] { return new_node(ref.owner, ref.node); });
  }
};

}  // namespace nanobind::detail
