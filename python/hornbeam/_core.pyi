# Written by `make stubs`.
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal, TypeVar, overload

import hornbeam.elements
import hornbeam.records

_T = TypeVar("_T")
__version__: str

class Node:
    """
    An element, text, comment or other node. It keeps its document alive.

    Indexing reads and writes attributes, iterating gives the child elements, and
    `str` gives the HTML. Nodes hash, and sort in document order.
    """

    def __getitem__(self, name: str, /) -> str: ...
    @overload
    def get(self, name: str, /) -> str | None:
        r"""
        The value of an attribute, or `default`. A bare attribute such as `disabled` gives \'\'.
        """
    @overload
    def get(self, name: str, /, default: _T) -> str | _T: ...
    @property
    def tag_name(self) -> str:
        """An element's name, in lower case for HTML. Empty for other nodes."""
    @property
    def children(self) -> list[Node]:
        """The child elements."""
    @property
    def text_content(self) -> str:
        """
        All the text below this node run together, scripts and styles included.
        """
    def __repr__(self) -> str: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def __lt__(self, arg: Node, /) -> bool: ...
    def __le__(self, arg: Node, /) -> bool: ...
    def __iter__(self) -> Iterator[Node]: ...
    @property
    def kind(
        self,
    ) -> Literal[
        "element", "text", "comment", "processing_instruction", "doctype", "document", "fragment"
    ]:
        """What sort of node it is."""

    @property
    def is_element(self) -> bool:
        """Whether it is an element."""

    @property
    def is_text(self) -> bool:
        """Whether it is a text node."""

    @property
    def namespace(self) -> Literal["html", "svg", "mathml"]:
        """An element's namespace; 'html' for other nodes."""

    @property
    def node_name(self) -> str:
        """
        A tag name, a doctype's name, an instruction's target, or '#text' and the like.
        """

    @property
    def data(self) -> str:
        """The content of a text, comment or instruction."""

    @property
    def public_id(self) -> str:
        """A doctype's public identifier."""

    @property
    def system_id(self) -> str:
        """A doctype's system identifier."""

    @property
    def position(self) -> hornbeam.records.Position | None:
        """Where it starts in the source; None for an implied or created node."""

    @property
    def parent(self) -> Node | None:
        """The node that holds it: for a top-level node, the Document."""

    @property
    def parent_element(self) -> Node | None:
        """The parent, if that is an element."""

    @property
    def first_child(self) -> Node | None:
        """The first child of any kind."""

    @property
    def last_child(self) -> Node | None:
        """The last child of any kind."""

    @property
    def next_sibling(self) -> Node | None:
        """The next sibling of any kind."""

    @property
    def previous_sibling(self) -> Node | None:
        """The previous sibling of any kind."""

    @property
    def first_element_child(self) -> Node | None:
        """The first child element."""

    @property
    def last_element_child(self) -> Node | None:
        """The last child element."""

    @property
    def next_element_sibling(self) -> Node | None:
        """The next sibling element."""

    @property
    def previous_element_sibling(self) -> Node | None:
        """The previous sibling element."""

    @property
    def content(self) -> Node | None:
        """A template's contents, which walks and queries do not enter."""

    @property
    def document(self) -> Document:
        """The document that owns it."""

    @property
    def child_nodes(self) -> list[Node]:
        """The children of every kind."""

    @property
    def descendants(self) -> list[Node]:
        """The nodes of every kind below it, in document order."""

    @property
    def ancestors(self) -> list[Node]:
        """The parent, its parent, and so on up to the Document."""

    def to_html(self) -> str:
        """The standard's serialization, as `outerHTML` gives it."""

    def __str__(self) -> str: ...
    def format(
        self, kind: Literal["html", "pretty", "tree", "colored_tree", "json", "html5lib"] = "pretty"
    ) -> str:
        """The node as indented HTML, as HTML to store, as an outline or as JSON."""

    @property
    def text(self) -> str:
        """
        The text as a reader sees it: blocks break lines, white space collapses, and scripts
        are left out. Setting it replaces the children with one text node.
        """

    @text.setter
    def text(self, arg: str, /) -> None: ...
    @property
    def inner_html(self) -> str:
        """
        The markup of the children. Setting it parses a fragment in this element's context.
        """

    @inner_html.setter
    def inner_html(self, arg: str, /) -> None: ...
    def get_attribute(self, name: str) -> str | None:
        """The value of an attribute, or None."""

    def __setitem__(self, arg0: str, arg1: str, /) -> None: ...
    def __delitem__(self, arg: str, /) -> None: ...
    def __contains__(self, arg: str, /) -> bool: ...
    def has_attribute(self, name: str) -> bool:
        """Whether it has the attribute, as `name in node`."""

    def has_class(self, name: str) -> bool:
        """Whether `name` is a word of the `class` attribute."""

    @property
    def attrs(self) -> hornbeam.records.AttributeDict:
        """
        The attributes as a new dict, in source order. Changing it edits the element.
        """

    @property
    def attributes(self) -> list[hornbeam.records.Attribute]:
        """The attributes with their namespaces and positions."""

    def set_attribute(self, name: str, value: str) -> None:
        """As `node[name] = value`."""

    def remove_attribute(self, name: str) -> None:
        """Removes an attribute, if it is there."""

    def add_class(self, name: str) -> None:
        """Adds a word to the `class` attribute."""

    def remove_class(self, name: str) -> None:
        """Removes a word from the `class` attribute."""

    def __reduce__(self) -> tuple[Any, ...]: ...
    def __copy__(self) -> Node: ...
    def select(self, selector: str | Selector) -> list[Any]:
        """
        The descendants that match a CSS selector, in document order. One that ends in
        `::text` or `::attr(name)` gives strings, and may match this node too.
        """

    def select_one(self, selector: str | Selector, default: Any | None = None) -> Any:
        """The first of what `select` gives, or `default`."""

    def query_selector_all(self, selector: str | Selector) -> list[Node]:
        """As `select`, for nodes only."""

    def query_selector(self, selector: str | Selector) -> Node | None:
        """As `select_one`, for nodes only."""

    def matches(self, selector: str | Selector) -> bool:
        """Whether this element matches."""

    def closest(self, selector: str | Selector) -> Node | None:
        """This element or its nearest ancestor that matches."""

    def xpath(self, expression: str | XPath, /, **variables: hornbeam.records.XPathVariable) -> Any:
        """
        Evaluates XPath 1.0 to a str, a float, a bool or a list. In a list, attributes and
        text nodes are strings. Keyword arguments are the values of `$variables`.
        """

    def append(self, content: Node | str) -> Node:
        """
        Makes `content` the last child, and returns it.

        A str is text, never markup. A node leaves its old place, or is copied from another document.
        """

    def prepend(self, content: Node | str) -> Node:
        """
        Makes `content` the first child, and returns it.

        A str is text, never markup. A node leaves its old place, or is copied from another document.
        """

    def before(self, content: Node | str) -> Node:
        """
        Puts `content` before this node, and returns it.

        A str is text, never markup. A node leaves its old place, or is copied from another document.
        """

    def after(self, content: Node | str) -> Node:
        """
        Puts `content` after this node, and returns it.

        A str is text, never markup. A node leaves its old place, or is copied from another document.
        """

    def replace_with(self, content: Node | str) -> Node:
        """
        Puts `content` in this node's place, and returns it.

        A str is text, never markup. A node leaves its old place, or is copied from another document.
        """

    def remove(self) -> None:
        """Detaches the node, which stays readable and can be inserted again."""

    def unwrap(self) -> None:
        """Replaces the element with its children."""

    def wrap(self, wrapper: Node) -> Node:
        """
        Puts `wrapper` in this node's place and this node last in it, and returns it.
        """

    def clone(self) -> Node:
        """A detached copy of the node and all below it."""

    @property
    def typed(self) -> hornbeam.elements.Element | None:
        """The element as a class of `hornbeam.elements`, with parsed attributes."""

    def inner_text(
        self,
        *,
        remove: str | Selector | None = None,
        styles: Styles | None = None,
        max_extra_cells: int = 1000000,
    ) -> str:
        """
        As `text`, with options.

        What matches `remove` is left out, and with `styles` so is what a browser hides.
        """

    def to_markdown(
        self,
        *,
        remove: str | Selector | None = None,
        styles: Styles | None = None,
        max_extra_cells: int = 1000000,
    ) -> str:
        """
        CommonMark with GitHub's tables. Links are absolute if there is a base URL.

        What matches `remove` is left out, and with `styles` so is what a browser hides.
        """

    def to_sections(
        self,
        *,
        remove: str | Selector | None = None,
        styles: Styles | None = None,
        max_extra_cells: int = 1000000,
    ) -> list[hornbeam.records.Section]:
        """
        The Markdown, cut at each heading.

        What matches `remove` is left out, and with `styles` so is what a browser hides.
        """

    def find_tables(
        self,
        *,
        remove: str | Selector | None = None,
        styles: Styles | None = None,
        max_extra_cells: int = 1000000,
    ) -> list[hornbeam.records.Table]:
        """
        The tables at and below it as rectangles of text, with spans expanded.

        What matches `remove` is left out, and with `styles` so is what a browser hides.
        """

    def find_links(
        self,
        *,
        remove: str | Selector | None = None,
        styles: Styles | None = None,
        max_extra_cells: int = 1000000,
    ) -> list[hornbeam.records.Link]:
        """
        The hyperlinks at and below it, absolute if there is a base URL.

        What matches `remove` is left out, and with `styles` so is what a browser hides.
        """

class Document(Node):
    """A parsed document or fragment, which is also the node at its root."""

    @property
    def root(self) -> Document:
        """The document itself."""

    @property
    def document_element(self) -> Node | None:
        """The first element: `html`, or the UI dialect's root."""

    @property
    def doctype(self) -> Node | None:
        """The doctype."""

    @property
    def head(self) -> Node | None:
        """The `head`; None in a fragment."""

    @property
    def body(self) -> Node | None:
        """The `body` or `frameset`; None in a fragment."""

    @property
    def title(self) -> str:
        """The text of the first `title`, with its white space collapsed."""

    def get_element_by_id(self, id: str) -> Node | None:
        """The first element that has this `id`."""

    @property
    def quirks_mode(self) -> Literal["no_quirks", "limited_quirks", "quirks"]:
        """The mode that the doctype puts a browser in."""

    @property
    def encoding(self) -> str:
        """The encoding that the input was read in, such as 'Shift_JIS'."""

    @property
    def encoding_source(
        self,
    ) -> Literal[
        "given_as_text",
        "byte_order_mark",
        "caller",
        "meta",
        "xml_declaration",
        "valid_utf8",
        "detected",
        "fallback",
    ]:
        """Why it was read in that encoding."""

    @property
    def encoding_malformed(self) -> bool:
        """Whether some bytes are not valid in that encoding, and became U+FFFD."""

    @property
    def options(self) -> dict[str, Any]:
        """The keywords that it was parsed with, as a new dict."""

    @property
    def fragment_context(self) -> str:
        """The context that a fragment was parsed in; empty for a whole document."""

    @property
    def is_partial(self) -> bool:
        """
        Whether it is no fragment, yet its source has no doctype, `html`, `head` or `body`.
        """

    @property
    def source(self) -> str:
        """The input as text."""

    @property
    def diagnostics(self) -> list[hornbeam.records.Diagnostic]:
        """
        The faults of the input in source order. It needs `diagnostics=True` when parsing.
        """

    def to_source(self) -> bytes:
        """
        The original bytes, in their encoding, with only the edited places rewritten.
        """

    def node_to_html(self, path: Sequence[int]) -> str | None:
        """The markup of the node that these indexes into `child_nodes` lead to."""

    def save(self, path: str | os.PathLike[str]) -> None:
        """Replaces a file, all at once, with `format('html')` in UTF-8."""

    def save_source(self, path: str | os.PathLike[str]) -> None:
        """Replaces a file, all at once, with `to_source()`."""

    def _element(self, arg: int, /) -> Node: ...
    def __reduce__(self) -> tuple[Any, ...]: ...
    def __copy__(self) -> Document: ...
    def create_element(
        self,
        name: str,
        attrs: Mapping[str, str] | None = None,
        *,
        text: str | None = None,
        namespace: Literal["html", "svg", "mathml"] = "html",
    ) -> Node:
        """A new element, detached until it is inserted."""

    def import_node(self, node: Node) -> Node:
        """A detached deep copy of a node of any document."""

    def create_text(self, text: str) -> Node:
        """A new, detached text node."""

    def create_comment(self, text: str) -> Node:
        """A new, detached comment."""

    @property
    def base_url(self) -> str:
        """
        What relative URLs resolve against: `<base href>`, or else the option. May be empty.
        """

    def find_urls(self) -> list[hornbeam.records.UrlReference]:
        """
        Every URL in order: those of links, images, `srcset`, forms, refreshes and CSS.
        """

    def rewrite_urls(self, rewrite: Callable[[hornbeam.records.UrlReference], str | None]) -> int:
        """
        Replaces each URL for which `rewrite` returns one, and returns how many changed.
        If it raises, none has.
        """

    def make_urls_absolute(self) -> int:
        """
        Resolves each relative URL against `base_url`, and returns how many there were.
        """

    def compute_styles(
        self,
        *,
        viewport: tuple[float, float] = (1280.0, 720.0),
        color_scheme: Literal["light", "dark"] = "light",
        media_type: Literal["screen", "print"] = "screen",
        device_pixel_ratio: float = 1.0,
        hovered: Node | None = None,
        focused: Node | None = None,
        active: Node | None = None,
        stylesheets: Iterable[Stylesheet | str] = (),
        default_stylesheets: Iterable[Stylesheet | str] = (),
        load_stylesheet: hornbeam.records.StylesheetSource | None = None,
        max_nesting: int = 256,
        max_value_size: int = 1048576,
    ) -> Styles:
        """
        Runs the cascade.

        `stylesheets` come after the document's own, and any author rule beats `default_stylesheets`.
        Nothing is fetched: links and imports are skipped unless `load_stylesheet` is a folder to read
        them from, or a function from a URL to CSS or None. CSS nested deeper than `max_nesting`, or
        a value longer than `max_value_size` bytes once its `var()`s are resolved, raises `LimitError`.
        """

    def inline_css(
        self,
        *,
        stylesheets: Iterable[Stylesheet | str] = (),
        load_stylesheet: hornbeam.records.StylesheetSource | None = None,
        remove_unmatched: bool = False,
        max_nesting: int = 256,
        max_value_size: int = 1048576,
    ) -> int:
        """
        Moves CSS rules into `style` attributes, for e-mail, and returns how many changed.
        What no attribute can express stays, as do unmatched rules unless `remove_unmatched`.
        """

    def find_metadata(self) -> hornbeam.records.Metadata:
        """What the page says about itself."""

def parse(
    markup: str | bytes | bytearray | memoryview | hornbeam.records.Readable,
    *,
    encoding: str | None = None,
    base_url: str | None = None,
    dialect: Literal["standard", "ui"] = "standard",
    scripting: bool = False,
    diagnostics: bool = False,
    custom_elements: Sequence[str] = (),
    max_bytes: int = 1073741824,
    max_extra_nodes: int = 1000000,
) -> Document:
    """
    Parses a document as a browser does. Malformed HTML is never an error.

    The encoding of bytes is found as a browser finds it; `encoding` is the label from an HTTP
    header. Relative links resolve against `base_url`, which is never fetched. The 'ui' `dialect`
    gives the tree that the author typed, keeping any `custom_elements`. With `scripting`,
    `noscript` holds text. `diagnostics` collects the faults of the input. Input past `max_bytes`,
    or with more than a node per byte plus `max_extra_nodes`, raises `LimitError`.
    """

def parse_file(
    file: str | os.PathLike[str] | hornbeam.records.Readable,
    *,
    encoding: str | None = None,
    base_url: str | None = None,
    dialect: Literal["standard", "ui"] = "standard",
    scripting: bool = False,
    diagnostics: bool = False,
    custom_elements: Sequence[str] = (),
    max_bytes: int = 1073741824,
    max_extra_nodes: int = 1000000,
) -> Document:
    """
    Parses the file at a path, or an open file, with the options of `parse`.
    """

def parse_fragment(
    markup: str | bytes | bytearray | memoryview | hornbeam.records.Readable,
    context: str = "template",
    *,
    encoding: str | None = None,
    base_url: str | None = None,
    dialect: Literal["standard", "ui"] = "standard",
    scripting: bool = False,
    diagnostics: bool = False,
    custom_elements: Sequence[str] = (),
    max_bytes: int = 1073741824,
    max_extra_nodes: int = 1000000,
) -> Document:
    """
    Parses the content of a `context` element, such as 'tr' or 'svg path', with the options
    of `parse`. The default takes any content and adds no `html` or `body`.
    """

class Parser:
    """Parses a document as its bytes arrive."""

    def __init__(
        self,
        *,
        encoding: str | None = None,
        base_url: str | None = None,
        dialect: Literal["standard", "ui"] = "standard",
        scripting: bool = False,
        diagnostics: bool = False,
        custom_elements: Sequence[str] = (),
        max_bytes: int = 1073741824,
        max_extra_nodes: int = 1000000,
    ) -> None:
        """Takes the options of `parse`."""

    def feed(self, chunk: bytes | bytearray | memoryview) -> None:
        """Parses more bytes."""

    @property
    def document(self) -> Document:
        """The tree so far, to read until the next `feed` or `finish`."""

    def finish(self) -> Document:
        """
        Ends the input and gives the document. The parser is then ready for another.
        """

def find_encoding(label: str) -> str | None:
    """
    The name of the encoding that a label stands for: 'latin1' gives 'windows-1252'.
    """

def detect_binary_format(data: bytes | bytearray | memoryview) -> str | None:
    """What the bytes are if they are plainly not HTML, such as 'a PDF file'."""

def tokenize(
    text: str,
    *,
    encoding: str | None = None,
    base_url: str | None = None,
    dialect: Literal["standard", "ui"] = "standard",
    scripting: bool = False,
    diagnostics: bool = False,
    custom_elements: Sequence[str] = (),
    max_bytes: int = 1073741824,
    max_extra_nodes: int = 1000000,
) -> list[hornbeam.records.Token]:
    """The tokens that `parse` sees with the same options."""

def for_each_token(
    text: str,
    visitor: Callable[[hornbeam.records.Token], object],
    *,
    encoding: str | None = None,
    base_url: str | None = None,
    dialect: Literal["standard", "ui"] = "standard",
    scripting: bool = False,
    diagnostics: bool = False,
    custom_elements: Sequence[str] = (),
    max_bytes: int = 1073741824,
    max_extra_nodes: int = 1000000,
) -> None:
    """
    Calls `visitor` with each of what `tokenize` gives, without keeping them.
    """

def build_tree(
    tokens: Iterable[hornbeam.records.Token],
    *,
    encoding: str | None = None,
    base_url: str | None = None,
    dialect: Literal["standard", "ui"] = "standard",
    scripting: bool = False,
    diagnostics: bool = False,
    custom_elements: Sequence[str] = (),
    max_bytes: int = 1073741824,
    max_extra_nodes: int = 1000000,
) -> Document:
    """
    Builds the UI dialect's tree from tokens, which may have been changed or made by hand.
    """

class Selector:
    """A compiled CSS selector list."""

    def __init__(self, text: str, max_nesting: int = 256) -> None:
        """
        Raises `QuerySyntaxError` if it is invalid, or `LimitError` if it nests too deeply.
        """

    @property
    def text(self) -> str:
        """The query as it was written."""

    def __repr__(self) -> str: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def __reduce__(self) -> tuple[Any, ...]: ...
    @property
    def specificity(self) -> tuple[int, int, int]:
        """The highest in the list, as ids, classes and types."""

    @property
    def gives_strings(self) -> bool:
        """Whether it ends in `::text`, `::attr(name)` or `@name`."""

    def trace(self, scope: Node) -> list[hornbeam.records.QueryStep]:
        """
        Shows why nothing matched: the matches up to each combinator, until there are none.
        """

class XPath:
    """A compiled XPath 1.0 expression."""

    def __init__(self, text: str, max_nesting: int = 256) -> None:
        """
        Raises `QuerySyntaxError` if it is invalid, or `LimitError` if it nests too deeply.
        """

    @property
    def text(self) -> str:
        """The query as it was written."""

    def __repr__(self) -> str: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def __reduce__(self) -> tuple[Any, ...]: ...
    def trace(
        self, context: Node, /, **variables: hornbeam.records.XPathVariable
    ) -> list[hornbeam.records.QueryStep]:
        """
        Shows why a path found nothing: the nodes after each step, until there are none.
        """

def resolve_url(url: str, base: str = "") -> str | None:
    """
    The absolute URL that a browser makes of `url` on a page at `base`, or None.
    """

_element_classes: dict[str, type]

class Style:
    """Values as they were written: `2em` stays `2em`."""

    @property
    def font_family(self) -> str | None:
        """`font-family`"""

    @property
    def font_size(self) -> hornbeam.records.Length | None:
        """`font-size`"""

    @property
    def color(self) -> hornbeam.records.Color | None:
        """`color`"""

    @property
    def line_height(self) -> hornbeam.records.Length | None:
        """`line-height`"""

    @property
    def letter_spacing(self) -> hornbeam.records.Length | None:
        """`letter-spacing`"""

    @property
    def text_indent(self) -> hornbeam.records.Length | None:
        """`text-indent`"""

    @property
    def vertical_align(self) -> hornbeam.records.Length | None:
        """`vertical-align`"""

    @property
    def text_decoration_color(self) -> hornbeam.records.Color | None:
        """`text-decoration-color`"""

    @property
    def font_weight(self) -> str | None:
        """`font-weight`"""

    @property
    def font_style(self) -> str | None:
        """`font-style`"""

    @property
    def text_align(self) -> str | None:
        """`text-align`"""

    @property
    def text_transform(self) -> str | None:
        """`text-transform`"""

    @property
    def text_decoration_line(self) -> str | None:
        """`text-decoration-line`"""

    @property
    def text_overflow(self) -> str | None:
        """`text-overflow`"""

    @property
    def white_space(self) -> str | None:
        """`white-space`"""

    @property
    def word_break(self) -> str | None:
        """`word-break`"""

    @property
    def overflow_wrap(self) -> str | None:
        """`overflow-wrap`"""

    @property
    def direction(self) -> str | None:
        """`direction`"""

    @property
    def writing_mode(self) -> str | None:
        """`writing-mode`"""

    @property
    def list_style_type(self) -> str | None:
        """`list-style-type`"""

    @property
    def list_style_position(self) -> str | None:
        """`list-style-position`"""

    @property
    def cursor(self) -> str | None:
        """`cursor`"""

    @property
    def pointer_events(self) -> str | None:
        """`pointer-events`"""

    @property
    def user_select(self) -> str | None:
        """`user-select`"""

    @property
    def display(self) -> str | None:
        """`display`"""

    @property
    def position(self) -> str | None:
        """`position`"""

    @property
    def float_(self) -> str | None:
        """`float`"""

    @property
    def clear(self) -> str | None:
        """`clear`"""

    @property
    def box_sizing(self) -> str | None:
        """`box-sizing`"""

    @property
    def overflow_x(self) -> str | None:
        """`overflow-x`"""

    @property
    def overflow_y(self) -> str | None:
        """`overflow-y`"""

    @property
    def visibility(self) -> str | None:
        """`visibility`"""

    @property
    def content_visibility(self) -> str | None:
        """`content-visibility`"""

    @property
    def object_fit(self) -> str | None:
        """`object-fit`"""

    @property
    def z_index(self) -> str | None:
        """`z-index`"""

    @property
    def top(self) -> hornbeam.records.Length | None:
        """`top`"""

    @property
    def right(self) -> hornbeam.records.Length | None:
        """`right`"""

    @property
    def bottom(self) -> hornbeam.records.Length | None:
        """`bottom`"""

    @property
    def left(self) -> hornbeam.records.Length | None:
        """`left`"""

    @property
    def width(self) -> hornbeam.records.Length | None:
        """`width`"""

    @property
    def height(self) -> hornbeam.records.Length | None:
        """`height`"""

    @property
    def min_width(self) -> hornbeam.records.Length | None:
        """`min-width`"""

    @property
    def min_height(self) -> hornbeam.records.Length | None:
        """`min-height`"""

    @property
    def max_width(self) -> hornbeam.records.Length | None:
        """`max-width`"""

    @property
    def max_height(self) -> hornbeam.records.Length | None:
        """`max-height`"""

    @property
    def margin_top(self) -> hornbeam.records.Length | None:
        """`margin-top`"""

    @property
    def margin_right(self) -> hornbeam.records.Length | None:
        """`margin-right`"""

    @property
    def margin_bottom(self) -> hornbeam.records.Length | None:
        """`margin-bottom`"""

    @property
    def margin_left(self) -> hornbeam.records.Length | None:
        """`margin-left`"""

    @property
    def padding_top(self) -> hornbeam.records.Length | None:
        """`padding-top`"""

    @property
    def padding_right(self) -> hornbeam.records.Length | None:
        """`padding-right`"""

    @property
    def padding_bottom(self) -> hornbeam.records.Length | None:
        """`padding-bottom`"""

    @property
    def padding_left(self) -> hornbeam.records.Length | None:
        """`padding-left`"""

    @property
    def border_top_width(self) -> hornbeam.records.Length | None:
        """`border-top-width`"""

    @property
    def border_right_width(self) -> hornbeam.records.Length | None:
        """`border-right-width`"""

    @property
    def border_bottom_width(self) -> hornbeam.records.Length | None:
        """`border-bottom-width`"""

    @property
    def border_left_width(self) -> hornbeam.records.Length | None:
        """`border-left-width`"""

    @property
    def border_top_color(self) -> hornbeam.records.Color | None:
        """`border-top-color`"""

    @property
    def border_right_color(self) -> hornbeam.records.Color | None:
        """`border-right-color`"""

    @property
    def border_bottom_color(self) -> hornbeam.records.Color | None:
        """`border-bottom-color`"""

    @property
    def border_left_color(self) -> hornbeam.records.Color | None:
        """`border-left-color`"""

    @property
    def border_top_left_radius(self) -> str | None:
        """`border-top-left-radius`"""

    @property
    def border_top_right_radius(self) -> str | None:
        """`border-top-right-radius`"""

    @property
    def border_bottom_right_radius(self) -> str | None:
        """`border-bottom-right-radius`"""

    @property
    def border_bottom_left_radius(self) -> str | None:
        """`border-bottom-left-radius`"""

    @property
    def background_color(self) -> hornbeam.records.Color | None:
        """`background-color`"""

    @property
    def background_image(self) -> str | None:
        """`background-image`"""

    @property
    def background_repeat(self) -> str | None:
        """`background-repeat`"""

    @property
    def background_clip(self) -> str | None:
        """`background-clip`"""

    @property
    def border_top_style(self) -> str | None:
        """`border-top-style`"""

    @property
    def border_right_style(self) -> str | None:
        """`border-right-style`"""

    @property
    def border_bottom_style(self) -> str | None:
        """`border-bottom-style`"""

    @property
    def border_left_style(self) -> str | None:
        """`border-left-style`"""

    @property
    def border_collapse(self) -> str | None:
        """`border-collapse`"""

    @property
    def flex_direction(self) -> str | None:
        """`flex-direction`"""

    @property
    def flex_wrap(self) -> str | None:
        """`flex-wrap`"""

    @property
    def justify_content(self) -> str | None:
        """`justify-content`"""

    @property
    def align_content(self) -> str | None:
        """`align-content`"""

    @property
    def justify_items(self) -> str | None:
        """`justify-items`"""

    @property
    def align_items(self) -> str | None:
        """`align-items`"""

    @property
    def justify_self(self) -> str | None:
        """`justify-self`"""

    @property
    def align_self(self) -> str | None:
        """`align-self`"""

    @property
    def grid_auto_flow(self) -> str | None:
        """`grid-auto-flow`"""

    @property
    def flex_grow(self) -> float | None:
        """`flex-grow`"""

    @property
    def flex_shrink(self) -> float | None:
        """`flex-shrink`"""

    @property
    def order(self) -> int | None:
        """`order`"""

    @property
    def flex_basis(self) -> hornbeam.records.Length | None:
        """`flex-basis`"""

    @property
    def row_gap(self) -> hornbeam.records.Length | None:
        """`row-gap`"""

    @property
    def column_gap(self) -> hornbeam.records.Length | None:
        """`column-gap`"""

    @property
    def grid_template_rows(self) -> str | None:
        """`grid-template-rows`"""

    @property
    def grid_template_columns(self) -> str | None:
        """`grid-template-columns`"""

    @property
    def grid_auto_rows(self) -> str | None:
        """`grid-auto-rows`"""

    @property
    def grid_auto_columns(self) -> str | None:
        """`grid-auto-columns`"""

    @property
    def grid_row_start(self) -> str | None:
        """`grid-row-start`"""

    @property
    def grid_column_start(self) -> str | None:
        """`grid-column-start`"""

    @property
    def grid_row_end(self) -> str | None:
        """`grid-row-end`"""

    @property
    def grid_column_end(self) -> str | None:
        """`grid-column-end`"""

    @property
    def fill(self) -> hornbeam.records.Color | None:
        """`fill`"""

    @property
    def stroke(self) -> hornbeam.records.Color | None:
        """`stroke`"""

    @property
    def stroke_width(self) -> hornbeam.records.Length | None:
        """`stroke-width`"""

    @property
    def stroke_dashoffset(self) -> hornbeam.records.Length | None:
        """`stroke-dashoffset`"""

    @property
    def fill_opacity(self) -> float | None:
        """`fill-opacity`"""

    @property
    def stroke_opacity(self) -> float | None:
        """`stroke-opacity`"""

    @property
    def opacity(self) -> float | None:
        """`opacity`"""

    def get(self, name: str) -> str | None:
        """The CSS text of any longhand, shorthand or custom property, or None."""

    def __contains__(self, arg: str, /) -> bool: ...
    def __getitem__(self, arg: str, /) -> str: ...
    @property
    def declarations(self) -> list[hornbeam.records.Declaration]:
        """The declarations that took effect, in the order they were written."""

    def __repr__(self) -> str: ...

class ComputedStyle:
    """A node's values after the cascade and inheritance."""

    @property
    def font_family(self) -> str:
        """`font-family`"""

    @property
    def font_size(self) -> hornbeam.records.Length:
        """`font-size`"""

    @property
    def color(self) -> hornbeam.records.Color:
        """`color`"""

    @property
    def line_height(self) -> hornbeam.records.Length:
        """`line-height`"""

    @property
    def letter_spacing(self) -> hornbeam.records.Length:
        """`letter-spacing`"""

    @property
    def text_indent(self) -> hornbeam.records.Length:
        """`text-indent`"""

    @property
    def vertical_align(self) -> hornbeam.records.Length:
        """`vertical-align`"""

    @property
    def text_decoration_color(self) -> hornbeam.records.Color:
        """`text-decoration-color`"""

    @property
    def font_weight(self) -> str:
        """`font-weight`"""

    @property
    def font_style(self) -> str:
        """`font-style`"""

    @property
    def text_align(self) -> str:
        """`text-align`"""

    @property
    def text_transform(self) -> str:
        """`text-transform`"""

    @property
    def text_decoration_line(self) -> str:
        """`text-decoration-line`"""

    @property
    def text_overflow(self) -> str:
        """`text-overflow`"""

    @property
    def white_space(self) -> str:
        """`white-space`"""

    @property
    def word_break(self) -> str:
        """`word-break`"""

    @property
    def overflow_wrap(self) -> str:
        """`overflow-wrap`"""

    @property
    def direction(self) -> str:
        """`direction`"""

    @property
    def writing_mode(self) -> str:
        """`writing-mode`"""

    @property
    def list_style_type(self) -> str:
        """`list-style-type`"""

    @property
    def list_style_position(self) -> str:
        """`list-style-position`"""

    @property
    def cursor(self) -> str:
        """`cursor`"""

    @property
    def pointer_events(self) -> str:
        """`pointer-events`"""

    @property
    def user_select(self) -> str:
        """`user-select`"""

    @property
    def display(self) -> str:
        """`display`"""

    @property
    def position(self) -> str:
        """`position`"""

    @property
    def float_(self) -> str:
        """`float`"""

    @property
    def clear(self) -> str:
        """`clear`"""

    @property
    def box_sizing(self) -> str:
        """`box-sizing`"""

    @property
    def overflow_x(self) -> str:
        """`overflow-x`"""

    @property
    def overflow_y(self) -> str:
        """`overflow-y`"""

    @property
    def visibility(self) -> str:
        """`visibility`"""

    @property
    def content_visibility(self) -> str:
        """`content-visibility`"""

    @property
    def object_fit(self) -> str:
        """`object-fit`"""

    @property
    def z_index(self) -> str:
        """`z-index`"""

    @property
    def top(self) -> hornbeam.records.Length:
        """`top`"""

    @property
    def right(self) -> hornbeam.records.Length:
        """`right`"""

    @property
    def bottom(self) -> hornbeam.records.Length:
        """`bottom`"""

    @property
    def left(self) -> hornbeam.records.Length:
        """`left`"""

    @property
    def width(self) -> hornbeam.records.Length:
        """`width`"""

    @property
    def height(self) -> hornbeam.records.Length:
        """`height`"""

    @property
    def min_width(self) -> hornbeam.records.Length:
        """`min-width`"""

    @property
    def min_height(self) -> hornbeam.records.Length:
        """`min-height`"""

    @property
    def max_width(self) -> hornbeam.records.Length:
        """`max-width`"""

    @property
    def max_height(self) -> hornbeam.records.Length:
        """`max-height`"""

    @property
    def margin_top(self) -> hornbeam.records.Length:
        """`margin-top`"""

    @property
    def margin_right(self) -> hornbeam.records.Length:
        """`margin-right`"""

    @property
    def margin_bottom(self) -> hornbeam.records.Length:
        """`margin-bottom`"""

    @property
    def margin_left(self) -> hornbeam.records.Length:
        """`margin-left`"""

    @property
    def padding_top(self) -> hornbeam.records.Length:
        """`padding-top`"""

    @property
    def padding_right(self) -> hornbeam.records.Length:
        """`padding-right`"""

    @property
    def padding_bottom(self) -> hornbeam.records.Length:
        """`padding-bottom`"""

    @property
    def padding_left(self) -> hornbeam.records.Length:
        """`padding-left`"""

    @property
    def border_top_width(self) -> hornbeam.records.Length:
        """`border-top-width`"""

    @property
    def border_right_width(self) -> hornbeam.records.Length:
        """`border-right-width`"""

    @property
    def border_bottom_width(self) -> hornbeam.records.Length:
        """`border-bottom-width`"""

    @property
    def border_left_width(self) -> hornbeam.records.Length:
        """`border-left-width`"""

    @property
    def border_top_color(self) -> hornbeam.records.Color:
        """`border-top-color`"""

    @property
    def border_right_color(self) -> hornbeam.records.Color:
        """`border-right-color`"""

    @property
    def border_bottom_color(self) -> hornbeam.records.Color:
        """`border-bottom-color`"""

    @property
    def border_left_color(self) -> hornbeam.records.Color:
        """`border-left-color`"""

    @property
    def border_top_left_radius(self) -> str:
        """`border-top-left-radius`"""

    @property
    def border_top_right_radius(self) -> str:
        """`border-top-right-radius`"""

    @property
    def border_bottom_right_radius(self) -> str:
        """`border-bottom-right-radius`"""

    @property
    def border_bottom_left_radius(self) -> str:
        """`border-bottom-left-radius`"""

    @property
    def background_color(self) -> hornbeam.records.Color:
        """`background-color`"""

    @property
    def background_image(self) -> str:
        """`background-image`"""

    @property
    def background_repeat(self) -> str:
        """`background-repeat`"""

    @property
    def background_clip(self) -> str:
        """`background-clip`"""

    @property
    def border_top_style(self) -> str:
        """`border-top-style`"""

    @property
    def border_right_style(self) -> str:
        """`border-right-style`"""

    @property
    def border_bottom_style(self) -> str:
        """`border-bottom-style`"""

    @property
    def border_left_style(self) -> str:
        """`border-left-style`"""

    @property
    def border_collapse(self) -> str:
        """`border-collapse`"""

    @property
    def flex_direction(self) -> str:
        """`flex-direction`"""

    @property
    def flex_wrap(self) -> str:
        """`flex-wrap`"""

    @property
    def justify_content(self) -> str:
        """`justify-content`"""

    @property
    def align_content(self) -> str:
        """`align-content`"""

    @property
    def justify_items(self) -> str:
        """`justify-items`"""

    @property
    def align_items(self) -> str:
        """`align-items`"""

    @property
    def justify_self(self) -> str:
        """`justify-self`"""

    @property
    def align_self(self) -> str:
        """`align-self`"""

    @property
    def grid_auto_flow(self) -> str:
        """`grid-auto-flow`"""

    @property
    def flex_grow(self) -> float:
        """`flex-grow`"""

    @property
    def flex_shrink(self) -> float:
        """`flex-shrink`"""

    @property
    def order(self) -> int:
        """`order`"""

    @property
    def flex_basis(self) -> hornbeam.records.Length:
        """`flex-basis`"""

    @property
    def row_gap(self) -> hornbeam.records.Length:
        """`row-gap`"""

    @property
    def column_gap(self) -> hornbeam.records.Length:
        """`column-gap`"""

    @property
    def grid_template_rows(self) -> str:
        """`grid-template-rows`"""

    @property
    def grid_template_columns(self) -> str:
        """`grid-template-columns`"""

    @property
    def grid_auto_rows(self) -> str:
        """`grid-auto-rows`"""

    @property
    def grid_auto_columns(self) -> str:
        """`grid-auto-columns`"""

    @property
    def grid_row_start(self) -> str:
        """`grid-row-start`"""

    @property
    def grid_column_start(self) -> str:
        """`grid-column-start`"""

    @property
    def grid_row_end(self) -> str:
        """`grid-row-end`"""

    @property
    def grid_column_end(self) -> str:
        """`grid-column-end`"""

    @property
    def fill(self) -> hornbeam.records.Color:
        """`fill`"""

    @property
    def stroke(self) -> hornbeam.records.Color:
        """`stroke`"""

    @property
    def stroke_width(self) -> hornbeam.records.Length:
        """`stroke-width`"""

    @property
    def stroke_dashoffset(self) -> hornbeam.records.Length:
        """`stroke-dashoffset`"""

    @property
    def fill_opacity(self) -> float:
        """`fill-opacity`"""

    @property
    def stroke_opacity(self) -> float:
        """`stroke-opacity`"""

    @property
    def opacity(self) -> float:
        """`opacity`"""

    def get(self, name: str) -> str | None:
        """The CSS text of any longhand, shorthand or custom property, or None."""

    def __contains__(self, arg: str, /) -> bool: ...
    def __getitem__(self, arg: str, /) -> str: ...
    @property
    def custom_properties(self) -> dict[str, str]:
        """The custom properties, inherited ones too."""

    @property
    def uses_dark_scheme(self) -> bool:
        """Whether `color-scheme` and the user's preference make it dark."""

    def to_dict(self) -> dict[str, str]:
        """The CSS text of every longhand."""

    def __repr__(self) -> str: ...

class Stylesheet:
    """Parsed CSS, which any number of documents and threads can share."""

    @property
    def rules(self) -> list[hornbeam.records.StyleRule]:
        """The style rules; a nested one follows its parent."""

    @property
    def at_rules(self) -> list[hornbeam.records.AtRule]:
        """The at-rules that hold no style rules."""

    @property
    def diagnostics(self) -> list[hornbeam.records.Diagnostic]:
        """What was skipped, and why."""

    @property
    def url(self) -> str:
        """What explanations call it, and imports resolve against."""

    @property
    def text(self) -> str:
        """The CSS as text."""

    @property
    def rule_count(self) -> int:
        """The length of `rules`, at no cost."""

    def __reduce__(self) -> tuple[Any, ...]: ...
    def __repr__(self) -> str: ...

def parse_stylesheet(
    css: str | bytes | bytearray | memoryview | hornbeam.records.Readable,
    *,
    url: str = "",
    encoding: str | None = None,
    fallback_encoding: str | None = None,
    quirks: bool = False,
    max_nesting: int = 256,
) -> Stylesheet:
    """
    Parses CSS as a browser does. With `quirks`, as for a document without a doctype.

    For bytes, `encoding` is the label from an HTTP header, and `fallback_encoding` that of the page
    that links to them. Blocks nested deeper than `max_nesting` raise `LimitError`.
    """

def parse_stylesheet_file(
    path: str | os.PathLike[str], *, quirks: bool = False, max_nesting: int = 256
) -> Stylesheet:
    """As `parse_stylesheet`, with the path as its URL."""

def parse_inline_style(text: str, *, quirks: bool = False, max_nesting: int = 256) -> Style:
    """
    Reads a `style` attribute. Later values win, `!important` ones most; invalid ones are skipped.
    """

def parse_declarations(
    text: str, *, quirks: bool = False, max_nesting: int = 256
) -> hornbeam.records.Declarations:
    """
    Reads a declaration list, keeping normal and `!important` values apart.
    """

class Styles:
    """The computed style of every node of a document: `styles[node]`."""

    def __getitem__(self, arg: Node, /) -> ComputedStyle: ...
    @property
    def distinct_count(self) -> int:
        """How many different styles the nodes share."""

    @property
    def memory_usage(self) -> int:
        """The bytes that they take."""

    def update(
        self,
        *,
        viewport: tuple[float, float] | None = None,
        hovered: Node | None = None,
        focused: Node | None = None,
        active: Node | None = None,
    ) -> None:
        """
        Computes them again, after edits or for these states, without parsing any CSS twice.
        A change to `<style>` or `<link>` needs a new `compute_styles`.
        """

    def explain(
        self, element: Node, properties: Sequence[str] = ()
    ) -> list[hornbeam.records.Explanation]:
        """
        Which declaration won and which lost, for these properties or all that are declared.
        """

class Page:
    """
    The bytes of a file or of a WARC record. Only a record has a `url`, `date`, `status`,
    `headers`, `encoding` and `offset`.
    """

    @property
    def is_whole_file(self) -> bool:
        """
        Whether `body` is just what `file` holds, so that writing there replaces it.
        """

    @property
    def url(self) -> str:
        """Where it was fetched from."""

    @property
    def date(self) -> str:
        """As written: '2024-05-18T01:58:10Z'."""

    @property
    def status(self) -> int:
        """The HTTP status; 0 if there was no HTTP."""

    @property
    def encoding(self) -> str:
        """What the HTTP charset names; empty if it is missing or unknown."""

    @property
    def truncated(self) -> bool:
        """Whether the crawler kept only the start of the page."""

    @property
    def offset(self) -> int | None:
        """Where the record starts in the file."""

    @property
    def file(self) -> str:
        """The file that holds it, as it was named."""

    @property
    def path_in_folder(self) -> str:
        """
        The path of `file` within the input that is a folder; empty if it was named itself.
        """

    @property
    def source(self) -> str:
        """The URL, or else the file."""

    @property
    def location(self) -> str:
        """For messages: the file, with a record's offset and URL."""

    @property
    def headers(self) -> list[tuple[str, str]]:
        """The names and values of the HTTP headers, in order."""

    def header(self, name: str) -> str | None:
        """The first HTTP header of this name, in any case."""

    @property
    def body(self) -> bytes:
        """The bytes, with any transfer and content coding undone."""

    @property
    def document(self) -> Document:
        """What `parse()` gives, made at the first use and kept."""

    def __repr__(self) -> str: ...
    def parse(
        self,
        *,
        encoding: str | None = None,
        base_url: str | None = None,
        dialect: Literal["standard", "ui"] = "standard",
        scripting: bool = False,
        diagnostics: bool = False,
        custom_elements: Sequence[str] = (),
        max_bytes: int = 1073741824,
        max_extra_nodes: int = 1000000,
    ) -> Document:
        """
        Parses the body, with a record's URL as base and its charset as the default encoding.
        For a file in a folder, `base_url` is the URL of that folder.
        """

class RecordReader:
    """What `read_warc` reads with."""

    @staticmethod
    def open(
        name: str | os.PathLike[str], file: hornbeam.records.Readable | None, max_bytes: int
    ) -> RecordReader:
        """Starts to read `file`, or without one, the file `name`."""

    def next(self, file: hornbeam.records.Readable | None) -> Page | None:
        """The next page, or None at the end."""

def work_on_each_page(
    inputs: str | os.PathLike[str] | Iterable[str | os.PathLike[str]],
    work: object,
    deliver: object | None,
    jobs: int,
    on_fault: object | None,
    on_progress: object | None,
    max_bytes: int,
) -> hornbeam.records.Progress:
    """What `for_each_page` calls."""

def total_size(inputs: str | os.PathLike[str] | Iterable[str | os.PathLike[str]]) -> int | None:
    """The bytes in these files and folders, or None if one is a pipe."""
