"""The HTML pages in templates/. They run no script, and load nothing."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from judge.report.assignment import plain
from judge.text import printable

if TYPE_CHECKING:
    from jinja2 import Template


def page(name: str, **facts: object) -> bytes:
    return template(name).render(plain=plain, **facts).encode()


@cache
def template(name: str) -> "Template":
    from jinja2 import Environment, FileSystemLoader

    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        optimized=False,
        trim_blocks=True,
        finalize=_as_text,
    )
    return environment.get_template(f"{name}.html")


def _as_text(value: object) -> object:
    return printable(value) if type(value) is str else value  # Not the markup of a macro.
