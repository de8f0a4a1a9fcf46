from datetime import datetime, timedelta

STARTS = {
    "in spring": datetime(2024, 4, 4),
    "across the new year": datetime(2024, 12, 26),
    "at the end of a year with 53 weeks": datetime(2020, 12, 24),
}


def generate(rng):
    count, events = rng.randint(1, 4), rng.randint(1, 7)
    label, start = rng.choice(list(STARTS.items()))
    joined = [start + timedelta(hours=13 * rng.randint(0, 14)) for _ in range(count)]
    activity = [
        [user, str(joined[user] + timedelta(hours=17 * rng.randint(0, 18)))]
        for user in (rng.randrange(count) for _ in range(events))
    ]
    users = [[user, str(time)] for user, time in enumerate(joined)]
    given = {"users": users, "activity": activity, "weeks": rng.randint(1, 3)}
    return {"label": label, "input": given}
