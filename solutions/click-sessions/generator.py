from datetime import datetime, timedelta


def generate(rng):
    size = rng.randint(1, 7)
    label, step = rng.choice([("gaps near the limit", 10), ("gaps of hours and days", 485)])
    start = datetime(2024, 2, 29, 23)
    rows = [
        [rng.randint(1, 2), str(start + timedelta(minutes=step * rng.randint(0, 10)))]
        for _ in range(size)
    ]
    return {"label": label, "input": {"clicks": rows, "gap_minutes": step * rng.randint(1, 3)}}
