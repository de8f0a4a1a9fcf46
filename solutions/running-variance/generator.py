from statistics import mean, variance

KINDS = {
    "integers": (None, 0, 9),
    "fractions": (1, 0, 9),
    "a wide spread": (2, 0, 400),
    "integers at a large offset": (None, 10**9, 4),
    "fractions at a large offset": (1, -(10**9), 4),
    "a reading before the first number": (None, 0, 9),
}
READ_FIRST = """\
stats = RunningVariance()
before = [stats.mean(), stats.variance()]
for value in values:
    stats.update(value)
[before, [stats.mean(), stats.variance()]]
"""


def generate(rng):
    label, count = rng.choice(list(KINDS)), rng.randint(1, 7)
    digits, offset, reach = KINDS[label]
    while True:
        values = [round(offset + rng.uniform(-reach, reach), digits) for _ in range(count)]
        answers = [f(values[:n]) for n in range(2, count + 1) for f in (mean, variance)]
        # A large offset blurs the sixth decimal, which must not decide how the fourth rounds.
        if not offset or all(abs(answer * 1e4 % 1 - 0.5) > 0.1 for answer in answers):
            case = {"label": label, "input": {"values": values}}
            return case | {"script": READ_FIRST} if "reading" in label else case
