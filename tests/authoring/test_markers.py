import pytest

from judge.authoring.handouts.markers import MarkerError, without_hidden_tests, without_solutions


@pytest.mark.parametrize(
    ("text", "handed_out"),
    [
        ("x = 41 + 1 # SOLUTION", "x = ..."),
        ("a, b['k'] = f(n=1) #SOLUTION", "a, b['k'] = ..."),
        ("    return a == b  # SOLUTION", "    ..."),
        ("print(secret, end='') # SOLUTION", "..."),
        ("a\nsecret # SOLUTION NO PROMPT\nseed(1) # SEED\nb", "a\nb"),
        ("  # BEGIN SOLUTION\n  secret\n  # END SOLUTION\n", "  ...\n"),
        ("# begin solution\r\nsecret\r\n# end solution", "..."),
        (
            '# BEGIN SOLUTION NO PROMPT\nsecret\n# END SOLUTION\n""" # BEGIN PROMPT\nx = ?\n'
            '"""; # END PROMPT',
            "x = ?",
        ),
        (
            "    ### BEGIN SOLUTION\n    secret\n    ### END SOLUTION",
            "    # YOUR CODE HERE\n    raise NotImplementedError()",
        ),
        ("a\n### BEGIN HIDDEN TESTS\nsecret\n### END HIDDEN TESTS", "a"),
        ("# We begin solution 2 here.\nx = 1 # solution", None),
    ],
)
def test_marked_code_is_taken_out(text, handed_out):
    assert without_solutions(text) == (handed_out or text)


def test_prose_has_its_own_stub():
    text = "Why?\n=== BEGIN SOLUTION ===\nBecause\n=== END SOLUTION ===\n"
    text += "=== BEGIN MARK SCHEME ===\n1 point\n=== END MARK SCHEME ==="
    assert without_solutions(text, "Answer") == "Why?\nAnswer"


def test_hidden_tests_alone_can_be_taken_out():
    code = "a # SOLUTION\n### BEGIN HIDDEN TESTS\nb\n### END HIDDEN TESTS"
    assert without_hidden_tests(code) == "a # SOLUTION"


@pytest.mark.parametrize(
    ("text", "line"),
    [("a\n# BEGIN SOLUTION\nb", 2), ("secret\n\n# END SOLUTION", 3)],
)
def test_a_region_that_is_not_closed_is_an_error(text, line):
    with pytest.raises(MarkerError) as caught:
        without_solutions(text)
    assert caught.value.line == line
