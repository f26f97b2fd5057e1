"""Python's side of the table of features.

Usage: features.py hornbeam|lxml FEATURE ROUNDS FILE...
It prints the best CPU time for each file in seconds, or nothing if that library lacks the feature.
"""

import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

Job = Callable[[bytes], object]

SITE = "https://example.com/docs/"
TO_FIND = "//*[self::a or self::b][ancestor::li]/@href"
CHUNK_SIZE = 16_384


def feed(parser: Any, page: bytes) -> Any:
    for start in range(0, len(page), CHUNK_SIZE):
        parser.feed(page[start : start + CHUNK_SIZE])
    return parser


def hornbeam_jobs() -> dict[str, Job]:
    import hornbeam

    parse = partial(hornbeam.parse, base_url=SITE)

    def edit(change: Callable[[hornbeam.Document], object], page: bytes) -> bytes:
        change(document := parse(page))
        return document.to_source()

    def mark(document: hornbeam.Document) -> None:
        for match in document.select("a, b, p"):
            match["title"] = "x"

    def remove(document: hornbeam.Document) -> None:
        for match in document.select("script, li + li, b + *"):
            match.remove()

    def styles(page: bytes) -> object:
        computed = (document := parse(page)).compute_styles()
        return [computed[match]["color"] for match in document.select("a, b")]

    return {
        "parse": hornbeam.parse,
        "chunks": lambda page: feed(hornbeam.Parser(), page).finish(),
        "tokens": lambda page: hornbeam.for_each_token(page.decode(), id),
        "diagnostics": lambda page: hornbeam.parse(page, diagnostics=True).diagnostics,
        "UI dialect": partial(hornbeam.parse, dialect="ui"),
        "format html": lambda page: parse(page).format("html"),
        "format pretty": lambda page: parse(page).format("pretty"),
        "format tree": lambda page: parse(page).format("tree"),
        "format json": lambda page: parse(page).format("json"),
        "format html5lib": lambda page: parse(page).format("html5lib"),
        "select": lambda page: [a.get("href") for a in parse(page).select("li a[href], div > b")],
        "xpath": lambda page: parse(page).xpath(TO_FIND),
        "set attributes": partial(edit, mark),
        "remove nodes": partial(edit, remove),
        "rewrite URLs": partial(edit, lambda page: page.rewrite_urls(lambda link: SITE + link.url)),
        "styles": styles,
        "inline CSS": partial(edit, hornbeam.Document.inline_css),
        "text": lambda page: parse(page).text,
        "visible text": lambda page: (top := parse(page)).inner_text(styles=top.compute_styles()),
        "markdown": lambda page: parse(page).to_markdown(),
        "sections": lambda page: parse(page).to_sections(),
        "tables": lambda page: parse(page).find_tables(),
        "links": lambda page: parse(page).find_links(),
        "meta": lambda page: parse(page).find_metadata(),
    }


def lxml_jobs() -> dict[str, Job]:
    import lxml.html
    from lxml import etree

    new_parser = partial(etree.HTMLParser, collect_ids=False, huge_tree=True)
    parse = partial(etree.fromstring, parser=new_parser())
    write = partial(etree.tostring, method="html", encoding="utf-8")
    xpath = partial(etree.XPath, smart_strings=False)
    string, find = xpath("string()"), xpath(TO_FIND)
    to_select = xpath("//a[@href][ancestor::li] | //div/b")
    to_remove = xpath("//*[self::script or self::li[preceding-sibling::*[1][self::li]]]")

    def mark(page: bytes) -> object:
        for match in (root := parse(page)).iter("a", "b", "p"):
            match.set("title", "x")
        return write(root)

    def remove(page: bytes) -> object:
        for match in to_remove(root := parse(page)):
            match.getparent().remove(match)
        return write(root)

    def rewrite(page: bytes) -> object:
        (root := lxml.html.fromstring(page)).rewrite_links(lambda url: SITE + url)
        return write(root)

    return {
        "parse": parse,
        "chunks": lambda page: feed(new_parser(), page).close(),
        "format html": lambda page: write(parse(page)),
        "format pretty": lambda page: write(parse(page), pretty_print=True),
        "select": lambda page: [a.get("href") for a in to_select(parse(page))],
        "xpath": lambda page: find(parse(page)),
        "set attributes": mark,
        "remove nodes": remove,
        "rewrite URLs": rewrite,
        "text": lambda page: write(parse(page), method="text"),
        "tables": lambda page: [
            [string(cell) for cell in row.iterchildren("td", "th")]
            for row in parse(page).iter("tr")
        ],
        "links": lambda page: [(a.get("href"), string(a)) for a in parse(page).iter("a")],
    }


def best_time(job: Job, page: bytes, rounds: int) -> float:
    """As `best_time` of the framework."""
    began = time.process_time()
    times: list[float] = []
    runs = 1
    while len(times) < rounds and time.process_time() < began + (2 if len(times) < 4 else 0.2):
        start = time.process_time()
        for _ in range(runs):
            job(page)
        if (elapsed := time.process_time() - start) >= 0.005:
            times.append(elapsed / runs)
        else:
            runs *= 2
    return min(times)


def main() -> None:
    library, feature, rounds, *paths = sys.argv[1:]
    if job := {"hornbeam": hornbeam_jobs, "lxml": lxml_jobs}[library]().get(feature):
        for path in paths:
            print(best_time(job, Path(path).read_bytes(), int(rounds)))


if __name__ == "__main__":
    main()
