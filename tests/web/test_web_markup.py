"""Markdown and maths as HTML."""

from html.parser import HTMLParser

import pytest

from judge.report.markdown.to_html import block


def names_in(html):
    """Return every tag and attribute."""
    found, parser = set(), HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.update([tag, *dict(attributes)])
    parser.feed(html)
    return found


@pytest.mark.parametrize(
    "source",
    [
        "<b onclick=x>bold</b>",
        "![alt <b>](/picture.png)",
        "[link](javascript:x) [link](/api/problems) [link](data:image/png;base64,AA)",
        r"$\text{</math><b onclick=x>}$",
        r"$\text{&lt;b&gt; &#60;b&#62;}$",
        r"$\href{javascript:x}{y}$",
        r"$\style{color:red}{y} \class{bar}{y}$",
        r'$\color{red" onclick="x}{y}$',
        r"$\frac{<b>$",
        '$$x$$ ("><b>)',
        "| a |\n|--:|\n| 1 |",
    ],
)
def test_an_author_cannot_add_markup(source):
    assert not names_in(block(source)) & {"b", "img", "onclick", "href", "src", "style", "id"}


def test_maths_is_typeset():
    assert {"math", "mfrac", "msup"} <= names_in(block(r"$$\frac{1}{x^2}$$"))
    assert "\N{DOUBLE-STRUCK CAPITAL R}" in block(r"$\mathbb{R}$")
    assert "\N{MATHEMATICAL BOLD SMALL W}" in block(r"$\mathbf{wx}$")
    assert "&lt;" in block("$a < b$")


def test_a_formula_is_cut_only_where_it_may_wrap():
    html = block(r"$$a = -b + (c - d) , \quad e = \bigl(f + g\bigr)^2$$")
    assert (html.count('"clause"'), html.count("<math")) == (2, 5)
    assert "\\" not in block(r"$\big\| x \big\| \bigl\lvert y \bigr\rvert \big\{$")


def test_what_is_not_maths_stays_readable():
    assert block("`$x$`, from $5 to $6.") == "<p><code>$x$</code>, from $5 to $6.</p>\n"
    assert "<code>x^</code>" in block("$x^$")


def test_a_link_opens_apart_from_the_page():
    assert 'rel="noopener noreferrer"' in block("[more](https://example.test)")
