"""A problem whose package is not installed says how to install it."""

import pytest

from judge.bank import missing_packages as packages
from judge.cli.browse import show_command
from judge.cli.learn import start_command


@pytest.fixture(autouse=True)
def _bare(monkeypatch, tmp_path):
    monkeypatch.setattr(packages, "_is_installed", lambda name: name != "pandas")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(("problem", "times"), [("latest-record", 2), ("sql-best-runs", 0)])
def test_show_and_start_say_so(judge, capsys, problem, times):
    show_command(judge, problem)
    start_command(judge, problem, again=False)
    assert capsys.readouterr().err.count("`pip install pandas`") == times


def test_the_page_says_so_and_still_has_its_grids(judge):
    pytest.importorskip("nicegui")
    from judge.web.catalogue import Catalogue

    public = Catalogue(judge.sandbox, judge.banks.first).public(judge.load("latest-record"))
    assert "`pip install pandas`" in public["missing"]
    assert public["examples"][0]["input"].startswith("records:\n")
