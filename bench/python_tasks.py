"""Times the Python package beside its peers, each used in the fastest way that we know.

Usage: python_tasks.py [NAME PAGE...]. It prints the scores of one comparison, or all the names.
"""

import gc
import json
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import parsel
from bs4 import BeautifulSoup
from lxml import etree

import hornbeam

Task = Callable[[Any], Any]
Scores = dict[str, float]

PARSERS: dict[str, Task] = {
    "hornbeam": hornbeam.parse,
    "lxml": partial(etree.fromstring, parser=etree.HTMLParser(collect_ids=False)),
    "parsel": lambda body: parsel.Selector(body=body),
    "BeautifulSoup": partial(BeautifulSoup, features="lxml"),
}
ROUNDS = 5

compile_xpath = partial(etree.XPath, smart_strings=False)
string_of = compile_xpath("string()")

# Each field of a product as a selector, an attribute or None for the text, and an XPath.
PRODUCT = [
    ("h1", None, "//h1/text()"),
    ("[class*=price]", None, "//@class[contains(., 'price')]/../text()"),
    ("meta[name=description]", "content", "//meta[@name='description']/@content"),
    ("meta[property='og:image']", "content", "//meta[@property='og:image']/@content"),
    ("link[rel=canonical]", "href", "//link[@rel='canonical']/@href"),
]
PRODUCT_CSS = [css + (f"::attr({name})" if name else "::text") for css, name, _ in PRODUCT]
PRODUCT_XPATH = [compile_xpath(f"string(({path})[1])") for _, _, path in PRODUCT]


def soup_product(soup: Any) -> list[Any]:
    found = ((soup.select_one(css), name) for css, name, _ in PRODUCT)
    return [tag and (tag.get(name) if name else tag.string) for tag, name in found]


def lxml_text(root: Any) -> object:
    etree.strip_elements(root, "script", "style", "template", with_tail=False)
    return etree.tostring(root, method="text", encoding=str)


# In the order of PARSERS. Each is timed together with parsing and freeing the page.
TASKS: dict[str, list[Task]] = {
    "all links": [
        lambda page: page.select("a::attr(href)"),
        compile_xpath("//a/@href"),
        lambda page: page.css("a::attr(href)").getall(),
        lambda soup: [a["href"] for a in soup.find_all("a", href=True)],
    ],
    "tables into rows": [
        lambda page: [table.rows for table in page.find_tables()],
        lambda root: [
            [string_of(cell) for cell in tr.iterchildren("td", "th")] for tr in root.iter("tr")
        ],
        lambda page: [tr.xpath("td | th").xpath("string()").getall() for tr in page.css("tr")],
        lambda soup: [
            [cell.get_text() for cell in tr(["td", "th"], recursive=False)] for tr in soup("tr")
        ],
    ],
    "a product record": [
        lambda page: [page.select_one(css) for css in PRODUCT_CSS],
        lambda root: [path(root) for path in PRODUCT_XPATH],
        lambda page: [page.css(css).get() for css in PRODUCT_CSS],
        soup_product,
    ],
    "the page's text": [
        lambda page: page.text,
        lxml_text,
        lambda page: lxml_text(page.root),
        lambda soup: soup.get_text(),
    ],
    "a loop over every element": [
        lambda page: [(e.tag_name, e.get("class")) for e in page.select("*")],
        lambda root: [(e.tag, e.get("class")) for e in root.iter("*")],
        lambda page: [(e.root.tag, e.root.get("class")) for e in page.css("*")],
        lambda soup: [(e.name, e.get("class")) for e in soup.find_all()],
    ],
}

# hornbeam's and lxml's, over the elements of a page just parsed.
CALLS: dict[str, list[Task]] = {
    "one call: attribute": [lambda nodes: [e.get("class") for e in nodes]] * 2,
    "one call: tag name": [
        lambda nodes: [e.tag_name for e in nodes],
        lambda nodes: [e.tag for e in nodes],
    ],
    "one call: children": [
        lambda nodes: [e.children for e in nodes],
        lambda nodes: [e.getchildren() for e in nodes],
    ],
    "one call: text of a leaf": [
        lambda nodes: [e.text_content for e in nodes],
        lambda nodes: [e.text for e in nodes],
    ],
    "one call: text of a subtree": [
        lambda nodes: [e.text for e in nodes],
        lambda nodes: [string_of(e) for e in nodes],
    ],
}
# Only for an element without children is lxml's `text` all of its text.
ELEMENTS = {
    "one call: text of a leaf": "//body//*[not(*) and not(self::script or self::style)]",
    "one call: text of a subtree": "//a | //p | //li | //td | //h1 | //h2 | //h3",
}


def seconds(work: Callable[[], object], clock: Callable[[], float] = time.process_time) -> float:
    start = clock()
    work()
    return clock() - start


def time_task(name: str, pages: list[bytes]) -> Scores:
    def run(parse: Task, task: Task) -> None:
        for page in pages:
            task(parse(page))

    scores: Scores = {}
    for round_number in range(ROUNDS):
        for (peer, parse), task in zip(PARSERS.items(), TASKS[name], strict=True):
            # More rounds could not make a contender that is this far behind the fastest peer.
            if round_number == 0 or scores[peer] < 2 * scores["lxml"]:
                gc.collect()
                taken = 1e3 * seconds(partial(run, parse, task))
                scores[peer] = min(taken, scores.get(peer, taken))
    return scores


def time_call(name: str, pages: list[bytes]) -> Scores:
    def nanoseconds(parse: Task, call: Task) -> float:
        total, count = 0.0, 0
        for page in pages[::4]:
            nodes = parse(page).xpath(ELEMENTS.get(name, "//*"))
            total += seconds(partial(call, nodes))
            count += len(nodes)
        return 1e9 * total / count

    gc.disable()
    return {
        peer: min(nanoseconds(parse, call) for _ in range(ROUNDS))
        for (peer, parse), call in zip(PARSERS.items(), CALLS[name], strict=False)
    }


def time_threads(_name: str, pages: list[bytes]) -> Scores:
    def parse_all(share: list[bytes]) -> None:
        for page in share:
            hornbeam.parse(page)

    def milliseconds(threads: int) -> float:
        with ThreadPoolExecutor(threads) as pool:
            shares = [pages * (4 // threads)] * threads
            return 1e3 * seconds(lambda: list(pool.map(parse_all, shares)), time.perf_counter)

    rounds = [(milliseconds(2), milliseconds(1)) for _ in range(3 * ROUNDS)]
    return {
        "two threads": min(two for two, _ in rounds),
        "one thread": min(one for _, one in rounds),
    }


COMPARISONS = {
    **dict.fromkeys(TASKS, (time_task, "ms")),
    **dict.fromkeys(CALLS, (time_call, "ns")),
    "parsing on two threads": (time_threads, "ms"),
}


def main() -> None:
    if len(sys.argv) == 1:
        print(json.dumps(list(COMPARISONS)))
        return
    name, *paths = sys.argv[1:]
    measure, unit = COMPARISONS[name]
    scores = measure(name, [Path(path).read_bytes() for path in paths])
    print(json.dumps({"unit": unit, "scores": list(scores.items())}))


if __name__ == "__main__":
    main()
