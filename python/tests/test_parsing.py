import copy
import io
import os
import pickle

import pytest

import hornbeam
from hornbeam import Token, parse, parse_fragment

RUSSIAN = "<meta charset=koi8-r><p>Чай"


class Trickle(io.BytesIO):
    def read(self, size):
        return super().read(min(size, 3))


@pytest.mark.parametrize(
    "markup",
    [
        RUSSIAN,
        RUSSIAN.encode("koi8-r"),
        RUSSIAN.encode("utf-16"),
        bytearray(RUSSIAN.encode("koi8-r")),
        memoryview(RUSSIAN.encode("koi8-r")),
        io.StringIO(RUSSIAN),
        Trickle(RUSSIAN.encode("koi8-r")),
    ],
)
def test_every_kind_of_input(markup):
    assert parse(markup).body.text_content == "Чай"


def test_paths_and_files(tmp_path):
    path = tmp_path / os.fsdecode(b"caf\xe9.html")
    parse(RUSSIAN).save(path)
    with path.open("rb") as file:
        for source in path, str(path), file:
            assert hornbeam.parse_file(source).body.text_content == "Чай"
    with pytest.raises(TypeError, match="parse_file"):
        parse(path)


def test_a_lone_surrogate_becomes_one_replacement_character():
    page = parse_fragment("<p>a\ud800b")
    page.first_child["title"] = "\udc80"
    assert str(page) == '<p title="\ufffd">a\ufffdb</p>'


def test_options():
    assert str(parse_fragment(b"<td>\xe0", "tr", encoding="koi8-r")) == "<td>Ю</td>"
    assert parse("<body><noscript><b>", scripting=True).select("b") == []
    ui = parse("<div><knob></knob></div>", dialect="ui", custom_elements=["knob"])
    assert (ui.options["dialect"], len(ui.select("knob"))) == ("ui", 1)
    assert parse("<base href=b/>", base_url="http://x/a/").base_url == "http://x/a/b/"


def test_what_a_document_knows_of_its_input():
    page = parse(b"<!doctype html PUBLIC 'a' 'b'>\n<meta charset=utf-8>\xff")
    assert (page.encoding, page.encoding_source, page.encoding_malformed) == ("UTF-8", "meta", True)
    assert (page.doctype.public_id, page.doctype.system_id) == ("a", "b")
    assert (page.quirks_mode, parse("").quirks_mode) == ("no_quirks", "quirks")
    assert page.source.endswith("\ufffd")
    assert page.select_one("meta").position == (2, 1, 31)
    assert page.head.position is None
    assert hornbeam.find_encoding(" Latin1") == "windows-1252"
    assert hornbeam.detect_binary_format(b"%PDF-1.7\n") == "a PDF file"


class Endless:
    def read(self, size):
        return b"x" * size


@pytest.mark.parametrize(
    ("call", "types", "words"),
    [
        (lambda: parse("abc", max_bytes=2), (hornbeam.LimitError, ValueError), "limit"),
        (lambda: parse(Endless(), max_bytes=9), (hornbeam.LimitError,), "limit"),
        (lambda: parse(b"", encoding="elvish"), (hornbeam.EncodingError, ValueError), "elvish"),
        (lambda: parse("", dialect="xml"), (ValueError,), "'standard', 'ui'"),
        (lambda: parse(None), (TypeError,), "str"),
        (lambda: parse("").diagnostics, (hornbeam.Error,), "diagnostics=True"),
        (lambda: parse("").select("é:nope"), (hornbeam.QuerySyntaxError, ValueError), r"\n +\^"),
        (lambda: parse("").xpath("//a[$x]"), (hornbeam.QuerySyntaxError,), r"\$x"),
        (lambda: parse("").create_element("a b"), (hornbeam.EditError, ValueError), "a b"),
        (lambda: hornbeam.parse_file("none.html"), (hornbeam.FileError, FileNotFoundError), "none"),
        (lambda: hornbeam.parse_file("."), (hornbeam.Error, IsADirectoryError), "directory"),
    ],
)
def test_errors_have_their_types_and_cross_processes(call, types, words):
    with pytest.raises(types[0], match=words) as caught:
        call()
    restored = pickle.loads(pickle.dumps(caught.value))
    assert all(isinstance(restored, expected) for expected in types)
    assert str(restored) == str(caught.value)


def test_chunks():
    parser = hornbeam.Parser(base_url="http://x/")
    parser.feed(b"<title>Tea</title><p>caf\xc3")
    early = parser.document.body
    assert early.document.title == "Tea"
    with pytest.raises(hornbeam.EditError, match="finish"):
        early.remove()
    parser.feed(b"\xa9")
    with pytest.raises(hornbeam.Error, match="moved on"):
        early.text  # noqa: B018
    page = parser.finish()
    assert (page.body.text_content, page.base_url) == ("café", "http://x/")
    assert parser.finish().title == ""


def test_tokens_to_tree():
    tokens = hornbeam.tokenize("<div a=1>x&amp;</div>")
    assert tokens[0] == Token("start_tag", "div", attrs={"a": "1"}, position=(1, 1, 0))
    assert [token.kind for token in tokens] == ["start_tag", "text", "end_tag"]
    tree = hornbeam.build_tree([*tokens[:2], Token("start_tag", "br"), tokens[2]])
    assert str(tree.select_one("div")) == '<div a="1">x&amp;<br></div>'
    assert str(copy.copy(tree)) == str(tree)


@pytest.mark.parametrize("edited", [False, True])
@pytest.mark.parametrize(
    "make",
    [
        lambda: parse("\ufeff<P>é", base_url="http://x/"),
        lambda: parse(RUSSIAN.encode("koi8-r"), diagnostics=True),
        lambda: parse(RUSSIAN.encode("utf-16")),
        lambda: parse_fragment("<td><p>1", "tr"),
        lambda: parse("<div><p/><knob/></div>", dialect="ui", custom_elements=["knob"]),
    ],
)
def test_documents_pickle(make, edited):
    page = make()
    if edited:
        page.select_one("p").append("→")
    twin = pickle.loads(pickle.dumps(page))
    for name in "inner_html", "encoding", "base_url", "fragment_context":
        assert getattr(twin, name) == getattr(page, name)
    assert twin.options["dialect"] == page.options["dialect"]
    assert twin.to_source() == page.to_source()


def test_a_tree_that_would_come_back_changed_does_not_pickle():
    page = parse("<p>")
    page.select_one("p").append(page.create_element("div"))
    with pytest.raises(hornbeam.EditError, match="pickled"):
        pickle.dumps(page)


def test_real_pages_survive_pickling(corpus):
    paths = [*sorted(corpus.glob("pages/*.html"))[::10], *corpus.glob("legacy/*.html")]
    assert paths
    for path in paths:
        page = hornbeam.parse_file(path)
        assert copy.deepcopy(page).format("html5lib") == page.format("html5lib"), path


@pytest.mark.parametrize("character", ["é", "Ю", "€", "🌳"])
def test_text_of_each_width_at_each_offset(character):
    for offset in range(200):
        text = "a" * offset + character * (offset % 70) + "b" * (offset % 67)
        assert parse(text).source == text


def test_elements_pickle_with_one_copy_of_their_document():
    page = parse("<p>a<a href=1>b</a><a href=2>c</a>")
    page.select_one("p").prepend("text beside text")
    first, second = pickle.loads(pickle.dumps(page.find_links()))
    assert first.element.next_sibling == second.element and second.element["href"] == "2"
    twin = copy.copy(first.element)
    assert (str(twin), twin.parent) == (str(first.element), None)
    for loose in twin, first.element.first_child:
        with pytest.raises(TypeError, match="pickled"):
            pickle.dumps(loose)


def test_saving_the_source_keeps_every_other_byte(tmp_path):
    page = parse(RUSSIAN.encode("koi8-r"))
    page.select_one("p")["id"] = "a"
    page.save_source(tmp_path / "page")
    assert (tmp_path / "page").read_text("koi8-r") == RUSSIAN.replace("<p>", '<p id="a">')


def test_options_parse_another_page_alike():
    given = {"base_url": "http://x/", "scripting": True, "custom_elements": ["a"], "max_bytes": 99}
    options = parse("", **given).options
    assert options.items() >= given.items() and options["encoding"] is None
    assert parse("", **options).options == options


def test_tokens_one_at_a_time():
    text, seen = "<!doctype html x><br/>", []
    hornbeam.for_each_token(text, seen.append)
    assert seen == hornbeam.tokenize(text)
    assert [(token.force_quirks, token.self_closing) for token in seen] == [
        (True, False),
        (False, True),
    ]
    with pytest.raises(ZeroDivisionError):
        hornbeam.for_each_token(text, lambda token: 1 / 0)


def test_partial_documents_and_the_node_limit():
    assert (parse("<p>").is_partial, parse("<body><p>").is_partial) == (True, False)
    amplifying = "<p>" + "".join(f"<b id={n}>" for n in range(99)) + "<p>x" * 99
    assert parse(amplifying).document_element.tag_name == "html"
    with pytest.raises(hornbeam.LimitError):
        parse(amplifying, max_extra_nodes=0)


@pytest.mark.parametrize(
    ("codec", "text"),
    [("latin-1", "café"), ("utf_8", "café"), ("euc_jp", "日本"), ("sjis", "日本")]
    + [(codec, "日本") for codec in ["cp932", "cp949", "cp950", "big5hkscs", "iso2022_jp"]]
    + [(codec, "café") for codec in ["mac_roman", "latin10", "utf-16-le", "utf_16_be", "utf-8-sig"]]
    + [("cp874", "ไทย"), ("mac_cyrillic", "чай")],
)
def test_takes_the_names_of_pythons_codecs(codec, text):
    assert parse(text.encode(codec), encoding=codec).text == text
