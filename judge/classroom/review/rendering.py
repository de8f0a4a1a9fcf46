"""A student's cells as HTML that holds none of their markup, and loads nothing."""

import re
from base64 import b64encode
from collections.abc import Iterator, Sequence
from html import escape
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.amsmath import amsmath_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin

from judge.report.markdown.to_html import maths
from judge.submission.saved_notebook import Output, SavedCell, text_of
from judge.text import printable

MAX_TEXT, MAX_PICTURES = 50_000, 4 << 20  # For one answer.
_MAX_OUTPUT = 3000
_PICTURES = ("image/png", "image/jpeg", "image/gif", "image/svg+xml")
_BASE64 = re.compile(r"[A-Za-z0-9+/=\s]*")
_PASTED = re.compile(r"(?<=\]\()data:(image/\w{3,4});base64,([A-Za-z0-9+/=]*)(?=\))")
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_CUT = '<p class="notice">{} too large to show here. Open the file to see it all.</p>'


class _Answer:
    """Counts what is shown, so that no one answer makes the page too large to open."""

    def __init__(self) -> None:
        self.text_left, self._bytes_left = MAX_TEXT, MAX_PICTURES

    def _within(self, text: str) -> str:
        shown = text[: max(self.text_left, 0)]
        self.text_left -= len(text)
        return printable(shown)

    def cell(self, cell: SavedCell) -> Iterator[str]:
        if cell.cell_type == "markdown":
            yield self._markdown(cell.text, cell.attachments)
        elif text := self._within(cell.text.strip("\n")):
            yield f'<pre class="code">{escape(text)}</pre>'
        yield from map(self._output, cell.outputs)

    def _markdown(self, text: str, attachments: dict[str, dict[str, Any]]) -> str:
        """Colab pastes a picture into the text itself."""
        pictures = dict(attachments)

        def attached(found: re.Match[str]) -> str:
            pictures[name := f"pasted-{len(pictures)}"] = {found[1]: found[2]}
            return f"attachment:{name}"

        text = self._within(_PASTED.sub(attached, text))
        return str(_MARKDOWN.render(text, {"answer": self, "pictures": pictures}))

    def _output(self, output: Output) -> str:
        if picture := self.picture(output.data, "A saved plot"):
            return picture
        if prose := text_of(output.data.get("text/markdown") or output.data.get("text/latex")):
            return self._markdown(prose, {})
        error = output.ename and f"{output.ename}: {output.evalue}"
        text = text_of(output.text) or error or text_of(output.data.get("text/plain"))
        text = _COLOUR.sub("", text or "[An output that only Jupyter can show.]")
        if len(text) > _MAX_OUTPUT:
            text = f"{text[: _MAX_OUTPUT // 2]}\n[...]\n{text[-_MAX_OUTPUT // 2 :]}"
        return f'<pre class="output">{escape(text)}</pre>' if (text := self._within(text)) else ""

    def picture(self, data: dict[str, Any], title: str) -> str:
        """Inside `img`, an SVG runs no script and loads nothing."""
        for kind in _PICTURES:
            if not (content := text_of(data.get(kind))):
                continue
            if not _BASE64.fullmatch(content):  # An SVG is saved as it is.
                content = b64encode(content.encode(errors="replace")).decode()
            if len(content) > self._bytes_left:
                return _CUT.format("A picture is")
            self._bytes_left -= len(content)
            address = f"data:{kind};base64,{''.join(content.split())}"
            return f'<img alt="{escape(title)}" src="{address}">'
        return ""


def as_html(cells: list[SavedCell]) -> str:
    answer, parts = _Answer(), list[str]()
    for cell in cells:
        parts += answer.cell(cell)
        if answer.text_left < 0:
            return "".join(parts) + _CUT.format("The rest is")
    return "".join(parts)


def as_plain_html(cells: list[SavedCell]) -> str:
    """A whole notebook's text, without its outputs."""
    text = "\n\n".join(_PASTED.sub("", cell.text) for cell in cells)
    return as_html([SavedCell("raw", text)])


def _image(_: object, tokens: Sequence[Token], index: int, __: object, env: dict[str, Any]) -> str:
    token = tokens[index]
    name = unquote(str(token.attrs["src"])).removeprefix("attachment:")
    picture: str = env["answer"].picture(env["pictures"].get(name, {}), token.content)
    return picture or f"[A picture that is not in the notebook: {escape(name[:200])}]"


def _link(_: object, tokens: Sequence[Token], index: int, *__: object) -> str:
    """The address is shown, and leads nowhere."""
    return f"<u>[{escape(str(tokens[index].attrs['href']))}]</u> "


# As in Jupyter, `$ x $` is maths, and so is an environment with no dollars around it.
_MARKDOWN = MarkdownIt("js-default", {"html": False, "maxNesting": 20})
_MARKDOWN.use(dollarmath_plugin, allow_labels=False, double_inline=True, renderer=maths)
_MARKDOWN.use(amsmath_plugin, renderer=lambda latex: maths(latex, {"display_mode": True}))
_MARKDOWN.add_render_rule("image", _image)
_MARKDOWN.add_render_rule("link_open", _link)
_MARKDOWN.add_render_rule("link_close", lambda *_: "")
