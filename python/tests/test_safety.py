"""No sequence of calls, from any threads, crashes the interpreter or leaks."""

import contextlib
import gc
import pickle
import random
import resource
import subprocess
import sys
import threading
import time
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


def test_an_edit_sleeps_until_the_reader_is_done():
    page = parse("<link rel=stylesheet href=a.css>")
    reading, events = threading.Event(), []

    def load(url):
        reading.set()
        time.sleep(0.2)
        events.append("read")

    with ThreadPoolExecutor(1) as pool:
        pool.submit(page.compute_styles, load_stylesheet=load)
        reading.wait()
        before = resource.getrusage(resource.RUSAGE_THREAD).ru_nvcsw
        page.head.remove()
        events.append("edited")
        assert resource.getrusage(resource.RUSAGE_THREAD).ru_nvcsw - before < 20
    assert events == ["read", "edited"]


def test_a_signal_ends_the_wait_for_a_document():
    code = """
import signal, threading
page = hornbeam.parse("<link rel=stylesheet href=a.css>")
reading = threading.Event()
def load(url):
    reading.set()
    threading.Event().wait()
threading.Thread(target=page.compute_styles, kwargs={"load_stylesheet": load}, daemon=True).start()
reading.wait()
signal.signal(signal.SIGALRM, signal.default_int_handler)
try:
    signal.setitimer(signal.ITIMER_REAL, 0.05)
    page.head.remove()
except KeyboardInterrupt:
    print(page.head.tag_name)
"""
    assert run_python(code) == b"head\n"


def styled(css):
    return parse(f"<style>{css}</style>" + "<p>x" * 3)


def nest(opening, core, closing, depth):
    return opening * depth + core + closing * depth


@pytest.mark.parametrize(
    "call",
    [
        lambda n, **limit: styled("").select(hornbeam.Selector(nest(":is(", "p", ")", n), **limit)),
        lambda n, **limit: styled("").xpath(
            hornbeam.XPath(nest("self::node()[", "1", "]", n), **limit)
        ),
        lambda n, **limit: hornbeam.parse_inline_style(
            "top:" + nest("calc(", "1px", ")", n), **limit
        ),
        lambda n, **limit: hornbeam.parse_declarations("--a:" + nest("(", "", ")", n), **limit),
        lambda n, **limit: pickle.loads(
            pickle.dumps(hornbeam.parse_stylesheet(nest("p{", "", "}", n), **limit))
        ),
        lambda n, **limit: styled(nest("@media all{", "p{top:0}", "}", n)).compute_styles(**limit),
        lambda n, **limit: styled("").compute_styles(
            stylesheets=[nest("*{", "top:0", "}", n)], **limit
        ),
        lambda n, **limit: styled("p{top:" + nest("var(--a,", "0", ")", n) + "}").inline_css(
            **limit
        ),
    ],
)
def test_nesting_has_a_limit_that_cannot_overflow_the_stack(call):
    with pytest.raises(hornbeam.LimitError):
        call(1000)
    with ThreadPoolExecutor(1) as pool:
        pool.submit(call, 1000, max_nesting=1024).result()
    with pytest.raises(ValueError, match="at most 1024"):
        call(1, max_nesting=1025)


def test_the_collector_is_left_as_it_was():
    for switch, enabled in (gc.disable, False), (gc.enable, True):
        switch()
        (token,) = hornbeam.tokenize("<a b=c>")
        assert gc.isenabled() == enabled
    assert gc.is_tracked(token) and not gc.is_tracked(token.position)  # Only `attrs` can change.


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


def test_exiting_while_daemon_threads_work(tmp_path):
    (tmp_path / "page.html").write_text(ROWS * 20_000)
    code = f"""
import threading, time
def work():
    while True:
        page = hornbeam.parse({ROWS!r} * 200 + "<link rel=stylesheet href=a>")
        page.compute_styles(load_stylesheet=lambda url: time.sleep(0.001))
def crawl():
    hornbeam.for_each_page([{str(tmp_path)!r}] * 9999, lambda page: page.document, jobs=3)
for target in work, work, work, work, crawl:
    threading.Thread(target=target, daemon=True).start()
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
