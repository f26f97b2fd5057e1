# Written by `make stubs`.
"""
Typed views of elements, as `Node.typed` gives them: `A`, `Input`, `Heading` and so on.
"""

import hornbeam._core

class Element:
    """Attributes that elements share."""

    @property
    def id(self) -> str | None:
        """The `id` attribute."""

    @property
    def class_name(self) -> str | None:
        """The `class` attribute."""

    @property
    def class_list(self) -> list[str]:
        """The `class` attribute."""

    @property
    def style(self) -> str | None:
        """The `style` attribute."""

    @property
    def title(self) -> str | None:
        """The `title` attribute."""

    @property
    def lang(self) -> str | None:
        """The `lang` attribute."""

    @property
    def access_key(self) -> str | None:
        """The `accesskey` attribute."""

    @property
    def dir(self) -> str | None:
        """The `dir` attribute."""

    @property
    def hidden(self) -> bool:
        """The `hidden` attribute."""

    @property
    def tab_index(self) -> int | None:
        """The `tabindex` attribute."""

    @property
    def content_editable(self) -> bool | None:
        """The `contenteditable` attribute."""

    @property
    def draggable(self) -> bool | None:
        """The `draggable` attribute."""

    @property
    def spellcheck(self) -> bool | None:
        """The `spellcheck` attribute."""

    @property
    def translate(self) -> bool | None:
        """The `translate` attribute."""

    @property
    def role(self) -> str | None:
        """The `role` attribute."""

    @property
    def data(self) -> dict[str, str]:
        """The `data-*` attributes, without that prefix."""

    @property
    def aria(self) -> dict[str, str]:
        """The `aria-*` attributes, without that prefix."""

    @property
    def node(self) -> hornbeam._core.Node:
        """The element as a node."""

    def __repr__(self) -> str: ...

class Html(Element):
    @property
    def xmlns(self) -> str | None:
        """The `xmlns` attribute."""

class Head(Element):
    pass

class Title(Element):
    pass

class Base(Element):
    @property
    def href(self) -> str | None:
        """The `href` attribute."""

    @property
    def target(self) -> str | None:
        """The `target` attribute."""

class LinkElement(Element):
    @property
    def href(self) -> str | None:
        """The `href` attribute."""

    @property
    def rel(self) -> str | None:
        """The `rel` attribute."""

    @property
    def type(self) -> str | None:
        """The `type` attribute."""

    @property
    def media(self) -> str | None:
        """The `media` attribute."""

    @property
    def sizes(self) -> str | None:
        """The `sizes` attribute."""

    @property
    def hreflang(self) -> str | None:
        """The `hreflang` attribute."""

    @property
    def cross_origin(self) -> str | None:
        """The `crossorigin` attribute."""

    @property
    def integrity(self) -> str | None:
        """The `integrity` attribute."""

    @property
    def referrer_policy(self) -> str | None:
        """The `referrerpolicy` attribute."""

    @property
    def as_(self) -> str | None:
        """The `as` attribute."""

class Meta(Element):
    @property
    def name(self) -> str | None:
        """The `name` attribute."""

    @property
    def content(self) -> str | None:
        """The `content` attribute."""

    @property
    def charset(self) -> str | None:
        """The `charset` attribute."""

    @property
    def http_equiv(self) -> str | None:
        """The `http-equiv` attribute."""

class StyleElement(Element):
    @property
    def type(self) -> str | None:
        """The `type` attribute."""

    @property
    def media(self) -> str | None:
        """The `media` attribute."""

    @property
    def nonce(self) -> str | None:
        """The `nonce` attribute."""

class Body(Element):
    @property
    def on_load(self) -> str | None:
        """The `onload` attribute."""

    @property
    def on_unload(self) -> str | None:
        """The `onunload` attribute."""

class Address(Element):
    pass

class Article(Element):
    pass

class Aside(Element):
    pass

class Footer(Element):
    pass

class Header(Element):
    pass

class Hgroup(Element):
    pass

class Nav(Element):
    pass

class SectionElement(Element):
    pass

class Heading(Element):
    """Attributes that elements share."""

    @property
    def level(self) -> int:
        """From 1 to 6."""

class H1(Heading):
    pass

class H2(Heading):
    pass

class H3(Heading):
    pass

class H4(Heading):
    pass

class H5(Heading):
    pass

class H6(Heading):
    pass

class Dd(Element):
    pass

class Div(Element):
    pass

class Dl(Element):
    pass

class Dt(Element):
    pass

class Figcaption(Element):
    pass

class Figure(Element):
    pass

class Hr(Element):
    pass

class Main(Element):
    pass

class Menu(Element):
    pass

class P(Element):
    pass

class Pre(Element):
    pass

class Search(Element):
    pass

class Ul(Element):
    pass

class Blockquote(Element):
    @property
    def cite(self) -> str | None:
        """The `cite` attribute."""

class Ol(Element):
    @property
    def reversed(self) -> bool:
        """The `reversed` attribute."""

    @property
    def start(self) -> int | None:
        """The `start` attribute."""

    @property
    def type(self) -> str | None:
        """The `type` attribute."""

class Li(Element):
    @property
    def value(self) -> int | None:
        """The `value` attribute."""

class A(Element):
    @property
    def href(self) -> str | None:
        """The `href` attribute."""

    @property
    def target(self) -> str | None:
        """The `target` attribute."""

    @property
    def download(self) -> str | None:
        """The `download` attribute."""

    @property
    def rel(self) -> str | None:
        """The `rel` attribute."""

    @property
    def hreflang(self) -> str | None:
        """The `hreflang` attribute."""

    @property
    def type(self) -> str | None:
        """The `type` attribute."""

    @property
    def ping(self) -> str | None:
        """The `ping` attribute."""

    @property
    def referrer_policy(self) -> str | None:
        """The `referrerpolicy` attribute."""

class Abbr(Element):
    pass

class B(Element):
    pass

class Bdi(Element):
    pass

class Bdo(Element):
    pass

class Br(Element):
    pass

class Cite(Element):
    pass

class Code(Element):
    pass

class Dfn(Element):
    pass

class Em(Element):
    pass

class I(Element):
    pass

class Kbd(Element):
    pass

class Mark(Element):
    pass

class Rp(Element):
    pass

class Rt(Element):
    pass

class Ruby(Element):
    pass

class S(Element):
    pass

class Samp(Element):
    pass

class Small(Element):
    pass

class Span(Element):
    pass

class Strong(Element):
    pass

class Sub(Element):
    pass

class Sup(Element):
    pass

class U(Element):
    pass

class Var(Element):
    pass

class Wbr(Element):
    pass

class Q(Element):
    @property
    def cite(self) -> str | None:
        """The `cite` attribute."""

class Data(Element):
    @property
    def value(self) -> str | None:
        """The `value` attribute."""

class Time(Element):
    @property
    def date_time(self) -> str | None:
        """The `datetime` attribute."""

class Modification(Element):
    """Attributes that elements share."""

    @property
    def cite(self) -> str | None:
        """The `cite` attribute."""

    @property
    def date_time(self) -> str | None:
        """The `datetime` attribute."""

class Del(Modification):
    pass

class Ins(Modification):
    pass

class Picture(Element):
    pass

class Source(Element):
    @property
    def src(self) -> str | None:
        """The `src` attribute."""

    @property
    def srcset(self) -> str | None:
        """The `srcset` attribute."""

    @property
    def sizes(self) -> str | None:
        """The `sizes` attribute."""

    @property
    def media(self) -> str | None:
        """The `media` attribute."""

    @property
    def type(self) -> str | None:
        """The `type` attribute."""

    @property
    def width(self) -> int | None:
        """The `width` attribute."""

    @property
    def height(self) -> int | None:
        """The `height` attribute."""

class Img(Element):
    @property
    def src(self) -> str | None:
        """The `src` attribute."""

    @property
    def alt(self) -> str | None:
        """The `alt` attribute."""

    @property
    def width(self) -> int | None:
        """The `width` attribute."""

    @property
    def height(self) -> int | None:
        """The `height` attribute."""

    @property
    def srcset(self) -> str | None:
        """The `srcset` attribute."""

    @property
    def sizes(self) -> str | None:
        """The `sizes` attribute."""

    @property
    def loading(self) -> str | None:
        """The `loading` attribute."""

    @property
    def decoding(self) -> str | None:
        """The `decoding` attribute."""

    @property
    def cross_origin(self) -> str | None:
        """The `crossorigin` attribute."""

    @property
    def use_map(self) -> str | None:
        """The `usemap` attribute."""

    @property
    def is_map(self) -> bool:
        """The `ismap` attribute."""

    @property
    def referrer_policy(self) -> str | None:
        """The `referrerpolicy` attribute."""

class Map(Element):
    @property
    def name(self) -> str | None:
        """The `name` attribute."""

class Area(Element):
    @property
    def href(self) -> str | None:
        """The `href` attribute."""

    @property
    def target(self) -> str | None:
        """The `target` attribute."""

    @property
    def alt(self) -> str | None:
        """The `alt` attribute."""

    @property
    def shape(self) -> str | None:
        """The `shape` attribute."""

    @property
    def coords(self) -> str | None:
        """The `coords` attribute."""

class Iframe(Element):
    @property
    def src(self) -> str | None:
        """The `src` attribute."""

    @property
    def srcdoc(self) -> str | None:
        """The `srcdoc` attribute."""

    @property
    def name(self) -> str | None:
        """The `name` attribute."""

    @property
    def width(self) -> int | None:
        """The `width` attribute."""

    @property
    def height(self) -> int | None:
        """The `height` attribute."""

    @property
    def allow(self) -> str | None:
        """The `allow` attribute."""

    @property
    def allow_fullscreen(self) -> bool:
        """The `allowfullscreen` attribute."""

    @property
    def loading(self) -> str | None:
        """The `loading` attribute."""

    @property
    def referrer_policy(self) -> str | None:
        """The `referrerpolicy` attribute."""

    @property
    def sandbox(self) -> str | None:
        """The `sandbox` attribute."""

class Embed(Element):
    @property
    def src(self) -> str | None:
        """The `src` attribute."""

    @property
    def type(self) -> str | None:
        """The `type` attribute."""

    @property
    def width(self) -> int | None:
        """The `width` attribute."""

    @property
    def height(self) -> int | None:
        """The `height` attribute."""

class Object(Element):
    @property
    def data_url(self) -> str | None:
        """The `data` attribute."""

    @property
    def type(self) -> str | None:
        """The `type` attribute."""

    @property
    def name(self) -> str | None:
        """The `name` attribute."""

    @property
    def width(self) -> int | None:
        """The `width` attribute."""

    @property
    def height(self) -> int | None:
        """The `height` attribute."""

class Param(Element):
    @property
    def name(self) -> str | None:
        """The `name` attribute."""

    @property
    def value(self) -> str | None:
        """The `value` attribute."""

class Media(Element):
    """Attributes that elements share."""

    @property
    def src(self) -> str | None:
        """The `src` attribute."""

    @property
    def controls(self) -> bool:
        """The `controls` attribute."""

    @property
    def autoplay(self) -> bool:
        """The `autoplay` attribute."""

    @property
    def loop(self) -> bool:
        """The `loop` attribute."""

    @property
    def muted(self) -> bool:
        """The `muted` attribute."""

    @property
    def preload(self) -> str | None:
        """The `preload` attribute."""

    @property
    def cross_origin(self) -> str | None:
        """The `crossorigin` attribute."""

class Audio(Media):
    pass

class Video(Media):
    @property
    def poster(self) -> str | None:
        """The `poster` attribute."""

    @property
    def width(self) -> int | None:
        """The `width` attribute."""

    @property
    def height(self) -> int | None:
        """The `height` attribute."""

    @property
    def plays_inline(self) -> bool:
        """The `playsinline` attribute."""

class Track(Element):
    @property
    def src(self) -> str | None:
        """The `src` attribute."""

    @property
    def srclang(self) -> str | None:
        """The `srclang` attribute."""

    @property
    def label(self) -> str | None:
        """The `label` attribute."""

    @property
    def is_default(self) -> bool:
        """The `default` attribute."""

    @property
    def kind(self) -> str | None:
        """The `kind` attribute."""

class Canvas(Element):
    @property
    def width(self) -> int | None:
        """The `width` attribute."""

    @property
    def height(self) -> int | None:
        """The `height` attribute."""

class Svg(Element):
    @property
    def width(self) -> str | None:
        """The `width` attribute."""

    @property
    def height(self) -> str | None:
        """The `height` attribute."""

    @property
    def view_box(self) -> str | None:
        """The `viewBox` attribute."""

    @property
    def xmlns(self) -> str | None:
        """The `xmlns` attribute."""

    @property
    def fill(self) -> str | None:
        """The `fill` attribute."""

    @property
    def stroke(self) -> str | None:
        """The `stroke` attribute."""

class Path(Element):
    @property
    def d(self) -> str | None:
        """The `d` attribute."""

    @property
    def fill(self) -> str | None:
        """The `fill` attribute."""

    @property
    def stroke(self) -> str | None:
        """The `stroke` attribute."""

    @property
    def stroke_width(self) -> str | None:
        """The `stroke-width` attribute."""

    @property
    def fill_rule(self) -> str | None:
        """The `fill-rule` attribute."""

    @property
    def opacity(self) -> str | None:
        """The `opacity` attribute."""

    @property
    def transform(self) -> str | None:
        """The `transform` attribute."""

class TableElement(Element):
    pass

class Caption(Element):
    pass

class Thead(Element):
    pass

class Tbody(Element):
    pass

class Tfoot(Element):
    pass

class Tr(Element):
    pass

class ColumnElement(Element):
    """Attributes that elements share."""

    @property
    def span(self) -> int | None:
        """The `span` attribute."""

class Col(ColumnElement):
    pass

class Colgroup(ColumnElement):
    pass

class CellElement(Element):
    """Attributes that elements share."""

    @property
    def col_span(self) -> int | None:
        """The `colspan` attribute."""

    @property
    def row_span(self) -> int | None:
        """The `rowspan` attribute."""

    @property
    def headers(self) -> str | None:
        """The `headers` attribute."""

class Td(CellElement):
    pass

class Th(CellElement):
    @property
    def abbr(self) -> str | None:
        """The `abbr` attribute."""

    @property
    def scope(self) -> str | None:
        """The `scope` attribute."""

class Form(Element):
    @property
    def action(self) -> str | None:
        """The `action` attribute."""

    @property
    def method(self) -> str | None:
        """The `method` attribute."""

    @property
    def enctype(self) -> str | None:
        """The `enctype` attribute."""

    @property
    def target(self) -> str | None:
        """The `target` attribute."""

    @property
    def autocomplete(self) -> str | None:
        """The `autocomplete` attribute."""

    @property
    def no_validate(self) -> bool:
        """The `novalidate` attribute."""

    @property
    def name(self) -> str | None:
        """The `name` attribute."""

    @property
    def rel(self) -> str | None:
        """The `rel` attribute."""

class Label(Element):
    @property
    def html_for(self) -> str | None:
        """The `for` attribute."""

class Input(Element):
    @property
    def type(self) -> str | None:
        """The `type` attribute."""

    @property
    def name(self) -> str | None:
        """The `name` attribute."""

    @property
    def value(self) -> str | None:
        """The `value` attribute."""

    @property
    def placeholder(self) -> str | None:
        """The `placeholder` attribute."""

    @property
    def min(self) -> str | None:
        """The `min` attribute."""

    @property
    def max(self) -> str | None:
        """The `max` attribute."""

    @property
    def step(self) -> str | None:
        """The `step` attribute."""

    @property
    def pattern(self) -> str | None:
        """The `pattern` attribute."""

    @property
    def autocomplete(self) -> str | None:
        """The `autocomplete` attribute."""

    @property
    def accept(self) -> str | None:
        """The `accept` attribute."""

    @property
    def list(self) -> str | None:
        """The `list` attribute."""

    @property
    def form(self) -> str | None:
        """The `form` attribute."""

    @property
    def required(self) -> bool:
        """The `required` attribute."""

    @property
    def disabled(self) -> bool:
        """The `disabled` attribute."""

    @property
    def read_only(self) -> bool:
        """The `readonly` attribute."""

    @property
    def checked(self) -> bool:
        """The `checked` attribute."""

    @property
    def autofocus(self) -> bool:
        """The `autofocus` attribute."""

    @property
    def multiple(self) -> bool:
        """The `multiple` attribute."""

    @property
    def min_length(self) -> int | None:
        """The `minlength` attribute."""

    @property
    def max_length(self) -> int | None:
        """The `maxlength` attribute."""

    @property
    def size(self) -> int | None:
        """The `size` attribute."""

    @property
    def capture(self) -> str | None:
        """The `capture` attribute."""

class Button(Element):
    @property
    def type(self) -> str | None:
        """The `type` attribute."""

    @property
    def name(self) -> str | None:
        """The `name` attribute."""

    @property
    def value(self) -> str | None:
        """The `value` attribute."""

    @property
    def form(self) -> str | None:
        """The `form` attribute."""

    @property
    def disabled(self) -> bool:
        """The `disabled` attribute."""

    @property
    def autofocus(self) -> bool:
        """The `autofocus` attribute."""

    @property
    def form_action(self) -> str | None:
        """The `formaction` attribute."""

    @property
    def form_enctype(self) -> str | None:
        """The `formenctype` attribute."""

    @property
    def form_method(self) -> str | None:
        """The `formmethod` attribute."""

    @property
    def form_no_validate(self) -> bool:
        """The `formnovalidate` attribute."""

    @property
    def form_target(self) -> str | None:
        """The `formtarget` attribute."""

class Select(Element):
    @property
    def name(self) -> str | None:
        """The `name` attribute."""

    @property
    def form(self) -> str | None:
        """The `form` attribute."""

    @property
    def required(self) -> bool:
        """The `required` attribute."""

    @property
    def disabled(self) -> bool:
        """The `disabled` attribute."""

    @property
    def multiple(self) -> bool:
        """The `multiple` attribute."""

    @property
    def autofocus(self) -> bool:
        """The `autofocus` attribute."""

    @property
    def size(self) -> int | None:
        """The `size` attribute."""

class Datalist(Element):
    pass

class Optgroup(Element):
    @property
    def label(self) -> str | None:
        """The `label` attribute."""

    @property
    def disabled(self) -> bool:
        """The `disabled` attribute."""

class Option(Element):
    @property
    def value(self) -> str | None:
        """The `value` attribute."""

    @property
    def label(self) -> str | None:
        """The `label` attribute."""

    @property
    def selected(self) -> bool:
        """The `selected` attribute."""

    @property
    def disabled(self) -> bool:
        """The `disabled` attribute."""

class Textarea(Element):
    @property
    def name(self) -> str | None:
        """The `name` attribute."""

    @property
    def placeholder(self) -> str | None:
        """The `placeholder` attribute."""

    @property
    def autocomplete(self) -> str | None:
        """The `autocomplete` attribute."""

    @property
    def form(self) -> str | None:
        """The `form` attribute."""

    @property
    def required(self) -> bool:
        """The `required` attribute."""

    @property
    def disabled(self) -> bool:
        """The `disabled` attribute."""

    @property
    def read_only(self) -> bool:
        """The `readonly` attribute."""

    @property
    def autofocus(self) -> bool:
        """The `autofocus` attribute."""

    @property
    def rows(self) -> int | None:
        """The `rows` attribute."""

    @property
    def cols(self) -> int | None:
        """The `cols` attribute."""

    @property
    def min_length(self) -> int | None:
        """The `minlength` attribute."""

    @property
    def max_length(self) -> int | None:
        """The `maxlength` attribute."""

    @property
    def wrap(self) -> str | None:
        """The `wrap` attribute."""

class Output(Element):
    @property
    def html_for(self) -> list[str]:
        """The `for` attribute."""

    @property
    def form(self) -> str | None:
        """The `form` attribute."""

    @property
    def name(self) -> str | None:
        """The `name` attribute."""

class Progress(Element):
    @property
    def value(self) -> float | None:
        """The `value` attribute."""

    @property
    def max(self) -> float | None:
        """The `max` attribute."""

class Meter(Element):
    @property
    def value(self) -> float | None:
        """The `value` attribute."""

    @property
    def min(self) -> float | None:
        """The `min` attribute."""

    @property
    def max(self) -> float | None:
        """The `max` attribute."""

    @property
    def low(self) -> float | None:
        """The `low` attribute."""

    @property
    def high(self) -> float | None:
        """The `high` attribute."""

    @property
    def optimum(self) -> float | None:
        """The `optimum` attribute."""

class Fieldset(Element):
    @property
    def disabled(self) -> bool:
        """The `disabled` attribute."""

    @property
    def form(self) -> str | None:
        """The `form` attribute."""

    @property
    def name(self) -> str | None:
        """The `name` attribute."""

class Legend(Element):
    pass

class Details(Element):
    @property
    def open(self) -> bool:
        """The `open` attribute."""

    @property
    def name(self) -> str | None:
        """The `name` attribute."""

class Summary(Element):
    pass

class Dialog(Element):
    @property
    def open(self) -> bool:
        """The `open` attribute."""

class Script(Element):
    @property
    def src(self) -> str | None:
        """The `src` attribute."""

    @property
    def type(self) -> str | None:
        """The `type` attribute."""

    @property
    def async_(self) -> bool:
        """The `async` attribute."""

    @property
    def defer(self) -> bool:
        """The `defer` attribute."""

    @property
    def no_module(self) -> bool:
        """The `nomodule` attribute."""

    @property
    def cross_origin(self) -> str | None:
        """The `crossorigin` attribute."""

    @property
    def integrity(self) -> str | None:
        """The `integrity` attribute."""

    @property
    def nonce(self) -> str | None:
        """The `nonce` attribute."""

    @property
    def referrer_policy(self) -> str | None:
        """The `referrerpolicy` attribute."""

class Noscript(Element):
    pass

class Template(Element):
    @property
    def shadow_root_mode(self) -> str | None:
        """The `shadowrootmode` attribute."""

class Slot(Element):
    @property
    def name(self) -> str | None:
        """The `name` attribute."""
