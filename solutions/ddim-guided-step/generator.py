import numpy as np


def draw(rng, *shape, size=3, centre=0):
    digits = rng.choice([2, 2, None])
    values = [round(centre + rng.uniform(-size, size), digits) for _ in range(np.prod(shape))]
    return np.reshape(values, shape).tolist()


def generate(rng):
    batch, width, steps = rng.randint(1, 3), rng.randint(1, 3), rng.randint(1, 8)
    case = {name: draw(rng, batch, width) for name in ("x", "eps_uncond", "eps_cond", "noise")}
    case["alpha_bars"] = [n / 100 for n in sorted(rng.sample(range(1, 100), steps), reverse=True)]
    t = max(rng.randint(0, steps - 1), rng.randint(0, steps - 1))
    t_prev = max(rng.randint(-1, t - 1), rng.randint(-1, t - 1))
    case |= {
        "t": t,
        "t_prev": t_prev,
        "guidance": rng.choice([0, 0.5, 1, 3, 7.5]),
        "eta": rng.choice([0, 0.3, 0.7, 1]),
    }
    label = "to the clean end" if t_prev < 0 else "one step" if t_prev == t - 1 else "several steps"
    return {"label": label + (", with fresh noise" if case["eta"] else ""), "input": case}
