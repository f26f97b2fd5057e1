"""What a pickled node calls. Pickle finds functions by name, which the extension's lack."""

from typing import Any

from hornbeam._core import Document, Node, parse, parse_fragment


def restore_document(markup: str | bytes, context: str | None, options: dict[str, Any]) -> Document:
    if context is None:
        return parse(markup, **options)
    return parse_fragment(markup, context, **options)


def restore_element(node: Node, path: list[int]) -> Node:
    for index in path:
        node = node.children[index]
    return node
