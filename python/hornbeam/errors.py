"""What hornbeam raises. Malformed HTML or CSS is never an error."""

import functools
from typing import Any


class Error(Exception):
    """The base of hornbeam's exceptions."""


class LimitError(Error, ValueError):
    """The input passed a limit. The message names the limit and its value."""


class EncodingError(Error, ValueError):
    """An unknown encoding label, or text that an encoding cannot hold."""


class EditError(Error, ValueError):
    """An impossible edit, such as a cycle or a bad name. Nothing was changed."""


class QuerySyntaxError(Error, ValueError):
    """A selector or XPath expression that does not parse; `query[offset]` is where."""

    def __init__(self, message: str, query: str, offset: int) -> None:
        super().__init__(message, query, offset)
        self.query = query
        self.offset = offset

    def __str__(self) -> str:
        before = self.query[: self.offset].rpartition("\n")[2]
        after = self.query[self.offset :].partition("\n")[0]
        return f"{self.args[0]}\n    {before}{after}\n    {' ' * len(before)}^"


class Fault(Error, ValueError):
    """What cost one page or file of a crawl. For a WARC record, it starts at `offset` in `file`."""

    def __init__(self, message: str, file: str, offset: int | None) -> None:
        super().__init__(message, file, offset)
        self.file = file
        self.offset = offset

    def __str__(self) -> str:
        return str(self.args[0])


class FileError(Error, OSError):
    """A file could not be read or written. It is also a `FileNotFoundError` or the like."""

    def __new__(cls, *args: Any) -> "FileError":
        builtin: type = type(OSError(*args))
        return OSError.__new__(cls if issubclass(cls, builtin) else _file_error(builtin), *args)

    def __reduce__(self) -> tuple[Any, ...]:
        return FileError, super().__reduce__()[1]


@functools.cache
def _file_error(builtin: type) -> type[FileError]:
    return type(builtin.__name__, (FileError, builtin), {})
