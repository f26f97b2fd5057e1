// CSS selectors and XPath.
#include "queries.hpp"

#include "hornbeam/xpath.hpp"
#include "module.hpp"
#include "pickling.hpp"

namespace hornbeam::python {
namespace {

using XPathArgument = Annotated<"str | hornbeam._core.XPath">;

template <class Query>
Query compile(nb::handle query) {
  if (!PyUnicode_Check(query.ptr())) {
    if (nb::isinstance<Query>(query) && nb::inst_ready(query)) return *nb::inst_ptr<Query>(query);
    nb::raise_type_error("a query must be str or %s, not %s",
                         nb::type_name(nb::type<Query>()).c_str(), Py_TYPE(query.ptr())->tp_name);
  }
  constexpr Py_ssize_t cache_size = 512;
  static PyObject* cache = nullptr;
  if (cache == nullptr) cache = nb::dict().release().ptr();
  const nb::object text = checked(PyUnicode_FromObject(query.ptr()));  // Not of a subclass.
  if (PyObject* known = PyDict_GetItem(cache, text.ptr())) return *nb::inst_ptr<Query>(known);

  Query compiled(to_utf8(text.ptr()));
  if (PyDict_GET_SIZE(cache) >= cache_size) PyDict_Clear(cache);
  nb::borrow<nb::dict>(cache)[text] = nb::cast(compiled, nb::rv_policy::copy);
  return compiled;
}

List<NodeRef> matching_nodes(NodeRef self, const Selector& selector) {
  return to_list(self,
                 read_subtree(self, [&](Node top) { return top.query_selector_all(selector); }));
}

OptionalNode first_matching_node(NodeRef self, const Selector& selector) {
  return {self.at(read_subtree(self, [&](Node top) { return top.query_selector(selector); }))};
}

List<Any> select_all(NodeRef self, const SelectorArgument& argument) {
  const Selector selector = to_selector(argument);
  if (!selector.gives_strings()) return nb::borrow<List<Any>>(matching_nodes(self, selector));
  const Reading reading(self.lock());
  const auto strings =
      reading.run(is_large(self.node), [&] { return selector.strings(self.node); });
  return nb::borrow<List<Any>>(nb::cast(strings));
}

Any select_first(NodeRef self, const SelectorArgument& argument, const Any& fallback) {
  const Selector selector = to_selector(argument);
  const nb::object found =
      selector.gives_strings()
          ? nb::cast(read_subtree(self, [&](Node top) { return selector.first_string(top); }))
          : nb::cast(first_matching_node(self, selector));
  return found.is_none() ? fallback : Any{found};
}

XPathResult to_variable(NodeRef context, nb::handle value) {
  if (PyBool_Check(value.ptr())) return value.ptr() == Py_True;
  if (std::string text; nb::try_cast(value, text)) return text;
  if (NodeRef node; nb::try_cast(value, node)) return node.within(context);
  if (double number = 0; nb::try_cast(value, number)) return number;
  std::vector<Node> nodes;
  if (PyList_Check(value.ptr()) || PyTuple_Check(value.ptr())) {
    for (const nb::handle item : value) {
      if (NodeRef node; nb::try_cast(item, node)) nodes.push_back(node.within(context));
    }
    if (nodes.size() == nb::len(value)) return nodes;
  }
  throw nb::type_error(
      "an XPath variable must be a str, a number, a bool, or a node or list of nodes");
}

XPathVariables to_variables(NodeRef context, const nb::kwargs& keywords) {
  XPathVariables variables;
  for (const auto& [name, value] : keywords) {
    variables[nb::cast<std::string>(name)] = to_variable(context, value);
  }
  return variables;
}

Any evaluate_xpath(NodeRef self, const XPathArgument& argument, const nb::kwargs& keywords) {
  const auto expression = compile<XPath>(argument.object);
  const XPathVariables variables = to_variables(self, keywords);
  const Reading reading(self.lock());
  const XPathResult result =
      reading.run(is_large(self.node), [&] { return expression.evaluate(self.node, variables); });
  switch (result.type()) {
    case XPathResult::Type::string: return {nb::cast(result.string())};
    case XPathResult::Type::number: return {nb::cast(result.number())};
    case XPathResult::Type::boolean: return {nb::cast(result.boolean())};
    case XPathResult::Type::node_set: break;
  }
  return {to_list(result, [&](const XPathNode& member) {
    if (member.is_attribute()) return nb::cast(member.string());
    return member.node().is_text() ? nb::cast(member.node().data())
                                   : nb::cast(self.at(member.node()));
  })};
}

template <class Query>
void bind_query_class(nb::class_<Query>& query) {
  query
      .def(
          "__init__",
          [](Query* self, std::string_view text, std::size_t max_nesting) {
            new (self) Query(text, checked_nesting(max_nesting));
          },
          "text"_a, "max_nesting"_a = Query::default_max_nesting,
          "Raises `QuerySyntaxError` if it is invalid, or `LimitError` if it nests too deeply.")
      .def_prop_ro("text", &Query::text, "The query as it was written.")
      .def("__repr__",
           [](nb::handle_t<Query> self) {
             return nb::str("{}({!r})").format(self.type().attr("__name__"), self.attr("text"));
           })
      .def(
          "__eq__", [](const Query& a, const Query& b) { return a.text() == b.text(); },
          nb::is_operator(), nb::sig("def __eq__(self, other: object, /) -> bool"))
      .def("__hash__", [](const Query& self) { return std::hash<std::string>()(self.text()); })
      .def("__reduce__", [](const Query& self) {
        const nb::tuple arguments = nb::make_tuple(self.text(), highest_max_nesting);
        return Reduction{nb::make_tuple(nb::type<Query>(), arguments)};
      });
}

template <class Trace>
auto trace_query(NodeRef scope, const Trace& trace) {
  return to_list(read_subtree(scope, trace), [](const QueryStep& step) {
    return record<"hornbeam.records.QueryStep">(step.text, step.count);
  });
}

void bind_query_classes(nb::module_& module) {
  nb::class_<Selector> selector(module, "Selector", nb::is_final(),
                                "A compiled CSS selector list.");
  bind_query_class(selector);
  selector
      .def_prop_ro(
          "specificity",
          [](const Selector& self) {
            const auto [ids, classes, types] = self.specificity();
            return nb::typed<nb::tuple, int, int, int>(nb::make_tuple(ids, classes, types));
          },
          "The highest in the list, as ids, classes and types.")
      .def_prop_ro("gives_strings", &Selector::gives_strings,
                   "Whether it ends in `::text`, `::attr(name)` or `@name`.")
      .def(
          "trace",
          [](const Selector& self, NodeRef scope) {
            return trace_query(scope, [&](Node top) { return self.trace(top); });
          },
          "scope"_a,
          "Shows why nothing matched: the matches up to each combinator, until there are none.");
  nb::class_<XPath> xpath(module, "XPath", nb::is_final(), "A compiled XPath 1.0 expression.");
  bind_query_class(xpath);
  xpath.def(
      "trace",
      [](const XPath& self, NodeRef context, const nb::kwargs& keywords) {
        const XPathVariables variables = to_variables(context, keywords);
        return trace_query(context, [&](Node top) { return self.trace(top, variables); });
      },
      nb::sig("def trace(self, context: Node, /, **variables: hornbeam.records.XPathVariable) -> "
              "list[hornbeam.records.QueryStep]"),
      "Shows why a path found nothing: the nodes after each step, until there are none.");
}

}  // namespace

Selector to_selector(const SelectorArgument& argument) {
  return compile<Selector>(argument.object);
}

void bind_queries(nb::module_& module, Methods& node) {
  bind_query_classes(module);
  node.def("select", select_all, "selector"_a,
           "The descendants that match a CSS selector, in document order. One that ends in\n"
           "`::text` or `::attr(name)` gives strings, and may match this node too.")
      .def("select_one", select_first, "selector"_a, "default"_a = nb::none(),
           "The first of what `select` gives, or `default`.")
      .def(
          "query_selector_all",
          [](NodeRef self, const SelectorArgument& selector) {
            return matching_nodes(self, to_selector(selector));
          },
          "selector"_a, "As `select`, for nodes only.")
      .def(
          "query_selector",
          [](NodeRef self, const SelectorArgument& selector) {
            return first_matching_node(self, to_selector(selector));
          },
          "selector"_a, "As `select_one`, for nodes only.")
      .def(
          "matches",
          [](NodeRef self, const SelectorArgument& argument) {
            const Selector selector = to_selector(argument);
            return self.read().matches(selector);
          },
          "selector"_a, "Whether this element matches.")
      .def(
          "closest",
          [](NodeRef self, const SelectorArgument& argument) {
            const Selector selector = to_selector(argument);
            return OptionalNode{self.at(self.read().closest(selector))};
          },
          "selector"_a, "This element or its nearest ancestor that matches.")
      .def("xpath", evaluate_xpath,
           nb::sig("def xpath(self, expression: str | XPath, /, **variables: "
                   "hornbeam.records.XPathVariable) -> typing.Any"),
           "Evaluates XPath 1.0 to a str, a float, a bool or a list. In a list, attributes and\n"
           "text nodes are strings. Keyword arguments are the values of `$variables`.");
}

}  // namespace hornbeam::python
