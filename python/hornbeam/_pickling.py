"""What a pickle calls. Pickle finds functions by name, which the extension's lack."""

from typing import Any

from hornbeam._core import Document, Node, Stylesheet, parse, parse_fragment, parse_stylesheet


def restore_document(markup: str | bytes, context: str | None, options: dict[str, Any]) -> Document:
    if context is None:
        return parse(markup, **options)
    return parse_fragment(markup, context, **options)


def restore_element(document: Document, number: int) -> Node:
    return document._element(number)


def restore_stylesheet(css: str, url: str, quirks: bool, max_nesting: int) -> Stylesheet:
    return parse_stylesheet(css, url=url, quirks=quirks, max_nesting=max_nesting)
