"""Reading, querying and editing."""

import json
import pickle

import pytest

import hornbeam
from hornbeam import elements, parse, parse_fragment


@pytest.fixture
def p():
    return parse_fragment(
        "<p id=x class='a b'>one<B hidden>two</B><!--c--><i>3</i></p>"
    ).first_child


def test_neighbours(p):
    text, b, comment, i = p.child_nodes
    assert [node.kind for node in (text, b, comment, p.parent)] == [
        "text",
        "element",
        "comment",
        "fragment",
    ]
    assert list(p) == p.children == [b, i] == [p.first_element_child, p.last_element_child]
    assert (b.previous_sibling, b.next_sibling, b.next_element_sibling) == (text, comment, i)
    assert (i.previous_element_sibling, i.next_sibling, p.last_child) == (b, None, i)
    assert b.ancestors == [p, p.document] and p.parent is p.document and p.parent_element is None
    assert [node.node_name for node in p.descendants][1:4] == ["b", "#text", "#comment"]
    assert i.first_child and p.document.node_to_html([0, 3]) == "<i>3</i>"


def test_foreign_elements_and_templates():
    svg, template = parse_fragment("<svg><clippath xlink:href=a /></svg><template><td>")
    assert (svg.first_child.tag_name, svg.namespace) == ("clipPath", "svg")
    assert svg.first_child.attributes == [
        ("xlink:href", "a", "http://www.w3.org/1999/xlink", (1, 16, 15))
    ]
    assert (template.children, str(template.content)) == ([], "<td></td>")


def test_attributes(p):
    assert (p["ID"], p.get("id"), p.get("no"), p.get("no", 0)) == ("x", "x", None, 0)
    assert p.select_one("b").get("hidden", "absent") == ""
    assert "id" in p and "no" not in p and p.has_class("b")
    assert json.dumps(p.attrs) == '{"id": "x", "class": "a b"}'
    assert type(pickle.loads(pickle.dumps(p.attrs))) is dict
    for misuse in p.__getitem__, p.__delitem__:
        with pytest.raises(KeyError, match="no"):
            misuse("no")


@pytest.mark.parametrize(
    "edit",
    ["d['k'] = 'v'", "del d['id']", "d.pop('id')", "d.pop('no', 0)", "d.update(id='y')",
     "d.setdefault('k', 'v')", "d.clear()", "d |= {'k': 'v'}"],
)  # fmt: skip
def test_changing_attrs_edits_the_element(p, edit):
    model, attrs = dict(p.attrs), p.attrs
    exec(edit, {"d": model})
    exec(edit, {"d": attrs})
    assert p.attrs == attrs == model


def test_nodes_hash_compare_and_sort(p):
    b, i = p
    assert len({b, i, p.select_one("b")}) == 2
    assert b not in ("b", None) and parse("").body != parse("").body
    assert sorted([i, b, p]) == [p, b, i] and i > b >= b
    p.prepend(i)
    assert sorted([i, b, p]) == [p, i, b]
    with pytest.raises(ValueError, match="another document"):
        sorted([p, parse("")])


def test_repr(p):
    assert repr(p) == "<Node p id='x' class='a b'>"
    assert repr(parse("<title>Tea</title>")) == "<Document 'Tea'>"
    assert repr(parse_fragment("é" * 99).first_child) == f"<Node #text '{'é' * 37}...'>"


def test_selectors(p):
    b = p.select_one("b")
    assert p.select("::text") == ["one", "two", "3"]
    assert (
        p.select_one("u"),
        p.select_one("u::text", "-"),
        p.select_one("b::attr(hidden)", "-"),
    ) == (None, "-", "")
    assert p.query_selector_all(hornbeam.Selector("b")) == [b] == [p.query_selector("[hidden]")]
    assert b.matches("p > b") and b.closest(".a") == p == p.document.get_element_by_id("x")
    assert hornbeam.Selector("#a b").specificity == (1, 0, 1)
    assert all(p.select(f"b, #n{n}") == [b] for n in range(2000))
    with pytest.raises(TypeError, match="Selector"):
        p.select(hornbeam.XPath("b"))


def test_xpath(p):
    b, i = p
    assert p.xpath("@id | text() | b") == ["x", "one", b]
    assert [p.xpath(e) for e in ("string(b)", "i + 1", "boolean(u)")] == ["two", 4.0, False]
    assert p.xpath("$all[. != $s][$n][$yes] | $one", all=[b, i], s="two", n=1, yes=True, one=p) == [
        p,
        i,
    ]
    with pytest.raises(ValueError, match="another document"):
        p.xpath("$x", x=parse(""))
    with pytest.raises(TypeError, match="variable"):
        p.xpath("$x", x=["a"])


@pytest.mark.parametrize("query", [hornbeam.Selector("a"), hornbeam.XPath("a")])
def test_queries_pickle(query):
    assert {pickle.loads(pickle.dumps(query))} == {query}
    assert eval(repr(query), vars(hornbeam)) == query


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        ("b.append('<')", "<b>1&lt;</b><i>2</i>"),
        ("b.prepend(i)", "<b><i>2</i>1</b>"),
        ("b.before(i.clone())", "<i>2</i><b>1</b><i>2</i>"),
        ("b.after(parse_fragment('x<br>'))", "<b>1</b>x<br><i>2</i>"),
        ("b.replace_with(page.create_comment('c'))", "<!--c--><i>2</i>"),
        (
            "b.wrap(page.create_element('a', {'href': '&'}, text='0'))",
            '<a href="&amp;">0<b>1</b></a><i>2</i>',
        ),
        (
            "i.append(page.import_node(parse_fragment('<u>').first_child))",
            "<b>1</b><i>2<u></u></i>",
        ),
        ("b.inner_html = '<u>x'; i.text = '<u>'", "<b><u>x</u></b><i>&lt;u&gt;</i>"),
        ("b.unwrap(); i.remove()", "1"),
        ("b.add_class('x'); b.add_class('y'); b.remove_class('x')", '<b class="y">1</b><i>2</i>'),
    ],
)
def test_edits(edit, expected):
    page = parse_fragment("<b>1</b><i>2</i>")
    b, i = page
    exec(edit, {"page": page, "b": b, "i": i, "parse_fragment": parse_fragment})
    assert str(page) == page.to_source().decode() == expected


def test_urls():
    page = parse("<a href=a></a><img srcset='b 2x'>", base_url="http://x/")
    assert page.find_urls()[1] == ("b", "http://x/b", page.select_one("img"), "srcset", "srcset")
    assert page.rewrite_urls(lambda link: "c" if link.element.tag_name == "a" else None) == 1
    assert page.make_urls_absolute() == 2
    assert page.to_source() == b"<a href=http://x/c></a><img srcset='http://x/b 2x'>"


@pytest.mark.parametrize(
    ("rewrite", "error"),
    [
        (lambda link: {"a": "c"}[link.url], KeyError),
        (lambda link: 1, TypeError),
        (lambda link: link.element.add_class("x") or "c", hornbeam.EditError),
    ],
)
def test_a_failed_rewrite_changes_no_url(rewrite, error):
    page = parse("<a href=a></a><a href=b></a>")
    with pytest.raises(error):
        page.rewrite_urls(rewrite)
    assert page.select("a::attr(href)") == ["a", "b"]


def test_typed_views():
    page = parse_fragment("<h3 data-id=7 class='a b a'>x</h3><script async></script><x-y>")
    heading, script, custom = (node.typed for node in page)
    assert isinstance(heading, elements.Heading) and heading.level == 3
    assert (heading.data, heading.class_list, heading.tab_index) == ({"id": "7"}, ["a", "b"], None)
    assert script.async_ and type(custom) is elements.Element
    assert heading.node.first_child.typed is None


def test_shared_strings_are_never_mixed_up():
    values = [
        f"{'the-same-start' * (n % 3)}{n}{'é' * (n % 7 == 0)}-the-same-end" for n in range(5000)
    ]
    values += ["", "a", "abc", "axc", "x" * 500]
    page = parse_fragment("".join(f"<x-{n} class='{v}'></x-{n}>" for n, v in enumerate(values)))
    for _ in range(2):
        assert [node["class"] for node in page] == values
        assert [node.tag_name for node in page] == [f"x-{n}" for n in range(len(values))]
    assert page.tag_name == page.create_text("a").tag_name == ""


def test_a_trace_takes_variables(p):
    steps = hornbeam.XPath("*[. = $text]/u").trace(p, text="two")
    assert [step.matches for step in steps] == [2, 1, 0]


def test_the_names_of_the_dom(p):
    assert [(node.is_element, node.is_text) for node in (p, p.first_child)] == [
        (True, False),
        (False, True),
    ]
    p.set_attribute("title", "t")
    p.remove_attribute("id")
    assert (p.get_attribute("title"), p.get_attribute("id")) == ("t", None)
    assert (p.has_attribute("title"), p.has_attribute("id")) == (True, False)
    assert [hornbeam.Selector(text).gives_strings for text in ("a@href", "a")] == [True, False]


def test_elements_pickle_also_after_an_edit():
    page = parse("<ul><li>a<li>b<li>c")
    first, *others = page.select("li")
    assert pickle.loads(pickle.dumps(first)).text == "a"
    first.remove()
    assert [item.text for item in pickle.loads(pickle.dumps(others))] == ["b", "c"]
    with pytest.raises(TypeError, match="in their document's tree"):
        pickle.dumps(first)
