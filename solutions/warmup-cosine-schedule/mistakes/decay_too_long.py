"""Your decay lasts for `total` steps. That number includes the warm-up."""

import math


def learning_rates(steps, warmup, total, peak, floor):
    def rate(step):
        if step < warmup:
            return peak * step / warmup
        if step >= total:
            return floor
        progress = (step - warmup) / total
        return floor + (peak - floor) * (1 + math.cos(math.pi * progress)) / 2

    return [rate(step) for step in steps]
