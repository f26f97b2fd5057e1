"""Turns WARC archives into a Parquet table of URL, title and Markdown.

    spark-submit spark_crawl.py LIST OUTPUT

LIST is a text file with one archive a line: a path, or any URL that fsspec can open.
"""

from __future__ import annotations

import argparse
import logging
from collections.abc import Iterator

import fsspec
from pyspark import Accumulator
from pyspark.sql import SparkSession

import hornbeam


def rows(archive: str, faults: Accumulator[int]) -> Iterator[tuple[str, str, str]]:
    """Streams one archive. A damaged record is logged and counted, and costs only itself."""

    def report(fault: object) -> None:
        logging.warning("%s", fault)
        faults.add(1)

    with fsspec.open(archive, "rb") as stream:
        for record in hornbeam.read_warc(stream, on_fault=report):
            try:
                page = record.document
                yield record.url, page.title, page.to_markdown()
            except hornbeam.LimitError as error:
                report(f"{archive}: {record.url}: {error}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Turn WARC archives into a Parquet table.")
    parser.add_argument("list", help="a text file that names one archive a line")
    parser.add_argument("output", help="a folder for the table, which must not exist")
    arguments = parser.parse_args()

    spark = SparkSession.builder.appName("hornbeam").getOrCreate()
    context = spark.sparkContext
    archives = context.textFile(arguments.list).map(str.strip).filter(bool).collect()
    faults = context.accumulator(0)
    # An archive is a task: a compressed stream cannot be split without an index.
    pages = context.parallelize(archives, max(len(archives), 1)).flatMap(lambda a: rows(a, faults))
    table = spark.createDataFrame(pages, "url string, title string, markdown string")
    table.write.parquet(arguments.output)
    print(f"{spark.read.parquet(arguments.output).count()} pages, {faults.value} faults")


if __name__ == "__main__":
    main()
