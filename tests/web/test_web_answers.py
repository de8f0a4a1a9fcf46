"""How each kind of problem, answer and formula is shown, in Chromium."""

import re

import pytest

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed.").expect

HEAD = "title: T\ndifficulty: easy\nstatement: S\n"
CALL = HEAD + "function: f\nparameters: {x: ndarray}\n"
LINE = [at / 7 for at in range(40)]
MATRIX = [[(row * 9 + column) / 7 for column in range(9)] for row in range(20)]
BATCH = [[[1, 2, 3], [4, 5, 6]], [[7, 8, 9], [10, 11, 12]]]
BANK = {
    "problems/fit.yaml": HEAD + "variables: [slope]\nhidden: [{output: {slope: 987654}}]",
    "problems/lab.yaml": CALL
    + "measure: accuracy\nat_least: 0.5\nexamples: [{input: {x: [1]}}]\nhidden: [{input: {x: [2]}}]",
    "solutions/lab/solution.py": "def f(x):\n    return 0.8\n",
    "problems/batch.yaml": CALL + f"examples: [{{input: {{x: {BATCH}}}, output: {BATCH}}}]",
    "solutions/batch/solution.py": "def f(x):\n    return x\n",
    "problems/line.yaml": CALL + f"examples: [{{input: {{x: {LINE}}}, output: {LINE}}}]",
    "problems/matrix.yaml": CALL
    + f"examples: [{{input: {{x: {MATRIX}}}, output: {{m: {MATRIX}, n: 1}}}}]",
    "problems/sign.yaml": CALL
    + "checker: |\n  def check(inputs, expected, actual):\n"
    + "      return [-e if actual[0] < 0 else e for e in expected], actual\n"
    + "examples: [{input: {x: [1]}, output: [5.0]}]",
    "problems/edges.yaml": CALL
    + """forbid: [sorted]
examples: [{input: {x: [1, 2]}, output: 2}]
hidden:
  - {label: All below zero, input: {x: [-987654, -5]}, output: -5}
  - {label: A single entry, input: {x: [987654]}, output: 987654}
""",
    "solutions/edges/solution.py": "def f(x):\n    return max(x)\n",
    "solutions/edges/generator.py": "def generate(rng):\n"
    "    return {'x': [rng.randint(-9, 9) for _ in range(rng.randint(1, 4))]}\n",
    "problems/program.yaml": HEAD + 'examples: [{stdin: "1 2\\n", output: sum 3}]',
    "solutions/program/solution.py": "print('sum', sum(map(int, input().split())))\n",
    "problems/threshold.yaml": CALL
    + "measure: accuracy\nat_least: 0.9\n"
    + "checker: |\n  def check(inputs, expected, actual):\n      return 0.5\n"
    + f"examples: [{{input: {{x: [1]}}, output: {[987654] * 30}}}]",
    "solutions/threshold/solution.py": "def f(x):\n    return [987654] * 30\n",
    "problems/table.yaml": HEAD
    + """function: f
parameters: {table: dataframe}
examples:
  - input: {table: {age: [30, 41], city: [Oslo, Lima]}}
    output: {$dataframe: {age: [30, 41]}, $index: [Oslo, Lima]}
""",
    "solutions/table/solution.py": "def f(table):\n    return table.set_index('city')\n",
    "problems/module.yaml": HEAD
    + """function: Scale
parameters: {weight: tensor, x: tensor}
module: {weights: [weight]}
gradients: [x]
examples: [{input: {weight: [2.0], x: [3.0]}, output: {output: [6.0], x.grad: [0.0]}}]
""",
    "problems/maths.yaml": r"""
title: T
difficulty: easy
statement: |
  $$P = \frac{T}{\text{samples predicted as } c}, \quad R = \frac{T}{\text{samples truly in } c},
  \quad F = \frac{2 P R}{P + R} + \frac{2 P R}{P + R} + \frac{2 P R}{P + R} + \frac{2 P R}{P + R}$$

  $$\sum_{i=1}^n \bigl(y_i - b\bigr)^2$$
function: f
examples: [{output: 1}]
""",
}


@pytest.fixture(scope="module")
def kinds(serve):
    return serve(BANK)


def test_a_long_answer_is_whole_and_drawn_as_lines(learner, kinds):
    page = learner.visit(kinds, "line").page
    expect(page.locator(".example dd").last).to_contain_text("5.428571, 5.571429]")
    result = learner.grade("run", "def f(x):\n    x[30:33] += 1\n    return x\n")
    expect(result.locator(".message")).to_contain_text("Expected 4.285714 at [30], got 5.285714.")
    expect(result.locator(".actual mark")).to_have_text(["5.285714", "5.428571", "5.571429"])
    expect(result.locator(".actual pre")).to_contain_text("5.428571, 5.571429]")
    expect(result.locator("figcaption")).to_contain_text("3 of 40 entries differ")
    expect(result.locator(".chart rect")).to_have_count(3)


def test_a_matrix_keeps_its_rows_and_is_drawn_as_heat_maps(learner, kinds):
    learner.visit(kinds, "matrix")
    result = learner.grade("run", "def f(x):\n    x[18, 8] = 0\n    return {'m': x, 'n': 1}\n")
    expect(result.locator("figcaption")).to_contain_text("At ['m']: 1 of 180 entries differ")
    red = "(map, [x, y]) => { const [r, g] = map.getContext('2d').getImageData(x, y, 1, 1).data; return r > 2 * g }"
    differences = result.locator("canvas").last
    assert [differences.evaluate(red, cell) for cell in ([8, 18], [7, 18])] == [True, False]
    text = result.locator(".actual pre")
    text.scroll_into_view_if_needed()
    expect(text.locator("mark")).to_be_in_viewport()
    result.locator(".actual").get_by_role("button", name="Show all").click()
    assert round((text.bounding_box()["height"] - 16) / (13 * 1.55)) == len(MATRIX) + 1


def test_a_checkers_message_agrees_with_the_boxes(learner, kinds):
    result = learner.visit(kinds, "sign").grade("run", "def f(x): return [-4.0]")
    expect(result.locator(".expected")).to_contain_text("One right answer[5.0]")
    expect(result.locator(".message")).to_contain_text("this is none of them")
    expect(result).not_to_contain_text("-5.0")


def test_hidden_failures_show_labels_exceptions_and_a_counterexample(learner, kinds):
    learner.visit(kinds, "edges")
    result = learner.grade("submit", "def f(x):\n    x[1]\n    return max(0, *x)\n")
    notes = ["All below zero: wrong answer", "A single entry: IndexError"]
    expect(result.locator(".hidden-cases li")).to_have_text(notes)
    expect(result.locator("[aria-pressed=true]")).to_have_text("Counterexample")
    expect(result.locator(".call")).to_contain_text("f(x=np.array([")
    expect(result.locator(".expected")).to_be_visible()
    expect(result).not_to_contain_text("987654")


def test_a_broken_rule_is_marked_on_its_line(learner, kinds):
    result = learner.visit(kinds, "edges").grade("submit", "def f(x):\n    return sorted(x)[-1]\n")
    expect(result.locator("h2")).to_have_text("Rule violation")
    expect(learner.page.locator(".error-line")).to_contain_text("sorted(x)")


def test_a_program_takes_stdin(learner, kinds):
    result = learner.visit(kinds, "program").grade("run", "input()\nprint('sum 4')")
    expect(result).to_contain_text("Expectedsum 3")
    expect(result).to_contain_text("Your outputsum 4")
    learner.press("Your input", "tab")
    learner.page.fill("textarea[name=stdin]", "1 3")
    expect(learner.grade("run")).to_contain_text("Same as the reference")


def test_a_threshold_shows_its_measure_and_never_its_output(learner, kinds):
    code = "print('<b>top</b>')\ndef f(x): return [0] * 30"
    result = learner.visit(kinds, "threshold").grade("run", code)
    expect(result.locator(".measure")).to_have_text("Your accuracy: 0.5. Target: at least 0.9.")
    expect(result.locator(".printed pre")).to_have_text("<b>top</b>")
    expect(result.locator(".pair pre")).to_have_text(
        ["accuracy of at least 0.9", "accuracy of 0.5"]
    )
    replies = kinds.grade("run", code, "threshold"), kinds.request("GET", "/api/problems/threshold")
    assert "987654" not in str(replies)
    assert kinds.grade("run", code, "threshold", input={"x": "[2]"})[0] == 400


def test_a_table_is_set_in_columns(learner, kinds):
    pytest.importorskip("pandas")
    learner.visit(kinds, "table")
    result = learner.grade("run", "def f(table):\n    return table.set_index('city') + [1]\n")
    assert result.locator(".actual pre").inner_text() == "        age\n'Oslo'   31\n'Lima'   42"
    learner.press("Your input", "tab")
    learner.page.check(".toggle input")
    expect(learner.grade("run")).to_contain_text("Differs from the reference")


def test_a_module_shows_its_script_and_gradients(learner, kinds):
    pytest.importorskip("torch")
    page = learner.visit(kinds, "module").page
    expect(page.locator(".example")).to_contain_text("x = torch.tensor([3.0])")
    code = (
        "import torch\nclass Scale(torch.nn.Module):\n    def __init__(self):\n"
        "        super().__init__()\n        self.weight = torch.nn.Parameter(torch.ones(1))\n"
        "    def forward(self, x):\n        return x * self.weight\n"
    )
    result = learner.grade("run", code)
    assert result.locator(".expected pre").inner_text() == "{'output': [6.0],\n 'x.grad': [0.0]}"
    expect(result.locator(".actual mark")).to_have_count(1)
    expect(result.locator(".message")).to_contain_text("The output is right, but x.grad differs")
    expect(result.locator(".call pre")).to_have_text(
        "weight = torch.tensor([2.0]) x = torch.tensor([3.0])"
    )
    expect(result.locator(".script pre")).to_be_hidden()
    result.locator(".script summary").click()
    expect(result.get_by_text("model = Scale()")).to_be_visible()


@pytest.mark.parametrize("width", [400, 1280])
def test_formulas_wrap_and_brackets_keep_their_size(learner, kinds, width):
    pytest.importorskip("ziamath")
    page = learner.page
    page.set_viewport_size({"width": width, "height": 800})
    learner.visit(kinds, "maths")
    assert page.evaluate("async () => (await document.fonts.load('1em \"Served Math\"')).length")
    assert page.locator(".formula").first.evaluate("node => node.scrollWidth <= node.clientWidth")
    opening, closing = (each.bounding_box() for each in page.locator("mo[minsize]").all())
    assert opening["height"] == pytest.approx(closing["height"], abs=1)
    assert closing["height"] < page.locator("munderover, msubsup").bounding_box()["height"] * 0.7


def test_both_answers_are_in_view_on_a_small_laptop(learner, kinds):
    learner.page.set_viewport_size({"width": 1280, "height": 800})
    result = learner.visit(kinds, "matrix").grade("run", "def f(x): return {'m': -x, 'n': 1}")
    for side in "expected", "actual":
        expect(result.locator(f".{side} pre")).to_be_in_viewport(ratio=1)
    result.locator(".actual pre").hover()
    learner.page.mouse.wheel(0, 60)
    learner.wait_until(lambda: result.locator(".expected pre").evaluate("node => node.scrollTop"))


def test_a_small_batch_is_drawn_with_a_divider_and_true_indices(learner, kinds):
    result = learner.visit(kinds, "batch").grade("run", "def f(x):\n x[1, 1, 2] = 0\n return x")
    differences = result.locator(".map").last
    expect(differences.locator("hr")).to_have_count(1)
    size = differences.bounding_box()
    differences.hover(position={"x": size["width"] - 4, "y": size["height"] - 4})
    expect(result.locator(".picture")).to_contain_text("At [1, 1, 2]: 12 and 0.")


def test_own_input_may_be_any_python_and_another_shape_is_said(learner, kinds):
    learner.visit(kinds, "batch").write("def f(x): return x.T")
    learner.press("Your input", "tab")
    learner.page.fill("textarea[name=x]", "np.ones((10, 3))")
    message = learner.grade("run").locator(".message")
    expect(message).to_contain_text("(10, 3)")
    expect(message).to_contain_text("(3, 10)")


def test_a_labs_figure_and_time_are_set_against_the_best(learner, kinds):
    page = learner.visit(kinds, "lab").page
    slow = "import time\ndef f(x):\n end = time.process_time() + 0.1\n while time.process_time() < end: 0\n return 0.9"
    figures = learner.grade("submit", slow).locator(".figures")
    expect(figures).to_contain_text("times as long as the reference")
    learner.grade("submit", "def f(x): return 0.6")
    expect(figures).to_contain_text(re.compile("Your best accuracy is 0.9.CPU time.*A new best"))
    labels = [re.compile(r"^0.6, \d+ ms \(best\)$"), re.compile(r"^0.9 \(best\), \d+ ms$")]
    expect(page.locator(".figure")).to_have_text(labels)


def test_a_problem_of_variables_is_shown_and_graded(learner, kinds):
    page = learner.visit(kinds, "fit").page
    expect(learner.editor).to_contain_text("slope = ...")
    expect(learner.grade("run", "slope = 1")).to_contain_text("Accepted")
    result = learner.grade("submit", "1 / 0\nslope = 1")
    expect(result).to_contain_text("slope has the wrong value")
    expect(result).to_contain_text("line 1: ZeroDivisionError")
    assert "987654" not in page.content()
    expect(
        learner.grade("submit", "import an_absent_package\nslope = an_absent_package.x")
    ).to_contain_text("may not be your mistake")
    learner.write("# In[1]:\nimport time\n# In[2]:\ntime.sleep(60)\nslope = 987654")
    page.click("#submit")
    expect(result).to_contain_text(", now in ")
    expect(learner.grade("submit", "slope = 987654")).to_contain_text("1 of 1 cases passed")
