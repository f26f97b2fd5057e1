"""No sequence of calls, from any threads, crashes the interpreter or leaks."""

import contextlib
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import hornbeam
from hornbeam import parse

ROWS = "<div class=row><a href=/x>text &amp; more</a></div>"


def run_python(code):
    return subprocess.check_output([sys.executable, "-c", "import hornbeam\n" + code], timeout=120)


def test_a_node_keeps_its_document_alive():
    nodes = [parse(f"<p>{n}" + ROWS * 100).select_one("p") for n in range(50)]
    assert [node.text_content for node in nodes] == [str(n) for n in range(50)]


@pytest.mark.filterwarnings("ignore:nanobind")
def test_objects_cannot_be_forged():
    for kind in hornbeam.Node, hornbeam.Document, hornbeam.elements.A:
        for forge in kind, lambda k=kind: object.__new__(k), lambda k=kind: type("Sub", (k,), {}):
            with pytest.raises(TypeError):
                forge()
    with pytest.raises(TypeError):
        hornbeam.Document.to_source(parse("").body)
    with pytest.raises(TypeError):
        parse("").select(hornbeam.Selector.__new__(hornbeam.Selector))


def test_other_threads_run_during_a_parse():
    markup = ROWS.encode() * 200_000
    previous = sys.getswitchinterval()
    sys.setswitchinterval(1000)  # So that only letting go of the GIL ends a thread's turn.
    try:
        with ThreadPoolExecutor(1) as pool:
            assert not pool.submit(parse, markup).done()
    finally:
        sys.setswitchinterval(previous)


def test_threads_read_and_edit_the_same_documents():
    pages = [parse(ROWS * 300) for _ in range(2)]

    def work(seed):
        rng = random.Random(seed)
        added = 0
        for _ in range(200):
            page, other = rng.sample(pages, 2)
            match rng.randrange(6):
                case 0:
                    page.body.append(other.select_one(".row"))
                    added += 1
                case 1:
                    page.select_one(".row").inner_html = "<a href=/x>y</a>" + "<br>" * 1100
                case 2:
                    assert len(page.select("a::attr(href)")) >= 300
                case 3:
                    assert page.xpath("count(//a) = count(//div)")
                case 4:
                    assert page.to_html().count("<a ") >= 300
                case 5:
                    assert all(node.parent for node in page.body.children)
        return added

    with ThreadPoolExecutor(4) as pool:
        added = sum(pool.map(work, range(4)))
    assert sum(len(page.select(".row")) for page in pages) == 600 + added


def test_threads_share_a_parser():
    parser = hornbeam.Parser()

    def work(_):
        for _ in range(30):
            parser.feed(ROWS.encode() * 100)
            with contextlib.suppress(hornbeam.Error):
                assert len(parser.document.select("a::text")) % 100 == 0

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(4)))
    assert len(parser.finish().select("a")) == 4 * 30 * 100


def test_exiting_while_daemon_threads_work():
    code = f"""
import threading, time
def work():
    while True:
        page = hornbeam.parse({ROWS!r} * 200 + "<link rel=stylesheet href=a>")
        page.compute_styles(load_stylesheet=lambda url: time.sleep(0.001))
for _ in range(4):
    threading.Thread(target=work, daemon=True).start()
time.sleep(0.05)
"""
    for _ in range(5):
        assert run_python(code) == b""


def test_random_calls_raise_or_return():
    rng = random.Random(1)
    page = parse(
        "<!doctype html><style>a{top:0}</style><template>x</template><!--c--><table><td>" + ROWS
    )
    pool = [
        None,
        -1,
        2**70,
        "",
        "a",
        "*",
        "<b>",
        "\0",
        b"\xff",
        [0],
        lambda *_: "x",
        page.compute_styles(),
    ]
    pool += [
        page,
        *page.descendants,
        hornbeam.Parser(),
        hornbeam.Selector("a"),
        hornbeam.XPath(".."),
    ]
    returned = 0
    for _ in range(30_000):
        target = rng.choice(pool[11:])
        name = rng.choice([name for name in dir(target) if name[0] != "_" and "save" not in name])
        with contextlib.suppress(
            TypeError, ValueError, KeyError, AttributeError, OSError, hornbeam.Error
        ):
            result = getattr(target, name)
            if callable(result):
                result = result(
                    *(rng.choice(pool[: rng.choice([12, None])]) for _ in range(rng.randrange(3)))
                )
            returned += bool(repr(result))
            if type(result).__module__.startswith("hornbeam.") and not isinstance(
                result, tuple | dict
            ):
                pool[20:] = [*pool[20:][-40:], result]
    assert returned > 10_000


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_memory_is_flat():
    grown = run_python(f"""
import pathlib
def work(times):
    for _ in range(times):
        page = hornbeam.parse({ROWS!r} * 3)
        link = page.select("a")[0]
        link.attrs, link.position, link.typed.href, link.text
        page.xpath("//@href"), page.find_links()
        try:
            link.append(page.body)
        except hornbeam.EditError:
            pass
    return int(pathlib.Path("/proc/self/statm").read_text().split()[1])
before = work(1000)
print(work(100_000) - before)
""")
    assert int(grown) < 64  # Pages of memory: under three bytes a parse.
