"""After the last step your rate follows the cosine back up. It should stay at the floor."""

import math


def learning_rates(steps, warmup, total, peak, floor):
    def rate(step):
        if step < warmup:
            return peak * step / warmup
        if warmup == total:
            return floor
        progress = (step - warmup) / (total - warmup)
        return floor + (peak - floor) * (1 + math.cos(math.pi * progress)) / 2

    return [rate(step) for step in steps]
