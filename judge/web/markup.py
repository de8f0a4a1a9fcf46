"""Markdown with maths, as HTML that holds no markup of the author's and loads nothing."""

import contextlib
import html
import re
import unicodedata
from collections.abc import Sequence
from typing import Any
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert_to_element
from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin

_ELEMENTS = {
    *("math", "menclose", "mfrac", "mi", "mmultiscripts", "mn", "mo", "mover", "mpadded"),
    *("mphantom", "mprescripts", "mroot", "mrow", "mspace", "msqrt", "mstyle", "msub", "msubsup"),
    *("msup", "mtable", "mtd", "mtext", "mtr", "munder", "munderover"),
}
_ATTRIBUTES = {
    *("accent", "accentunder", "columnalign", "depth", "display", "displaystyle", "fence", "form"),
    *("height", "largeop", "linethickness", "lspace", "mathcolor", "mathsize", "mathvariant"),
    *("maxsize", "minsize", "movablelimits", "notation", "rspace", "scriptlevel", "separator"),
    *("stretchy", "symmetric", "width"),
}
_TIGHT = set("()[]{}|‖/")
_THIN = {"lspace": "0.17em", "rspace": "0.17em"}
_SIGNS = ("+", "\N{MINUS SIGN}", "±")
_LINKS = ("http://", "https://", "mailto:")


def block(source: str) -> str:
    return str(_MARKDOWN.render(source))


def inline(source: str) -> str:
    return str(_MARKDOWN.renderInline(source))


def _maths(latex: str, options: dict[str, Any]) -> str:
    display = "block" if options["display_mode"] else "inline"
    try:
        return _serialised(convert_to_element(latex, display=display))
    except Exception:  # latex2mathml's errors share no narrower class.
        return f"<code>{html.escape(latex)}</code>"


def _serialised(element: Element, before: Element | None = None) -> str:
    """latex2mathml's own writer unescapes its output, so \\text could carry any markup."""
    tag = element.tag if element.tag in _ELEMENTS else "mrow"
    text = html.unescape(element.text or "")
    kept = {name: value for name, value in element.attrib.items() if name in _ATTRIBUTES}
    if kept.get("mathvariant", "normal") != "normal":
        text = "".join(_styled(letter, kept["mathvariant"]) for letter in text)
    # The rest spaces symbols as TeX does.
    if tag in ("mi", "mo") and re.fullmatch("[a-z]{2,}", text) and "mathvariant" not in kept:
        tag, kept = "mo", _THIN | kept  # A name such as log.
    elif tag == "mo" and (text in _TIGHT or (text in _SIGNS and _opens(before))):
        is_sized = kept.keys() & {"fence", "minsize"}
        kept = {"lspace": "0", "rspace": "0", "stretchy": "true" if is_sized else "false"} | kept
    attributes = "".join(f' {name}="{html.escape(value)}"' for name, value in kept.items())
    children = "".join(map(_serialised, element, [None, *element]))
    return f"<{tag}{attributes}>{html.escape(text)}{children}</{tag}>"


def _opens(element: Element | None) -> bool:
    """Say whether an operand must follow this element."""
    return element is None or (
        element.tag == "mo" and html.unescape(element.text or "") not in ")]}|‖!…⋯"
    )


def _styled(letter: str, variant: str) -> str:
    """Browsers ignore `mathvariant`, but Unicode has a letter for each style."""
    name = re.sub(r"^(LATIN|GREEK) | LETTER", "", unicodedata.name(letter, ""))
    for prefix in ("MATHEMATICAL ", ""):
        with contextlib.suppress(KeyError):
            return unicodedata.lookup(f"{prefix}{variant.replace('bold-', 'bold ')} {name}".upper())
    return letter


def _link(self: RendererHTML, tokens: Sequence[Token], index: int, *rest: Any) -> str:
    token = tokens[index]
    if str(token.attrs["href"]).lower().startswith(_LINKS):
        token.attrs |= {"target": "_blank", "rel": "noopener noreferrer"}
    else:
        del token.attrs["href"]
    return self.renderToken(tokens, index, *rest)


def _image(self: RendererHTML, tokens: Sequence[Token], index: int, *_: Any) -> str:
    return f'<span class="muted">[Image: {html.escape(tokens[index].content)}]</span>'


def _cell(self: RendererHTML, tokens: Sequence[Token], index: int, *rest: Any) -> str:
    if style := tokens[index].attrs.pop("style", None):  # The page forbids inline styles.
        tokens[index].attrs["class"] = str(style).replace("text-align:", "align-")
    return self.renderToken(tokens, index, *rest)


_MARKDOWN = MarkdownIt("js-default", {"html": False}).use(
    dollarmath_plugin,
    allow_labels=False,
    allow_space=False,
    allow_digits=False,
    double_inline=True,
    renderer=_maths,
)
for _name, _rule in {
    "link_open": _link,
    "image": _image,
    "th_open": _cell,
    "td_open": _cell,
}.items():
    _MARKDOWN.add_render_rule(_name, _rule)
