import pytest

from judge.report.markdown.to_terminal import show_markdown


@pytest.mark.parametrize("latex", [r"\href{a}{b}", r"\sqrt", r"\frac{1}"])
def test_maths_that_cannot_be_read_is_shown_as_typed(capsys, latex):
    show_markdown(f"See ${latex}$.")
    assert f"See {latex}." in capsys.readouterr().out
