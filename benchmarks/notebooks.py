"""Time `judge grade` on a class's notebooks, beside otter-grader with the same tests."""

import base64
import csv
import json
import random
import shutil
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from textwrap import indent

import numpy as np
import pandas as pd
from timing import CORES, JUDGE, PEER, seconds, write

OTTER = str(Path(PEER).with_name("otter"))
STUDENTS, CASES, EXAMPLES, POINTS = 100, 10, 2, 2
CITIES = ("Lima", "Oslo", "Pune", "Kyiv")
# Each question's parameters, two right answers and two wrong ones. V is the student's variable.
QUESTIONS = {
    "standardize": (
        {"values": "ndarray"},
        [
            "return (values - values.mean()) / values.std()",
            "V = values - np.mean(values)\nreturn V / np.sqrt(np.mean(V**2))",
        ],
        ["return (values - values.mean()) / values.std(ddof=1)", "return values / values.max()"],
    ),
    "rmse": (
        {"actual": "ndarray", "predicted": "ndarray"},
        [
            "return np.sqrt(np.mean((actual - predicted) ** 2))",
            "V = 0\nfor a, p in zip(actual, predicted):\n    V += (a - p) ** 2\n"
            "return (V / len(actual)) ** 0.5",
        ],
        ["return np.mean((actual - predicted) ** 2)", "return np.sqrt(np.mean(errors**2))"],
    ),
    "fit_line": (
        {"x": "ndarray", "y": "ndarray"},
        [
            "V, intercept = np.polyfit(x, y, 1)\nreturn V, intercept",
            "V = np.cov(x, y)[0, 1] / x.var(ddof=1)\nreturn V, y.mean() - V * x.mean()",
        ],
        ["V = np.cov(x, y)[0, 1] / x.var()\nreturn V, y.mean() - V * x.mean()", "..."],
    ),
    "rent_by_city": (
        {"flats": "dataframe"},
        [
            "return flats.groupby('city')['rent'].mean()",
            "V = flats.groupby('city').rent\nreturn V.sum() / V.count()",
        ],
        ["return flats.groupby('city').rent.median()", "return flats.groupby('City').rent.mean()"],
    ),
    "share_above": (
        {"flats": "dataframe", "rent": "float"},
        [
            "return (flats['rent'] > rent).mean()",
            "V = flats[flats.rent > rent]\nreturn len(V) / len(flats)",
        ],
        ["return (flats['rent'] >= rent).mean()", "return (flats['rent'] > rent).sum()"],
    ),
}
IMPORTS = "import numpy as np\nimport pandas as pd\n"
TRIALS = {
    "standardize": "standardize(flats['area'].to_numpy())[:5]",
    "rmse": "print(rmse(np.array([1.0, 2.0]), np.array([1.5, 2.5])))",
    "fit_line": "slope, intercept = fit_line(flats['area'].values, flats['rent'].values)\n"
    "print(f'rent = {slope:.2f} * area + {intercept:.2f}')",
    "rent_by_city": "rent_by_city(flats)",
    "share_above": "share_above(flats, 900.0)",
}
PLOTS = (
    "plt.scatter(flats['area'], flats['rent'], s=8)\n"
    "plt.plot([20, 120], [slope * 20 + intercept, slope * 120 + intercept], color='red')\n"
    "plt.xlabel('Area')\nplt.ylabel('Rent')\nplt.show()",
    "fig, ax = plt.subplots(figsize=(6, 4))\nax.scatter(flats.area, flats.rent, alpha=0.5)\n"
    "ax.plot(flats.area, slope * flats.area + intercept, label='fit')\n"
    "ax.set_title('Rent by area')\nax.legend()\nplt.show()",
    "flats.plot.scatter(x='area', y='rent', title='Rent by area')\nplt.show()",
)
OTTER_HEAD = """from otter.test_files import test_case
OK_FORMAT = False
name = "{name}"
"""
OTTER_CASE = """
@test_case(points={points}, hidden={hidden})
def test_{number}({name}):
    import numpy as np, pandas as pd
    answer, expected = {name}({arguments}), {expected}
    if isinstance(expected, dict):
        assert list(answer.index) == list(expected)
        expected = list(expected.values())
    assert np.shape(answer) == np.shape(expected)
    assert np.allclose(answer, expected, rtol=0, atol=0.00005)
"""


def flats(rng, count):
    areas = [round(rng.uniform(20, 120), 1) for _ in range(count)]
    rents = [float(round(11 * area + rng.gauss(200, 90))) for area in areas]
    return {"city": rng.choices(CITIES, k=count), "area": areas, "rent": rents}


def definition(name, body, variable="result"):
    signature = ", ".join(QUESTIONS[name][0])
    return f"def {name}({signature}):\n{indent(body.replace('V', variable), '    ')}\n"


def cases(name, rng):
    """Yield each case's inputs, the same as Python's arguments, and the reference's answer."""
    scope = {"np": np, "pd": pd}
    exec(definition(name, QUESTIONS[name][1][0]), scope)
    forms = {"ndarray": "np.array({})", "dataframe": "pd.DataFrame({})", "float": "{}"}
    for _ in range(CASES):
        table, parameters = flats(rng, rng.randint(5, 20)), QUESTIONS[name][0]
        given = dict.fromkeys(("values", "actual", "x"), table["area"])
        given |= dict.fromkeys(("predicted", "y"), table["rent"])
        given |= {"flats": table, "rent": rng.choice(table["rent"])}
        arguments = ", ".join(forms[kind].format(given[each]) for each, kind in parameters.items())
        answer = eval(f"{name}({arguments})", scope)
        plain = answer.to_dict() if isinstance(answer, pd.Series) else np.array(answer).tolist()
        yield {each: given[each] for each in parameters}, arguments, plain


def set_homework(rng):
    """Write the same questions for both graders."""
    data = pd.DataFrame(flats(rng, 500)).to_csv(index=False)
    for folder in "course/assignments", ".":
        write(f"{folder}/flats.csv", data)
    questions = [{"problem": name, "points": POINTS} for name in QUESTIONS]
    homework = {"title": "Rents", "questions": questions, "files": ["flats.csv"]}
    write("course/assignments/rents.yaml", json.dumps(homework))
    for name, (parameters, right, _) in QUESTIONS.items():
        ours, theirs = [], OTTER_HEAD.format(name=name)
        for number, (inputs, arguments, expected) in enumerate(cases(name, rng)):
            output = expected
            if isinstance(expected, dict):
                output = {"$series": list(expected.values()), "$index": list(expected)}
            ours.append({"input": inputs, "output": output})
            theirs += OTTER_CASE.format(
                name=name,
                number=number,
                points=POINTS / CASES,
                hidden=number >= EXAMPLES,
                arguments=arguments,
                expected=expected,
            )
        problem = {"title": name, "difficulty": "easy", "statement": f"Write `{name}`."}
        problem |= {"function": name, "parameters": parameters}
        problem |= {"examples": ours[:EXAMPLES], "hidden": ours[EXAMPLES:]}
        write(f"course/problems/{name}.yaml", json.dumps(problem))
        write(f"course/solutions/{name}/solution.py", IMPORTS + definition(name, right[0]))
        write(f"tests/{name}.py", theirs)
    seconds([OTTER, "generate", "--tests-dir", "tests", "flats.csv"], "")


def notebook(number, rng):
    """One answer in six is wrong. The saved plot is as large as a real one."""
    sources = [
        f"# Student {number}\n%matplotlib inline\n{IMPORTS}import matplotlib.pyplot as plt",
        "flats = pd.read_csv('flats.csv')\nflats.head()",
    ]
    for name, (_, right, wrong) in QUESTIONS.items():
        body = rng.choice(wrong if rng.random() < 1 / 6 else right)
        sources += [definition(name, body, f"value_{rng.randrange(1000)}"), TRIALS[name]]
    sources.insert(sources.index(TRIALS["fit_line"]) + 1, plot := rng.choice(PLOTS))
    picture = {"image/png": base64.b64encode(rng.randbytes(30_000)).decode()}
    shown = [{"output_type": "display_data", "metadata": {}, "data": picture}]
    cells = []
    for count, source in enumerate(sources, 1):
        code = {"cell_type": "code", "source": source.splitlines(True), "execution_count": count}
        cells.append({"cell_type": "markdown", "source": [f"## Step {count}\n", "Read on. " * 30]})
        cells.append(code | {"outputs": shown if source == plot else []})
    cells = [cell | {"id": f"c{at}", "metadata": {}} for at, cell in enumerate(cells)]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    whole = {"cells": cells, "metadata": {"kernelspec": kernel}, "nbformat": 4, "nbformat_minor": 5}
    return write(f"notebooks/student{number}.ipynb", json.dumps(whole, indent=1))


def judge():
    shutil.rmtree("marks", ignore_errors=True)
    command = [JUDGE, "grade", "rents", "notebooks", "--bank", "course", "--out", "marks"]
    return seconds(command, "Wrote marks")


def otter(paths):
    """Keep one otter process on each core."""

    def run(path):
        (out := Path("otter", Path(path).stem)).mkdir(parents=True)
        seconds([OTTER, "run", "--no-logo", "--output-dir", out, path], "Total Score")

    start = time.perf_counter()
    with ThreadPoolExecutor(int(CORES)) as pool:
        list(pool.map(run, paths))
    return time.perf_counter() - start


def check_points():
    with open("marks/grades.csv", encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    for row in rows:
        tests = json.loads(Path("otter", row["student"], "results.json").read_text())["tests"]
        theirs = {test["name"]: round(test["score"], 4) for test in tests if "score" in test}
        if (ours := {name: float(row[name]) for name in QUESTIONS}) != theirs:
            sys.exit(f"{row['student']} has {ours} from judge, and {theirs} from otter.")
    return len(rows)


if __name__ == "__main__":
    seconds([JUDGE, "doctor"], "confinement: full")
    rng = random.Random(0)
    set_homework(rng)
    paths = [notebook(number, rng) for number in range(STUDENTS)]
    before = [judge() for _ in range(3)]
    other = otter(paths)
    mine = statistics.median(before + [judge() for _ in range(2)])
    print("| Work | judge | Peer | Ratio |\n|---|---|---|---|")
    name = f"grade, {check_points()} notebooks"
    print(f"| {name} | {mine:.3f} s | otter {other:.3f} s | {other / mine:.2f} |")
