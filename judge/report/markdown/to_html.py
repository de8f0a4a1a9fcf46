"""Markdown with maths, as HTML that holds no markup of the author's and loads nothing."""

import contextlib
import html
import re
import unicodedata
from collections.abc import Sequence
from typing import Any
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert_to_element
from latex2mathml.symbols_parser import convert_symbol
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token

from judge.report.markdown.reader import reader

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
_RELATIONS = set("=≈≤≥←→⇒")
_OPENING, _CLOSING = set("([{⟨"), set(")]}⟩")
_SHORT_FORMULA = 30
_LINKS = ("http://", "https://", "mailto:")


def block(source: str) -> str:
    return str(_MARKDOWN.render(source))


def inline(source: str) -> str:
    return str(_MARKDOWN.renderInline(source))


def maths(latex: str, options: dict[str, Any]) -> str:
    is_block = options["display_mode"]
    try:
        formula = convert_to_element(latex, display="block" if is_block else "inline")
        if len(latex) <= _SHORT_FORMULA and not is_block:
            return _serialised(formula)
        clauses = (
            "".join(_part(part, is_block) for part in clause)
            for clause in _clauses(list(formula[0]))
        )
        pieces = "".join(f'<span class="clause">{clause}</span>' for clause in clauses)
        return f'<span class="formula">{pieces}</span>' if is_block else pieces
    except Exception:  # latex2mathml's errors share no narrower class.
        return f"<code>{html.escape(latex)}</code>"


def _clauses(items: list[Element]) -> list[list[list[Element]]]:
    """Browsers do not wrap maths, so cut it: first at \\quad, then after a relation or a sign."""
    clauses: list[list[list[Element]]] = [[[]]]
    depth = 0
    for before, item in zip([None, *items], items, strict=False):
        clauses[-1][-1].append(item)
        base = item[0] if item.tag in ("msub", "msup", "msubsup") else item
        text = _symbol(base)
        depth += (text in _OPENING) - (text in _CLOSING)
        if depth or item is items[-1]:
            continue
        if item.tag == "mspace" and item.get("width") in ("1em", "2em"):
            clauses.append([[]])
        elif base is item and (text in _RELATIONS or (text in _SIGNS and not _opens(before))):
            item.set("form", "infix")
            clauses[-1].append([])
    return clauses


def _part(items: list[Element], is_block: bool) -> str:
    row = Element("mrow")
    row.extend(items)
    return f'<math displaystyle="{str(is_block).lower()}">{_serialised(row)}</math>'


def _symbol(element: Element) -> str:
    """After \\big, latex2mathml leaves a delimiter such as \\| as it was typed."""
    text = html.unescape(element.text or "")
    code = convert_symbol(text) if "minsize" in element.attrib and text[:1] == "\\" else None
    return chr(int(code, 16)) if code else text


def _serialised(element: Element, before: Element | None = None) -> str:
    """latex2mathml's own writer unescapes its output, so \\text could carry any markup."""
    tag = element.tag if element.tag in _ELEMENTS else "mrow"
    text = _symbol(element)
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
    whole = f"<{tag}{attributes}>{html.escape(text)}{children}</{tag}>"
    # Beside an empty name, a sized bracket keeps its size, and an exponent sits at its corner.
    return f"<mrow>{whole}<mi></mi></mrow>" if "minsize" in kept else whole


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


_MARKDOWN = reader(renderer=maths)
_MARKDOWN.add_render_rule("link_open", _link)
_MARKDOWN.add_render_rule("image", _image)
_MARKDOWN.add_render_rule("th_open", _cell)
_MARKDOWN.add_render_rule("td_open", _cell)
