from datetime import datetime, timedelta


def generate(rng):
    size, count = rng.randint(1, 10), rng.randint(1, 3)
    label, start = rng.choice(
        [("within a month", datetime(2024, 6, 3)), ("across two months", datetime(2023, 2, 25))]
    )
    logins = [
        [rng.randint(1, count), str(start + timedelta(rng.randint(0, 6), hours=rng.randint(0, 23)))]
        for _ in range(size)
    ]
    users = [[user] for user in range(1, count + 1)]
    return {"label": label, "input": {"users": users, "logins": logins}}
