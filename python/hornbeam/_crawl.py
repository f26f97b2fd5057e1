import os
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from hornbeam._core import Page, RecordReader, work_on_each_page
from hornbeam.errors import Fault
from hornbeam.records import Progress, Readable

_Result = TypeVar("_Result")
_MAX_BYTES = 1 << 30


def for_each_page(
    inputs: str | os.PathLike[str] | Iterable[str | os.PathLike[str]],
    work: Callable[[Page], _Result],
    deliver: Callable[[_Result], object] | None = None,
    *,
    jobs: int = 0,
    on_fault: Callable[[Fault], object] | None = None,
    on_progress: Callable[[Progress], object] | None = None,
    max_bytes: int = _MAX_BYTES,
) -> Progress:
    """Calls `work` for every page of these files, folders and WARC archives, compressed or not.

    `work` runs on `jobs` threads, by default one per core. `deliver` gets its results one at a
    time, in input order. A page that cannot be read, or for which `work` raises a `hornbeam.Error`,
    is passed to `on_fault`, and the run goes on; without `on_fault`, the `Fault` is raised. Any
    other exception ends the run and is raised here.
    """
    return work_on_each_page(inputs, work, deliver, jobs, on_fault, on_progress, max_bytes)


def read_warc(
    file: str | os.PathLike[str] | Readable,
    *,
    on_fault: Callable[[Fault], object] | None = None,
    max_bytes: int = _MAX_BYTES,
) -> Iterator[Page]:
    """Yields the HTML pages of a WARC archive, plain or in gzip or zstd, one at a time.

    `file` is a path, or anything with a `read` method that gives bytes. A record that is damaged
    or larger than `max_bytes` is passed to `on_fault`, and reading goes on; without `on_fault`,
    the `Fault` is raised.
    """
    if isinstance(file, str | os.PathLike):
        return _records(RecordReader.open(file, None, max_bytes), None, on_fault)
    name = getattr(file, "name", None) or getattr(file, "path", "<stream>")
    return _records(RecordReader.open(str(name), file, max_bytes), file, on_fault)


def _records(
    reader: RecordReader, file: Readable | None, on_fault: Callable[[Fault], object] | None
) -> Iterator[Page]:
    while True:
        try:
            record = reader.next(file)
        except Fault as fault:
            if on_fault is None:
                raise
            on_fault(fault)
            continue
        if record is None:
            return
        yield record
