import math
import struct


def half(value):
    try:
        return struct.unpack("e", struct.pack("e", value))[0]
    except OverflowError:
        return math.inf


def scaled_descent(weights, gradients, lr, scale, interval):
    total, scales, last_bad = [0.0] * len(weights), [float(scale)], -1
    for step, row in enumerate(gradients.tolist()):
        now = scales[-1]
        seen = [half(g * now) / now for g in row]
        if math.isfinite(sum(seen)):
            total = [t + g for t, g in zip(total, seen)]
            scales.append(now if (step - last_bad) % interval else 2 * now)
        else:
            last_bad = step
            scales.append(now * 0.5)
    return [w - lr * t for w, t in zip(weights.tolist(), total)], scales[1:]
