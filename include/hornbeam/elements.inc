// The reference of typed elements, and the only place that declares them. hornbeam/elements.hpp
// makes the enumerations and classes from it, and bindings make theirs.
//
// ELEMENT(Input, input, Element, ...)
//     The class `Input`, for nodes whose `tag()` is `Tag::input`. It derives from `Element`.
// GROUP(Media, Element, ...)
//     A base class for the elements that share these attributes.
// ATTRIBUTE(std::optional<std::uint32_t>, max_length, "maxlength")
//     The method `max_length()`. An optional is empty if the attribute is missing or does not
//     parse; a bool is true if it is there, with any value; a vector holds its words, each once.
// PREFIXED(data, "data-")
//     `data("user-id")` for the value of `data-user-id`, and `data_attributes()` for all of them.
// COMPUTED(int, level)
//     A method that reads no attribute.
// KEYWORDS(InputType, ...)
//     An `enum class`. Its keywords match in any case. They are spelt as the enumerators are, with
//     `-` for `_` and no `_` at the end, unless SPELLINGS follows.
//
// This file is read through hornbeam/detail/element_rows.inc.

// clang-format off

// ---- Every element -----------------------------------------------------------------------------

KEYWORDS(TextDirection, ltr, rtl, auto_)
KEYWORDS(Role, button, checkbox, dialog, link, listbox, menu, menuitem, navigation, option,
         progressbar, radio, search, slider, status, tab, tablist, textbox, tooltip, tree, treeitem)

// Any element, in any namespace. Custom and obsolete ones have no class but this.
// The optional bools read `true` and `false`, or for `translate`, `yes` and `no`. An empty value is
// true, but for `draggable`, and so is `contenteditable="plaintext-only"`.
GROUP(Element, Node,
  ATTRIBUTE(std::optional<std::string_view>, id,               "id")
  ATTRIBUTE(std::optional<std::string_view>, class_name,       "class")
  ATTRIBUTE(std::vector<std::string_view>,   class_list,       "class")
  ATTRIBUTE(std::optional<std::string_view>, style,            "style")
  ATTRIBUTE(std::optional<std::string_view>, title,            "title")
  ATTRIBUTE(std::optional<std::string_view>, lang,             "lang")
  ATTRIBUTE(std::optional<std::string_view>, access_key,       "accesskey")
  ATTRIBUTE(std::optional<TextDirection>,    dir,              "dir")
  ATTRIBUTE(bool,                            hidden,           "hidden")
  ATTRIBUTE(std::optional<std::int32_t>,     tab_index,        "tabindex")
  ATTRIBUTE(std::optional<bool>,             content_editable, "contenteditable")
  ATTRIBUTE(std::optional<bool>,             draggable,        "draggable")
  ATTRIBUTE(std::optional<bool>,             spellcheck,       "spellcheck")
  ATTRIBUTE(std::optional<bool>,             translate,        "translate")
  ATTRIBUTE(std::optional<Role>,             role,             "role")
  PREFIXED(data, "data-")
  PREFIXED(aria, "aria-"))

// ---- Keywords that several elements share ------------------------------------------------------

KEYWORDS(CrossOrigin, anonymous, use_credentials)  // Empty is `anonymous`.
KEYWORDS(ReferrerPolicy, no_referrer, no_referrer_when_downgrade, origin, origin_when_cross_origin,
         same_origin, strict_origin, strict_origin_when_cross_origin, unsafe_url)
KEYWORDS(Loading, eager, lazy)

// ---- The document and its metadata -------------------------------------------------------------

ELEMENT(Html, html, Element,
  ATTRIBUTE(std::optional<std::string_view>, xmlns, "xmlns"))

ELEMENT(Head,  head,  Element)
ELEMENT(Title, title, Element)

ELEMENT(Base, base, Element,
  ATTRIBUTE(std::optional<std::string_view>, href,   "href")
  ATTRIBUTE(std::optional<Target>,           target, "target"))

KEYWORDS(LinkDestination, audio, document, embed, fetch, font, image, object, script, style, track,
         video, worker)

ELEMENT(LinkElement, link, Element,
  ATTRIBUTE(std::optional<std::string_view>, href,            "href")
  ATTRIBUTE(std::optional<std::string_view>, rel,             "rel")
  ATTRIBUTE(std::optional<std::string_view>, type,            "type")
  ATTRIBUTE(std::optional<std::string_view>, media,           "media")
  ATTRIBUTE(std::optional<std::string_view>, sizes,           "sizes")
  ATTRIBUTE(std::optional<std::string_view>, hreflang,        "hreflang")
  ATTRIBUTE(std::optional<CrossOrigin>,      cross_origin,    "crossorigin")
  ATTRIBUTE(std::optional<std::string_view>, integrity,       "integrity")
  ATTRIBUTE(std::optional<ReferrerPolicy>,   referrer_policy, "referrerpolicy")
  ATTRIBUTE(std::optional<LinkDestination>,  as,              "as"))

ELEMENT(Meta, meta, Element,
  ATTRIBUTE(std::optional<std::string_view>, name,       "name")
  ATTRIBUTE(std::optional<std::string_view>, content,    "content")
  ATTRIBUTE(std::optional<std::string_view>, charset,    "charset")
  ATTRIBUTE(std::optional<std::string_view>, http_equiv, "http-equiv"))

ELEMENT(StyleElement, style, Element,
  ATTRIBUTE(std::optional<std::string_view>, type,  "type")
  ATTRIBUTE(std::optional<std::string_view>, media, "media")
  ATTRIBUTE(std::optional<std::string_view>, nonce, "nonce"))

// ---- Sections ----------------------------------------------------------------------------------

ELEMENT(Body, body, Element,
  ATTRIBUTE(std::optional<std::string_view>, on_load,   "onload")
  ATTRIBUTE(std::optional<std::string_view>, on_unload, "onunload"))

ELEMENT(Address,        address, Element)
ELEMENT(Article,        article, Element)
ELEMENT(Aside,          aside,   Element)
ELEMENT(Footer,         footer,  Element)
ELEMENT(Header,         header,  Element)
ELEMENT(Hgroup,         hgroup,  Element)
ELEMENT(Nav,            nav,     Element)
ELEMENT(SectionElement, section, Element)

GROUP(Heading, Element,
  COMPUTED(int, level))  // 1 to 6

ELEMENT(H1, h1, Heading)
ELEMENT(H2, h2, Heading)
ELEMENT(H3, h3, Heading)
ELEMENT(H4, h4, Heading)
ELEMENT(H5, h5, Heading)
ELEMENT(H6, h6, Heading)

// ---- Grouping ----------------------------------------------------------------------------------

ELEMENT(Dd,         dd,         Element)
ELEMENT(Div,        div,        Element)
ELEMENT(Dl,         dl,         Element)
ELEMENT(Dt,         dt,         Element)
ELEMENT(Figcaption, figcaption, Element)
ELEMENT(Figure,     figure,     Element)
ELEMENT(Hr,         hr,         Element)
ELEMENT(Main,       main,       Element)
ELEMENT(Menu,       menu,       Element)
ELEMENT(P,          p,          Element)
ELEMENT(Pre,        pre,        Element)
ELEMENT(Search,     search,     Element)
ELEMENT(Ul,         ul,         Element)

ELEMENT(Blockquote, blockquote, Element,
  ATTRIBUTE(std::optional<std::string_view>, cite, "cite"))

KEYWORDS(OlType, decimal, lower_alpha, upper_alpha, lower_roman, upper_roman)
SPELLINGS(OlType, "1", "a", "A", "i", "I")  // Here case counts.

ELEMENT(Ol, ol, Element,
  ATTRIBUTE(bool,                        reversed, "reversed")
  ATTRIBUTE(std::optional<std::int32_t>, start,    "start")
  ATTRIBUTE(std::optional<OlType>,       type,     "type"))

ELEMENT(Li, li, Element,
  ATTRIBUTE(std::optional<std::int32_t>, value, "value"))

// ---- Text --------------------------------------------------------------------------------------

ELEMENT(A, a, Element,
  ATTRIBUTE(std::optional<std::string_view>, href,            "href")
  ATTRIBUTE(std::optional<Target>,           target,          "target")
  ATTRIBUTE(std::optional<std::string_view>, download,        "download")
  ATTRIBUTE(std::optional<std::string_view>, rel,             "rel")
  ATTRIBUTE(std::optional<std::string_view>, hreflang,        "hreflang")
  ATTRIBUTE(std::optional<std::string_view>, type,            "type")
  ATTRIBUTE(std::optional<std::string_view>, ping,            "ping")
  ATTRIBUTE(std::optional<ReferrerPolicy>,   referrer_policy, "referrerpolicy"))

ELEMENT(Abbr,   abbr,   Element)
ELEMENT(B,      b,      Element)
ELEMENT(Bdi,    bdi,    Element)
ELEMENT(Bdo,    bdo,    Element)
ELEMENT(Br,     br,     Element)
ELEMENT(Cite,   cite,   Element)
ELEMENT(Code,   code,   Element)
ELEMENT(Dfn,    dfn,    Element)
ELEMENT(Em,     em,     Element)
ELEMENT(I,      i,      Element)
ELEMENT(Kbd,    kbd,    Element)
ELEMENT(Mark,   mark,   Element)
ELEMENT(Rp,     rp,     Element)
ELEMENT(Rt,     rt,     Element)
ELEMENT(Ruby,   ruby,   Element)
ELEMENT(S,      s,      Element)
ELEMENT(Samp,   samp,   Element)
ELEMENT(Small,  small,  Element)
ELEMENT(Span,   span,   Element)
ELEMENT(Strong, strong, Element)
ELEMENT(Sub,    sub,    Element)
ELEMENT(Sup,    sup,    Element)
ELEMENT(U,      u,      Element)
ELEMENT(Var,    var,    Element)
ELEMENT(Wbr,    wbr,    Element)

ELEMENT(Q, q, Element,
  ATTRIBUTE(std::optional<std::string_view>, cite, "cite"))

ELEMENT(Data, data, Element,
  ATTRIBUTE(std::optional<std::string_view>, value, "value"))

ELEMENT(Time, time, Element,
  ATTRIBUTE(std::optional<std::string_view>, date_time, "datetime"))

GROUP(Modification, Element,
  ATTRIBUTE(std::optional<std::string_view>, cite,      "cite")
  ATTRIBUTE(std::optional<std::string_view>, date_time, "datetime"))

ELEMENT(Del, del, Modification)
ELEMENT(Ins, ins, Modification)

// ---- Embedded content --------------------------------------------------------------------------

ELEMENT(Picture, picture, Element)

ELEMENT(Source, source, Element,
  ATTRIBUTE(std::optional<std::string_view>, src,    "src")
  ATTRIBUTE(std::optional<std::string_view>, srcset, "srcset")
  ATTRIBUTE(std::optional<std::string_view>, sizes,  "sizes")
  ATTRIBUTE(std::optional<std::string_view>, media,  "media")
  ATTRIBUTE(std::optional<std::string_view>, type,   "type")
  ATTRIBUTE(std::optional<std::uint32_t>,    width,  "width")
  ATTRIBUTE(std::optional<std::uint32_t>,    height, "height"))

KEYWORDS(ImageDecoding, sync, async, auto_)

ELEMENT(Img, img, Element,
  ATTRIBUTE(std::optional<std::string_view>, src,             "src")
  ATTRIBUTE(std::optional<std::string_view>, alt,             "alt")
  ATTRIBUTE(std::optional<std::uint32_t>,    width,           "width")
  ATTRIBUTE(std::optional<std::uint32_t>,    height,          "height")
  ATTRIBUTE(std::optional<std::string_view>, srcset,          "srcset")
  ATTRIBUTE(std::optional<std::string_view>, sizes,           "sizes")
  ATTRIBUTE(std::optional<Loading>,          loading,         "loading")
  ATTRIBUTE(std::optional<ImageDecoding>,    decoding,        "decoding")
  ATTRIBUTE(std::optional<CrossOrigin>,      cross_origin,    "crossorigin")
  ATTRIBUTE(std::optional<std::string_view>, use_map,         "usemap")
  ATTRIBUTE(bool,                            is_map,          "ismap")
  ATTRIBUTE(std::optional<ReferrerPolicy>,   referrer_policy, "referrerpolicy"))

ELEMENT(Map, map, Element,
  ATTRIBUTE(std::optional<std::string_view>, name, "name"))

ELEMENT(Area, area, Element,
  ATTRIBUTE(std::optional<std::string_view>, href,   "href")
  ATTRIBUTE(std::optional<Target>,           target, "target")
  ATTRIBUTE(std::optional<std::string_view>, alt,    "alt")
  ATTRIBUTE(std::optional<std::string_view>, shape,  "shape")
  ATTRIBUTE(std::optional<std::string_view>, coords, "coords"))

ELEMENT(Iframe, iframe, Element,
  ATTRIBUTE(std::optional<std::string_view>, src,              "src")
  ATTRIBUTE(std::optional<std::string_view>, srcdoc,           "srcdoc")
  ATTRIBUTE(std::optional<std::string_view>, name,             "name")
  ATTRIBUTE(std::optional<std::uint32_t>,    width,            "width")
  ATTRIBUTE(std::optional<std::uint32_t>,    height,           "height")
  ATTRIBUTE(std::optional<std::string_view>, allow,            "allow")
  ATTRIBUTE(bool,                            allow_fullscreen, "allowfullscreen")
  ATTRIBUTE(std::optional<Loading>,          loading,          "loading")
  ATTRIBUTE(std::optional<ReferrerPolicy>,   referrer_policy,  "referrerpolicy")
  ATTRIBUTE(std::optional<std::string_view>, sandbox,          "sandbox"))

ELEMENT(Embed, embed, Element,
  ATTRIBUTE(std::optional<std::string_view>, src,    "src")
  ATTRIBUTE(std::optional<std::string_view>, type,   "type")
  ATTRIBUTE(std::optional<std::uint32_t>,    width,  "width")
  ATTRIBUTE(std::optional<std::uint32_t>,    height, "height"))

ELEMENT(Object, object, Element,
  ATTRIBUTE(std::optional<std::string_view>, data_url, "data")
  ATTRIBUTE(std::optional<std::string_view>, type,     "type")
  ATTRIBUTE(std::optional<std::string_view>, name,     "name")
  ATTRIBUTE(std::optional<std::uint32_t>,    width,    "width")
  ATTRIBUTE(std::optional<std::uint32_t>,    height,   "height"))

ELEMENT(Param, param, Element,
  ATTRIBUTE(std::optional<std::string_view>, name,  "name")
  ATTRIBUTE(std::optional<std::string_view>, value, "value"))

KEYWORDS(Preload, none, metadata, auto_)  // Empty is `auto_`.

GROUP(Media, Element,
  ATTRIBUTE(std::optional<std::string_view>, src,          "src")
  ATTRIBUTE(bool,                            controls,     "controls")
  ATTRIBUTE(bool,                            autoplay,     "autoplay")
  ATTRIBUTE(bool,                            loop,         "loop")
  ATTRIBUTE(bool,                            muted,        "muted")
  ATTRIBUTE(std::optional<Preload>,          preload,      "preload")
  ATTRIBUTE(std::optional<CrossOrigin>,      cross_origin, "crossorigin"))

ELEMENT(Audio, audio, Media)

ELEMENT(Video, video, Media,
  ATTRIBUTE(std::optional<std::string_view>, poster,       "poster")
  ATTRIBUTE(std::optional<std::uint32_t>,    width,        "width")
  ATTRIBUTE(std::optional<std::uint32_t>,    height,       "height")
  ATTRIBUTE(bool,                            plays_inline, "playsinline"))

KEYWORDS(TrackKind, subtitles, captions, descriptions, chapters, metadata)

ELEMENT(Track, track, Element,
  ATTRIBUTE(std::optional<std::string_view>, src,        "src")
  ATTRIBUTE(std::optional<std::string_view>, srclang,    "srclang")
  ATTRIBUTE(std::optional<std::string_view>, label,      "label")
  ATTRIBUTE(bool,                            is_default, "default")
  ATTRIBUTE(std::optional<TrackKind>,        kind,       "kind"))

ELEMENT(Canvas, canvas, Element,
  ATTRIBUTE(std::optional<std::uint32_t>, width,  "width")
  ATTRIBUTE(std::optional<std::uint32_t>, height, "height"))

ELEMENT(Svg, svg, Element,
  ATTRIBUTE(std::optional<SvgLength>,        width,    "width")
  ATTRIBUTE(std::optional<SvgLength>,        height,   "height")
  ATTRIBUTE(std::optional<std::string_view>, view_box, "viewBox")
  ATTRIBUTE(std::optional<std::string_view>, xmlns,    "xmlns")
  ATTRIBUTE(std::optional<std::string_view>, fill,     "fill")
  ATTRIBUTE(std::optional<std::string_view>, stroke,   "stroke"))

ELEMENT(Path, path, Element,
  ATTRIBUTE(std::optional<std::string_view>, d,            "d")
  ATTRIBUTE(std::optional<std::string_view>, fill,         "fill")
  ATTRIBUTE(std::optional<std::string_view>, stroke,       "stroke")
  ATTRIBUTE(std::optional<std::string_view>, stroke_width, "stroke-width")
  ATTRIBUTE(std::optional<std::string_view>, fill_rule,    "fill-rule")
  ATTRIBUTE(std::optional<std::string_view>, opacity,      "opacity")
  ATTRIBUTE(std::optional<std::string_view>, transform,    "transform"))

// ---- Tables ------------------------------------------------------------------------------------

ELEMENT(TableElement, table,   Element)
ELEMENT(Caption,      caption, Element)
ELEMENT(Thead,        thead,   Element)
ELEMENT(Tbody,        tbody,   Element)
ELEMENT(Tfoot,        tfoot,   Element)
ELEMENT(Tr,           tr,      Element)

GROUP(ColumnElement, Element,
  ATTRIBUTE(std::optional<std::uint32_t>, span, "span"))

ELEMENT(Col,      col,      ColumnElement)
ELEMENT(Colgroup, colgroup, ColumnElement)

GROUP(CellElement, Element,
  ATTRIBUTE(std::optional<std::uint32_t>,    col_span, "colspan")
  ATTRIBUTE(std::optional<std::uint32_t>,    row_span, "rowspan")
  ATTRIBUTE(std::optional<std::string_view>, headers,  "headers"))

ELEMENT(Td, td, CellElement)

KEYWORDS(ThScope, row, col, rowgroup, colgroup, auto_)

ELEMENT(Th, th, CellElement,
  ATTRIBUTE(std::optional<std::string_view>, abbr,  "abbr")
  ATTRIBUTE(std::optional<ThScope>,          scope, "scope"))

// ---- Forms -------------------------------------------------------------------------------------

KEYWORDS(FormMethod, get, post, dialog)
KEYWORDS(FormAutocomplete, on, off)
KEYWORDS(FormEnctype, url_encoded, multipart, plain_text)
SPELLINGS(FormEnctype, "application/x-www-form-urlencoded", "multipart/form-data", "text/plain")

ELEMENT(Form, form, Element,
  ATTRIBUTE(std::optional<std::string_view>, action,       "action")
  ATTRIBUTE(std::optional<FormMethod>,       method,       "method")
  ATTRIBUTE(std::optional<FormEnctype>,      enctype,      "enctype")
  ATTRIBUTE(std::optional<Target>,           target,       "target")
  ATTRIBUTE(std::optional<FormAutocomplete>, autocomplete, "autocomplete")
  ATTRIBUTE(bool,                            no_validate,  "novalidate")
  ATTRIBUTE(std::optional<std::string_view>, name,         "name")
  ATTRIBUTE(std::optional<std::string_view>, rel,          "rel"))

ELEMENT(Label, label, Element,
  ATTRIBUTE(std::optional<std::string_view>, html_for, "for"))

KEYWORDS(InputType, button, checkbox, color, date, datetime_local, email, file, hidden, image,
         month, number, password, radio, range, reset, search, submit, tel, text, time, url, week)
KEYWORDS(InputCapture, user, environment)

ELEMENT(Input, input, Element,
  ATTRIBUTE(std::optional<InputType>,        type,         "type")
  ATTRIBUTE(std::optional<std::string_view>, name,         "name")
  ATTRIBUTE(std::optional<std::string_view>, value,        "value")
  ATTRIBUTE(std::optional<std::string_view>, placeholder,  "placeholder")
  ATTRIBUTE(std::optional<std::string_view>, min,          "min")
  ATTRIBUTE(std::optional<std::string_view>, max,          "max")
  ATTRIBUTE(std::optional<std::string_view>, step,         "step")
  ATTRIBUTE(std::optional<std::string_view>, pattern,      "pattern")
  ATTRIBUTE(std::optional<std::string_view>, autocomplete, "autocomplete")
  ATTRIBUTE(std::optional<std::string_view>, accept,       "accept")
  ATTRIBUTE(std::optional<std::string_view>, list,         "list")
  ATTRIBUTE(std::optional<std::string_view>, form,         "form")
  ATTRIBUTE(bool,                            required,     "required")
  ATTRIBUTE(bool,                            disabled,     "disabled")
  ATTRIBUTE(bool,                            read_only,    "readonly")
  ATTRIBUTE(bool,                            checked,      "checked")
  ATTRIBUTE(bool,                            autofocus,    "autofocus")
  ATTRIBUTE(bool,                            multiple,     "multiple")
  ATTRIBUTE(std::optional<std::uint32_t>,    min_length,   "minlength")
  ATTRIBUTE(std::optional<std::uint32_t>,    max_length,   "maxlength")
  ATTRIBUTE(std::optional<std::uint32_t>,    size,         "size")
  ATTRIBUTE(std::optional<InputCapture>,     capture,      "capture"))

KEYWORDS(ButtonType, button, submit, reset)

ELEMENT(Button, button, Element,
  ATTRIBUTE(std::optional<ButtonType>,       type,             "type")
  ATTRIBUTE(std::optional<std::string_view>, name,             "name")
  ATTRIBUTE(std::optional<std::string_view>, value,            "value")
  ATTRIBUTE(std::optional<std::string_view>, form,             "form")
  ATTRIBUTE(bool,                            disabled,         "disabled")
  ATTRIBUTE(bool,                            autofocus,        "autofocus")
  ATTRIBUTE(std::optional<std::string_view>, form_action,      "formaction")
  ATTRIBUTE(std::optional<FormEnctype>,      form_enctype,     "formenctype")
  ATTRIBUTE(std::optional<FormMethod>,       form_method,      "formmethod")
  ATTRIBUTE(bool,                            form_no_validate, "formnovalidate")
  ATTRIBUTE(std::optional<Target>,           form_target,      "formtarget"))

ELEMENT(Select, select, Element,
  ATTRIBUTE(std::optional<std::string_view>, name,      "name")
  ATTRIBUTE(std::optional<std::string_view>, form,      "form")
  ATTRIBUTE(bool,                            required,  "required")
  ATTRIBUTE(bool,                            disabled,  "disabled")
  ATTRIBUTE(bool,                            multiple,  "multiple")
  ATTRIBUTE(bool,                            autofocus, "autofocus")
  ATTRIBUTE(std::optional<std::uint32_t>,    size,      "size"))

ELEMENT(Datalist, datalist, Element)

ELEMENT(Optgroup, optgroup, Element,
  ATTRIBUTE(std::optional<std::string_view>, label,    "label")
  ATTRIBUTE(bool,                            disabled, "disabled"))

ELEMENT(Option, option, Element,
  ATTRIBUTE(std::optional<std::string_view>, value,    "value")
  ATTRIBUTE(std::optional<std::string_view>, label,    "label")
  ATTRIBUTE(bool,                            selected, "selected")
  ATTRIBUTE(bool,                            disabled, "disabled"))

KEYWORDS(TextareaWrap, hard, soft, off)

ELEMENT(Textarea, textarea, Element,
  ATTRIBUTE(std::optional<std::string_view>, name,         "name")
  ATTRIBUTE(std::optional<std::string_view>, placeholder,  "placeholder")
  ATTRIBUTE(std::optional<std::string_view>, autocomplete, "autocomplete")
  ATTRIBUTE(std::optional<std::string_view>, form,         "form")
  ATTRIBUTE(bool,                            required,     "required")
  ATTRIBUTE(bool,                            disabled,     "disabled")
  ATTRIBUTE(bool,                            read_only,    "readonly")
  ATTRIBUTE(bool,                            autofocus,    "autofocus")
  ATTRIBUTE(std::optional<std::uint32_t>,    rows,         "rows")
  ATTRIBUTE(std::optional<std::uint32_t>,    cols,         "cols")
  ATTRIBUTE(std::optional<std::uint32_t>,    min_length,   "minlength")
  ATTRIBUTE(std::optional<std::uint32_t>,    max_length,   "maxlength")
  ATTRIBUTE(std::optional<TextareaWrap>,     wrap,         "wrap"))

ELEMENT(Output, output, Element,
  ATTRIBUTE(std::vector<std::string_view>,   html_for, "for")
  ATTRIBUTE(std::optional<std::string_view>, form,     "form")
  ATTRIBUTE(std::optional<std::string_view>, name,     "name"))

ELEMENT(Progress, progress, Element,
  ATTRIBUTE(std::optional<double>, value, "value")
  ATTRIBUTE(std::optional<double>, max,   "max"))

ELEMENT(Meter, meter, Element,
  ATTRIBUTE(std::optional<double>, value,   "value")
  ATTRIBUTE(std::optional<double>, min,     "min")
  ATTRIBUTE(std::optional<double>, max,     "max")
  ATTRIBUTE(std::optional<double>, low,     "low")
  ATTRIBUTE(std::optional<double>, high,    "high")
  ATTRIBUTE(std::optional<double>, optimum, "optimum"))

ELEMENT(Fieldset, fieldset, Element,
  ATTRIBUTE(bool,                            disabled, "disabled")
  ATTRIBUTE(std::optional<std::string_view>, form,     "form")
  ATTRIBUTE(std::optional<std::string_view>, name,     "name"))

ELEMENT(Legend, legend, Element)

// ---- Interactive elements ----------------------------------------------------------------------

ELEMENT(Details, details, Element,
  ATTRIBUTE(bool,                            open, "open")
  ATTRIBUTE(std::optional<std::string_view>, name, "name"))

ELEMENT(Summary, summary, Element)

ELEMENT(Dialog, dialog, Element,
  ATTRIBUTE(bool, open, "open"))

// ---- Scripting ---------------------------------------------------------------------------------

ELEMENT(Script, script, Element,
  ATTRIBUTE(std::optional<std::string_view>, src,             "src")
  ATTRIBUTE(std::optional<std::string_view>, type,            "type")
  ATTRIBUTE(bool,                            async,           "async")
  ATTRIBUTE(bool,                            defer,           "defer")
  ATTRIBUTE(bool,                            no_module,       "nomodule")
  ATTRIBUTE(std::optional<CrossOrigin>,      cross_origin,    "crossorigin")
  ATTRIBUTE(std::optional<std::string_view>, integrity,       "integrity")
  ATTRIBUTE(std::optional<std::string_view>, nonce,           "nonce")
  ATTRIBUTE(std::optional<ReferrerPolicy>,   referrer_policy, "referrerpolicy"))

ELEMENT(Noscript, noscript, Element)

KEYWORDS(ShadowRootMode, open, closed)

ELEMENT(Template, template_, Element,
  ATTRIBUTE(std::optional<ShadowRootMode>, shadow_root_mode, "shadowrootmode"))

ELEMENT(Slot, slot, Element,
  ATTRIBUTE(std::optional<std::string_view>, name, "name"))

// clang-format on
