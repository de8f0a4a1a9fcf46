def generate(rng):
    sizes = rng.randint(1, 4), rng.randint(1, 6)
    label, users = rng.choice([("one user", [1]), ("several users", [1, 2])])
    times = [f"2024-06-01 {hour:02}:{minute:02}" for hour in range(5) for minute in (0, 30)]
    moments = [[user, time] for user in users for time in times]
    given = {
        "labels": [[*rng.choice(moments), rng.randint(0, 1)] for _ in range(sizes[0])],
        "features": [[*each, rng.randint(1, 99) / 100] for each in rng.sample(moments, sizes[1])],
        "max_age_hours": rng.randint(1, 4),
    }
    return {"label": label, "input": given}
