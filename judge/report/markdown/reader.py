"""How a statement's Markdown and maths are read, for the terminal and the page alike."""

from typing import Any

from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin


def reader(**maths: Any) -> MarkdownIt:
    """HTML stays text, and so does a dollar sign in prose, as in "$5 or $6"."""
    return MarkdownIt("js-default", {"html": False}).use(
        dollarmath_plugin,
        allow_labels=False,
        allow_space=False,
        allow_digits=False,
        double_inline=True,
        **maths,
    )
