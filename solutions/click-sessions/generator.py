from datetime import datetime, timedelta


def generate(rng):
    size = rng.randint(1, 7)
    label, step = rng.choice([("gaps near the limit", 10), ("gaps of hours and days", 485)])
    start = datetime(2024, 2, 29, 23)
    offsets = [
        timedelta(minutes=step * rng.randint(0, 10), seconds=rng.choice([0, 0, 20]))
        for _ in range(size)
    ]
    rows = [[rng.randint(1, 2), str(start + offset)] for offset in offsets]
    return {"label": label, "input": {"clicks": rows, "gap_minutes": step * rng.randint(1, 3)}}
