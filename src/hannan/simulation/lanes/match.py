"""The twins of `Match` that play `LANES` runs at once, with no delay. Each loss is 0 or 1."""

import numpy as np

from hannan.core.arrays import Integers, Vector, assign, dot
from hannan.core.jit.kernel import kernel, unrolled_kernel
from hannan.core.jit.state import State
from hannan.core.random import bits_at
from hannan.simulation.environments.coins import WORD, next_digit
from hannan.simulation.lanes.base import LANES, ArmLanes, ByArm, IntegersByArm, count_ones
from hannan.simulation.record import ROUNDS_PLAYED, STOP, Record


class LaneMatch(State):
    learner: ArmLanes
    reward_if_won: float
    reward_if_lost: float
    means: Vector
    keys: Integers
    heard: Vector
    incurred: Vector
    totals: ByArm

    def play(self, start: int, stop: int) -> None:
        """Play the next rounds, in all of which t // WORD is the same."""
        raise NotImplementedError


@kernel
def coin_words(
    keys: Integers, index: int, chance: float, words: Integers, spinning: Integers
) -> None:
    """Set `words` to the `coin_word` of each lane's key. `spinning` is scratch."""
    words[:], spinning[:] = 0, -1
    any_spinning, counter = -1, index * WORD
    while any_spinning:
        digit, chance = next_digit(chance)
        any_spinning = 0
        for lane in range(LANES):
            stopped = spinning[lane] & np.int64(bits_at(keys[lane], counter))
            words[lane] |= stopped & digit
            spinning[lane] = left = spinning[lane] ^ stopped
            any_spinning |= left
        counter += 1


class CoinMatch(LaneMatch):
    """Bernoulli arms. `coins` has a word for each arm and lane. A coin that shows 1 is a loss."""

    coins: IntegersByArm
    pulled: Integers
    spinning: Integers

    def play(self, start: int, stop: int) -> None:
        n, first = len(self.means), start % WORD
        for i in range(n):
            coins, totals = self.coins[i], self.totals[i]
            if first == 0:
                coin_words(self.keys, start // WORD * n + i, self.means[i], coins, self.spinning)
            for lane in range(LANES):
                totals[lane] += count_ones(coins[lane], first, first + stop - start)
        for t in range(start, stop):
            self.play_round(t)

    def play_round(self, t: int) -> None:
        self.learner.choose(t)
        arms, pulled, bit = self.learner.arms, self.pulled, 1 << (t % WORD)
        if_won, if_lost = self.reward_if_won, self.reward_if_lost
        for lane in range(LANES):
            pulled[lane] = self.coins[np.uint64(arms[lane]), lane]
        for lane in range(LANES):
            lost = pulled[lane] & bit != 0
            self.incurred[lane] += 1.0 if lost else 0.0
            self.heard[lane] = if_lost if lost else if_won
        self.learner.learn(self.heard)


class MostPulledMatch(LaneMatch):
    """Each lane's target has been pulled `most` times. Only the arm just pulled can replace it."""

    targets: Integers
    most: Vector
    pulled: Vector

    def play(self, start: int, stop: int) -> None:
        arms, targets, most, pulled = self.learner.arms, self.targets, self.most, self.pulled
        if_won, if_lost = self.reward_if_won, self.reward_if_lost
        for t in range(start, stop):
            self.learner.choose(t)
            self.learner.count_pulls()
            for lane in range(LANES):
                self.totals[np.uint64(targets[lane]), lane] += 1.0
                pulled[lane] = self.learner.pulls[np.uint64(arms[lane]), lane] + 1.0
            for lane in range(LANES):
                lost = arms[lane] == targets[lane]
                self.incurred[lane] += 1.0 if lost else 0.0
                self.heard[lane] = if_lost if lost else if_won
            for lane in range(LANES):
                arm, target, pulls, bar = arms[lane], targets[lane], pulled[lane], most[lane]
                leads = (pulls > bar) | ((pulls == bar) & (arm < target))
                targets[lane] = arm if leads else target
                most[lane] = pulls if leads else bar
            self.learner.learn(self.heard)


@unrolled_kernel
def play_lanes(
    match: LaneMatch, block: Integers, start: Integers, keys: Integers, record: Record
) -> None:
    """Play a run for each row of `keys`, rewinding the packed `match` before each group."""
    for first in range(0, len(keys), LANES):
        assign(block, start)
        used = min(LANES, len(keys) - first)
        for lane in range(used):
            match.learner.keys[lane] = keys[first + lane, 0]
            match.keys[lane] = keys[first + lane, 1]
        played, pulls = 0, match.learner.pulls
        for k in range(len(record.checkpoints)):
            while played < record.checkpoints[k]:
                if record.signals[STOP]:
                    return
                stop = min((played // WORD + 1) * WORD, record.checkpoints[k])
                match.play(played, stop)
                record.signals[ROUNDS_PLAYED] += used * (stop - played)
                played = stop
            match.learner.count_pulls()
            for lane in range(used):
                incurred, expected = match.incurred[lane], dot(match.means, pulls[:, lane])
                record.write(first + lane, k, incurred, expected, match.totals[:, lane])
        for lane in range(used):
            assign(record.plays[first + lane], pulls[:, lane])
