"""A fast HTML parser that builds the tree a browser does, with queries, styles and edits.

>>> import hornbeam
>>> page = hornbeam.parse('<h1>Hello</h1><a href="/next">Next</a>')
>>> page.select_one("h1").text, page.select("a::attr(href)")
('Hello', ['/next'])
"""

from hornbeam import elements, errors, records
from hornbeam._core import (
    ComputedStyle,
    Document,
    Node,
    Page,
    Parser,
    Selector,
    Style,
    Styles,
    Stylesheet,
    XPath,
    __version__,
    build_tree,
    detect_binary_format,
    find_encoding,
    for_each_token,
    parse,
    parse_declarations,
    parse_file,
    parse_fragment,
    parse_inline_style,
    parse_stylesheet,
    parse_stylesheet_file,
    resolve_url,
    tokenize,
    total_size,
)
from hornbeam._crawl import for_each_page, read_warc
from hornbeam.errors import (
    EditError,
    EncodingError,
    Error,
    Fault,
    FileError,
    LimitError,
    QuerySyntaxError,
)
from hornbeam.records import Token

__all__ = [
    "ComputedStyle",
    "Document",
    "EditError",
    "EncodingError",
    "Error",
    "Fault",
    "FileError",
    "LimitError",
    "Node",
    "Page",
    "Parser",
    "QuerySyntaxError",
    "Selector",
    "Style",
    "Styles",
    "Stylesheet",
    "Token",
    "XPath",
    "__version__",
    "build_tree",
    "detect_binary_format",
    "elements",
    "errors",
    "find_encoding",
    "for_each_page",
    "for_each_token",
    "parse",
    "parse_declarations",
    "parse_file",
    "parse_fragment",
    "parse_inline_style",
    "parse_stylesheet",
    "parse_stylesheet_file",
    "read_warc",
    "records",
    "resolve_url",
    "tokenize",
    "total_size",
]
