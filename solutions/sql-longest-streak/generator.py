from datetime import datetime, timedelta

STARTS = {
    "within a month": datetime(2024, 6, 3),
    "across two months": datetime(2023, 2, 25),
    "across two years": datetime(2024, 12, 28),
}


def generate(rng):
    size, count = rng.randint(1, 10), rng.randint(1, 3)
    label, start = rng.choice(list(STARTS.items()))
    logins = [
        [rng.randint(1, count), str(start + timedelta(rng.randint(0, 6), hours=rng.randint(0, 23)))]
        for _ in range(size)
    ]
    users = [[user] for user in range(1, count + 1)]
    return {"label": label, "input": {"users": users, "logins": logins}}
