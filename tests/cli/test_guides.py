"""The manual's examples print what it says, and its links lead somewhere."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def blocks(page):
    return re.findall(r"(?ms)^```(\w+)\n(.*?)^```", (ROOT / "docs" / page).read_text("utf-8"))


def commands(text):
    return re.findall(r"(?m)^\$ judge (.*)\n([^$]*)", text)


def check_first_program(page, folder):
    found = blocks(page)
    at = [kind for kind, _ in found].index("python")
    (_, program), (_, printed) = found[at : at + 2]
    assert (
        subprocess.check_output([sys.executable, "-c", program], cwd=folder, text=True) == printed
    )


@pytest.mark.confined
def test_the_learners_guide(cli, tmp_path):
    found = blocks("learner.md")
    assert [kind for kind, _ in found] == ["console", "python", "console", "python", "console"]
    for kind, text in found:
        if kind == "python":
            (tmp_path / "hinge-loss/solution.py").write_text(text)
        for command, printed in commands(text):
            finished = cli(*command.split())
            assert finished.out + finished.err == printed
    check_first_program("reference/scripting.md", tmp_path)


def test_the_authors_guide(cli, tmp_path):
    (_, session), (_, problem), (_, mistake), (_, generator) = blocks("author.md")
    assert len(commands(session)) == 3
    for command, printed in commands(session):
        finished = cli(*command.split())
        shown = (finished.out + finished.err).replace(str(tmp_path), "/home/ann/bank")
        assert shown.replace("\\", "/") == printed
    written = (tmp_path / "problems/weighted-mean.yaml").read_text()
    assert all(line in written for line in problem.splitlines())
    folder = tmp_path / "solutions/weighted-mean"
    assert (folder / "mistakes/divides_by_count.py").read_text() == mistake
    assert (folder / "generator.py").read_text() == generator


@pytest.mark.confined
def test_the_researchers_guide(tmp_path):
    check_first_program("researcher.md", tmp_path)


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def test_every_link_leads_somewhere():
    broken = []
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]:
        for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text("utf-8")):
            name, _, anchor = link.partition("#")
            target = page.parent / name if name else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {link}")
    assert not broken
