"""Exact enumeration: run a learner's own steps once for every way that its draws can fall."""

import copy
from typing import Any

from hannan.core.jit.state import State


class _Coin:
    """A uniform number that is settled only when it is compared."""

    def __init__(self, branch):
        self.branch = branch

    def __lt__(self, chance):
        return self.branch([chance, 1 - chance]) == 0

    def __ge__(self, chance):
        return not self < chance

    def __truediv__(self, rate):
        return 0.5 / rate  # a leader's perturbation, on which no estimate depends


class _BranchingRandom(State):
    branch: Any

    def uniform(self):
        return _Coin(self.branch)

    def below(self, n):
        return self.branch([1 / n] * n)

    def choice(self, probabilities):
        return self.branch(list(probabilities))


def outcomes(state, play):
    """(probability, final state) for each outcome of `play` on a copy of `state`."""
    scripts = [[]]
    while scripts:
        script, taken, chance = scripts.pop(), [], 1.0

        def branch(chances, script=script, taken=taken):
            nonlocal chance
            if len(taken) < len(script):
                taken.append(script[len(taken)])
            else:
                first, *others = (i for i, p in enumerate(chances) if p > 0)
                scripts.extend([*taken, other] for other in others)
                taken.append(first)
            chance *= chances[taken[-1]]
            return taken[-1]

        fields = copy.deepcopy(state).__getstate__() | {"random": _BranchingRandom(branch=branch)}
        play(twin := type(state)(**fields))
        yield chance, twin


def mean_step(learner, *losses):
    """The exact means of the last decision and of the change in the scores, over these rounds."""

    def play(state):
        for loss in losses:
            state.choose()
            state.update(float(loss @ state.point) if learner.feedback == "total" else loss)

    found = list(outcomes(learner._state, play))
    assert abs(sum(chance for chance, _ in found) - 1) < 1e-12
    point = sum(chance * state.point for chance, state in found)
    return point, sum(chance * state.scores for chance, state in found) - learner._state.scores
