"""The loop in which a learner meets an environment."""

from typing import Any

from hannan.core.arrays import Integers, Vector, assign, dot
from hannan.core.jit.kernel import kernel
from hannan.core.jit.state import State
from hannan.core.player import Player
from hannan.core.random import Random
from hannan.simulation.environments.base import EnvironmentState
from hannan.simulation.record import ROUNDS_PLAYED, STOP, Record


class Match(State):
    """The learner sees the first `features` numbers of a context. `plays` sums its decisions.

    `watched` is the learner, for an adaptive adversary. Any other gets an empty array, so that its
    `draw` is compiled once for all learners, those in plain Python included.
    """

    player: Player
    environment: EnvironmentState
    watched: Any
    features: int
    means_change: bool
    totals: Vector
    plays: Vector

    def play(self, record: Record, run: int) -> bool:
        """Play one run. False if it was stopped, or met a loss out of the learner's range."""
        player, learner, environment = self.player, self.player.learner, self.environment
        losses, context = environment.losses, environment.context[: self.features]
        totals, plays, signals = self.totals, self.plays, record.signals
        incurred, expected, t = 0.0, 0.0, 0
        for k in range(len(record.checkpoints)):
            stop = record.checkpoints[k]
            while t < stop:
                environment.draw(t, self.watched, plays)
                player.decide(context)
                learner.add_to(plays)
                loss = environment.cost(learner, losses)
                incurred += loss
                if self.means_change:
                    expected += environment.cost(learner, environment.means)
                environment.add_to(totals)
                if signals[STOP] or not environment.teach(player, loss):
                    return False
                signals[ROUNDS_PLAYED] += 1
                t += 1
            if not self.means_change:
                expected = dot(environment.means, plays)
            record.write(run, k, incurred, expected, totals)
            record.certificates[run, k] = learner.certified()
            assign(record.extras[run, k], environment.extras)
        assign(record.plays[run], plays)
        return True


@kernel
def play_runs(
    match: Match, block: Integers, start: Integers, random: Random, keys: Integers, record: Record
) -> bool:
    """Play a run for each row of `keys`, rewinding the packed `match` to `start` before each."""
    for run in range(len(keys)):
        assign(block, start)
        random.key, random.counter = keys[run, 0], 0
        match.environment.random.key = keys[run, 1]
        if not match.play(record, run):
            return False
    return True
