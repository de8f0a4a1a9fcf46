"""The page of each written question."""

import base64
import json
import re
import shutil

import pytest
from msgspec import Raw
from msgspec.json import encode

from judge.classroom.review import rendering
from judge.classroom.review.finding import Finder
from judge.core.assignment import Question
from judge.submission.saved_notebook import Output, SavedCell

PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP4z8DwHwAFAAH/VscvDQAAAABJRU5ErkJggg=="
WHY, HOW = Question("why", 1, statement="Say *why*."), Question("how", 1, statement="Say how.")
BEGIN, END = "<!-- BEGIN QUESTION -->\n\n", "<!-- END QUESTION -->\n\n"


def prose(text, **metadata):
    return SavedCell("markdown", text, metadata=metadata)


def answers(*cells):
    finder = Finder([prose(cell) if isinstance(cell, str) else cell for cell in cells], [WHY, HOW])
    found = map(finder.find, (WHY, HOW))
    return [each and [cell.text.strip() for cell in each.cells] for each in found]


def test_otters_blocks_are_known_by_prompt_by_name_or_by_place():
    how = [f"{END}{BEGIN}Say how.", "So.", SavedCell("code", "plot()"), END + "Next"]
    assert answers(BEGIN + "Say *why*.", "As.", *how) == [["As."], ["So.", "plot()"]]
    assert answers(*how) == [None, ["So.", "plot()"]]
    assert answers(BEGIN + "One?", "As.", f"{END}{BEGIN}Two?", END) == [["One?", "As."], ["Two?"]]
    assert answers(BEGIN + "Two?", "So.", END) == [None, None]
    named = f"{BEGIN}Two?\n<!--\nBEGIN QUESTION\nname: how\nmanual: true\n-->"
    assert answers("<!--\nBEGIN QUESTION\nname: q1\n-->", "1", named, "So.", END) == [
        None,
        ["Two?", "So."],
    ]


def test_a_cell_is_known_by_nbgraders_id_its_own_or_a_tag():
    task = prose("Say how.", nbgrader={"grade_id": "how", "task": True})
    solution = prose("As.", nbgrader={"grade_id": "why", "solution": True})
    assert answers(task, "So.", "Too.", solution, "More.") == [["As."], ["So.", "Too."]]
    assert answers(SavedCell("raw", "As.", "why"), prose("So.", tags=["how"])) == [["As."], ["So."]]
    assert Finder([solution, prose("More."), task], [WHY]).find(WHY).after == [prose("More.")]
    assert answers("why", "Because.", prose("x", tags="why", nbgrader=[])) == [None, None]


def test_a_long_answer_is_cut_and_says_so(monkeypatch):
    monkeypatch.setattr(rendering, "MAX_PICTURES", len(PIXEL))
    plots = SavedCell("code", raw_outputs=Raw(encode([Output({"image/png": PIXEL})] * 2)))
    html = rendering.as_html([plots, prose("word " * 100_000)])
    assert html.count("<img") == 1 and html.count("too large to show") == 2 and len(html) < 60_000


@pytest.fixture
def page(course, cli):
    """Ann and Eve fill in the handout, from which Eve deletes the heading. Bob takes the .py file."""
    course.assign(course.ESSAY + "  - {manual: last, points: 1}\n")
    handout = course.folder.parent / "handout"
    cli("pack", course.path, "--out", handout)

    def filled(text, *more, **fields):
        cells = json.loads((handout / "hw1.ipynb").read_text())["cells"]
        at = next(at for at, cell in enumerate(cells) if "Write your answer" in cell["source"])
        cells[at : at + 1] = [cells[at] | {"source": text} | fields, *more]
        if text is markup:
            del cells[at - 1]
        return json.dumps({"cells": cells})

    def shown(*outputs):
        return {
            "cell_type": "code",
            "source": "plot()",
            "outputs": [{"data": data} for data in outputs],
        }

    act = "document.title='ran'"
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="5" height="5" onload="{act}"><script>{act}</script></svg>'
    markup = (
        f'</div></article><script>{act}</script><img src=x onerror="{act}"> [a](javascript:{act}) ![b](beside.png) '
        rf"[c](beside.html) $\text{{<script>{act}</script>}}$ $\href{{javascript:{act}}}{{d}}$ <style>*{{display:none}}</style>"
    )
    outputs = (
        {"text/html": markup},
        {"application/javascript": act},
        {"image/svg+xml": svg},
        {"image/png": f'"><script>{act}</script>'},
    )
    script = (
        (handout / "hw1.py").read_text().replace("by hand.\n", "by hand.\n# Bob's reason.\n", 1)
    )
    course.grade(
        {
            "ann.ipynb": filled(
                f"Since $ x^2 $ grows:\n\n\\begin{{align}}a &= b\\end{{align}}\n\n![](attachment:a%20b.png) ![](data:image/png;base64,{PIXEL})",
                shown({"image/png": PIXEL + "\n", "text/plain": "<Figure>"}),
                attachments={"a b.png": {"image/png": PIXEL}},
            ),
            "bob.py": script,
            "cy.ipynb": json.dumps(
                {"cells": [{"cell_type": "markdown", "source": "My <b>own</b> way"}]}
            ),
            "di/report.pdf": base64.b64decode(PIXEL),
            "<img src=x>eve.ipynb": filled(markup, shown(*outputs, {"text/markdown": markup})),
        },
        depth=1,
    )
    return course.out / "written/essay.html"


@pytest.mark.confined
def test_every_student_is_on_the_page(course, page):
    _, eve, ann, bob, cy, di = page.read_text().split("<article>")
    assert "<msup>" in ann and "<mtable" in ann and ann.count("<img") == 3
    assert "Bob&#x27;s reason." in bob and not re.search("Why is it so|Write your", ann + bob)
    assert "No answer was found" in cy and "My &lt;b&gt;own" in cy and "di/report.pdf" in di
    assert "<script" not in eve and "&lt;script" in eve
    assert 'href="written/essay.html"' in (course.out / "summary.html").read_text()
    assert "Write your answer" in page.with_name("last.html").read_text()


@pytest.mark.confined
@pytest.mark.skipif(not shutil.which("chromium"), reason="chromium is not installed")
def test_in_a_browser_plots_and_maths_show_and_nothing_else_happens(page):
    playwright = pytest.importorskip("playwright.sync_api")
    # The page must be safe even without its policy.
    page.write_text(re.sub("<meta http-equiv.*", "", page.read_text()))
    with playwright.sync_playwright() as driver:
        tab, loaded = (
            driver.chromium.launch(executable_path=shutil.which("chromium")).new_page(),
            [],
        )
        tab.on("request", lambda request: loaded.append(request.url))
        tab.goto(page.as_uri())
        assert tab.title() == "Homework 1: essay" and loaded == [page.as_uri()]
        assert tab.evaluate("[...document.images].map(image => image.naturalWidth)") == [
            5,
            0,
            1,
            1,
            1,
        ]
        assert tab.locator("article").count() == 5 and tab.locator("msup").bounding_box()["width"]
        assert not tab.locator("script, article style, article [href], [onerror], [onload]").count()


@pytest.mark.confined
def test_a_question_can_name_its_cell_and_notebook(course, cli):
    course.assign("  - {manual: second, points: 1, cell: 'two.ipynb:why'}\n")
    cell = {"cell_type": "markdown", "metadata": {"nbgrader": {"grade_id": "why"}}}
    course.grade(
        {
            f"ann/{name}.ipynb": json.dumps({"cells": [cell | {"source": f"In {name}."}]})
            for name in ("one", "two")
        },
        depth=1,
    )
    assert re.findall(r"In \w+\.<", (course.out / "written/second.html").read_text()) == [
        "In two.<"
    ]
    cli("pack", course.path, "--out", course.out / "copy")
    assert (
        course.judge.task(course.out / "copy/assignments/hw1.yaml").questions[2].cell
        == "two.ipynb:why"
    )
