import gzip
import io
import itertools
import json
import subprocess
import threading
import weakref
from functools import partial

import pytest

import hornbeam


def warc_record(url, body):
    http = b"HTTP/1.1 200 OK\r\nContent-Type: text/html; charset=koi8-r\r\nX: \xff\r\n\r\n" + body
    head = (
        f"WARC/1.1\r\nWARC-Type: response\r\nWARC-Target-URI: {url}\r\nWARC-Date: 2024-05-18\r\n"
        f"Content-Type: application/http; msgtype=response\r\nContent-Length: {len(http)}\r\n\r\n"
    )
    return head.encode() + http + b"\r\n\r\n"


LARGE = warc_record("http://x/large", b"<p>" * 500)
SMALL = warc_record("http://x/a", b"<title>\xe0</title>")


@pytest.mark.parametrize("compress", [bytes, gzip.compress])
def test_records_from_a_path_or_a_file(tmp_path, compress):
    path = tmp_path / "crawl"
    path.write_bytes(compress(LARGE) + compress(SMALL))
    for source in path, str(path), io.BytesIO(path.read_bytes()):
        _, record = hornbeam.read_warc(source)
        assert (record.url, record.date, record.status) == ("http://x/a", "2024-05-18", 200)
        assert (record.body, record.offset) == (b"<title>\xe0</title>", len(compress(LARGE)))
        assert record.headers[1] == ("X", record.header("x")) == ("X", "\ufffd")
        assert (record.document.title, record.document.base_url) == ("Ю", "http://x/a")
        assert record.document is record.document
        assert record.parse(encoding="latin1").title == "à"


def test_a_fault_is_raised_or_costs_one_record():
    faults = []
    records = hornbeam.read_warc(io.BytesIO(LARGE + SMALL), on_fault=faults.append, max_bytes=999)
    assert [record.url for record in records] == ["http://x/a"]
    assert [(fault.file, fault.offset) for fault in faults] == [("<stream>", 0)]
    with pytest.raises(hornbeam.Fault, match="http://x/large"):
        list(hornbeam.read_warc(io.BytesIO(LARGE + SMALL), max_bytes=999))


@pytest.mark.parametrize(
    ("read", "error"),
    [
        (lambda size: 1 / 0, ZeroDivisionError),
        (lambda size: "text", TypeError),
        (lambda size: b"x" * (size + 1), ValueError),
    ],
)
def test_a_failing_file_is_no_mere_fault(read, error):
    file = type("File", (), {"read": staticmethod(read)})()
    with pytest.raises(error):
        list(hornbeam.read_warc(file, on_fault=pytest.fail))


def test_a_missing_file_raises_at_once():
    with pytest.raises(FileNotFoundError):
        hornbeam.read_warc("none.warc")


def test_real_archives_agree_with_the_command(corpus):
    paths = list(corpus.glob("warc/*.warc*"))
    assert paths
    for path in paths:
        command = subprocess.run(
            ["hornbeam", "select", "--json", "--count", "a", path], capture_output=True
        )
        faults = []
        with path.open("rb") as file:
            records = hornbeam.read_warc(file, on_fault=faults.append)
            found = [(record.url, len(record.document.select("a"))) for record in records]
        expected = [json.loads(line) for line in command.stdout.splitlines()]
        assert found == [
            (line["source"], line["count"]) for line in expected if "source" in line
        ], path
        assert bool(faults) == (command.returncode == 2), path


@pytest.fixture
def site(tmp_path):
    (tmp_path / "guide").mkdir()
    for n in range(200):
        (tmp_path / f"guide/{n:03}.html").write_text(f"<title>{n}</title><a href=x>")
    (tmp_path / "logo.png").write_bytes(b"\x89PNG")
    (tmp_path / "z.warc.gz").write_bytes(gzip.compress(SMALL))
    return tmp_path


@pytest.mark.parametrize("jobs", [1, 4])
def test_results_come_in_input_order(site, jobs):
    titles, steps = [], []
    done = hornbeam.for_each_page(
        site, lambda page: page.document.title, titles.append, jobs=jobs, on_progress=steps.append
    )
    assert titles == [*map(str, range(200)), "Ю"]
    assert done == steps[-1] and done[:3] == (201, 0, 1)
    assert 0 < done.bytes_read <= hornbeam.total_size([site])


def test_a_page_knows_where_it_is_from(site):
    pages = []
    hornbeam.for_each_page([str(site)], lambda page: page, pages.append)
    first, last = pages[0], pages[-1]
    assert first.file == first.source == first.location == str(site / "guide/000.html")
    assert (first.path_in_folder, first.is_whole_file, first.url) == ("guide/000.html", True, "")
    assert first.parse(base_url="http://x/").find_links()[0].url == "http://x/guide/x"
    assert (last.source, last.is_whole_file, repr(last)) == (
        "http://x/a",
        False,
        "<Page 'http://x/a'>",
    )


def test_an_error_of_hornbeam_costs_one_page(site):
    def work(page):
        page.parse(max_bytes=1 if page.file.endswith("007.html") else 99)

    faults = []
    done = hornbeam.for_each_page([site, site / "none"], work, jobs=4, on_fault=faults.append)
    assert [fault.file for fault in faults] == [str(site / "guide/007.html"), str(site / "none")]
    assert "limit" in str(faults[0]) and done[:2] == (200, 2)
    with pytest.raises(hornbeam.Fault, match="007.html"):
        hornbeam.for_each_page(site, work, jobs=4)


@pytest.mark.parametrize("failing", ["work", "deliver", "on_progress"])
def test_any_other_exception_ends_the_run_and_frees_the_results(site, failing):
    results, calls = weakref.WeakSet(), itertools.count()

    def step(name, _):
        if name == failing and next(calls) == 50:
            raise KeyboardInterrupt
        results.add(result := threading.Event())
        return result

    steps = {name: partial(step, name) for name in ("work", "deliver", "on_progress")}
    with pytest.raises(KeyboardInterrupt):
        hornbeam.for_each_page(site, jobs=4, on_fault=pytest.fail, **steps)
    assert next(calls) < 200 and not results
