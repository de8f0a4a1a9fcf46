"""Your warm-up is one step ahead. The rate at step 0 is zero."""

import math


def learning_rates(steps, warmup, total, peak, floor):
    def rate(step):
        if step < warmup:
            return peak * (step + 1) / warmup
        if step >= total:
            return floor
        progress = (step - warmup) / (total - warmup)
        return floor + (peak - floor) * (1 + math.cos(math.pi * progress)) / 2

    return [rate(step) for step in steps]
