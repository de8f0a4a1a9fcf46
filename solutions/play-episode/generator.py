def draw_board(rng):
    return [rng.randint(2, 4), rng.randint(2, 3), 3]


def draw_state(rng, width, height):
    """Four discs are too few for a line of three, and one cell is left free."""
    state = [""] * width
    for turn in range(rng.randint(0, min(4, width * height - 1))):
        state[rng.choice([c for c in range(width) if len(state[c]) < height])] += "XO"[turn % 2]
    return state


def generate(rng):
    board, opening = draw_board(rng), rng.randint(0, 4)
    inputs = {
        "board": board,
        "simulations": rng.randint(1, 6),
        "c": rng.choice([0.5, 1.4]),
        "opening": opening,
        "seed": rng.randint(0, 99),
    }
    return {"label": "a sampled opening" if opening else "no sampling", "input": inputs}
