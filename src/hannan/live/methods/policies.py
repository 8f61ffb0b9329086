"""The methods of a Decider: from each arm's record to the probability of choosing it.

Unlike the learners in `arms`, these take any subset of the arms, and know of decisions still
pending. Each record is a sum over the log, so the order in which rewards arrive does not matter.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hannan.arms.base import importance_weighted
from hannan.arms.beta_argmax import beta_scratch, largest_beta_probabilities
from hannan.arms.kl_ucb import entropy, kl_upper_bound
from hannan.arms.tsallis import tsallis_weights
from hannan.core.arrays import Integers, Matrix, Vector, softmax
from hannan.core.jit.state import State
from hannan.core.random import Random
from hannan.live.methods.posterior import added_spread, magnify, reward_worth
from hannan.live.model.records import Records

_FADED = 1e-12


class Policy(State):
    """`offer` is the positions in `records` of the arms that a decision may choose."""

    records: Records
    random: Random
    low: float
    width: float
    discount: float
    uniform_share: float
    presumed: float  # the scaled reward that silence stands for, or NaN
    pooled: bool
    counts_pending: bool
    silent: Vector  # for each arm, how much of `waiting` counts as the presumed reward
    probabilities: Vector
    chances: NDArray[np.float32]  # the same, as they are logged
    scores: Vector

    @staticmethod
    def working_space(n: int) -> dict[str, Any]:
        return {"counts_pending": False}

    def prefer(self, offer: Integers, scores: Vector, out: Vector) -> None:
        """Set `out` to the method's own probabilities, with `scores` as working space.

        This one leaves them as they are, for a method that has worked them out elsewhere.
        """

    def weigh(self, offer: Integers, uniform_share: float) -> None:
        n = len(offer)
        self.prefer(offer, self.scores[:n], self.probabilities[:n])
        for i in range(n):
            own = min(self.probabilities[i], 1.0)
            self.probabilities[i] = own + uniform_share * (1.0 / n - own)
            self.chances[i] = self.probabilities[i]

    def decide(self, offer: Integers, number: int, weighed: bool) -> tuple[int, float]:
        """Make decision `number`, and return the arm's position and its probability.

        The draw depends on that number, which no two workers share. A batch is weighed once.
        """
        if self.counts_pending or not weighed:
            self.weigh(offer, self.uniform_share)
        self.random.counter = number
        drawn = self.random.choice(self.probabilities[: len(offer)])
        self.issue(offer, offer[drawn], number, 1, self.probabilities[drawn])
        return offer[drawn], self.probabilities[drawn]

    def issue(self, offer: Integers, arm: int, number: int, steps: int, probability: float) -> None:
        """Count decision `number` as pending, `steps` decisions after the one before it.

        `arm` is -1 if it has been removed.
        """
        if self.discount < 1.0:
            fade = math.pow(self.discount, steps)
            for record in self.records:
                record["waiting"] *= fade
                record["heard"] *= fade
                record["gain"] *= fade
                record["rounds"] *= fade
                record["regret"] *= fade
                record["spread"] *= fade
        if arm >= 0 and number >= self.records[arm]["first_id"]:
            self.records[arm]["pending"] += 1
            self.records[arm]["waiting"] += 1.0
            self.presume(offer, arm, number, 1.0, probability)

    def presume(
        self, offer: Integers, arm: int, number: int, weight: float, probability: float
    ) -> None:
        """Charge a pending decision the presumed reward, or with a negative `weight` refund it.

        In expectation this moves every arm's regret alike, so it need not wait to be overdue.
        """
        if not math.isnan(self.presumed):
            self.charge(offer, arm, number, weight, weight * (1.0 - self.presumed), probability)

    def charge(
        self, offer: Integers, arm: int, number: int, weight: float, loss: float, probability: float
    ) -> None:
        self.records[arm]["regret"] -= importance_weighted(loss, probability)
        # Regret, not loss, so that an arm neither gains nor falls behind while it is unavailable.
        for position in offer:
            rival = self.records[position]
            if number >= rival["first_id"]:
                rival["rounds"] += weight
                rival["regret"] += loss

    def settle(
        self,
        offer: Integers,
        arm: int,
        number: int,
        age: int,
        probability: float,
        reward: float,
        expired: bool,
    ) -> None:
        """Close decision `number`, made `age` decisions ago.

        `arm` is -1 if it has been removed, and `reward` is NaN if there is none to learn from.
        """
        if arm < 0 or number < self.records[arm]["first_id"]:
            return
        record, weight = self.records[arm], math.pow(self.discount, age)
        record["pending"] -= 1
        record["expired"] += expired
        record["resolved"] += not expired
        record["waiting"] = max(record["waiting"] - weight, 0.0) if record["pending"] else 0.0
        if math.isnan(reward):
            return
        scaled = (reward - self.low) / self.width
        gain = weight * scaled
        record["total"] += reward
        record["spread"] += added_spread(record["heard"], record["gain"], weight, scaled)
        record["heard"] += weight
        record["gain"] += gain
        if math.isnan(self.presumed):
            self.charge(offer, arm, number, weight, weight - gain, probability)
        else:
            self.charge(offer, arm, number, 0.0, weight * self.presumed - gain, probability)

    def evidence(self, position: int) -> tuple[float, float, float]:
        """An arm's `heard`, `gain` and `spread`, with its overdue tickets counted in."""
        record, silent = self.records[position], self.silent[position]
        heard, gain, spread = record["heard"], record["gain"], record["spread"]
        if silent > 0.0:
            spread += added_spread(heard, gain, silent, self.presumed)
            return heard + silent, gain + silent * self.presumed, spread
        return heard, gain, spread


class ThompsonPolicy(Policy):
    wins: Vector
    losses: Vector
    betas: Vector
    scratch: Matrix

    @staticmethod
    def working_space(n: int) -> dict[str, Any]:
        vectors = {name: np.zeros(n) for name in ("wins", "losses", "betas")}
        return {"counts_pending": False, "scratch": beta_scratch(n), **vectors}

    def prefer(self, offer: Integers, scores: Vector, out: Vector) -> None:
        total = 0.0
        for record in self.records:
            total += record["heard"]
        caution, all_wins, all_losses = math.log(2.0 + total), 1.0, 1.0
        for position in range(len(self.records)):
            heard, gain, spread = self.evidence(position)
            worth = reward_worth(heard, gain, spread, caution) if self.pooled else 1.0
            self.wins[position] = worth * gain
            self.losses[position] = worth * max(heard - gain, 0.0)
            if self.pooled:
                all_wins += self.wins[position]
                all_losses += self.losses[position]
        # The widest prior that has the mean of all arms and a finite density.
        rarer = min(all_wins, all_losses)
        for i in range(len(offer)):
            scores[i] = all_wins / rarer + self.wins[offer[i]]
            self.betas[i] = all_losses / rarer + self.losses[offer[i]]
        magnify(scores, self.betas)
        largest_beta_probabilities(scores, self.betas, out, self.scratch)


class UCBPolicy(Policy):
    """A pending decision narrows its arm's bound at once, which passes the turn to another."""

    @staticmethod
    def working_space(n: int) -> dict[str, Any]:
        return {"counts_pending": True}

    def bound(self, mean: float, budget: float) -> float:
        return mean + math.sqrt(budget)

    def prefer(self, offer: Integers, scores: Vector, out: Vector) -> None:
        rounds, means, known = 0.0, 0.0, 0
        for position in offer:
            record = self.records[position]
            rounds += record["heard"] + record["waiting"]
            heard, gain, _ = self.evidence(position)
            if heard > _FADED:
                means += gain / heard
                known += 1
        # Were an arm that has not reported assumed the best, it would take every decision.
        typical, log_rounds = means / known if known else 0.5, math.log(max(rounds, 2.0))
        for i in range(len(offer)):
            record = self.records[offer[i]]
            pulls = record["heard"] + record["waiting"]
            heard, gain, _ = self.evidence(offer[i])
            mean = gain / heard if heard > _FADED else typical
            scores[i] = self.bound(mean, log_rounds / pulls) if pulls > _FADED else math.inf
        best, ties = scores[np.argmax(scores)], 0
        for score in scores:
            ties += score == best
        for i in range(len(offer)):
            out[i] = 1.0 / ties if scores[i] == best else 0.0


class KLUCBPolicy(UCBPolicy):
    def bound(self, mean: float, budget: float) -> float:
        return kl_upper_bound(mean, entropy(mean), budget)


class Exp3Policy(Policy):
    def spread(self, losses: Vector, rounds: float, out: Vector) -> None:
        n = len(losses)
        softmax(losses, -math.sqrt(math.log(n) / (n * rounds)), out)

    def prefer(self, offer: Integers, scores: Vector, out: Vector) -> None:
        rounds = 0.0
        for i in range(len(offer)):
            record = self.records[offer[i]]
            scores[i] = -record["regret"]
            rounds = max(rounds, record["rounds"])
        self.spread(scores, rounds + 1.0, out)


class TsallisPolicy(Exp3Policy):
    def spread(self, losses: Vector, rounds: float, out: Vector) -> None:
        tsallis_weights(losses, 1.0 / math.sqrt(rounds), 1.0, out)


POLICIES: dict[str, type[Policy]] = {
    "thompson": ThompsonPolicy,
    "ucb": UCBPolicy,
    "klucb": KLUCBPolicy,
    "exp3": Exp3Policy,
    "tsallisinf": TsallisPolicy,
}
