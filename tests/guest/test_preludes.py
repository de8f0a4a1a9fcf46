from judge.guest import preludes


def test_names_that_were_looked_up_beforehand_are_those_of_the_prelude(monkeypatch):
    prelude, plain, prepared = preludes.CONTEST + "last = gcd(4, 6)", {}, {}
    monkeypatch.setattr(preludes, "_contest_names", {})
    preludes.run_prelude(prelude, plain)
    preludes.look_up_names()
    preludes.run_prelude(prelude, prepared)
    assert list(prepared) == list(plain)
    assert {name for name in plain if plain[name] is not prepared[name]} == {
        "_OnUse",
        "stdin",
        "stdout",
    }
    assert "last" not in preludes._contest_names
