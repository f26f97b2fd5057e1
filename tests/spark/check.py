"""Runs examples/spark_crawl.py, and checks its rows against the command line's.

Usage: check.py [ARCHIVE...]. Without archives, it makes two from the example page.
"""

import gzip
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import pyarrow.parquet


def write_archive(path):
    block = b"HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n"
    block += Path("examples/page.html").read_bytes()
    with path.open("wb") as archive:
        for number in range(50):
            head = (
                f"WARC/1.1\r\nWARC-Type: response\r\nContent-Length: {len(block)}\r\n"
                f"WARC-Target-URI: https://example.com/{path.name}/{number}\r\n\r\n"
            )
            archive.write(gzip.compress(head.encode() + block + b"\r\n\r\n"))
    return str(path)


def records(command, archives):
    """The command's JSON lines. Its status is 2 if an archive has a damaged record."""
    run = subprocess.run(["hornbeam", command, "--json", *archives], stdout=subprocess.PIPE)
    return [json.loads(line) for line in run.stdout.splitlines()]


with tempfile.TemporaryDirectory() as name:
    folder = Path(name)
    archives = sys.argv[1:] or [write_archive(folder / f"{n}.warc.gz") for n in "ab"]
    (folder / "list").write_text("\n".join(str(Path(archive).resolve()) for archive in archives))
    submit = ["spark-submit", "--master", "local[2]", "--conf", "spark.ui.enabled=false"]
    submit += ["--conf", "spark.log.level=WARN", "examples/spark_crawl.py"]
    subprocess.run([*submit, folder / "list", folder / "table"], check=True)
    table = pyarrow.parquet.read_table(folder / "table").to_pylist()
    pages = zip(records("meta", archives), records("markdown", archives), strict=True)
    expected = [(meta["source"], meta["title"] or "", text["markdown"]) for meta, text in pages]

assert expected, "the archives hold no page"
assert sorted((row["url"], row["title"], row["markdown"]) for row in table) == sorted(expected)
print(f"Spark and the command line agree on {len(expected)} pages")
