"""Get Python out of what people hand in: notebooks, and answers wrapped in Markdown."""

import ast
import json
import re
import textwrap
import warnings

_MAGIC = re.compile(r"(?m)^([ \t]*)(?:(?:\w+ *= *)?(?:%|!(?!=))(?:.*\\\n)*.*|[\w.]+\?+$|pip .*)")
# Any other cell magic makes the whole cell another language.
_FOREIGN_CELL = re.compile(r"\s*%%(?!time|capture|writefile|file|prun)")
_FENCE = re.compile(r"```+([\w+ -]*)\r?(?:\n|\Z)")


def parse(code: str) -> ast.Module | None:
    with warnings.catch_warnings(action="ignore"):
        try:
            return ast.parse(code)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return None


def notebook_code(data: bytes) -> bytes:
    """Join the code cells, less IPython's own lines. Raise ValueError if it is no notebook."""
    try:
        cells = [
            "".join(c["source"]) for c in json.loads(data)["cells"] if c["cell_type"] == "code"
        ]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise ValueError("it is not a valid notebook") from None
    code = [_without_magic(cell) for cell in cells if not _FOREIGN_CELL.match(cell)]
    future = re.compile(r"(?m)^from __future__ import .*")  # Any cell may start with one.
    # A cell that does not compile does nothing in a notebook either. A definition's fault is shown.
    text = "\n\n".join(cell for cell in code if re.search(r"\b(def|class) ", cell) or parse(cell))
    text = "display = print\n" * ("display(" in text) + text
    return "\n".join([*future.findall(text), future.sub("", text), ""]).encode(errors="replace")


def _without_magic(cell: str) -> str:
    # In a cell that is Python already, such a line goes on from the one above, or is in a string.
    return _MAGIC.sub(r"\1pass", cell) if _MAGIC.search(cell) and not parse(cell) else cell


def unfenced(prompt: str, text: str, name: str) -> str | None:
    """Return the code in a Markdown answer, or None if it has no fences outside its strings."""
    if "```" not in text or not _FENCE.search(text) or parse(prompt + text):
        return None
    before, *rest = _FENCE.split(text)
    labels, pieces = rest[::2], rest[1::2]
    defines = re.compile(rf"\b(?:def|class) +{re.escape(name)}\b")
    # The model may go on from the prompt, and use fences only to close it or to add an example.
    goes_on = before.strip() and parse(prompt + before)
    if goes_on and not any(map(defines.search, pieces[::2])):
        return before
    blocks = [
        (bool(defines.search(code)), label.strip().lower().startswith("py"), code)
        for label, code in zip(labels[::2], pieces[::2], strict=True)
    ]
    is_whole, _, code = max(
        reversed(blocks) if any(b[0] for b in blocks) else blocks, key=lambda block: block[:2]
    )
    return textwrap.dedent(code) if is_whole else code
