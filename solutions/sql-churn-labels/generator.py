from datetime import datetime, timedelta

DAYS = {"near the edges": [-1, -30, -31, 0, 13, 14], "far from the edges": [-5, -20, -45, 6, 25]}


def generate(rng):
    size, label = rng.randint(1, 8), rng.choice(list(DAYS))
    cutoff = datetime(2024, rng.randint(1, 12), 10)
    times = [
        cutoff + timedelta(rng.choice(DAYS[label]), hours=rng.choice([0, 9, 23]))
        for _ in range(size)
    ]
    events = [[rng.randint(1, 3), str(time)] for time in times]
    return {"label": label, "input": {"events": events, "cutoff": str(cutoff.date())}}
