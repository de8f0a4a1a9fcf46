"""Your warm-up starts at the floor. It should start at zero."""

import math


def learning_rates(steps, warmup, total, peak, floor):
    def rate(step):
        if step < warmup:
            return floor + (peak - floor) * step / warmup
        if step >= total:
            return floor
        progress = (step - warmup) / (total - warmup)
        return floor + (peak - floor) * (1 + math.cos(math.pi * progress)) / 2

    return [rate(step) for step in steps]
