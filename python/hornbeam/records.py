"""The plain values that hornbeam returns. The extension fills their fields by position."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, MutableMapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol, TypeAlias

if TYPE_CHECKING:
    from hornbeam._core import Node, Style, Stylesheet

StylesheetSource: TypeAlias = (
    str | os.PathLike[str] | Callable[[str], "Stylesheet | str | bytes | None"]
)
"""A folder that holds linked stylesheets, or a function from a URL to its CSS."""

XPathVariable: TypeAlias = "str | float | bool | Node | Sequence[Node]"


class Readable(Protocol):
    """An open file, or anything else with a `read` method."""

    def read(self, size: int, /) -> str | bytes: ...


class AttributeDict(dict[str, str]):
    """An element's attributes when `Node.attrs` was read. Changing it edits the element too."""

    __slots__ = ("_element",)
    _element: Node

    def __setitem__(self, name: str, value: str) -> None:
        self._element[name] = value
        super().__setitem__(name, value)

    def __delitem__(self, name: str) -> None:
        super().__delitem__(name)
        self._element.remove_attribute(name)

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)

    if not TYPE_CHECKING:
        # Those of dict would go past the two methods above.
        clear = MutableMapping.clear
        popitem = MutableMapping.popitem
        setdefault = MutableMapping.setdefault
        update = MutableMapping.update

        def pop(self, name, *default):
            if name in self:
                self._element.remove_attribute(name)
            return super().pop(name, *default)

        def __ior__(self, other):
            self.update(other)
            return self


class Position(NamedTuple):
    """A place in the source. Lines and columns count from 1, and `offset` UTF-8 bytes from 0."""

    line: int
    column: int
    offset: int


class Diagnostic(NamedTuple):
    """A fault in the input that the parser recovered from. `code` is stable."""

    code: str
    message: str
    position: Position | None


class Attribute(NamedTuple):
    """An attribute. Only a few on foreign elements, such as `xlink:href`, have a namespace."""

    name: str
    value: str
    namespace_uri: str
    position: Position | None


class Token(NamedTuple):
    """A piece of markup. The fields that its kind does not use are empty."""

    kind: Literal["doctype", "start_tag", "end_tag", "text", "comment", "processing_instruction"]
    name: str = ""
    data: str = ""
    attrs: Mapping[str, str] = MappingProxyType({})
    self_closing: bool = False
    public_id: str | None = None
    system_id: str | None = None
    force_quirks: bool = False
    position: Position | None = None


class QueryStep(NamedTuple):
    """How many matches the first part of a query had."""

    text: str
    matches: int


class UrlReference(NamedTuple):
    """A URL as written, and as resolved. `attribute` is empty in the text of a `style`."""

    url: str
    absolute: str | None
    element: Node
    attribute: str
    syntax: Literal["attribute", "srcset", "list", "refresh", "css"]


class Link(NamedTuple):
    """An `a` or `area` with an `href`. Without text, its label, `alt` or `title` stands in."""

    url: str
    text: str
    rel: str
    element: Node


class Table(NamedTuple):
    """A table's text. The rows are all of one length, and the first `header_rows` are headers."""

    rows: list[list[str]]
    header_rows: int
    column_names: list[str]
    caption: str
    element: Node

    def to_dicts(self) -> list[dict[str, str]]:
        """The rows below the headers, keyed by `column_names`."""
        body = self.rows[self.header_rows :]
        return [dict(zip(self.column_names, row, strict=True)) for row in body]


class Section(NamedTuple):
    """A heading and what follows it. `level` is 0 before the first, and `path` ends with it."""

    level: int
    heading: str
    path: list[str]
    anchor: str
    line: int
    markdown: str


class Feed(NamedTuple):
    """An RSS, Atom or JSON feed that a page announces."""

    url: str
    type: str
    title: str


class Metadata(NamedTuple):
    """What a page says about itself; the rest is empty. Each of `json_ld` is for `json.loads`."""

    title: str
    description: str
    language: str
    canonical_url: str
    open_graph: list[tuple[str, str]]
    feeds: list[Feed]
    json_ld: list[str]
    invalid_json_ld: list[str]


class Progress(NamedTuple):
    """How far `for_each_page` has come. `bytes_read` is before decompressing, as `total_size`."""

    pages: int
    faults: int
    skipped_files: int
    bytes_read: int


class Length(NamedTuple):
    """A CSS length. `unit` is such as 'px', 'percent' or 'number'; or 'keyword' or 'calc'."""

    value: float
    unit: str
    text: str

    def __str__(self) -> str:
        return self.text


class Color(NamedTuple):
    """A colour in sRGB, each part from 0 to 255."""

    red: int
    green: int
    blue: int
    alpha: int


class Declaration(NamedTuple):
    """One longhand or custom property with its value."""

    name: str
    value: str
    important: bool
    position: Position | None


class Declarations(NamedTuple):
    """A declaration list. `declarations` has every valid one in order, overridden or not."""

    normal: Style
    important: Style
    declarations: list[Declaration]
    diagnostics: list[Diagnostic]


class RuleSelector(NamedTuple):
    """A selector of a rule. `specificity` is `(ids << 16) | (classes << 8) | types`."""

    text: str
    specificity: int


class StyleRule(NamedTuple):
    """Selectors and their declarations, under `conditions` such as '@media print'."""

    selectors: list[RuleSelector]
    declarations: list[Declaration]
    conditions: list[str]
    position: Position | None


class AtRule(NamedTuple):
    """An at-rule that holds no style rules, such as `@font-face`. `name` has no `@`."""

    name: str
    prelude: str
    block: str | None
    position: Position | None


class MatchedDeclaration(NamedTuple):
    """A declaration that applies to an element, as written. `url` is that of its sheet."""

    name: str
    value: str
    important: bool
    origin: Literal["default_sheet", "presentational_attribute", "author_sheet", "style_attribute"]
    selector: str
    specificity: int
    conditions: list[str]
    url: str
    position: Position | None


class Explanation(NamedTuple):
    """Why a property has its value: the declaration that won, then those it beat."""

    property: str
    value: str
    inherited_from: Node | None
    declarations: list[MatchedDeclaration]
