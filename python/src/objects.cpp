#include "objects.hpp"

#include <functional>

#include "accessors.hpp"
#include "hornbeam/error.hpp"

namespace hornbeam::python {
namespace {

PyObject* as_object(DocumentObject* document) noexcept { return &document->root.header; }

/// Memory for the nodes that queries make and loops drop, page after page. It lies together, so it
/// stays in the cache. The GIL guards it.
class NodePool {
 public:
  NodeObject* allocate(PyTypeObject* type) {
    if (spare_count_ == 0 && used_count_ == capacity) [[unlikely]] {
      return reinterpret_cast<NodeObject*>(checked(PyType_GenericAlloc(type, 0)).release().ptr());
    }
    NodeObject* object = &objects_[spare_count_ != 0 ? spares_[--spare_count_] : used_count_++];
    // As `PyObject_Init`, without the call.
    Py_INCREF(type);
    Py_SET_TYPE(&object->header, type);
    Py_SET_REFCNT(&object->header, 1);
    return object;
  }

  void free(NodeObject* object) noexcept {
    if (std::less()(object, objects_.data()) || std::less()(&objects_.back(), object)) {
      PyObject_Free(object);
    } else {
      spares_[spare_count_++] = static_cast<std::uint16_t>(object - objects_.data());
    }
  }

 private:
  static constexpr std::size_t capacity = 16'384;

  std::array<NodeObject, capacity> objects_{};
  std::array<std::uint16_t, capacity> spares_{};
  std::size_t spare_count_ = 0;
  std::size_t used_count_ = 0;
};

constinit NodePool node_pool;

/// The names of the tags that nodes have had so far, which last as long as the process.
std::array<PyObject*, 256> standard_names;

[[gnu::noinline]] PyObject* remember_name(DocumentObject* owner, Node node) {
  if (!node.is_element()) return owner->root.tag_name;
  nb::object name = checked(shared_str(node.tag_name()));
  if (node.tag() != Tag::unknown) {
    return standard_names[static_cast<std::uint8_t>(node.tag())] = name.release().ptr();
  }
  const PausedCollector paused;  // A finalizer could edit the tree that the caller is walking.
  if (!owner->other_names.is_valid()) owner->other_names = nb::dict();
  PyObject* kept = PyDict_SetDefault(owner->other_names.ptr(), name.ptr(), name.ptr());
  if (kept == nullptr) nb::raise_python_error();
  return kept;
}

/// A reference that lasts as long as `owner`.
PyObject* name_of(DocumentObject* owner, Node node) {
  PyObject* name = standard_names[static_cast<std::uint8_t>(node.tag())];
  return name != nullptr ? name : remember_name(owner, node);
}

void destroy_node(PyObject* self) noexcept {
  PyTypeObject* type = Py_TYPE(self);
  PyObject* owner = as_object(ref_of(self).owner);
  node_pool.free(reinterpret_cast<NodeObject*>(self));
  Py_DECREF(type);
  Py_DECREF(owner);
}

void destroy_document(PyObject* self) noexcept {
  PyTypeObject* type = Py_TYPE(self);
  DocumentObject* document = ref_of(self).owner;
  Py_DECREF(document->root.tag_name);
  std::destroy_at(document);
  PyObject_Free(self);
  Py_DECREF(type);
}

PyTypeObject* create_type(const char* name, PyTypeObject* base, int size, destructor destroy,
                          const char* doc, std::vector<PyType_Slot> slots = {}) {
  slots.push_back({Py_tp_dealloc, reinterpret_cast<void*>(destroy)});
  slots.push_back({Py_tp_doc, const_cast<char*>(doc)});
  slots.emplace_back();
  PyType_Spec spec{name, size, 0, Py_TPFLAGS_BASETYPE | Py_TPFLAGS_DISALLOW_INSTANTIATION,
                   slots.data()};
  nb::object type = checked(PyType_FromSpecWithBases(&spec, reinterpret_cast<PyObject*>(base)));
  return reinterpret_cast<PyTypeObject*>(type.release().ptr());
}

}  // namespace

void create_node_types() {
  node_type =
      create_type("hornbeam._core.Node", nullptr, sizeof(NodeObject), destroy_node,
                  "An element, text, comment or other node. It keeps its document alive.\n\n"
                  "Indexing reads and writes attributes, iterating gives the child elements, and\n"
                  "`str` gives the HTML. Nodes hash, and sort in document order.",
                  node_accessor_slots());
  document_type =
      create_type("hornbeam._core.Document", node_type, sizeof(DocumentObject), destroy_document,
                  "A parsed document or fragment, which is also the node at its root.");
}

PyTypeObject* create_view_type(const char* name, PyTypeObject* base, const char* doc) {
  return create_type(name, base, sizeof(NodeObject), destroy_node, doc);
}

void seal(PyTypeObject* type) {
  type->tp_flags = (type->tp_flags & ~Py_TPFLAGS_BASETYPE) | Py_TPFLAGS_IMMUTABLETYPE;
}

PyObject* new_view(PyTypeObject* type, DocumentObject* owner, Node node) {
  owner->lock.wait_to_read();
  PyObject* name = name_of(owner, node);
  NodeObject* object = node_pool.allocate(type);
  Py_INCREF(as_object(owner));
  object->ref.owner = owner;
  object->ref.node = node;
  object->tag_name = name;
  return &object->header;
}

PyObject* new_node(DocumentObject* owner, Node node) {
  if (!node) Py_RETURN_NONE;
  if (node == owner->root.ref.node) return Py_NewRef(as_object(owner));
  return new_view(node_type, owner, node);
}

DocumentResult to_python(std::shared_ptr<Document> document) {
  nb::object name = nb::str("");
  auto* object = PyObject_New(DocumentObject, document_type);
  if (object == nullptr) nb::raise_python_error();
  const NodeObject root{object->root.header, {object, document->root()}, name.release().ptr()};
  new (object) DocumentObject{root, std::move(document), {}, {}};
  return {nb::steal(as_object(object))};
}

DocumentResult to_python(Document document) {
  return to_python(std::make_shared<Document>(std::move(document)));
}

[[gnu::flatten]] List<NodeRef> to_list(NodeRef context, const std::vector<Node>& nodes) {
  nb::object list = checked(PyList_New(std::ssize(nodes)));
  for (Py_ssize_t i = 0; i < std::ssize(nodes); ++i) {
    PyList_SET_ITEM(list.ptr(), i, new_node(context.owner, nodes[i]));
  }
  return nb::steal<List<NodeRef>>(list.release());
}

bool is_large(Node node) noexcept {
  if (!node.first_child().next_sibling() && !node.first_child().first_child()) return false;
  constexpr int many_nodes = 200;
  const auto below = node.descendants();
  return std::ranges::next(below.begin(), many_nodes, below.end()) != below.end();
}

Lock& NodeRef::edit_lock() const {
  if (owner->is_unfinished) throw EditError("a document cannot be edited before Parser.finish()");
  return lock();
}

Node NodeRef::within(const NodeRef& other) const {
  if (owner != other.owner) throw nb::value_error("the node belongs to another document");
  return node;
}

}  // namespace hornbeam::python
