"""Counts the elements on which `hornbeam style` and Chromium agree, property by property.

With --inline, compares instead Chromium's styles before and after `hornbeam inline`.
It needs Debian's chromium and the shared folder's tools/chromium-oracle.
"""

import argparse
import json
import os
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

PROPERTIES = (
    "display,color,background-color,font-size,font-weight,font-style,font-family,line-height,"
    "letter-spacing,visibility,position,float,clear,text-align,text-transform,text-decoration-line,"
    "white-space,vertical-align,cursor,overflow-x,box-sizing,opacity,z-index,list-style-type,"
    "border-top-style,border-top-width,border-top-color,flex-direction,justify-content,align-items"
)
Rows = list[list[str]]


def ask_chromium(pages: list[Path], properties: str) -> list[Rows]:
    """For each page, a row for each element: its name, then its values."""
    oracle = Path(os.environ.get("HORNBEAM_SHARED", "../shared"), "tools", "chromium-oracle")
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([oracle, "style", "--out", folder, properties, *pages], check=True)
        texts = [Path(folder, page.name + ".style").read_text(encoding="utf-8") for page in pages]
    return [[line.split("\t")[1:] for line in text.split("\n") if line] for text in texts]


def run(command: str, arguments: list[str], page: Path) -> bytes:
    """The page goes in on standard input, so that no linked sheet is read, as in the oracle."""
    return subprocess.run(
        [command, *arguments, "--document", "--encoding", "utf-8"],
        input=page.read_bytes(),
        stdout=subprocess.PIPE,
        check=True,
    ).stdout


def ask_hornbeam(command: str, page: Path, properties: str) -> Rows:
    elements = ":not(template[shadowrootmode])"  # Chromium has made those into shadow roots.
    lines = run(command, ["style", elements, "-p", properties], page).splitlines()
    return [["", *json.loads(line).values()] for line in lines]


def after_inlining(command: str, pages: list[Path], properties: str) -> list[Rows]:
    with tempfile.TemporaryDirectory() as folder:
        copies = [Path(folder, page.name) for page in pages]
        for page, copy in zip(pages, copies, strict=True):
            copy.write_bytes(run(command, ["inline"], page))
        return ask_chromium(copies, properties)


def without_metadata(rows: Rows) -> Rows:
    return [row for row in rows if row[0] not in {"head", "link", "meta", "style", "title"}]


def report(pages: list[Path], expected: list[Rows], found: list[Rows], names: list[str]) -> None:
    agreeing: Counter[str] = Counter()
    for page, wanted_rows, found_rows in zip(pages, expected, found, strict=True):
        if len(wanted_rows) != len(found_rows):
            print(f"{page}: the trees differ, so none of its {len(wanted_rows)} elements agree")
            continue
        for wanted, row in zip(wanted_rows, found_rows, strict=True):
            agreeing.update(n for n, a, b in zip(names, wanted[1:], row[1:], strict=True) if a == b)
    total = sum(map(len, expected))
    for name in names:
        print(f"{name:24}{agreeing[name] / total:9.3%}{total - agreeing[name]:7} of {total} differ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="+", type=Path, help="UTF-8 files with distinct names")
    parser.add_argument("--command", default="build/release/hornbeam")
    parser.add_argument("--properties", default=PROPERTIES)
    parser.add_argument("--inline", action="store_true")
    options = parser.parse_args()
    command, pages, properties = options.command, options.pages, options.properties

    expected = ask_chromium(pages, properties)
    if options.inline:
        expected = list(map(without_metadata, expected))
        found = list(map(without_metadata, after_inlining(command, pages, properties)))
    else:
        found = [ask_hornbeam(command, page, properties) for page in pages]
    report(pages, expected, found, properties.split(","))


if __name__ == "__main__":
    main()
