import gc
import pickle
import weakref

import pytest

import hornbeam
from hornbeam import parse


def test_computed_values():
    page = parse(
        "<style>p { --x: 2em; margin: var(--x) auto; opacity: .5; float: left }</style><p>"
    )
    style = page.compute_styles()[page.select_one("p")]
    del page
    assert (style.margin_top, style.margin_left) == ((32, "px", "32px"), (0, "keyword", "auto"))
    assert (style.display, style.float_, style.opacity, style.color) == (
        "block",
        "left",
        0.5,
        (0, 0, 0, 255),
    )
    assert style.custom_properties == {"--x": "2em"}
    assert style.to_dict()["margin-top"] == style["margin-top"] == "32px"
    assert style.get("nope") is None and "nope" not in style


def test_update_follows_the_viewport_states_and_edits():
    page = parse("<p>")
    p = page.select_one("p")
    css = "@media (width < 500px) { p { order: 1 } } p:hover { opacity: 0 } .x { display: none }"
    styles = page.compute_styles(stylesheets=[hornbeam.parse_stylesheet(css)])
    before = styles[p]
    p.add_class("x")
    styles.update(viewport=(400, 800), hovered=p)
    assert [(s.order, s.opacity, s.display) for s in (before, styles[p])] == [
        (0, 1, "block"),
        (1, 0, "none"),
    ]


def test_linked_sheets_and_explanations(tmp_path):
    (tmp_path / "a.css").write_text("\nbody { color: red }")
    page = parse("<link rel=stylesheet href=a.css><p>")
    for source in tmp_path, lambda url: (tmp_path / url).read_bytes():
        (why,) = page.compute_styles(load_stylesheet=source).explain(
            page.select_one("p"), ["color"]
        )
        assert (why.value, why.inherited_from) == ("rgb(255, 0, 0)", page.body)
        winner = why.declarations[0]
        assert (winner.origin, winner.selector, winner.position.line) == ("author_sheet", "body", 2)


def test_a_loader_may_read_the_document_but_not_edit_it():
    page = parse("<title>red</title><link rel=stylesheet href=a.css>")
    styles = page.compute_styles(load_stylesheet=lambda url: f"body {{ color: {page.title} }}")
    assert styles[page.body].color.red == 255
    with pytest.raises(hornbeam.EditError, match="in use"):
        page.compute_styles(load_stylesheet=lambda url: page.head.remove())


def test_a_cycle_through_a_loader_is_collected():
    class Loader:
        def __call__(self, url):
            return None

    loader = Loader()
    loader.styles = parse("").compute_styles(load_stylesheet=loader)
    watcher = weakref.ref(loader)
    del loader
    gc.collect()
    assert watcher() is None


def test_styles_refuse_another_document():
    styles, other = parse("").compute_styles(), parse("")
    for misuse in styles.__getitem__, styles.explain, lambda n: n.inner_text(styles=styles):
        with pytest.raises(ValueError, match="another document"):
            misuse(other.body)


def test_stylesheets_and_declarations():
    sheet = hornbeam.parse_stylesheet(b"@media print { #a { top: 0; nope: 1 } } @font-face { x }")
    assert sheet.rules[0][:3] == (
        [("#a", 1 << 16)],
        [("top", "0px", False, (1, 21, 20))],
        ["@media print"],
    )
    assert [rule.name for rule in sheet.at_rules] == ["font-face"]
    assert sheet.diagnostics[0].code == "unknown-property"
    both = hornbeam.parse_declarations("color: red !important; width: 5%")
    assert (both.important.color, both.normal.color) == ((255, 0, 0, 255), None)
    assert both.normal.width == (5, "percent", "5%")


def test_extraction_records():
    page = parse(
        "<html lang=en><meta property=og:type content=shop><link rel=canonical href=/c>"
        "<link rel=alternate type=application/rss+xml href=/f title=News>"
        "<script type=application/ld+json>{}</script>\n<h2 id=t>Teas</h2><a href=a rel=next>A</a>"
        "<table><caption>Cap</caption><tr><th colspan=2>H<tr><td>1<td>2</table>",
        base_url="http://x/",
    )
    assert page.find_links() == [("http://x/a", "A", "next", page.select_one("a"))]
    assert page.find_tables() == [
        ([["H", "H"], ["1", "2"]], 1, ["H", "H 2"], "Cap", page.select_one("table"))
    ]
    assert page.to_sections(remove="a, table") == [(2, "Teas", ["Teas"], "t", 2, "## Teas\n")]
    assert page.find_metadata()._asdict() == {
        "title": "",
        "description": "",
        "language": "en",
        "canonical_url": "http://x/c",
        "open_graph": [("og:type", "shop")],
        "feeds": [("http://x/f", "application/rss+xml", "News")],
        "json_ld": ["{}"],
        "invalid_json_ld": [],
    }
    with pytest.raises(hornbeam.LimitError):
        parse("<table><td colspan=999>x").find_tables(max_extra_cells=0)


def test_inline_css():
    page = parse("<link rel=stylesheet href=a.css><P>x")
    assert page.inline_css(load_stylesheet=lambda url: "p { color: red }") == 1
    assert page.to_source().replace(b": ", b":").replace(b";", b"") == b'<P style="color:red">x'


def test_the_limit_on_substituted_values():
    page = parse(
        "<style>p { --a: 0123456789; --b: var(--a) var(--a); content: var(--b) }</style><p>"
    )
    for call in page.compute_styles, page.inline_css:
        with pytest.raises(hornbeam.LimitError):
            call(max_value_size=15)


@pytest.mark.parametrize("quirks", [False, True])
def test_stylesheets_pickle(quirks):
    css = "@charset 'koi8-r';\r\np { width: 10; content: 'Ю' }".encode("koi8-r")
    sheet = hornbeam.parse_stylesheet(css, url="a.css", fallback_encoding="koi8-r", quirks=quirks)
    twin = pickle.loads(pickle.dumps(sheet))
    assert (twin.url, twin.text, twin.rules, twin.rule_count) == (
        "a.css",
        sheet.text,
        sheet.rules,
        1,
    )
    assert [each.value for each in twin.rules[0].declarations] == ["10px", "'Ю'"][1 - quirks :]


def test_equal_styles_are_shared():
    few, many = (parse("<p>" * count).compute_styles() for count in (1, 1000))
    assert few.distinct_count == many.distinct_count
    assert 0 < few.memory_usage < many.memory_usage


@pytest.mark.parametrize(
    ("css", "keyword", "value"),
    [
        ("@media (resolution: 2x) { a { order: 1 } }", "device_pixel_ratio", 2),
        ("@media print { a { order: 1 } }", "media_type", "print"),
        ("@media (prefers-color-scheme: dark) { a { order: 1 } }", "color_scheme", "dark"),
        ("a:focus { order: 1 }", "focused", None),
        ("a:active { order: 1 }", "active", None),
        ("", "default_stylesheets", ["a { order: 1 }"]),
    ],
)
def test_each_option_of_the_cascade(css, keyword, value):
    page = parse(f"<style>{css}</style><a href=x>")
    link = page.select_one("a")
    orders = [page.compute_styles(**given)[link].order for given in ({}, {keyword: value or link})]
    assert orders == [0, 1]


def test_a_sheet_from_a_file_and_unmatched_rules(tmp_path):
    (tmp_path / "a.css").write_text("p { top: 0 }")
    sheet = hornbeam.parse_stylesheet_file(tmp_path / "a.css")
    assert (sheet.url, sheet.rule_count) == (str(tmp_path / "a.css"), 1)
    page = parse("<style>u { top: 0 }</style><p>")
    page.inline_css(stylesheets=[sheet], remove_unmatched=True)
    assert page.select_one("style") is None and "top" in page.select_one("p")["style"]
