def generate(rng):
    mode = rng.choice(["min", "max"])
    hundredths = [rng.randint(-50, 50)]
    for _ in range(rng.randint(0, 14)):
        gain = rng.randint(-2, 3)
        hundredths.append(hundredths[-1] + (gain if mode == "max" else -gain))
    if rng.random() < 0.5:
        kind, scores, min_delta = "integer", hundredths, rng.randint(0, 5)
    else:
        kind, scores = "fractional", [value / 100 for value in hundredths]
        min_delta = rng.choice([0, 0.005, 0.015, 0.025])
    return {
        "label": f"noisy {kind} scores in {mode} mode",
        "input": {
            "scores": scores,
            "patience": rng.randint(1, 5),
            "min_delta": min_delta,
            "mode": mode,
        },
    }
