def generate(rng):
    label, letters = rng.choice(
        [
            ("few distinct letters", "ab"),
            ("many distinct letters", "abcdefg"),
            ("Greek letters", "βδλπ"),
            ("mixed case", "aAbB "),
        ]
    )
    case = {
        name: "".join(rng.choice(letters) for _ in range(rng.randint(0, 10)))
        for name in ("source", "target")
    }
    for name in ("insert_cost", "delete_cost", "replace_cost"):
        case[name] = rng.randint(1, 9)
    return {"label": label, "input": case}
