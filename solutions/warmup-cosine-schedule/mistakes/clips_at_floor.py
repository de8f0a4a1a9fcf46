"""You decay towards zero and cut the curve off at the floor. The whole curve should span the
peak to the floor.
"""

import math


def learning_rates(steps, warmup, total, peak, floor):
    def rate(step):
        if step < warmup:
            return peak * step / warmup
        if step >= total:
            return floor
        progress = (step - warmup) / (total - warmup)
        return max(floor, peak * (1 + math.cos(math.pi * progress)) / 2)

    return [rate(step) for step in steps]
