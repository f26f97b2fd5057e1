import os
from collections.abc import Callable, Iterator

from hornbeam._core import RecordReader, WarcRecord
from hornbeam.errors import WarcError
from hornbeam.records import Readable


def read_warc(
    file: str | os.PathLike[str] | Readable,
    *,
    on_fault: Callable[[WarcError], object] | None = None,
    max_bytes: int = 1 << 30,
) -> Iterator[WarcRecord]:
    """Yields the HTML pages of a WARC archive, plain or in gzip or zstd, one at a time.

    `file` is a path, or anything with a `read` method that gives bytes. A record that is damaged
    or larger than `max_bytes` is passed to `on_fault`, and reading goes on; without `on_fault`,
    the `WarcError` is raised.
    """
    if isinstance(file, str | os.PathLike):
        return _records(RecordReader.open(file, None, max_bytes), None, on_fault)
    name = getattr(file, "name", None) or getattr(file, "path", "<stream>")
    return _records(RecordReader.open(str(name), file, max_bytes), file, on_fault)


def _records(
    reader: RecordReader, file: Readable | None, on_fault: Callable[[WarcError], object] | None
) -> Iterator[WarcRecord]:
    while True:
        try:
            record = reader.next(file)
        except WarcError as fault:
            if on_fault is None:
                raise
            on_fault(fault)
            continue
        if record is None:
            return
        yield record
