def has_line(state, need):
    discs = {(x, y): disc for x, column in enumerate(state) for y, disc in enumerate(column)}
    return any(
        all(discs.get((x + i * dx, y + i * dy)) == disc for i in range(need))
        for (x, y), disc in discs.items()
        for dx, dy in [(1, 0), (0, 1), (1, 1), (1, -1)]
    )


def generate(rng):
    width, height, need = rng.randint(1, 7), rng.randint(1, 7), rng.randint(2, 5)
    state, columns = [""] * width, []
    for turn in range(min(rng.randint(1, 49), width * height)):
        if has_line(state, need):
            break
        columns.append(rng.choice([x for x in range(width) if len(state[x]) < height]))
        state[columns[-1]] += "XO"[turn % 2]
    label = "a game that is won" if has_line(state, need) else "a game with no line"
    return {"label": label, "input": {"board": [width, height, need], "columns": columns}}
