"""You call `evaluate` on a new child whose game is over. Use its `outcome`."""

import math


class Node:
    def __init__(self, game, state):
        self.state, self.untried = state, game.moves(state)
        self.children, self.count, self.total = {}, 0, 0

    def record(self, value):
        self.count += 1
        self.total += value
        return value

    def best_child(self, c):
        scores = {
            child: -child.total / child.count + c * math.sqrt(math.log(self.count) / child.count)
            for child in self.children.values()
        }
        best = max(scores.values())
        return next(n for n in scores if math.isclose(scores[n], best, rel_tol=0, abs_tol=1e-9))


def tree_search(game, state, simulations, evaluate, c):
    def simulate(node):
        if node.untried:
            column = node.untried.pop(0)
            child = node.children[column] = Node(game, game.play(node.state, column))
            value = evaluate(child.state)
            return node.record(-child.record(value))
        if node.children:
            return node.record(-simulate(node.best_child(c)))
        return node.record(game.outcome(node.state))

    root = Node(game, state)
    for _ in range(simulations):
        simulate(root)
    visits = [root.children[x].count if x in root.children else 0 for x in range(game.width)]
    return visits, root.total / root.count
