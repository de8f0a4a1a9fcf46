"""The steps of a project share one file, in Chromium."""

import pytest

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed.").expect

STEP = """
title: {0}
difficulty: easy
collection: Counting
order: {1}
project: counting
statement: S
function: {0}
parameters: {{x: int}}
demo: print('*' * {0}(2))
examples: [{{input: {{x: 1}}, output: {1}}}]
"""
DOUBLE = "# --- Step 1: double\n" + "#\n" * 60 + "def double(x):\n    return 2 * x\n"
QUADRUPLE = "# --- Step 2: quadruple\ndef quadruple(x):\n    return double(double(x))\n"
BANK = {
    "problems/double.yaml": STEP.format("double", 2),
    "problems/quadruple.yaml": STEP.format("quadruple", 4),
    "solutions/double/solution.py": "def double(x):\n    return x + x\n",
    "solutions/quadruple/solution.py": QUADRUPLE,
    "assignments/counting.yaml": "title: Counting\nquestions:\n"
    "  - {problem: double, points: 1}\n  - {problem: quadruple, points: 1}\n",
}


def test_a_project_grows_and_no_step_displaces_another(learner, serve):
    server, page = serve(BANK), learner.page
    draft, both = server.draft("counting"), f"{DOUBLE}\n\n{QUADRUPLE}"
    expect(learner.visit(server, "double").grade("submit", DOUBLE)).to_contain_text("Accepted")
    learner.press("Next problem", "link")
    expect(page.locator(".cm-line", has_text="def quadruple")).to_be_in_viewport()
    learner.wait_until(lambda: "def quadruple" in draft.read_text())
    assert draft.read_text().startswith(DOUBLE)

    draft.write_text(both)  # Another editor, beside the page.
    expect(learner.editor).to_contain_text("double(double(x))")
    expect(learner.grade("submit")).to_contain_text("********")
    (shown,) = server.request("GET", "/api/problems/quadruple/solutions")[1]
    assert shown["code"] == QUADRUPLE

    learner.visit(server, "double")
    page.click("#reset")
    learner.wait_until(lambda: "2 * x" not in draft.read_text())
    assert draft.read_text().endswith(QUADRUPLE) and both in server.earlier("double")
    learner.press("Submissions", "tab")
    page.click(".outcome")
    learner.press("Restore this code")
    learner.wait_until(lambda: draft.read_text() == both)

    page.context.set_offline(True)
    learner.write(both + "# unsent\n")
    expect(page.locator("#trouble")).to_contain_text("kept in this browser")
    other = learner.new_tab()
    page.close()
    other.page.context.set_offline(False)
    other.visit(server, "quadruple")
    other.wait_until(lambda: draft.read_text() == both + "# unsent\n")
