import math


def log(p):
    return math.log(p) if p else -math.inf


def viterbi(initial, transition, emission, observations):
    states = range(len(initial))
    tails = [(log(emission[s, observations[-1]]), [s]) for s in states]
    for symbol in observations[-2::-1]:
        tails = [
            max(
                (log(emission[s, symbol] * transition[s, tail[0]]) + score, [s, *tail])
                for score, tail in tails
            )
            for s in states
        ]
    score, path = max((log(initial[tail[0]]) + score, tail) for score, tail in tails)
    return path, score
